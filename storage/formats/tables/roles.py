"""Works out what each column holds. Its cells decide, and its heading is a hint."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from scoring.rules.names import name_key
from storage.formats.plays.account import Layout, Role
from storage.formats.plays.columns import VAGUE, column_of, plain, plainly
from storage.formats.plays.found import is_woodcraft
from storage.formats.tables.contents import GAME_NUMBER, Contents, figure, kind_of, names_in

_SCORE_WORDS = {word for word in plainly("score", "column") if " " not in word}
_NO_NAMES = plainly("summary") | plainly("not_names")
_LISTS, _RIVALS = plainly("players"), plainly("rival")


def name_in(heading: str) -> str:
    """`score_ada` and `Ada's points` name Ada."""
    words = re.split(r"[\s_:]+", re.sub(r"['’]s\b", "", heading[:100]))
    return " ".join(word for word in words if plain(word) not in _SCORE_WORDS).strip(" -") or heading


class Roles:
    """`of` has each column's role, and `doubtful` the columns of a score that another one could have been."""

    def __init__(self, columns: Sequence[Contents], given: dict[int, Role], layout: Layout | None) -> None:
        self._columns, self._given = columns, given
        self.of: list[Role | None] = [given.get(at) or _hinted(column) for at, column in enumerate(columns)]
        self.doubtful: int | None = None
        self.winning: int | None = None  # A column of players who all won, beside one of those who lost.
        self._drop_side_table()
        self._find_the_games_own()
        self._seat_the_winner()
        if layout == "names":
            self._forget(*self._having("player"), *self._having("players"))
        if layout == "names" or (layout is None and self._names_are_headings()):
            self._find_own_scores()
        else:
            self._find_players(every=layout == "games")
            self._find_scores()
        self._give_way()
        if layout == "seats":
            self._forget(*self._having("player")[1:], *self._having("score")[1:])
        self._find_winner()
        self._drop_who_never_wins()

    def _having(self, role: Role | None) -> list[int]:
        return [at for at, own in enumerate(self.of) if own == role]

    def _free(self) -> list[tuple[int, Contents]]:
        return [(at, self._columns[at]) for at in self._having(None)]

    def _forget(self, *columns: int) -> None:
        for at in set(columns) - self._given.keys():
            self.of[at] = "ignored"

    def _drop_side_table(self) -> None:
        """Beyond an empty column, names with figures are standings, unless they are one more seat."""
        columns = self._columns
        for gap in (at for at in range(2, len(columns) - 2) if not (columns[at].heading or columns[at].values)):
            left, right = columns[gap - 2 : gap], columns[gap + 1 : gap + 3]
            if [column.kind for column in right] == ["text", "figure"] and any(
                c.kind == "figure" for c in columns[:gap]
            ):
                alike = [_stem(column) for column in left] == [_stem(column) for column in right]
                if not alike or any(a and a == b for a, b in zip(left[0].cells, right[0].cells, strict=True)):
                    self._forget(*range(gap, len(columns)))
                    return

    def _find_the_games_own(self) -> None:
        for at, column in self._free():
            words = set(plain(column.heading).split())
            role: Role | None = None
            if column.kind in ("date", "clock"):
                role = "date" if column.kind == "date" else "time"
            elif any(map(is_woodcraft, column.values)):
                role = "game"
            elif column.kind == "text" and all(map(GAME_NUMBER.fullmatch, column.values)):
                role = "id"
            elif column.kind == "text" and plain(column.heading) in _LISTS:
                role = "players" if column.holds_lists else "player"
            elif column.kind == "text" and words & _RIVALS:
                self.of[at] = "player"
            if role and role not in self.of:
                self.of[at] = role

    def _seat_the_winner(self) -> None:
        rivals = [self._columns[at] for at in self._having("player")]
        if rivals and all(_RIVALS.intersection(plain(column.heading).split()) for column in rivals):
            for at in self._having("winner")[:1]:
                if self._columns[at].holds_names and at not in self._given:
                    self.of[at], self.winning = "player", at

    def _names_are_headings(self) -> bool:
        totals = [column for _, column in self._free() if column.holds_totals and _may_be_a_name(column.heading)]
        if "player" in self.of or "players" in self.of or not totals:
            return False
        headings = {name_key(name_in(column.heading)) for column in totals}
        names = [at for at, column in self._free() if column.holds_names and not column.values & headings]
        if len(totals) == 1:
            return not names and "score" not in self.of and "winner" not in self.of
        paired = sum(at + 1 < len(self._columns) and self._columns[at + 1].holds_totals for at in names)
        return not names or not (paired > 1 or self._rows_share_dates() or "date" not in self.of)

    def _rows_share_dates(self) -> bool:
        dates = self._columns[self.of.index("date")].cells if "date" in self.of else ()
        return len(dates) > 1 and 5 * sum(b in (a, "") for a, b in pairwise(dates)) >= 2 * len(dates)

    def _find_own_scores(self) -> None:
        self._forget(*self._having("score"), *self._having("place"))
        for at, column in self._free():
            if column.holds_totals and _may_be_a_name(column.heading):
                self.of[at] = "own"

    def _find_players(self, *, every: bool) -> None:
        if not {"player", "players"} & set(self.of):
            texts = [(at, column) for at, column in self._free() if column.holds_names or column.holds_lists]
            # The names stand beside their scores, and vary more than a place or a title does.
            ranked = sorted(texts, key=lambda pair: (not self._before_totals(pair[0]), -len(pair[1].values)))
            for at, column in ranked[:1]:
                if column.holds_lists or self._before_totals(at) or "winner" not in self.of:
                    self.of[at] = "players" if column.holds_lists else "player"
        first = [self._columns[at] for at in self._having("player")]
        for at, column in self._free() if first else ():
            alike = _stem(column) == _stem(first[0]) != ""
            met = any(column.values & other.values for other in first)
            paired = self._before_totals(at) and (met or every or not column.heading)
            its_score = self.of[at + 1 : at + 2] == ["score"] and self.of.count("score") > self.of.count("player")
            if (column.holds_names and (alike or paired)) or (its_score and self.of.count("score") > 1):
                self.of[at] = "player"

    def _before_totals(self, at: int) -> bool:
        return at + 1 < len(self.of) and self.of[at + 1] in (None, "score") and self._columns[at + 1].holds_totals

    def _find_scores(self) -> None:
        players, figures = self._having("player"), [(at, c) for at, c in self._free() if c.kind == "figure"]
        if len(players) > 1:
            for at, column in figures:
                wanted = len(self._having("score")) < len(players)
                if wanted and (self.of[at - 1] in ("player", "score") and (column.holds_totals or _says_score(column))):
                    self.of[at] = "score"
        elif "players" in self.of:
            for at in [at for at, column in self._free() if _says_score(column)][:1]:
                self.of[at] = None if "score" in self.of else "score"
        elif "score" not in self.of:
            said = [at for at, column in figures if _says_score(column)]
            totals = said or [at for at, column in figures if column.holds_totals]
            summed = [at for at in totals if _is_sum(self._columns[at], [c for other, c in figures if other != at])]
            for at in (summed or totals)[:1]:
                self.of[at] = "score"
                self.doubtful = at if len(totals) > 1 and not summed else None

    def _give_way(self) -> None:
        """Of two columns with one role, the user's choice stands, and then the clearer heading."""
        seats = len([at for at in self._having("player") if not self._is_vague(at)])
        for role in set(self.of) - {None, "own", "ignored"}:
            rivals = self._having(role)
            chosen = [at for at in rivals if at in self._given]
            clear = (
                chosen if chosen and seats < 2 and role != "player" else [a for a in rivals if not self._is_vague(a)]
            )
            if clear and not (
                role in ("player", "score") and len(self._having("score")) == len(self._having("player"))
            ):
                self._forget(*set(rivals) - set(clear))

    def _is_vague(self, at: int) -> bool:
        return at not in self._given and plain(self._columns[at].heading) in VAGUE

    def _drop_who_never_wins(self) -> None:
        """Figures that beat the named winner's, under a heading that is never the winner, are no player's."""
        own = {name_key(name_in(self._columns[at].heading)): at for at in self._having("own")}
        for winners in (self._columns[at] for at in self._having("winner")):
            won = [(row, own[name_key(name)]) for row, name in enumerate(winners.cells) if name_key(name) in own]
            for at in set(own.values()) - {winner for _, winner in won}:
                beats = [
                    _value(self._columns[at].cells[row]) > _value(self._columns[w].cells[row]) > 0 for row, w in won
                ]
                if 3 * sum(beats) > len(beats):
                    self._forget(at)

    def _find_winner(self) -> None:
        """A column that only ever repeats one of its row's names."""
        seats = [self._columns[at] for at in (*self._having("player"), *self._having("players"))]
        headings = {name_key(name_in(self._columns[at].heading)) for at in self._having("own")}
        for at, column in self._free():
            if "winner" not in self.of and column.holds_names:
                rows = zip(column.cells, *(seat.cells for seat in seats), strict=True)
                seated = ((own, {name_key(name) for cell in rest for name in names_in(cell)}) for own, *rest in rows)
                if (headings or len(seats) > 1 or "players" in self.of) and all(
                    not own or name_key(own) in headings | names for own, names in seated
                ):
                    self.of[at] = "winner"


def _hinted(column: Contents) -> Role | None:
    """What the heading says, unless the cells speak against it."""
    role = hint[0] if (hint := column_of(column.heading)) else None
    if role == "score" and column.holds_answers:
        return "winner"
    fits = {"date": ("date", "figure"), "score": ("figure",), "player": ("text",)}.get(role or "")
    if fits and column.kind not in fits and plain(column.heading) in VAGUE:
        return None
    return cast("Role | None", role)


def _stem(column: Contents) -> str:
    return re.sub(r"\d| [a-d]$| ", "", plain(column.heading))


def _says_score(column: Contents) -> bool:
    return not _SCORE_WORDS.isdisjoint(plain(column.heading).split())


def _may_be_a_name(heading: str) -> bool:
    return kind_of(heading) == "text" and _NO_NAMES.isdisjoint(plain(name_in(heading)).split())


def _value(cell: str) -> float:
    return (figure(cell) or 0) if kind_of(cell) == "figure" else 0


def _is_sum(total: Contents, parts: Sequence[Contents]) -> bool:
    rows = zip(total.cells, *(part.cells for part in parts), strict=True)
    return len(parts) > 1 and all(_value(own) == sum(map(_value, rest)) for own, *rest in rows)
