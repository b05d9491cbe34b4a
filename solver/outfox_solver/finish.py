"""Tells when no throw remains, so that figures can be exact."""

from outfox_engine import DONE, Phase, Position


def is_finish(position: Position) -> bool:
    """Whether only crosses and extra dice stand between the mover and their final score."""
    phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
    return phase is Phase.EXTRAS and position.is_last_turn


def is_exact(position: Position) -> bool:
    """Whether no legal move leads to another throw."""
    return position.is_last_turn and all(
        move is DONE or is_finish(position.after(move)) for move in position.legal_moves()
    )
