"""All that one thread of the kernel works on, apart from the networks."""

import numpy as np

from ..features import MOST_ROWS
from ..machine import layouts
from ..machine.layouts import AREAS, MOST_MOVES, MOST_PLAYERS, MOST_WORK
from ..weights_file import NARROW, WIDTH
from .simulator import SEAT
from .vectors import fields_of

_NODES = MOST_WORK + 40 * MOST_MOVES
_MEANS_KEPT, _ENDINGS_KEPT = 1 << 14, 1 << 22

DESK = np.dtype(
    [
        *fields_of(layouts.QUESTION),
        ("asked", SEAT, (1,)),
        ("seen", SEAT, MOST_PLAYERS),
        *fields_of(layouts.REPLY),
        ("ratings", np.dtype(fields_of(layouts.RATING)), MOST_MOVES),
        # For the network.
        ("sums", np.int16, WIDTH),
        ("narrow", np.int32, NARROW),
        *((name, np.int16, MOST_ROWS) for name in ("rows", "summed", "added", "taken")),
        *((name, np.int64) for name in ("summed_network", "wants_only_means", "target")),
        ("leaning", np.int64, AREAS),
        ("means", np.int64, _MEANS_KEPT),
        # For the search.
        ("moves", np.int64, MOST_MOVES),
        ("nodes", SEAT, _NODES),
        *((name, np.float64) for name in ("lead_scale", "usual_lead", "trust_now")),
        *((name, np.float64, MOST_MOVES + 1) for name in ("bars", "bar_variances")),
        ("edges", np.float64, MOST_PLAYERS),
        *((name, np.int64) for name in ("usual_mean", "moves_met", "ending_places", "attempts")),
        ("endings", np.int64, _ENDINGS_KEPT),
    ]
)
"""It begins with what Python writes and reads. `seen` holds every seat as the mover knows it.

`leaning` is what a point in each area counts beyond itself, which only training uses. A `target`
of 0 is none, and with a `lead_scale` of 0 the search is for points. Bars are by the root's child.
"""
assert DESK.itemsize <= layouts.DESK_BYTES
