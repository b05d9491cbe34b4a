"""The `data-key` by which markup, scene and touches name each part of the board."""

from outfox_engine import Area, Die, Prize, layout

ROW_AREAS = (Area.GREEN, Area.ORANGE, Area.PURPLE)
REROLL_BUTTON = "reroll"
PRIMARY_BUTTON = "primary"


def box_key(area: Area, box: int) -> str:
    if area is Area.YELLOW:
        return f"yellow-r{box // 4 + 1}c{box % 4 + 1}"
    return f"blue-{box}" if area is Area.BLUE else f"{area.name.lower()}-{box + 1}"


def die_key(die: Die) -> str:
    return f"die-{die.letter}"


def prize_key(prize: Prize) -> str:
    return f"bonus-{prize.name}"


BOXES = {
    box_key(area, box): (area, box)
    for area, boxes in (
        (Area.YELLOW, layout.YELLOW_BOXES),
        (Area.BLUE, layout.BLUE_BOXES),
        *((row, range(layout.ROW_LENGTH)) for row in ROW_AREAS),
    )
    for box in boxes
}
DICE = {die_key(die): die for die in Die}
