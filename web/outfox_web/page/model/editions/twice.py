"""The signs and sentences of Doppelt so clever."""

from outfox_engine.games.twice import RULES, Area, Bonus, Die
from outfox_engine.language import N_
from outfox_web.page.model.editions import common, shapes
from outfox_web.page.model.editions.edition import Edition

EDITION = Edition(
    rules=RULES,
    credit=N_(
        "Doppelt so clever (Twice as Clever) is a game by Wolfgang Warsch, published by Schmidt "
        "Spiele."
    ),
    strong_total=350,
    is_dense=True,
    symbols={
        Die.SILVER: shapes.SQUARE,
        Die.YELLOW: shapes.STAR,
        Die.BLUE: shapes.DROP,
        Die.GREEN: shapes.TRIANGLE,
        Die.PINK: shapes.HEART,
        Die.WHITE: shapes.RING,
    },
    die_names={
        Die.SILVER: N_("silver {value}"),
        Die.YELLOW: N_("yellow {value}"),
        Die.BLUE: N_("blue {value}"),
        Die.GREEN: N_("green {value}"),
        Die.PINK: N_("pink {value}"),
        Die.WHITE: N_("white {value}"),
    },
    choice_instruction=common.CHOOSE_FREELY,
    owed_sign="?",
    choice_sign="?",
    turn_rules=(common.PASSING,),
    die_rules={
        Die.SILVER: N_(
            "Silver: cross the die's number in any row. On one of your three picks it sweeps: "
            "each lower die that goes to the platter is crossed too, in the row of its colour. "
            "For white and silver you choose the row."
        ),
        Die.YELLOW: N_("Yellow: circle a box that shows the die's number, or cross a circled one."),
        Die.BLUE: N_(
            "Blue: write the sum of blue and white in the next box. It may not be higher than "
            "the last."
        ),
        Die.GREEN: N_("Green: write the die in the next box, times its multiplier."),
        Die.PINK: N_(
            "Pink: write any die in the next box. Its bonus needs at least the number printed "
            "there."
        ),
        Die.WHITE: common.WILD_DIE,
    },
    scoring={
        Area.SILVER: common.ROWS_SCORE,
        Area.YELLOW: N_(
            "Circles earn the bonuses, but only crosses score, by the scale at the side."
        ),
        Area.BLUE: N_("The number above your last entry is what blue scores."),
        Area.GREEN: N_(
            "Each full pair scores its first number minus its second, so go high and then low."
        ),
        Area.PINK: N_("Pink scores the sum of its numbers."),
    },
    area_tips={
        Area.SILVER: (N_("In silver, cross the die's number in any row. Fuller rows score more."),),
        Area.YELLOW: (
            N_("In yellow, a die circles its number, or crosses it if it is circled."),
            N_("Circled rows and columns earn bonuses, but only the crosses score."),
        ),
        Area.BLUE: (
            N_("Blue takes the sum of the blue and white dice, never higher than the last."),
        ),
        Area.GREEN: (
            N_("Green takes any die. Each pair scores its first number minus its second."),
        ),
        Area.PINK: (
            N_("Pink takes any die and scores it, but a bonus needs the number printed there."),
        ),
    },
    free_mark_tip=common.FREE_MARK_TIP,
    example=(
        "silver r1c1 r1c2 r1c4 r2c2 r3c2 r3c5 r4c2, yellow r1c2 r1c2 r1c4 r2c1 r2c1 r3c2, "
        "blue 11 9 9 6, green 10 2 12 3 15, pink 5 2 4 1 6"
    ),
    example_points={
        Area.SILVER: N_("Rows of 3, 1, 2 and 1 crosses: 7 + 2 + 4 + 2 make 15 points."),
        Area.YELLOW: N_("The top row is circled and earns its bonus. Two crosses: 10 points."),
        Area.BLUE: N_("Four numbers: 10 points. The next may be 6 at most."),
        Area.GREEN: N_("10 − 2 and 12 − 3 make 17 points. The 15 still waits for its partner."),
        Area.PINK: N_("5 + 2 + 4 + 1 + 6 make 18 points. The 1 was too low for its bonus."),
    },
    earning=(
        N_(
            "A full silver column earns the bonus under it. In yellow, a row or a column earns "
            "its bonus once all its boxes are circled. In blue, green and pink, a box earns the "
            "bonus under it."
        ),
        common.FREE_MARKS,
    ),
    round_rule=N_(
        "Everyone receives a reroll as round 1 begins, an extra die in round 2, and a return in "
        "round 3."
    ),
    choice_rule=common.FREE_CHOICE,
    bonus_rules={
        Bonus.REROLL: common.REROLL,
        Bonus.RETURN: N_(
            "Return: before your second or third throw, take a die from the platter back into "
            "your hand."
        ),
        Bonus.EXTRA_DIE: common.EXTRA_DIE,
        Bonus.FOX: common.FOX,
    },
    owed_rules={
        Bonus.SILVER: N_("Cross any free silver box."),
        Bonus.YELLOW: N_("Circle any yellow box, or cross a circled one."),
        Bonus.BLUE: N_("Write any number from 2 to 12 that fits the next blue box."),
        Bonus.GREEN: N_("Choose 1 to 6 for the next green box. It is multiplied like a die."),
        Bonus.PINK: N_("Choose 1 to 6 for the next pink box."),
    },
    rulings=(
        common.DICE_STAY,
        common.PASSIVE_PASS,
        common.SOLO_PLATTER,
        N_(
            "A sweep cannot be declined, takes only lower dice, and comes before any “?”. Passive "
            "picks, extra dice and bonuses sweep nothing."
        ),
        N_(
            "You cannot return a die between a throw and its reroll. If an early pick leaves no "
            "die in your hand, a return keeps the turn going."
        ),
        common.LOST_MARKS,
        N_("If green scores below zero, so does each fox."),
        N_(
            "The sheet was checked against four transcriptions and the rulebook, but not against a "
            "printed copy."
        ),
    ),
    controls=(
        N_("While you hold a die, faint crosses show what it would sweep in silver."),
        N_("To spend a return, touch a die on the platter before you throw."),
        common.CHOOSING_A_NUMBER,
    ),
)
