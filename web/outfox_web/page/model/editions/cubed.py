"""The signs and sentences of Clever hoch Drei."""

from outfox_engine.games.cubed import RULES, Area, Bonus, Die
from outfox_engine.language import N_
from outfox_web.page.model.editions import common, shapes
from outfox_web.page.model.editions.edition import Edition

EDITION = Edition(
    rules=RULES,
    credit=N_(
        "Clever hoch Drei (Clever Cubed) is a game by Wolfgang Warsch, published by Schmidt Spiele."
    ),
    strong_total=450,
    is_dense=True,
    symbols={
        Die.YELLOW: shapes.STAR,
        Die.TURQUOISE: shapes.BOLT,
        Die.BLUE: shapes.DROP,
        Die.BROWN: shapes.SQUARE,
        Die.PINK: shapes.HEART,
        Die.WHITE: shapes.RING,
    },
    die_names={
        Die.YELLOW: N_("yellow {value}"),
        Die.TURQUOISE: N_("turquoise {value}"),
        Die.BLUE: N_("blue {value}"),
        Die.BROWN: N_("brown {value}"),
        Die.PINK: N_("pink {value}"),
        Die.WHITE: N_("white {value}"),
    },
    owed_instructions={(Bonus.BLACK,): N_("Bonus: a “?” in any colour. Touch a lit box.")},
    choice_instruction=common.CHOOSE_FREELY,
    owed_sign="?",
    choice_sign="?",
    turn_rules=(
        N_(
            "Your picks lie on dice fields I, II and III, one for each throw. In yellow and "
            "turquoise it matters where a die lies."
        ),
        common.PASSING,
    ),
    die_rules={
        Die.YELLOW: N_(
            "Yellow: cross the die's number in the row of its dice field, I, II or III. A die "
            "from the platter goes only in a grey box."
        ),
        Die.TURQUOISE: N_(
            "Turquoise: cross the die's number in any row. Each other die with that number that "
            "lies with it, on the dice fields or on the platter, adds a cross in the same column."
        ),
        Die.BLUE: N_(
            "Blue: write the sum of blue and white in the next box outwards, 1 less than the last "
            "on the left or 1 more on the right. A 7 may follow any other number, and that side "
            "counts on from it."
        ),
        Die.BROWN: N_(
            "Brown: cross a box with the die's number to the right of your last cross. The boxes "
            "that you pass over are gone."
        ),
        Die.PINK: N_(
            "Pink: write half the die, rounded up, and take the box's bonus. Or write the die "
            "times the multiplier, and lose the bonus. The first box always takes half."
        ),
        Die.WHITE: common.WILD_DIE,
    },
    scoring={
        Area.YELLOW: common.ROWS_SCORE,
        Area.TURQUOISE: common.ROWS_SCORE,
        Area.BLUE: N_(
            "Each side scores the points above its outermost number. Every 2, 3, 4, 10, 11 and "
            "12 adds 4."
        ),
        Area.BROWN: N_(
            "The scale on top gives the points for 1, 2, 3 or more crosses, in any boxes."
        ),
        Area.PINK: N_("Pink scores the sum of its numbers."),
    },
    area_tips={
        Area.YELLOW: (
            N_("In yellow, cross the die's number: in row I for your first pick, and so on."),
        ),
        Area.TURQUOISE: (
            N_("In turquoise, cross the die's number in any row. Fuller rows score more."),
        ),
        Area.BLUE: (
            N_("Blue takes the sum of the blue and white dice, and grows outwards from the 7."),
            N_("Go down by one on the left, or up by one on the right. A 7 starts a side anew."),
        ),
        Area.BROWN: (
            N_("In brown, cross the die's number from left to right. Skipped boxes are gone."),
        ),
        Area.PINK: (
            N_("In pink, write half the die and take the bonus, or multiply it and go without."),
        ),
    },
    free_mark_tip=common.FREE_MARK_TIP,
    example=(
        "yellow r1c1 r1c2 r1c5 r2c2 r2c4 r3c1 r3c6, turquoise r1c1 r1c4 r1c6 r2c4 r3c4, "
        "blue left 6 5 7 right 8 9 10 11, brown 1 2 4 5 6, pink half 2 half 3 10 half 1"
    ),
    example_points={
        Area.YELLOW: N_("Rows of 3, 2 and 2 crosses: 12 + 6 + 6 make 24 points."),
        Area.TURQUOISE: N_("Rows of 3, 1 and 1 crosses: 6 + 1 + 1 make 8 points."),
        Area.BLUE: N_("9 on the left, 13 on the right, and 4 each for 10 and 11: 30 points."),
        Area.BROWN: N_("Five crosses: 20 points. The third box was passed over."),
        Area.PINK: N_("2 + 3 + 10 + 1 make 16 points. The 10 is a doubled 5, without its bonus."),
    },
    earning=(
        N_(
            "In yellow and brown, a bonus lies between two boxes and needs both. A turquoise row "
            "or column needs only its tinted boxes. A blue box earns the bonus under it, and so "
            "does a pink one that takes half."
        ),
        common.FREE_MARKS,
    ),
    round_rule=N_(
        "Everyone receives a reroll as round 1 begins, an extra die in round 2, and a joker in "
        "round 3."
    ),
    choice_rule=common.FREE_CHOICE,
    bonus_rules={
        Bonus.REROLL: common.REROLL,
        Bonus.JOKER: N_(
            "Joker: mark a die as if it showed the joker's number. The first four are 3, 4, 5 and "
            "6, and the rest are any number. The die itself is not turned."
        ),
        Bonus.EXTRA_DIE: common.EXTRA_DIE,
        Bonus.FOX: common.FOX,
    },
    owed_rules={
        Bonus.YELLOW: N_("Cross any free yellow box, in any row."),
        Bonus.TURQUOISE: N_("Cross any one free turquoise box."),
        Bonus.BLUE: N_("Write any number that fits the next blue box on either side."),
        Bonus.BROWN: N_("Cross any brown box to the right of your last cross."),
        Bonus.PINK: N_("Choose 1 to 6 for the next pink box, halved or in full."),
        Bonus.BLACK: N_("Use it as a “?” of any colour."),
    },
    rulings=(
        N_("Our sources disagree on the next three points, so these are our reading."),
        N_("A blue 7 cannot follow a 7, not even the printed one. So the sides open with 6 and 8."),
        N_("A blue “?” writes any number that fits. The white die plays no part in it."),
        N_("The bonus under the third pink box is a blue “?”."),
        common.DICE_STAY,
        common.PASSIVE_PASS,
        common.SOLO_PLATTER,
        N_("Alone, those three dice lie on the fields in a random order."),
        N_(
            "A joker must change the number, and one mark takes one at most. In blue it changes "
            "only the die that you take. In turquoise, other dice match the joker's number."
        ),
        N_(
            "Nobody has to spend a joker. If no platter die fits without one, a passive player "
            "may take any of the six dice."
        ),
        N_("Further turquoise crosses cannot be declined, and come before any “?”."),
        common.LOST_MARKS,
    ),
    controls=(
        N_("To spend a joker, touch the die, then the joker's number under the dice, then a box."),
        N_("A die that wears the joker's cap fits only with a joker."),
        N_("In pink, buttons under the dice ask whether you write half or the full number."),
        common.CHOOSING_A_NUMBER,
    ),
)
