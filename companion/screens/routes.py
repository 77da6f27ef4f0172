"""Every screen that another can lead to. Each is loaded when it is first opened, so that the app starts sooner.

A route is called as its screen's class is, and the type checker takes it for that class.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from companion.screens.common.number import NumberScreen
    from companion.screens.exchange.exporting import ExportScreen
    from companion.screens.exchange.importing import ImportScreen
    from companion.screens.exchange.match_name import MatchNameScreen
    from companion.screens.exchange.reading import ReadingScreen
    from companion.screens.exchange.share_result import ShareResultScreen
    from companion.screens.final.adjustments import AdjustmentsScreen
    from companion.screens.final.pad import PadScreen
    from companion.screens.final.result import ResultScreen
    from companion.screens.guide.aid import AidScreen
    from companion.screens.guide.prices import PricesScreen
    from companion.screens.guide.topics import GuideScreen
    from companion.screens.history.bin import BinScreen
    from companion.screens.history.career import CareerScreen
    from companion.screens.history.details import DetailsScreen
    from companion.screens.history.games import HistoryScreen
    from companion.screens.history.people import PeopleScreen
    from companion.screens.history.rename import RenameScreen
    from companion.screens.history.statistics import StatisticsScreen
    from companion.screens.history.totals_form import TotalsFormScreen
    from companion.screens.history.totals_result import TotalsResultScreen
    from companion.screens.lesson.cards import LessonScreen
    from companion.screens.options.box import BoxScreen
    from companion.screens.options.house_rules import HouseRulesScreen
    from companion.screens.options.reputation_track import ReputationTrackScreen
    from companion.screens.options.settings import SettingsScreen
    from companion.screens.play.entries import EntriesScreen
    from companion.screens.play.game import GameScreen
    from companion.screens.play.income import IncomeScreen
    from companion.screens.play.lineup import LineupScreen, SeatNameScreen
    from companion.screens.play.menu import MenuScreen
    from companion.screens.play.rounds import RoundScreen
    from companion.screens.play.schedule import RoundTrackScreen
    from companion.screens.play.setup import SetupScreen
    from companion.screens.play.table_view import TableViewScreen
    from companion.screens.sharing.give import GiveScreen
    from companion.screens.sharing.guest import GuestScreen
    from companion.screens.sharing.host import ShareScreen
    from companion.screens.start.home import HomeScreen
    from companion.screens.start.new_game import PlayersScreen
    from companion.screens.tracks.claim import ClaimScreen
    from companion.screens.tracks.player import TracksScreen
    from companion.screens.workbench.plans import PlansScreen
    from companion.screens.workbench.workshop import WorkbenchScreen


MODULES: list[str] = []  # For whoever has time to load them ahead.


def _late(path: str) -> Any:
    module, _, name = f"{__package__}.{path}".rpartition(".")
    MODULES.append(module)
    return lambda *given, **named: getattr(import_module(module), name)(*given, **named)


NUMBER: "type[NumberScreen]" = _late("common.number.NumberScreen")
EXPORT: "type[ExportScreen]" = _late("exchange.exporting.ExportScreen")
IMPORT: "type[ImportScreen]" = _late("exchange.importing.ImportScreen")
MATCH_NAME: "type[MatchNameScreen]" = _late("exchange.match_name.MatchNameScreen")
SHARE_RESULT: "type[ShareResultScreen]" = _late("exchange.share_result.ShareResultScreen")
ADJUSTMENTS: "type[AdjustmentsScreen]" = _late("final.adjustments.AdjustmentsScreen")
PAD: "type[PadScreen]" = _late("final.pad.PadScreen")
RESULT: "type[ResultScreen]" = _late("final.result.ResultScreen")
AID: "type[AidScreen]" = _late("guide.aid.AidScreen")
PRICES: "type[PricesScreen]" = _late("guide.prices.PricesScreen")
GUIDE: "type[GuideScreen]" = _late("guide.topics.GuideScreen")
BIN: "type[BinScreen]" = _late("history.bin.BinScreen")
CAREER: "type[CareerScreen]" = _late("history.career.CareerScreen")
DETAILS: "type[DetailsScreen]" = _late("history.details.DetailsScreen")
HISTORY: "type[HistoryScreen]" = _late("history.games.HistoryScreen")
PEOPLE: "type[PeopleScreen]" = _late("history.people.PeopleScreen")
RENAME: "type[RenameScreen]" = _late("history.rename.RenameScreen")
STATISTICS: "type[StatisticsScreen]" = _late("history.statistics.StatisticsScreen")
TOTALS_FORM: "type[TotalsFormScreen]" = _late("history.totals_form.TotalsFormScreen")
TOTALS_RESULT: "type[TotalsResultScreen]" = _late("history.totals_result.TotalsResultScreen")
LESSON: "type[LessonScreen]" = _late("lesson.cards.LessonScreen")
BOX: "type[BoxScreen]" = _late("options.box.BoxScreen")
HOUSE_RULES: "type[HouseRulesScreen]" = _late("options.house_rules.HouseRulesScreen")
REPUTATION_TRACK: "type[ReputationTrackScreen]" = _late("options.reputation_track.ReputationTrackScreen")
SETTINGS: "type[SettingsScreen]" = _late("options.settings.SettingsScreen")
ENTRIES: "type[EntriesScreen]" = _late("play.entries.EntriesScreen")
GAME: "type[GameScreen]" = _late("play.game.GameScreen")
INCOME: "type[IncomeScreen]" = _late("play.income.IncomeScreen")
LINEUP: "type[LineupScreen]" = _late("play.lineup.LineupScreen")
SEAT_NAME: "type[SeatNameScreen]" = _late("play.lineup.SeatNameScreen")
MENU: "type[MenuScreen]" = _late("play.menu.MenuScreen")
ROUND: "type[RoundScreen]" = _late("play.rounds.RoundScreen")
ROUND_TRACK: "type[RoundTrackScreen]" = _late("play.schedule.RoundTrackScreen")
SETUP: "type[SetupScreen]" = _late("play.setup.SetupScreen")
TABLE_VIEW: "type[TableViewScreen]" = _late("play.table_view.TableViewScreen")
GIVE: "type[GiveScreen]" = _late("sharing.give.GiveScreen")
GUEST: "type[GuestScreen]" = _late("sharing.guest.GuestScreen")
SHARE: "type[ShareScreen]" = _late("sharing.host.ShareScreen")
HOME: "type[HomeScreen]" = _late("start.home.HomeScreen")
PLAYERS: "type[PlayersScreen]" = _late("start.new_game.PlayersScreen")
CLAIM: "type[ClaimScreen]" = _late("tracks.claim.ClaimScreen")
TRACKS: "type[TracksScreen]" = _late("tracks.player.TracksScreen")
PLANS: "type[PlansScreen]" = _late("workbench.plans.PlansScreen")
WORKBENCH: "type[WorkbenchScreen]" = _late("workbench.workshop.WorkbenchScreen")
READING: "type[ReadingScreen]" = _late("exchange.reading.ReadingScreen")
