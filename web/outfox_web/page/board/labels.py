"""What a screen reader says for the parts of the sheet."""

from outfox_engine import Area, Prize, layout
from outfox_engine.language import _, ngettext
from outfox_engine.words import bonus_name, colour_name


def box(area: Area, number: int, marked: bool, written: int | None) -> str:
    name = _box_name(area, number)
    if written is not None:
        return _("{box}: {value}").format(box=name, value=written)
    return _("{box}: crossed").format(box=name) if marked else name


def _box_name(area: Area, number: int) -> str:
    if area is Area.YELLOW:
        return _("Yellow {value}, row {row}, column {column}").format(
            value=layout.YELLOW_NUMBERS[number], row=number // 4 + 1, column=number % 4 + 1
        )
    if area is Area.BLUE:
        return _("Blue {value}").format(value=number)
    if area is Area.GREEN:
        least = layout.GREEN_LEAST[number]
        return _("Green box {box}, at least {value}").format(box=number + 1, value=least)
    if area is Area.ORANGE and (factor := layout.ORANGE_FACTORS[number]) > 1:
        return _("Orange box {box}, times {factor}").format(box=number + 1, factor=factor)
    return _("{colour} box {box}").format(colour=colour_name(area), box=number + 1)


def prize(printed: Prize, earned: bool) -> str:
    if "row" in printed.name:
        text = _("{colour} row {number} earns: {bonus}")
    elif "column" in printed.name:
        text = _("{colour} column {number} earns: {bonus}")
    elif "diagonal" in printed.name:
        text = _("The yellow diagonal earns: {bonus}")
    else:
        text = _("{colour} box {number} earns: {bonus}")
    number = printed.name.rpartition("-")[2]
    colour, bonus = colour_name(printed.area), bonus_name(printed.bonus)
    return _reward(text.format(colour=colour, number=number, bonus=bonus), earned)


def yellow_column(column: int, earned: bool) -> str:
    name = _("Yellow column {number}").format(number=column + 1)
    return _reward(points(name, layout.YELLOW_POINTS[column]), earned)


def points(name: str, count: int) -> str:
    text = ngettext("{name}: {count} point", "{name}: {count} points", count)
    return text.format(name=name, count=count)


def _reward(text: str, earned: bool) -> str:
    return _("{reward} (earned)").format(reward=text) if earned else text
