"""The guide's chapters and topics, and the reminders of a first game."""

from dataclasses import dataclass
from functools import cache

from companion.wording.guide.figures import figures
from companion.wording.words import Words

# Chapter: its topics in reading order, each with its drawing.
CONTENTS = {
    "setup": {"basics": "logo", "setup": "box", "setup_cards": "squirrel", "setup_player": "workbench"},
    "turn": {
        "turn": "squirrel",
        "trees": "tree",
        "wheel": "wheel",
        "blocked_move": "blade",
        "lanterns": "lantern",
        "bonus_action": "lantern",
        "marketing": "marketing",
        "dice_limit": "dice",
    },
    "main_actions": {
        "buy_lumber": "dice",
        "exchange_dice": "blueberry",
        "buy_materials": "scrapwood",
        "choose_orders": "order",
        "choose_helper": "helper",
        "produce": "gear",
        "improve": "workbench",
    },
    "free_actions": {
        "free_actions": "workbench",
        "use_helper": "helper",
        "saw": "saw",
        "splice": "splice",
        "glue": "glue",
        "harvest": "tree",
        "reuse": "reuse",
        "complete_order": "order",
    },
    "tracks": {
        "order_rows": "order",
        "contracts": "contract",
        "income_tracks": "hand",
        "reputation": "leaf",
        "score_track": "score",
        "tools": "tool",
        "icons": "hazelnut",
    },
    "rounds": {"round_end": "score", "income": "income", "rounds": "wheel"},
    "end": {"final_scoring": "trophy", "leftovers": "scrapwood", "tie": "squirrel"},
    "more": {"forgotten": "lantern", "solo": "helper", "house_rules": "book"},
}
_WIDE_DRAWINGS = {"blocked_move": "wide_wheel", "order_rows": "wide_order_rows", "tools": "wide_attic"}


@dataclass(frozen=True)
class Topic:
    """A drawing is named by its file in assets/drawings, without `.svg`."""

    id: str
    chapter: str
    drawing: str
    wide_drawing: str | None
    title: str
    lines: tuple[str, ...]
    unsure: str | None


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    topics: tuple[Topic, ...]


def chapters(words: Words) -> tuple[Chapter, ...]:
    return _chapters(words.language)


def topics(words: Words) -> dict[str, Topic]:
    """Every topic by its id, in reading order."""
    return {topic.id: topic for chapter in chapters(words) for topic in chapter.topics}


@cache
def _chapters(language: str) -> tuple[Chapter, ...]:
    words = Words(language)
    facts = figures(words)

    def topic(chapter: str, name: str) -> Topic:
        text = words.raw(f"guide.topic.{name}")
        return Topic(
            id=name,
            chapter=chapter,
            drawing=CONTENTS[chapter][name],
            wide_drawing=_WIDE_DRAWINGS.get(name),
            title=text["title"],
            lines=tuple(line.format_map(facts) for line in text["lines"]),
            unsure=text.get("unsure", "").format_map(facts) or None,
        )

    return tuple(
        Chapter(chapter, words.raw("guide.chapter")[chapter], tuple(topic(chapter, name) for name in names))
        for chapter, names in CONTENTS.items()
    )
