"""Sentences that hold in more than one game."""

from outfox_engine.language import N_

WILD_DIE = N_("White stands for any colour.")
REROLL = N_("Reroll: in your own turn, throw the dice just thrown once more.")
EXTRA_DIE = N_(
    "Extra die: at the end of your part of any turn, mark one of the six dice as it lies. "
    "Each die can be used this way once a turn."
)
FOX = N_("Fox: each one scores as much as your lowest area, so neglect none.")
PASSIVE_PASS = N_("A passive player may always take nothing.")
SOLO_PLATTER = N_(
    "Alone, ties for the platter are broken at random, and the other three dice count as "
    "the active player's."
)

PASSING = N_("You may pass a throw even if a die fits. That uses up one of your three picks.")
ROWS_SCORE = N_("Each row scores by its number of crosses, as the scale on top shows.")
DICE_STAY = N_("After a pass, the dice stay in your hand.")
FREE_MARKS = N_(
    "A “?” is a free mark in its colour. It is used at once, and may earn the next bonus. Actions "
    "wait on their tracks until you spend them, and earning a track's last one gives the bonus at "
    "its end."
)
FREE_CHOICE = N_("As round 4 begins, everyone receives a “?” for a colour of their choice.")
CHOOSE_FREELY = N_("Round 4 bonus: a “?” in any colour. Touch a lit box.")
LOST_MARKS = N_("You use your “?”s in any order. One for a full area is lost.")
CHOOSING_A_NUMBER = N_("If a “?” needs a number, choose it from the buttons under the dice.")
FREE_MARK_TIP = N_("A “?” is a free mark in its colour. It needs no die: you choose the number.")
