"""What each printed part of a sheet means, for a player who touches it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from outfox_engine import AnyArea, AnyBonus, Prize, Sheet
from outfox_engine.bonuses import TrackPrize
from outfox_engine.language import _, ngettext
from outfox_engine.rules import CHOICE_ROUND, Rules
from outfox_engine.words import bonus_name, colour_name, colour_word
from outfox_web.page.model.board import keys, labels
from outfox_web.page.model.board.areas import drawing_of
from outfox_web.page.model.board.sheet_scene import SheetScene, is_missed
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.words import round_name


class Explanation(NamedTuple):
    title: str
    text: str
    outlined: tuple[str, ...] = ()
    """The keys of the boxes that the text speaks of."""


_Entries: TypeAlias = Iterator[tuple[str, Explanation]]


def explanations(scene: SheetScene) -> list[dict[str, Explanation]]:
    """By key, in groups from the top of the sheet down. A part that has none gets its parent's."""
    sheet = scene.sheet
    areas = (_area(sheet, area) for area in sheet.rules.areas)
    return list(map(dict, (_head(scene), *areas, _scores(sheet))))


def _head(scene: SheetScene) -> _Entries:
    sheet, rules = scene.sheet, scene.sheet.rules
    text = _("The dice that the active player takes lie here, up to three in a turn.")
    yield "fields", Explanation(_("Dice fields"), text)
    for number in range(1, scene.rounds + 1):
        title = round_name(number, scene.rounds)
        yield f"round-{number}", Explanation(title, _round_bonus(rules, number))
    circles = _("A circle fills when you earn one, and is crossed when you spend it.")
    for track in rules.tracks:
        action = next(bonus for bonus in rules.bonuses if bonus.track is track)
        title = labels.track(sheet, track)
        yield track.key, Explanation(title, f"{_effect(rules, action)} {circles}")
        if prize := rules.track_prizes.get(track):
            title = labels.prize(prize, sheet.has_earned(prize))
            yield keys.prize_key(prize), Explanation(title, _effect(rules, prize.bonus))


def _round_bonus(rules: Rules, number: int) -> str:
    if number == CHOICE_ROUND:
        return _(edition_of(rules).choice_rule)
    if (bonus := rules.round_bonuses.get(number)) is None:
        return _("This round begins without a bonus.")
    given = _("As this round begins, everyone receives one {bonus}.")
    return f"{given.format(bonus=bonus_name(bonus))} {_effect(rules, bonus)}"


def _effect(rules: Rules, bonus: AnyBonus) -> str:
    edition = edition_of(rules)
    if bonus in edition.owed_rules:
        return _(edition.owed_rules[bonus])
    if bonus.area is None:
        return _(edition.bonus_rules[bonus])
    if bonus.is_owed:
        text = _("It lets you cross any free box in {colour} at once.")
    elif bonus.number:
        text = _("It writes a {number} in the next box in {colour} at once.")
    else:
        text = _("It crosses the next box in {colour} at once, whatever its number.")
    return text.format(colour=colour_word(bonus.area), number=bonus.number)


def _area(sheet: Sheet, area: AnyArea) -> _Entries:
    edition = edition_of(sheet.rules)
    marking, scoring = _(edition.die_rules[area.die]), _(edition.scoring[area])
    prizes = [prize for prize in sheet.rules.prizes if prize.area is area]
    yield keys.area_key(area), Explanation(colour_name(area), f"{marking} {scoring}")
    for box in area.kind.boxes:
        text = " ".join([marking, *_leads_to(area, box, prizes)])
        yield keys.box_key(area, box), Explanation(drawing_of(area).box_name(box), text)
    for prize in prizes:
        yield keys.prize_key(prize), _prize(sheet, prize)
    yield from _printed_points(sheet, area, scoring)


def _leads_to(area: AnyArea, box: int, prizes: list[Prize]) -> Iterator[str]:
    if area.kind.names_boxes:
        text = _("This box counts towards: {bonuses}.")
        bonuses = [prize.bonus for prize in prizes if box in prize.boxes]
    else:
        text = _("This box earns: {bonuses}.")
        bonuses = [prize.bonus for prize in prizes if box == prize.boxes[-1]]
    if bonuses:
        yield text.format(bonuses=", ".join(map(bonus_name, bonuses)))


def _prize(sheet: Sheet, prize: Prize) -> Explanation:
    title, effect = labels.prize(prize, sheet.has_earned(prize)), _effect(sheet.rules, prize.bonus)
    if is_missed(sheet, prize):
        return Explanation(labels.missed(title), _("It can no longer be earned."))
    return _reward(sheet, prize.area, prize.boxes, title, effect)


def _reward(
    sheet: Sheet, area: AnyArea, boxes: tuple[int, ...], title: str, text: str
) -> Explanation:
    """Something that is earned by marking all of these boxes."""
    counted = area.kind.counted(sheet.marks[area])
    if missing := tuple(keys.box_key(area, box) for box in boxes if not counted >> box & 1):
        to_go = ngettext(
            "{count} box is still missing.", "{count} boxes are still missing.", len(missing)
        )
        text = f"{text} {to_go.format(count=len(missing))}"
    return Explanation(title, text, missing)


def _printed_points(sheet: Sheet, area: AnyArea, scoring: str) -> _Entries:
    for column, points in enumerate(area.kind.column_points):
        boxes = area.kind.columns[column]
        is_full = all(sheet.marked(area) >> box & 1 for box in boxes)
        title = labels.column(area, column, points, is_full)
        yield keys.column_key(area, column), _reward(sheet, area, boxes, title, scoring)
    for key, name in drawing_of(area).point_names():
        yield key, Explanation(name, scoring)


def _scores(sheet: Sheet) -> _Entries:
    rules, score = sheet.rules, sheet.score()
    for area, points in zip(rules.areas, score.areas, strict=True):
        title = labels.points(colour_name(area), points)
        yield f"score-{area.key}", Explanation(title, _(edition_of(rules).scoring[area]))
    text = _("Each fox scores as much as your lowest area, which is now {colour} with {points}.")
    lowest = rules.areas[score.areas.index(score.fox_worth)]
    text = text.format(colour=colour_word(lowest), points=score.fox_worth)
    prizes: list[Prize | TrackPrize] = [*rules.prizes, *rules.track_prizes.values()]
    foxes = tuple(keys.prize_key(prize) for prize in prizes if prize.bonus.is_fox)
    yield "score-foxes", Explanation(labels.points(_("Foxes"), score.fox_points), text, foxes)
    text = _("The points of all the areas and of the foxes, added up.")
    yield "score-total", Explanation(labels.points(_("Total"), score.total), text)
