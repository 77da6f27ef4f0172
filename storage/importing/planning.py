"""Works out what an import would do. It changes nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scoring.problems import Problem, Refused, problem
from scoring.rules.names import LONGEST_NAME, name_key, tidy_name
from scoring.statistics.summary import Summary
from storage.formats.plays.found import Found
from storage.importing.joining import join_games, join_settings
from storage.importing.known import KnownGames
from storage.library.folder import Library
from storage.library.records import Record
from storage.library.renaming import names_in, with_names
from storage.library.settings import Settings
from storage.library.summaries import summarise


@dataclass
class Report:
    """What becomes of one file's games."""

    found: Found
    added: list[Summary] = field(default_factory=list)
    updated: int = 0  # Known games to which a backup adds something.
    known: int = 0
    remarks: list[Problem] = field(default_factory=list)


@dataclass
class ImportPlan:
    settings: Settings
    players: list[str]  # Those known before the import.
    reports: list[Report] = field(default_factory=list)
    records: dict[str, Record] = field(default_factory=dict)  # To be saved, by id.
    restored: list[Summary] = field(default_factory=list)  # The backups' games that were played with the app.
    strangers: Counter[str] = field(default_factory=Counter)  # The new games of each name that is not known.
    suggestions: dict[str, str] = field(default_factory=dict)  # Who a name is, going by games that both sides have.


def plan_import(library: Library, files: Sequence[Found], names: Mapping[str, str] | None = None) -> ImportPlan:
    """`names` maps a name in the files to the player that it means. Raises `Refused` for a mapping that cannot be."""
    planner = _Planner(library, names or {})
    for found in files:
        planner.add(found)
    return planner.plan


class _Planner:
    def __init__(self, library: Library, names: Mapping[str, str]) -> None:
        history = library.summaries()
        self._library = library
        self._known = KnownGames(history)
        self._spellings: dict[str, str] = {}
        everyone = (*(p.name for p in library.settings.players), *(p.name for game in history for p in game.players))
        for name in filter(None, dict.fromkeys(everyone)):
            self._spellings.setdefault(name_key(name), name)
        self._players = set(self._spellings)
        self.plan = ImportPlan(library.settings, list(self._spellings.values()))
        self._mapped = {name_key(name): self._spelt(tidy_name(meant)) for name, meant in names.items()}
        if not all(0 < len(name) <= LONGEST_NAME for name in self._mapped.values()):
            raise Refused(problem("exchange.bad_name", most=LONGEST_NAME))

    def add(self, found: Found) -> None:
        report = Report(found, remarks=list(found.remarks))
        self.plan.reports.append(report)
        self._known.next_file()
        plays = [(record, summarise(record)) for record in found.games]
        # Surer signs go first, or a look-alike could take the game that another play has by its id.
        # Ids are tried twice, since meeting one game can teach the id of another.
        for find in (self._known.by_id, self._known.by_id, self._by_players, self._known.by_scores):
            plays = [(record, play) for record, play in plays if not self._meet(report, record, play, find(play))]
        for record, play in plays:
            # The file itself may repeat a play. A backup's games were distinct where it was made.
            repeated = self._known.games.get(play.id) if found.kind == "backup" else self._known.by_id(play)
            if not self._meet(report, record, play, repeated):
                self._add_game(report, record)
        if found.settings:
            players = tuple(p.but(name=self._mapped.get(name_key(p.name), p.name)) for p in found.settings.players)
            self.plan.settings, gave_way = join_settings(self.plan.settings, found.settings.but(players=players))
            if gave_way:
                report.remarks.append(problem("exchange.box_kept"))

    def _by_players(self, play: Summary) -> Summary | None:
        mapped = tuple(p._replace(name=self._mapped.get(name_key(p.name), p.name)) for p in play.players)
        return self._known.by_players(play) or self._known.by_players(play._replace(players=mapped))

    def _meet(self, report: Report, record: Record, play: Summary, game: Summary | None) -> bool:
        """Deals with a play that is known already."""
        if game is None:
            return False
        self._suggest(play, game)
        # Remembered, so that it is still known after the date, a name or a score is changed here.
        named = play.sources or (f"app:{play.id}",)
        learnt = tuple(s for s in named if s not in game.sources and s.partition(":")[2] != game.id)
        restoring = report.found.kind == "backup"
        here = (self.plan.records.get(game.id) or self._library.load(game.id)) if restoring or learnt else None
        joined, news, copy = join_games(here, record) if here and restoring else (here, None, None)
        if not restoring and _totals(play) != _totals(game):
            news = "differs"
        if copy and copy.id in self._known.games:
            copy, news = None, None
        if news:
            report.remarks.append(problem(f"exchange.{news}", game=_label(game)))
        if joined and (learnt or joined != here):
            game = self._keep(joined.but(sources=(*joined.sources, *learnt)))
        if record.log and joined and joined.log:
            self.plan.restored.append(game)
        if copy:
            self._add_game(report, copy)
        elif joined != here:
            report.updated += 1
        else:
            report.known += 1
        return True

    def _add_game(self, report: Report, record: Record) -> None:
        names = names_in(record)
        spelt = names if report.found.kind == "backup" else [self._spelt(name) for name in names]
        meant = [self._mapped.get(name_key(name), name) for name in spelt]
        if len(set(map(name_key, meant))) < len(set(map(name_key, names))):
            twice = Counter(map(name_key, filter(None, meant))).most_common(1)[0][0]
            raise Refused(problem("exchange.same_player", name=self._spellings.get(twice, twice)))
        game = self._keep(with_names(record, meant))
        report.added.append(game)
        self.plan.strangers.update({self._spelt(n) for n in names if n and name_key(n) not in self._players})
        if record.log:
            self.plan.restored.append(game)

    def _keep(self, record: Record) -> Summary:
        game = summarise(record)
        self.plan.records[record.id] = record
        self._known.remember(game)
        return game

    def _spelt(self, name: str) -> str:
        return self._spellings.setdefault(name_key(name), name)

    def _suggest(self, play: Summary, game: Summary) -> None:
        totals = _totals(game)
        if totals == _totals(play) and len(set(totals)) == len(game.players):
            ours = {player.total: player.name for player in game.players}
            for player in play.players:
                if player.name and ours.get(player.total) and name_key(player.name) not in self._players:
                    self.plan.suggestions.setdefault(self._spelt(player.name), ours[player.total])


def _totals(game: Summary) -> list[float]:
    return sorted(player.total for player in game.players if player.total is not None)


def _label(game: Summary) -> str:
    return ", ".join(filter(None, (str(game.date or ""), *(p.name for p in game.players)))) or "?"
