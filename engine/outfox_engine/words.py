"""The names of things, in the player's language."""

from collections.abc import Iterable

from .language import N_, _
from .layout import Area, Bonus, Die

_COLOURS = (N_("Yellow"), N_("Blue"), N_("Green"), N_("Orange"), N_("Purple"), N_("White"))
_BONUSES = {
    Bonus.REROLL: N_("reroll"),
    Bonus.EXTRA_DIE: N_("extra die"),
    Bonus.FOX: N_("fox"),
    Bonus.YELLOW_CROSS: N_("yellow cross"),
    Bonus.BLUE_CROSS: N_("blue cross"),
    Bonus.GREEN_CROSS: N_("green cross"),
    Bonus.ORANGE_4: N_("orange 4"),
    Bonus.ORANGE_5: N_("orange 5"),
    Bonus.ORANGE_6: N_("orange 6"),
    Bonus.PURPLE_6: N_("purple 6"),
}
GRADES = (
    (0, N_("Still in the den")),
    (140, N_("Curious cub")),
    (160, N_("On the scent")),
    (180, N_("Quick on the paws")),
    (200, N_("Sharp-eyed")),
    (220, N_("Sly")),
    (240, N_("Old fox")),
    (260, N_("Master of the woods")),
    (281, N_("You outfoxed the dice")),
)
"""The solo grades, each with its least total."""
_LONGEST_QUOTE = 40


def colour_name(colour: Area | Die) -> str:
    return _(_COLOURS[colour])


def colour_names(colours: Iterable[Area | Die]) -> str:
    return ", ".join(map(colour_name, colours))


def bonus_name(bonus: Bonus) -> str:
    return _(_BONUSES[bonus])


def solo_grade(total: int) -> str:
    return _(next(name for least, name in reversed(GRADES) if total >= least))


def quoted(text: str) -> str:
    """Someone's input, made short and harmless enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > _LONGEST_QUOTE else f'"{shown}"'
