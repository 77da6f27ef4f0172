"""One player's statistics."""

from typing import Literal, NamedTuple

import flet as ft

from companion.screens.history.charts import Bars, bar_chart, chart_card, figure, line_chart, series_key
from companion.screens.history.history_part import HistoryPart
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.view import View
from companion.wording.words import Words
from scoring.rules.names import name_key
from scoring.statistics.careers import Appearance, careers, counted
from scoring.statistics.form import Sources, Stretch, over_time, point_sources
from scoring.statistics.rivals import Rivals, head_to_head
from scoring.statistics.summary import Summary
from scoring.statistics.tallies import Streak, Tally, by_player_count, streak, tally

MOST_RIVALS = 4
_PAIR = (theme.LEAF, theme.CATEGORY_COLOURS["score_track"])


def tally_line(own: Tally, t: Words) -> str:
    parts = [t("history.games", n=own.games)]
    if own.share is not None and own.contests == own.games:
        parts.append(t("statistics.win_share", n=own.wins, percent=round(100 * own.share)))
    elif own.share is not None:
        share = t("statistics.share_of", n=own.contests, percent=round(100 * own.share))
        parts.append(f"{t('statistics.win_count', n=own.wins)} ({share})")
    elif own.wins:
        parts.append(t("statistics.win_count", n=own.wins))
    if own.scored:
        parts.append(t("statistics.scores", average=figure(own.average, t), best=figure(own.best, t)))
    return " · ".join(parts)


class _Figures(NamedTuple):
    overall: Tally
    counts: dict[int, Tally]
    form: list[Stretch]
    solo_form: list[Stretch]
    rivals: Rivals
    sources: Sources
    streak: Streak


def _figures(appearances: list[Appearance]) -> _Figures:
    solo = [each for each in appearances if each[0].size == 1]
    shared = [each for each in appearances if each[0].size != 1]
    return _Figures(
        tally(shared or solo),
        by_player_count(appearances),
        over_time(shared),
        over_time(solo),
        head_to_head(shared),
        point_sources(shared),
        streak(shared),
    )


class CareerScreen(HistoryPart):
    def __init__(self, device: Device, name: str, house_rules: bool) -> None:
        super().__init__(device)
        self._name, self._house_rules = name, house_rules

    def show(self, games: list[Summary]) -> View:
        def work() -> _Figures | None:
            career = careers(counted(games, house_rules=self._house_rules)).get(name_key(self._name))
            return _figures(career.appearances) if career else None

        figures = self.once(("career", self._name, self._house_rules), work)
        if figures is None:
            return View(self._name, [kit.note("squirrel", self.t("statistics.empty"))])
        body = [
            self._headline(figures.overall),
            *self._streak(figures.streak),
            *self._over_time("over_time", figures.form),
            *self._over_time("solo_over_time", figures.solo_form),
            self._by_count(figures.counts),
        ]
        return View(self._name, body, [*self._sources(figures.sources), *self._rivals(figures.rivals)])

    def _headline(self, own: Tally) -> ft.Control:
        t = self.t
        shown: dict[Literal["played", "wins", "average", "best"], float | None] = {
            "played": own.games,
            "wins": own.wins if own.contests or own.wins else None,
            "average": own.average,
            "best": own.best,
        }
        tiles = (
            kit.column(
                kit.title(figure(value, t), 22),
                kit.text(t(f"statistics.{what}"), 13, theme.QUIET),
                spacing=0,
                horizontal_alignment=ft.CrossAxisAlignment.CENTER,
            )
            for what, value in shown.items()
        )
        line = kit.wrap(*tiles, spacing=14, alignment=ft.MainAxisAlignment.SPACE_AROUND)
        card = kit.card(line, tint=theme.WOOD_TINT, padding=10)
        return ft.Semantics(content=card, label=tally_line(own, t), exclude_semantics=True, container=True)

    def _streak(self, run: Streak) -> list[ft.Control]:
        words = self.t("statistics.streak", now=run.now, longest=run.longest)
        return [kit.note("loop", words, theme.LEAF_TINT, 15)] if run.longest > 1 else []

    def _over_time(self, kind: Literal["over_time", "solo_over_time"], form: list[Stretch]) -> list[ft.Control]:
        if len(form) < 2:
            return []
        t, title = self.t, self.t(f"statistics.{kind}")
        spoken = f"{title}: " + "; ".join(f"{t.date(each.date)}: {figure(each.average, t)}" for each in form)
        ends = t.date(form[0].date), t.date(form[-1].date)
        content = [line_chart([each.average for each in form], ends, theme.BERRY, spoken)]
        if form[-1].games > 1:
            content.append(kit.quiet(t("statistics.stretch", n=form[-1].games)))
        return [chart_card(title, sum(each.games for each in form), t, *content)]

    def _by_count(self, counts: dict[int, Tally]) -> ft.Control:
        t, title = self.t, self.t("statistics.by_count")
        bars = [
            Bars(t("history.table", n=n), [own.average], figure(own.average, t))
            for n, own in counts.items()
            if own.average is not None
        ]
        spoken = f"{title}: " + "; ".join(f"{bar.label}: {bar.caption}" for bar in bars)
        lines = (
            kit.column(kit.strong(t("history.table", n=n), 15), kit.quiet(tally_line(own, t)), spacing=0)
            for n, own in counts.items()
        )
        chart = [bar_chart(bars, spoken)] if bars else []
        return chart_card(title, sum(own.scored for own in counts.values()), t, *chart, *lines)

    def _sources(self, sources: Sources) -> list[ft.Control]:
        t, title = self.t, self.t("statistics.sources")
        if not sources.games:
            return [chart_card(title, 0, t, kit.quiet(t("statistics.no_sources")))]
        bars, lines = [], []
        for category, own in sources.own.items():
            name, theirs = t(f"sheet.category.{category}"), sources.winners[category]
            picture = kit.drawing(theme.CATEGORY_DRAWINGS[category], 24)
            bars.append(Bars(name, [own, theirs], f"{round(own)} / {round(theirs)}", _PAIR, picture))
            lines.append(t("statistics.source", category=name, own=figure(own, t), winners=figure(theirs, t)))
        key = series_key(
            (_PAIR[0], t("statistics.left_own", name=self._name)), (_PAIR[1], t("statistics.right_winners"))
        )
        content = [bar_chart(bars, f"{title}: " + "; ".join(lines)), key]
        gap, category = max((round(sources.winners[c]) - round(own), c) for c, own in sources.own.items())
        if gap >= 1:
            words = t("statistics.gap", category=t(f"sheet.in_sentence.{category}"), n=gap)
            content.append(kit.note(theme.CATEGORY_DRAWINGS[category], words, size=15))
        return [chart_card(title, sources.games, t, *content)]

    def _rivals(self, met: Rivals) -> list[ft.Control]:
        if not (rivals := met.rivalries):
            return []
        t, title = self.t, self.t("statistics.head_to_head")
        lines = [
            t("statistics.rival", name=r.name, games=t("history.games", n=r.games), ahead=r.ahead, behind=r.behind)
            + (t("statistics.level", level=r.level) if r.level else "")
            for r in rivals[: 3 * MOST_RIVALS]
        ]
        bars = [Bars(r.name, [r.ahead, r.behind], f"{r.ahead} : {r.behind}", _PAIR) for r in rivals[:MOST_RIVALS]]
        key = series_key(
            (_PAIR[0], t("statistics.left_ahead", name=self._name)), (_PAIR[1], t("statistics.right_behind"))
        )
        chart = bar_chart(bars, f"{title}: " + "; ".join(lines[:MOST_RIVALS]))
        return [chart_card(title, met.games, t, chart, key, *(kit.text(line, 15) for line in lines))]
