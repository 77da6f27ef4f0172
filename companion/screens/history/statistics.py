"""The table's statistics: who wins, from which seat, and the records."""

from collections import Counter
from functools import partial
from typing import Literal, NamedTuple

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import open_game
from companion.screens.common.paging import Pager
from companion.screens.history.career import tally_line
from companion.screens.history.charts import Bars, bar_chart, chart_card, figure
from companion.screens.history.history_part import HistoryPart, colour_of
from companion.screens.history.segments import segments, table_sizes
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.view import View
from scoring.rules.numbers import MOST_PLAYERS
from scoring.statistics.bests import Best, Feat, records
from scoring.statistics.careers import careers, counted, fairly_scored, of_size
from scoring.statistics.summary import Summary
from scoring.statistics.tallies import SeatWins, Tally, tally, wins_by_seat
from scoring.statistics.times import Average, game_length, time_per_game

MOST_BARS = 6
_Measure = Literal["wins", "average", "best"]
_RECORD_DRAWINGS = {
    "total": "trophy",
    "margin": "score",
    "streak": "loop",
    "solo": "squirrel",
} | theme.CATEGORY_DRAWINGS


class _Figures(NamedTuple):
    games: int
    fed: dict[str, int]  # The games behind each measure.
    players: list[tuple[str, Tally]]
    seats: SeatWins
    records: dict[Feat, Best]
    length: Average | None
    times: dict[str, Average]


def _figures(games: list[Summary], count: int | None) -> _Figures:
    chosen = of_size(games, count)
    sizes = Counter(game.size for game in chosen if game.size)
    scored = [game for game in chosen if any(player.total is not None for player in game.players)]
    won = sum(bool(game.winners) and game.size != 1 for game in chosen)
    return _Figures(
        len(chosen),
        {"wins": won, "average": sum(map(fairly_scored, scored)), "best": len(scored)},
        [(career.name, tally(career.appearances)) for career in careers(chosen).values()],
        wins_by_seat(chosen, max(sizes, key=sizes.__getitem__, default=0)),
        records(chosen if count else games),
        game_length(chosen),
        time_per_game(chosen),
    )


class StatisticsScreen(HistoryPart):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._count: int | None = None
        self._measure: _Measure = "wins"
        self._house_rules, self._pager = True, Pager()

    def show(self, games: list[Summary]) -> View:
        t, house_rules = self.t, self._house_rules
        played = self.once(("counted", house_rules), lambda: counted(games, house_rules=house_rules))
        sizes = self.once(("sizes", house_rules), lambda: {game.size for game in played})
        count = 1 if sizes == {1} else self._count if self._count in sizes else None
        figures = self.once(("figures", house_rules, count), lambda: _figures(played, count))
        body: list[ft.Control] = [self._sizes(sizes, count)]
        if figures.games:
            body += [*self._comparison(figures, solo=count == 1), kit.heading(t("history.people"))]
            body += [self._player(name, own) for name, own in self._pager.page(figures.players)]
            body += self._pager.controls(len(figures.players), t)
        else:
            body.append(kit.note("squirrel", t("statistics.empty")))
        side = [
            *self._seats(figures.seats),
            *self._times(figures),
            *self._records(figures.records),
            kit.heading(t("statistics.counted")),
        ]
        if self.once("any_house_rules", lambda: any(game.house_rules for game in games)):
            side.append(kit.check(t("statistics.with_house_rules"), house_rules, self._toggle_house_rules))
        return View(t("statistics.title"), body, [*side, kit.quiet(t("statistics.counted_about"))])

    def _sizes(self, sizes: set[int | None], chosen: int | None) -> ft.Control:
        options = [None, *(size for size in range(1, MOST_PLAYERS + 1) if size in sizes)]
        chips = table_sizes(options, chosen, self._choose_count, self.t)
        chips.visible = len(sizes) > 1
        return chips

    def _comparison(self, figures: _Figures, *, solo: bool) -> list[ft.Control]:
        t = self.t
        measures: list[_Measure] = ["average", "best"] if solo else ["wins", "average", "best"]
        measure = self._measure if self._measure in measures else measures[0]
        values = [(name, value) for name, own in figures.players if (value := getattr(own, measure)) is not None]
        shown = sorted(values[:MOST_BARS], key=lambda pair: -pair[1])
        title = t(f"statistics.by_player.{measure}")
        names = {each: t(f"statistics.{each}") for each in measures}
        options = [(n, n, m == measure, partial(setattr, self, "_measure", m)) for m, n in names.items()]
        content = [segments(options, wraps=True)]
        if shown:
            bars = [
                Bars(name, [value], figure(value, t), [theme.PLAYER_COLOURS[colour_of(self.device, name)][0]])
                for name, value in shown
            ]
            content.insert(0, bar_chart(bars, f"{title}: " + "; ".join(f"{b.label} {b.caption}" for b in bars)))
        if len(values) > MOST_BARS:
            content.append(kit.quiet(t("statistics.most_frequent", count=MOST_BARS)))
        return [chart_card(title, figures.fed[measure], t, *content)]

    def _player(self, name: str, own: Tally) -> ft.Control:
        line = tally_line(own, self.t)
        content = kit.row(
            kit.disc(name, colour_of(self.device, name), 36),
            kit.column(kit.strong(name, 17), kit.quiet(line), spacing=0, expand=True),
            ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.QUIET),
            spacing=12,
        )
        return kit.pressable(content, self.go(routes.CAREER, name, self._house_rules), name=f"{name}: {line}")

    def _seats(self, seats: SeatWins) -> list[ft.Control]:
        if not seats.games:
            return []
        t = self.t
        title = t("statistics.by_seat", table=t("history.table", n=len(seats.wins)))
        bars = [
            Bars(t("statistics.seat", seat=seat), [n], str(n), [theme.WOOD]) for seat, n in enumerate(seats.wins, 1)
        ]
        spoken = f"{title}: " + "; ".join(f"{bar.label}: {bar.caption}" for bar in bars)
        return [chart_card(title, seats.games, t, bar_chart(bars, spoken))]

    def _times(self, figures: _Figures) -> list[ft.Control]:
        t, title, length = self.t, self.t("statistics.time"), figures.length
        content: list[ft.Control] = [kit.strong(t("statistics.length", count=round(length.minutes)))] if length else []
        bars = [
            Bars(
                name,
                [own.minutes],
                t("turns.minutes", count=round(own.minutes)),
                [theme.PLAYER_COLOURS[colour_of(self.device, name)][0]],
            )
            for name, own in list(figures.times.items())[:MOST_BARS]
        ]
        if bars:
            spoken = f"{t('statistics.own_turns')} " + "; ".join(f"{bar.label}: {bar.caption}" for bar in bars)
            content += [kit.quiet(t("statistics.own_turns")), bar_chart(bars, spoken)]
        games = length.games if length else max((own.games for own in figures.times.values()), default=0)
        return [chart_card(title, games, t, *content)] if content else []

    def _records(self, bests: dict[Feat, Best]) -> list[ft.Control]:
        rows = [self._record(kind, best) for kind, best in bests.items()]
        return [kit.heading(self.t("statistics.records")), *rows] if rows else []

    def _record(self, kind: Feat, best: Best) -> ft.Control:
        t = self.t
        what, who, value = (
            t(f"statistics.record.{kind}"),
            f"{best.name} · {t.date(best.game.date)}",
            figure(best.value, t),
        )
        content = kit.row(
            kit.drawing(_RECORD_DRAWINGS[kind]),
            kit.column(kit.strong(what), kit.quiet(who), spacing=0, expand=True),
            kit.title(value, 24),
            spacing=12,
        )
        return kit.pressable(content, partial(open_game, self, best.game.id), name=f"{what}: {value}, {who}")

    def _choose_count(self, count: int | None) -> None:
        self._count = count
        self._pager.rewind()

    def _toggle_house_rules(self) -> None:
        self._house_rules = not self._house_rules
