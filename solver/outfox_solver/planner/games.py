"""Which games the planner can model.

A further game needs a model in `areas` for each of its kinds of area. Whatever else its turn has,
such as returns, sweeps or passing at will, belongs in `turn_model`. Then it can be listed here.
"""

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name

PLANNED_GAMES = (FIRST_GAME,)


class NoPlannerError(ValueError):
    """The engine knows the game's rules, but the planner has no model of them."""


def require_planner(rules: Rules) -> None:
    if rules not in PLANNED_GAMES:
        raise NoPlannerError(_("{game} has no planner yet").format(game=game_name(rules)))
