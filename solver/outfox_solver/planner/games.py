"""Which games the planner can model.

A further game needs a model in `areas` for each of its kinds of area, and one of whatever is new in
its turn. Then it can be listed here.
"""

from outfox_engine.games import FIRST_GAME, GAMES
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name

PLANNED_GAMES = (FIRST_GAME, GAMES["twice"], GAMES["cubed"])
OPEN_DICE_GAMES = (FIRST_GAME,)
"""Planning through several throws also needs `shapes`, which knows only these."""


class NoPlannerError(ValueError):
    """The engine knows the game's rules, but the planner has no model of them."""


def require_planner(rules: Rules) -> None:
    if rules not in PLANNED_GAMES:
        raise NoPlannerError(_("{game} has no planner yet").format(game=game_name(rules)))


def require_open_dice(rules: Rules) -> None:
    """Raises `ValueError` with the reason in a player's words."""
    if rules not in OPEN_DICE_GAMES:
        reason = _("Open dice exist only for {first}, not for {game}")
        raise ValueError(reason.format(first=game_name(FIRST_GAME), game=game_name(rules)))
