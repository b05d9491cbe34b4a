"""A player's name as it stands in a sentence."""

import unicodedata

LONGEST_NAME = 32
ISOLATES = "\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}"
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def shown_name(name: str) -> str:
    """A name cut to length, which cannot turn the text around it."""
    name = "".join(c for c in name if unicodedata.bidirectional(c) not in _DIRECTION_CONTROLS)
    name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
    runs_leftwards = any(unicodedata.bidirectional(c) in {"R", "AL"} for c in name)
    return name.join(ISOLATES) if runs_leftwards else name
