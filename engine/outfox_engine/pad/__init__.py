"""A score pad: sheets that are filled in by hand, with no dice and no order of turns."""

from .entries import Change, Copying, Entry, Erase, Finish, Round, Seating, Skip, Spend, Write
from .pad import Pad
from .sheet import Owed, PadSheet, Token
from .text import is_pad, parse_pad

__all__ = [
    "Change",
    "Copying",
    "Entry",
    "Erase",
    "Finish",
    "Owed",
    "Pad",
    "PadSheet",
    "Round",
    "Seating",
    "Skip",
    "Spend",
    "Token",
    "Write",
    "is_pad",
    "parse_pad",
]
