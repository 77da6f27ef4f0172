"""Charts in the app's style. Each has its figures in words for a screen reader, and prints them on its bars."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

import flet as ft
import flet_charts as charts

from companion.ui import kit, theme
from companion.wording.words import Words

_HEIGHT = 190
_GRID_STEPS = (5, 10, 20, 50, 100)
_MOST_GRID_LINES = 5
_AXIS_WIDTH = 46  # Three digits at twice the text size.


class Bars(NamedTuple):
    """One place on the axis: a bar for each series, under its caption."""

    label: str
    values: Sequence[float]
    caption: str
    colours: Sequence[str] = (theme.LEAF,)
    picture: ft.Control | None = None


def figure(value: float | None, t: Words) -> str:
    return t.number(value and round(value, 1))


def chart_card(title: str, games: int, t: Words, *content: ft.Control) -> ft.Control:
    heading = ft.Semantics(content=kit.title(title, 18), header=True, container=True)
    top = kit.column(heading, kit.quiet(t("history.games", n=games)), spacing=0)
    return kit.card(top, *content, spacing=10, padding=12)


def bar_chart(bars: Sequence[Bars], spoken: str) -> ft.Control:
    values = [value for each in bars for value in each.values]
    width = 26 if len(bars[0].values) == 1 else 16
    groups = [
        charts.BarChartGroup(
            x=x,
            spacing=3,
            rods=[
                charts.BarChartRod(to_y=value, width=width, color=colour, border_radius=5)
                for value, colour in zip(each.values, each.colours, strict=True)
            ],
        )
        for x, each in enumerate(bars)
    ]
    chart = charts.BarChart(
        groups=groups,
        group_alignment=ft.MainAxisAlignment.SPACE_AROUND,
        min_y=min(0, *values),
        max_y=max(1, *values),
        interactive=False,
        border=ft.Border(bottom=ft.BorderSide(1, theme.LINE)),
        height=_HEIGHT * 2 // 3,
    )
    # Rows of our own, since the chart's axes let long names run into each other.
    captions = kit.row(*(_cell(kit.strong(each.caption, 14), wraps=True) for each in bars), spacing=0)
    labels = kit.row(
        *(_cell(kit.text(each.label, 12, theme.QUIET), each.picture, wraps=bool(each.picture)) for each in bars),
        spacing=0,
        vertical_alignment=ft.CrossAxisAlignment.START,
    )
    return _described(kit.column(captions, chart, labels, spacing=4), spoken)


def line_chart(values: Sequence[float], ends: tuple[str, str], colour: str, spoken: str) -> ft.Control:
    spread = max(values) - min(values)
    step = next((step for step in _GRID_STEPS if spread <= step * _MOST_GRID_LINES), ceil(spread / _MOST_GRID_LINES))
    low, high = step * floor((min(values) - 1) / step), step * ceil((max(values) + 1) / step)
    line = charts.LineChartData(
        points=[charts.LineChartDataPoint(x, value) for x, value in enumerate(values)],
        color=colour,
        stroke_width=3,
        rounded_stroke_join=True,
        point=charts.ChartCirclePoint(color=colour, radius=4),
        below_line_bgcolor=ft.Colors.with_opacity(0.12, colour),
    )
    marks = [
        charts.ChartAxisLabel(y, kit.text(str(y), 12, theme.QUIET, no_wrap=True)) for y in range(low, high + 1, step)
    ]
    chart = charts.LineChart(
        data_series=[line],
        min_x=-0.4,
        max_x=len(values) - 0.6,
        min_y=low,
        max_y=high,
        interactive=False,
        left_axis=charts.ChartAxis(labels=marks, label_spacing=step, label_size=_AXIS_WIDTH),
        horizontal_grid_lines=charts.ChartGridLines(interval=step, color=theme.LINE, width=1),
        border=ft.Border.symmetric(vertical=ft.BorderSide(1, theme.LINE)),
        height=_HEIGHT,
        margin=ft.Margin(0, 8, 0, 4),
    )
    dates = kit.wrap(
        *(kit.text(end, 12, theme.QUIET) for end in ends),
        alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
        margin=ft.Margin(_AXIS_WIDTH, 0, 0, 0),
    )
    return _described(kit.column(chart, dates, spacing=2), spoken)


def series_key(*series: tuple[str, str]) -> ft.Control:
    """Each is a colour and its words, which also say on which side the bar stands."""
    keys = (
        kit.row(ft.Container(width=14, height=14, border_radius=4, bgcolor=colour), kit.quiet(words, expand=True))
        for colour, words in series
    )
    return kit.column(*keys, spacing=2)


def _cell(words: ft.Text, picture: ft.Control | None = None, *, wraps: bool) -> ft.Control:
    words.text_align, words.overflow = ft.TextAlign.CENTER, ft.TextOverflow.ELLIPSIS
    words.max_lines = 2 if wraps and " " in words.value else 1  # A name or a word is cut short, not broken in two.
    centred = ft.CrossAxisAlignment.CENTER
    parts = [picture, words] if picture else [words]
    return kit.column(*parts, spacing=2, expand=True, horizontal_alignment=centred, margin=ft.Margin(2, 0, 2, 0))


def _described(picture: ft.Control, spoken: str) -> ft.Control:
    return ft.Semantics(content=picture, label=spoken, image=True, exclude_semantics=True, container=True)
