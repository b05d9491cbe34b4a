"""The signs and sentences of Ganz schön clever."""

from outfox_engine import AnyArea
from outfox_engine.games.clever import RULES, Area, Die
from outfox_engine.language import N_
from outfox_web.page.games.edition import CROSS, Edition

_CROSS_A_BOX = N_("Cross {what}"), N_("Crossed {what}")
_OWED: dict[tuple[AnyArea, ...], str] = {
    (Area.YELLOW,): N_("Bonus! Cross any free yellow box."),
    (Area.BLUE,): N_("Bonus! Cross any free blue box."),
    (Area.YELLOW, Area.BLUE): N_("Bonus! Cross a free yellow box and a free blue box."),
}

EDITION = Edition(
    rules=RULES,
    die_names={
        Die.YELLOW: N_("yellow {value}"),
        Die.BLUE: N_("blue {value}"),
        Die.GREEN: N_("green {value}"),
        Die.ORANGE: N_("orange {value}"),
        Die.PURPLE: N_("purple {value}"),
        Die.WHITE: N_("white {value}"),
    },
    free_marks={
        Area.YELLOW: _CROSS_A_BOX,
        Area.BLUE: _CROSS_A_BOX,
        Area.GREEN: (N_("Cross the next green box"), N_("Crossed the next green box")),
        Area.ORANGE: (N_("Write a 6 in orange"), N_("Wrote a 6 in orange")),
        Area.PURPLE: (N_("Write a 6 in purple"), N_("Wrote a 6 in purple")),
    },
    owed_instruction=_OWED.__getitem__,
    choice_instruction=N_("Round 4 bonus: touch a lit box for a free cross or a 6."),
    owed_sign=CROSS,
    choice_sign=f"{CROSS}6",
)
