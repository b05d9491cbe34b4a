"""Advice for an aim, in the game that a record holds."""

from outfox_engine import Record
from outfox_engine.views import view_of

from ..adviser import Advice, advise_from
from .aim import Aim


def advise_for(record: Record, aim: Aim) -> Advice:
    """The advice for the seat to move.

    It takes a record, because a position alone shows what other players choose at the same time.
    """
    return advise_from(view_of(record), aim)
