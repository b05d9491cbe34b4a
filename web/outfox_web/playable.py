"""Which of the engine's games can be played on the page."""

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name


def why_not_playable(rules: Rules) -> str | None:
    """The reason why the page cannot show this game, or None if it can."""
    if not rules.joker_numbers:
        return None
    return _("This is a game of {game}, which Outfox cannot show yet.").format(
        game=game_name(rules)
    )
