"""A file that was picked for import, and how it is read."""

from dataclasses import dataclass, field

from scoring.problems import Refused
from storage.formats.detection import read_games
from storage.formats.plays.account import Choices, Reading, Unclear
from storage.formats.plays.found import Found


@dataclass
class PickedFile:
    name: str
    data: bytes
    choices: Choices = field(default_factory=Choices)
    found: Found | None = None
    refused: Refused | None = None
    reading: Reading | None = None  # The last one, so that a choice that fails can be taken back.

    def read(self) -> None:
        try:
            self.found, self.refused = read_games(self.data, self.choices), None
            self.reading = self.found.reading
        except Refused as refused:
            self.found, self.refused = None, refused
            self.reading = refused.reading if isinstance(refused, Unclear) else self.reading

    @property
    def encoding(self) -> str | None:
        """Where it had to be guessed or chosen."""
        return self.choices.encoding or (self.found.guessed_encoding if self.found else None)
