"""What has been typed on a keypad: a sum such as `50+12` or `3*4+9`. A term that begins with `d` is a die."""

from math import prod

from scoring.play.state import Terms
from scoring.play.tally import MOST_TERMS

MOST_DIGITS = 3
ERASE = "Backspace"


class Typed:
    """`signs` are those of `+`, `*` and `-` that it takes."""

    def __init__(self, signs: str = "+", text: str = "") -> None:
        self.signs, self.text = signs, text

    @property
    def terms(self) -> Terms:
        sign = -1 if self.text.startswith("-") else 1
        products = (term.strip("*").split("*") for term in self._parts if not term.startswith("d"))
        return tuple(sign * prod(map(int, factors)) for factors in products)

    @property
    def dice(self) -> Terms:
        return tuple(int(term[1:]) for term in self._parts if term.startswith("d"))

    @property
    def shown(self) -> str:
        return self.text.replace("d", "").replace("-", "−").replace("*", "×")

    @property
    def _parts(self) -> list[str]:
        return [term for term in self.text.lstrip("-").split("+") if term]

    def press(self, key: str) -> None:
        """A digit, a sign, `ERASE`, or a whole term such as `+50` or `+d3`."""
        text, room = self.text, len(self._parts) < MOST_TERMS
        term = text.lstrip("-").rpartition("+")[2]
        number = term.rpartition("*")[2]
        if key == ERASE:  # After a plus, the whole term before it goes.
            text = text[: text.rfind("+", 0, -1) + 1] if text.endswith("+") else text[:-1]
        elif key.startswith("+") and "+" in self.signs and room:
            text = text.rstrip("*") + "+" * bool(term) + (f"{key[1:]}+" if key[1:] else "")
        elif key == "*" and key in self.signs and term.isdigit():
            text += key
        elif key == "-" and key in self.signs:
            text = text[1:] if text.startswith("-") else f"-{text}"
        elif key.isdigit() and len(number) < MOST_DIGITS and (term or room):
            text = (text[:-1] if number == "0" else text) + key
        self.text = text
