"""The data folder: one file for each game, the settings, and an index that can be rebuilt."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from scoring.model import Model
from scoring.play.game import Game
from scoring.play.state import State
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules.box import box_problems
from scoring.statistics.summary import Summary
from storage.disk.atomic import TEMPORARY, not_saved, sync_folder
from storage.disk.documents import Damaged, FromNewerVersion, load_document, save_document
from storage.library.index import Index, Stamp, read_index, write_index
from storage.library.records import Record
from storage.library.settings import Settings
from storage.library.summaries import summarise


class Library:
    """Only one process may write at a time (`writing_to`); any number may read beside it.

    What went wrong with a file on the way is collected in `notices`, for the caller to show.
    """

    def __init__(self, folder: Path, *, writable: bool = True) -> None:
        self.folder = folder
        self.notices: list[Problem] = []
        self._writable = writable
        self._games = folder / "games"
        self._settings_file = folder / "settings.json"
        self._index: Index | None = None
        self._cached: Index = {}
        self._unread = read_index(folder)
        self._sorted: list[Summary] | None = None
        self._untouchable: set[Path] = set()
        if writable:
            try:
                self._games.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise unusable(folder, error) from error
        self.settings = self._read_settings()

    def reread(self) -> None:
        """For when the folder has been put back to an earlier state."""
        self._index = self._sorted = None
        self.settings = self._read_settings()

    def save_settings(self, settings: Settings) -> None:
        if self._settings_file not in self._untouchable:
            save_document(self._settings_file, "settings", settings)
        self.settings = settings

    def load(self, game_id: str) -> Record | None:
        """None for a game that is gone, damaged or from a newer version."""
        found = self.load_with_game(game_id)
        return found[0] if found else None

    def load_with_summary(self, game_id: str) -> tuple[Record, Summary] | None:
        found = self.load_with_game(game_id)
        if found is None:
            return None
        record, game = found
        return record, summarise(record, game.state if game else None)

    def load_with_game(self, game_id: str) -> tuple[Record, Game | None] | None:
        """The game is the replay that checked the log; a record with totals only has none."""
        path = self._path(game_id)
        record = self._read(path, "game", Record)
        if record is None:
            return None
        if record.id != game_id:  # A copy made by hand or by a syncing tool.
            self._notice(problem("data.misnamed", file=path.name))
            return None
        try:
            return record, Game.replay(record.log) if record.log else None
        except Refused:
            self._set_aside(path)
            return None

    def save(self, record: Record, state: State | None = None) -> None:
        """Returns once the game is on disk. `state`, where at hand, saves a replay."""
        path = self._path(record.id)
        if path in self._untouchable:
            raise Refused(problem("data.newer", file=path.name))
        save_document(path, "game", record)
        if self._index is not None:
            self._index[record.id] = (_stamp(path.stat()), summarise(record, state))
            self._sorted = None

    def delete(self, game_id: str) -> None:
        try:
            self._path(game_id).unlink(missing_ok=True)
        except OSError as error:
            raise not_saved(error) from error
        sync_folder(self._games)
        if self._index is not None:
            self._index.pop(game_id, None)
            self._sorted = None

    def summaries(self) -> list[Summary]:
        """Every game, newest first. The same list comes back until something changes."""
        for _ in self.scan():
            pass
        if self._sorted is None:
            games = (summary for _, summary in (self._index or {}).values())
            self._sorted = sorted(games, key=lambda summary: summary.moment, reverse=True)
        return self._sorted

    @property
    def scanned(self) -> bool:
        return self._index is not None

    def recall(self) -> Iterator[None]:
        """Reads the index file, pausing between its parts. `scan` reads whatever is left of it."""
        for part in self._unread:
            self._cached |= part
            yield

    def scan(self) -> Iterator[tuple[int, int]]:
        """Brings the index up to date, yielding (done, all) for each game that has to be read."""
        if self.scanned:
            return
        for _ in self.recall():
            pass
        cached = self._cached
        index = dict(cached)
        # Games can be saved while a caller pauses between steps, so look again until nothing is new.
        failed: set[str] = set()
        while True:
            stamps = self._stamps()
            index = {key: value for key, value in index.items() if stamps.get(key) == value[0]}
            stale = [key for key in stamps if key not in index and key not in failed]
            if not stale:
                break
            for done, game_id in enumerate(stale, 1):
                if found := self.load_with_summary(game_id):
                    index[game_id] = (stamps[game_id], found[1])
                else:
                    failed.add(game_id)
                yield done, len(stale)
                if self.scanned:  # By another caller, during the pause.
                    return
        self._index, self._cached, self._sorted = index, {}, None
        if index != cached:
            self.save_index()

    def save_index(self) -> None:
        """Worth calling after many saves; the index is never needed to be right."""
        if self._writable and self._index is not None:
            write_index(self.folder, self._index)

    def _stamps(self) -> dict[str, Stamp]:
        stamps = {}
        try:
            with os.scandir(self._games) as files:
                for file in files:
                    with suppress(FileNotFoundError):
                        if file.name.endswith(".json") and not file.name.startswith("."):
                            stamps[file.name.removesuffix(".json")] = _stamp(file.stat())
                        elif file.name.endswith(TEMPORARY) and self._writable:
                            Path(file.path).unlink()  # Left by a kill in mid-save.
        except FileNotFoundError:
            pass
        except OSError as error:
            raise unusable(self.folder, error) from error
        return stamps

    def _path(self, game_id: str) -> Path:
        return self._games / f"{game_id}.json"

    def _read_settings(self) -> Settings:
        settings = self._read(self._settings_file, "settings", Settings) or Settings()
        try:
            refuse_any(box_problems(settings.box))
        except Refused:
            self._set_aside(self._settings_file)
            return Settings()
        return settings

    def _read(self, path: Path, table: str, model: type[Model]) -> Model | None:
        try:
            return load_document(path, table, model)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except FromNewerVersion:
            self._untouchable.add(path)
            self._notice(problem("data.newer", file=path.name))
        except Damaged:
            self._set_aside(path)
        except OSError as error:
            self._untouchable.add(path)
            self._notice(problem("data.unreadable", file=path.name, reason=error.strerror or str(error)))
        return None

    def _set_aside(self, path: Path) -> None:
        folder = self.folder / "damaged"
        if self._writable:
            with suppress(OSError):
                folder.mkdir(exist_ok=True)
                copies = len(list(folder.glob(f"{path.name}*")))
                path.rename(folder / (f"{path.name}.{copies}" if copies else path.name))
                self._notice(problem("data.set_aside", file=path.name, folder=str(folder)))
                return
        self._untouchable.add(path)
        self._notice(problem("data.damaged", file=path.name))

    def _notice(self, notice: Problem) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def unusable(folder: Path, error: OSError) -> Refused:
    return Refused(problem("data.unusable", folder=str(folder), reason=error.strerror or str(error)))


def _stamp(status: os.stat_result) -> Stamp:
    # Milliseconds are all that a browser's storage keeps.
    return status.st_mtime_ns // 1_000_000, status.st_size
