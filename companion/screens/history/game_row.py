"""One game in a list, and the way into it."""

import flet as ft

from companion.ui import kit, theme
from companion.wording.results import name_of, scores_line, total_text
from companion.wording.words import Words
from scoring.final.standings import ranked
from scoring.statistics.summary import Summary


def game_row(game: Summary, t: Words, on: kit.Action) -> ft.Control:
    marks = [t("history.house_rules")] * game.house_rules + [t("history.uncounted")] * (not game.counted)
    when = " · ".join(filter(None, (t.date(game.date), *marks, game.place)))
    players = ranked(game.players) if game.finished else list(game.players)
    winners = [player for player in players if player.winner]
    # The one winner's total stands on its own, where a long name cannot push it away.
    total = total_text(winners[0], t) if len(winners) == 1 and winners[0].total is not None else ""
    lead = name_of(winners[0], t) if total else scores_line(winners, t) if game.finished else t("history.resume")
    rest = scores_line(players[len(winners) :], t)
    if not lead:
        lead, rest = rest or t("exchange.import.no_players"), ""
    cut = ft.TextOverflow.ELLIPSIS
    words = kit.column(
        kit.quiet(when, max_lines=1, overflow=cut),
        kit.strong(lead, 17, max_lines=3, overflow=cut),
        *([kit.text(rest, 15, max_lines=3, overflow=cut)] if rest else []),
        spacing=0,
        expand=True,
    )
    arrow = ft.Icon(ft.Icons.CHEVRON_RIGHT if game.finished else ft.Icons.PLAY_ARROW_ROUNDED, color=theme.QUIET)
    content = kit.row(kit.drawing("trophy" if winners else "score"), words, kit.title(total, 22) if total else arrow)
    spoken = ". ".join(filter(None, (when, t("history.won", who=scores_line(winners, t)) if winners else lead, rest)))
    return kit.pressable(content, on, "card" if game.finished else "chosen", name=spoken, padding=(12, 8))
