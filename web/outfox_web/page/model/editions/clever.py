"""The signs and sentences of Ganz schön clever."""

from outfox_engine.games.clever import RULES, Area, Bonus, Die
from outfox_engine.language import N_
from outfox_web.page.model.editions import common, shapes
from outfox_web.page.model.editions.edition import CROSS, Edition

EDITION = Edition(
    rules=RULES,
    credit=N_(
        "Ganz schön clever (That's Pretty Clever) is a game by Wolfgang Warsch, published "
        "by Schmidt Spiele."
    ),
    strong_total=300,
    symbols={
        Die.YELLOW: shapes.STAR,
        Die.BLUE: shapes.DROP,
        Die.GREEN: shapes.TRIANGLE,
        Die.ORANGE: shapes.DIAMOND,
        Die.PURPLE: shapes.MOON,
        Die.WHITE: shapes.RING,
    },
    die_names={
        Die.YELLOW: N_("yellow {value}"),
        Die.BLUE: N_("blue {value}"),
        Die.GREEN: N_("green {value}"),
        Die.ORANGE: N_("orange {value}"),
        Die.PURPLE: N_("purple {value}"),
        Die.WHITE: N_("white {value}"),
    },
    free_marks={
        Area.GREEN: (N_("Cross the next green box"), N_("Crossed the next green box")),
        Area.ORANGE: (N_("Write a 6 in orange"), N_("Wrote a 6 in orange")),
        Area.PURPLE: (N_("Write a 6 in purple"), N_("Wrote a 6 in purple")),
    },
    owed_instructions={
        (Bonus.YELLOW_CROSS,): N_("Bonus! Cross any free yellow box."),
        (Bonus.BLUE_CROSS,): N_("Bonus! Cross any free blue box."),
        (Bonus.YELLOW_CROSS, Bonus.BLUE_CROSS): N_(
            "Bonus! Cross a free yellow box and a free blue box."
        ),
    },
    choice_instruction=N_("Round 4 bonus: touch a lit box for a free cross or a 6."),
    owed_sign=CROSS,
    choice_sign=f"{CROSS}6",
    die_rules={
        Die.YELLOW: N_("Yellow: cross one box that shows the die's number."),
        Die.BLUE: N_("Blue: cross the sum of blue and white, wherever they lie."),
        Die.GREEN: N_("Green: cross the next box if the die is at least its number."),
        Die.ORANGE: N_("Orange: write the die in the next box, times its multiplier."),
        Die.PURPLE: N_("Purple: write a higher number than the last. After a 6, anything goes."),
        Die.WHITE: common.WILD_DIE,
    },
    scoring={
        Area.YELLOW: N_(
            "Each full column scores the points under it. The printed crosses count as made."
        ),
        Area.BLUE: N_(
            "The scale on top gives the points for 1, 2, 3 or more crosses, in any boxes."
        ),
        Area.GREEN: N_("The number above your last cross is what green scores."),
        Area.ORANGE: N_("Orange scores the sum of its numbers."),
        Area.PURPLE: N_("Purple scores the sum of its numbers."),
    },
    area_tips={
        Area.YELLOW: (N_("In yellow, cross the die's number. Only full columns score."),),
        Area.BLUE: (
            N_("In blue, cross the sum of the blue and white dice. Each cross scores more."),
        ),
        Area.GREEN: (N_("Green fills from the left, and each box asks for a least number."),),
        Area.ORANGE: (
            N_("Orange takes any number and scores it, in some boxes two or three times."),
        ),
        Area.PURPLE: (
            N_("Purple scores its numbers, which must rise until a 6 lets you start anew."),
        ),
    },
    free_mark_tip=N_("A bonus cross needs no die, so use it on a box that is hard to roll."),
    example=(
        "yellow r1c1 r1c2 r2c1 r3c1, blue 5 6 7 9 11, green 7, orange 3 5 2 8, purple 2 5 6 3 4"
    ),
    example_points={
        Area.YELLOW: N_("Here the first column is full: 10 points."),
        Area.BLUE: N_("Five crosses: 11 points."),
        Area.GREEN: N_("Seven crosses: 28 points, and a fox."),
        Area.ORANGE: N_("The last die was a 4, doubled. 3 + 5 + 2 + 8 make 18 points."),
        Area.PURPLE: N_("After the 6 it starts anew. 2 + 5 + 6 + 3 + 4 make 20 points."),
    },
    earning=(
        N_(
            "In yellow and blue, a full row earns the bonus beside it. A full blue column earns "
            "the bonus under it, and the yellow diagonal earns the extra die at its end."
        ),
        N_(
            "In green, orange and purple, a box earns the bonus under it as soon as you fill it. "
            "Foxes are earned like any other bonus, and each area has one."
        ),
        N_(
            "Crosses and numbers are marked at once, and may earn the next bonus. Rerolls and "
            "extra dice wait on their tracks until you spend them."
        ),
    ),
    round_rule=N_(
        "Everyone receives a reroll as round 1 begins, an extra die in round 2, and another "
        "reroll in round 3."
    ),
    choice_rule=N_(
        "As round 4 begins, everyone chooses a free mark: a cross in yellow, blue or green, or a "
        "6 in orange or purple."
    ),
    bonus_rules={
        Bonus.REROLL: common.REROLL,
        Bonus.EXTRA_DIE: common.EXTRA_DIE,
        Bonus.BLUE_CROSS: N_("Cross: any free box in yellow or blue, or the next one in green."),
        Bonus.PURPLE_6: N_("Number: it goes in the next box of its colour."),
        Bonus.FOX: common.FOX,
    },
    rulings=(
        N_("A die that cannot be marked cannot be taken, and you cannot pass while one fits."),
        N_("If no thrown die fits, that counts as a pick and the dice stay in your hand."),
        common.PASSIVE_PASS,
        common.SOLO_PLATTER,
        N_(
            "An orange bonus is multiplied like a die. A bonus for a full area is lost, and "
            "round 4 offers no full area."
        ),
        N_(
            "A row's bonus and its chain come before a column's or the diagonal's. Yellow and "
            "blue crosses are placed last, in any order."
        ),
    ),
)
