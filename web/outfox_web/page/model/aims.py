"""What advice plays for in a game, and chances in a player's words."""

from outfox_engine import Move, Position
from outfox_engine.language import _
from outfox_solver.aims.aim import POINTS, WIN, Aim
from outfox_solver.planner.lines import throw_remains
from outfox_web.meta import Meta
from outfox_web.page.model.game import Game
from outfox_web.page.model.settings import Settings

HINTS_FOR_POINTS = "hints_for_points"
"""The setting of a player who wants hints for points at a table too."""

_LEAST_CHANCE, _MOST_CHANCE = 0.01, 0.99
"""The adviser cannot tell chances apart beyond these."""
_CHANCE_DIGITS = 4


def game_aim(sheets: int, meta: Meta) -> Aim:
    """What the review and the deck go by: the win if all sheets are kept, or else the target."""
    if sheets > 1:
        return WIN
    return POINTS if meta.own_sheet or meta.target is None else meta.target


def aim_of(game: Game) -> Aim:
    return POINTS if lacks_sheets(game) else game_aim(len(game.seats), game.meta)


def hint_aim(game: Game, settings: Settings) -> Aim:
    aim = aim_of(game)
    return POINTS if aim == WIN and settings.get(HINTS_FOR_POINTS, False) else aim


def lacks_sheets(game: Game) -> bool:
    """Whether others play at the table without their sheets being kept."""
    table = game.record.table
    return table.sheets < table.players


def figure_name(aim: Aim) -> str:
    """What the moves are ranked by."""
    if aim == POINTS:
        return _("Expected final score")
    return _("Chance of winning") if aim == WIN else _("Chance of {total}").format(total=aim)


def for_points_only() -> str:
    return _("For points, as the other sheets are not kept.")


def not_loaded() -> str:
    return _("For points, until the chances have loaded. That needs a connection once.")


def percent(chance: float, *, exact: bool = False) -> str:
    """Only an exact chance is ever shown as certain."""
    chance = round(chance, _CHANCE_DIGITS)
    share = str(round(100 * chance))
    if not exact and chance <= _LEAST_CHANCE:
        share = f"<{round(100 * _LEAST_CHANCE)}"
    elif not exact and chance >= _MOST_CHANCE:
        share = f">{round(100 * _MOST_CHANCE)}"
    return _("{share}%").format(share=share)


def chance_after(position: Position, move: Move, chance: float) -> str:
    """The chance that a move leaves. It is exact if the game has no throw left after the move."""
    return percent(chance, exact=position.is_last_turn and not throw_remains(position.after(move)))
