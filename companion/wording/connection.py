"""What the served page says by itself, while the app cannot."""

from companion.wording.words import Words


def connection_words(t: Words) -> dict[str, str]:
    return {"away": t("share.away"), "long": t("share.long_away"), "lost": t("share.no_entry")}
