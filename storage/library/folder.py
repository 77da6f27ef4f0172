"""The data folder: one file for each game, the settings, and an index that can be rebuilt."""

import os
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from scoring.model import Model
from scoring.play.game import Game
from scoring.problems import Problem, Refused, problem
from scoring.statistics.summary import Summary
from storage.disk.atomic import TEMPORARY, not_saved, sync_folder
from storage.disk.documents import FORMAT_VERSION, Damaged, FromNewerVersion, load_with_format, save_document
from storage.library.index import Index, Stamp, read_index, write_index
from storage.library.records import Record, is_id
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
        self._unread_files: dict[Path, Problem] = {}  # Never written over until they have been read.
        self._strays: dict[str, Record] = {}  # Games from misnamed copies, which could not be given a proper file.
        if writable:
            try:
                self._games.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise unusable(folder, error) from error
        self._settings = self._read_settings()

    def reread(self) -> None:
        """For when the folder has been put back to an earlier state."""
        self._index = self._sorted = None
        self._settings = self._read_settings()

    @property
    def settings(self) -> Settings:
        if self._failed_in_passing(self._settings_file):
            self._settings = self._read_settings()
        return self._settings

    def save_settings(self, settings: Settings) -> None:
        if self._settings_file in self._unread_files:
            self._settings = self._read_settings()
            # Even if it can be read now, this change was made without knowing it.
            raise Refused(self._unread_files.get(self._settings_file) or problem("data.read_again"))
        save_document(self._settings_file, "settings", settings)
        self._settings = settings

    def may_come_back(self, game_id: str) -> bool:
        """Whether a game that could not be loaded is worth another try."""
        return self._failed_in_passing(self._path(game_id))

    def in_the_way(self, game_id: str) -> Problem | None:
        """Why a file here must not be written over with this game."""
        why = self._unread_files.get(self._path(game_id))
        return None if why and why.code == "data.damaged" and not self._writable else why

    def missing(self) -> tuple[list[str], list[str]]:
        """The names of the files that could not be read, and the ids of games that were set aside and not restored."""
        here = {game.id for game in self.summaries()}
        aside = {path.name.partition(".")[0] for path in (self.folder / "damaged").glob("*.json*")}
        return sorted(path.name for path in self._unread_files), sorted(filter(is_id, aside - here))

    def load(self, game_id: str) -> Record | None:
        """None for a game that is gone, damaged or from a newer version."""
        found = self.load_with_game(game_id)
        return found[0] if found else None

    def load_with_summary(self, game_id: str) -> tuple[Record, Summary] | None:
        found = self.load_with_game(game_id)
        if found is None:
            return None
        record, game = found
        return record, summarise(record, game)

    def load_with_game(self, game_id: str) -> tuple[Record, Game | None] | None:
        """A record with totals only has no game."""
        path = self._path(game_id)
        record, version = self._read(path, "game", Record)
        if (record := record or self._strays.get(game_id)) is None:
            return None
        if record.id != game_id:
            self._notice(problem("data.misnamed", file=path.name))
            return None
        try:
            game = record.replayed()
        except ValueError:
            self._set_aside(path)
            return None
        if record.result and version < FORMAT_VERSION and self._writable:
            with suppress(Refused):  # So that it holds its result before any arithmetic can change.
                self.save(record, game)
        return record, game

    def save(self, record: Record, game: Game | None = None) -> None:
        """Returns once the game is on disk. `game`, where at hand, saves a replay."""
        path = self._path(record.id)
        if path in self._unread_files:
            self.load(record.id)
            raise Refused(self._unread_files.get(path) or problem("data.read_again"))
        save_document(path, "game", record)
        if self._index is not None:
            self._index[record.id] = (_stamp(path.stat()), summarise(record, game))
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
        for path in filter(self._failed_in_passing, list(self._unread_files)):
            if path.parent == self._games and self._index is not None and (found := self.load_with_summary(path.stem)):
                self._index[path.stem], self._sorted = (_stamp(path.stat()), found[1]), None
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
            if strays := sorted(name for name in stamps if not is_id(name) and name not in failed):
                failed |= set(strays)
                for name in strays:
                    self._adopt(self._path(name))
                continue
            index = {key: value for key, value in index.items() if stamps.get(key) == value[0]}
            stale = [key for key in stamps if key not in index and key not in failed]
            if not stale:
                break
            for done, game_id in enumerate(stale, 1):
                if found := self.load_with_summary(game_id):
                    index[game_id] = (self._stamp_of(game_id) or stamps[game_id], found[1])
                else:
                    failed.add(game_id)
                yield done, len(stale)
                if self.scanned:  # By another caller, during the pause.
                    return
        index |= {key: ((0, 0), summarise(record)) for key, record in self._strays.items()}
        self._index, self._cached, self._sorted = index, {}, None
        if index != cached:
            self.save_index()

    def save_index(self) -> None:
        """Worth calling after many saves; the index is never needed to be right."""
        if self._writable and self._index is not None:
            write_index(self.folder, self._index)

    def _adopt(self, path: Path) -> None:
        """A copy under another name, as a syncing tool makes in a conflict. It never replaces a game."""
        copy, _ = self._read(path, "game", Record)
        try:
            if copy is None:
                return
            copy.replayed()
        except ValueError:
            self._set_aside(path)
            return
        if (original := self.load(copy.id)) and original != copy:
            own_id = str(uuid.uuid5(uuid.UUID(copy.id), copy.model_dump_json()))
            copy = copy.but(id=own_id, sources=(), counted=copy.counted and not summarise(original).finished)
            self._notice(problem("data.conflict_copy", file=path.name))
        is_here = self.load(copy.id) is not None
        if self._writable:
            with suppress(Refused, OSError):
                if not is_here:
                    self.save(copy)
                is_here = True
                path.unlink()
        if not is_here:
            self._strays[copy.id] = copy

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

    def _stamp_of(self, game_id: str) -> Stamp | None:
        with suppress(OSError):
            return _stamp(self._path(game_id).stat())
        return None

    def _read_settings(self) -> Settings:
        settings, _ = self._read(self._settings_file, "settings", Settings)
        if settings and not settings.box.is_whole:
            self._set_aside(self._settings_file)
            return Settings()
        return settings or Settings()

    def _read(self, path: Path, table: str, model: type[Model]) -> tuple[Model | None, int]:
        """With the format that it was stored in."""
        try:
            found = load_with_format(path, table, model)
        except (FileNotFoundError, NotADirectoryError):
            self._unread_files.pop(path, None)
        except FromNewerVersion:
            self._leave(path, problem("data.newer", file=path.name))
        except Damaged:
            self._set_aside(path)
        except OSError as error:
            self._leave(path, problem("data.unreadable", file=path.name, reason=error.strerror or str(error)))
        else:
            if (old := self._unread_files.pop(path, None)) in self.notices:
                self.notices.remove(old)
            return found
        return None, FORMAT_VERSION

    def _failed_in_passing(self, path: Path) -> bool:
        return path in self._unread_files and self._unread_files[path].code == "data.unreadable"

    def _leave(self, path: Path, why: Problem) -> None:
        if self._unread_files.get(path) != why:
            self._notice(why)
        self._unread_files[path] = why

    def _set_aside(self, path: Path) -> None:
        folder = self.folder / "damaged"
        if self._index and path.parent == self._games and self._index.pop(path.stem, None):
            self._sorted = None
        if self._writable:
            with suppress(OSError):
                folder.mkdir(exist_ok=True)
                copies = len(list(folder.glob(f"{path.name}*")))
                path.rename(folder / (f"{path.name}.{copies}" if copies else path.name))
                self._unread_files.pop(path, None)
                self._notice(problem("data.set_aside", file=path.name, folder=str(folder)))
                return
        self._leave(path, problem("data.damaged", file=path.name))

    def _notice(self, notice: Problem) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def unusable(folder: Path, error: OSError) -> Refused:
    return Refused(problem("data.unusable", folder=str(folder), reason=error.strerror or str(error)))


def _stamp(status: os.stat_result) -> Stamp:
    # Milliseconds are all that a browser's storage keeps.
    return status.st_mtime_ns // 1_000_000, status.st_size
