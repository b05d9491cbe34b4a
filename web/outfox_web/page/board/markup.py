"""The empty board as HTML, drawn from the engine's layout.

The builder puts it into index.html, so it shows before Python loads. `scene` fills it in.
"""

from outfox_engine import Area, Bonus, Die, Prize, Sheet, layout
from outfox_web.page.board.keys import ROW_AREAS, box_key, die_key, prize_key
from outfox_web.page.words import colour_key

_PRIZES = {prize.name: prize for prize in layout.PRIZES}


def _icon(symbol: str, kind: str = "icon") -> str:
    return f'<svg class="{kind}" aria-hidden="true"><use href="#i-{symbol}"/></svg>'


def _symbol(colour: Area | Die) -> str:
    return f'<span class="symbol">{_icon(colour_key(colour))}</span>'


def bonus_chip(bonus: Bonus, attributes: str = 'aria-hidden="true"') -> str:
    if bonus in layout.BONUS_MARKS:
        area, number = layout.BONUS_MARKS[bonus]
        colour = colour_key(area)
        face = f"{_icon(colour)}{number or _icon('cross')}"
        return f'<span class="bonus" data-colour="{colour}" {attributes}>{face}</span>'
    if bonus is Bonus.FOX:
        return f'<span class="bonus fox" {attributes}>{_icon("fox")}</span>'
    face = _icon("reroll" if bonus is Bonus.REROLL else "extra")
    return f'<span class="bonus" {attributes}>{face}</span>'


def _prize(prize: Prize | None, pointing: str) -> str:
    chip = bonus_chip(prize.bonus, f'data-key="{prize_key(prize)}"') if prize else ""
    return f'<div class="reward {pointing}">{chip}</div>'


def _box(area: Area, box: int, printed: object) -> str:
    ink = _icon("ink", "icon ink") if area <= Area.GREEN else ""
    return (
        f'<button class="box" type="button" tabindex="-1" data-key="{box_key(area, box)}">'
        f'<span class="print">{printed}</span>{ink}</button>'
    )


def _area(area: Area, kind: str, cells: list[str]) -> str:
    colour = colour_key(area)
    return (
        f'<div class="area {kind}" role="group" data-colour="{colour}" data-key="area-{colour}">'
        f"{_symbol(area)}{''.join(cells)}</div>"
    )


def _scale(area: Area, points: tuple[int, ...]) -> str:
    marks = "".join(
        f'<span data-key="scale-{colour_key(area)}-{count}">{points[count]}</span>'
        for count in range(1, len(points))
    )
    return f'<div class="scale" aria-hidden="true">{marks}</div>'


def _yellow() -> str:
    cells = []
    for box, number in enumerate(layout.YELLOW_NUMBERS):
        given = f'<span class="given">{_icon("cross")}</span>'
        cells.append(_box(Area.YELLOW, box, number) if number else given)
        if box % 4 == 3:
            cells.append(_prize(_PRIZES[f"yellow-row-{box // 4 + 1}"], "beside"))
    cells += [
        f'<div class="reward below"><span class="points" data-key="points-yellow-{column}">'
        f"{points}</span></div>"
        for column, points in enumerate(layout.YELLOW_POINTS, 1)
    ]
    return _area(Area.YELLOW, "grid", [*cells, _prize(_PRIZES["yellow-diagonal"], "diagonal")])


def _blue() -> str:
    cells = [
        _scale(Area.BLUE, layout.BLUE_POINTS),
        f'<span class="given sum" aria-hidden="true">{_icon("blue")}+{_icon("white")}</span>',
    ]
    for number, row in enumerate(layout.BLUE_ROWS, 1):
        cells += [_box(Area.BLUE, box, box) for box in row]
        cells.append(_prize(_PRIZES[f"blue-row-{number}"], "beside"))
    cells += [_prize(_PRIZES[f"blue-column-{number}"], "below") for number in range(1, 5)]
    return _area(Area.BLUE, "grid", cells)


def _row(area: Area) -> str:
    printed = {
        Area.GREEN: [f"<small>≥</small>{least}" for least in layout.GREEN_LEAST],
        Area.ORANGE: [f"×{factor}" if factor > 1 else "" for factor in layout.ORANGE_FACTORS],
        Area.PURPLE: [""] * layout.ROW_LENGTH,
    }[area]
    cells = [_scale(area, layout.GREEN_POINTS)] if area is Area.GREEN else []
    for box, text in enumerate(printed):
        prize = _PRIZES.get(f"{colour_key(area)}-{box + 1}")
        cells.append(f'<div class="cell">{_box(area, box, text)}{_prize(prize, "below")}</div>')
    return _area(area, "line", cells)


def _rounds() -> str:
    bonuses = {number: bonus_chip(bonus) for number, bonus in layout.ROUND_BONUSES.items()}
    bonuses[layout.CHOICE_ROUND] = f'<span class="bonus">{_icon("cross")}6</span>'
    rounds = "".join(
        f'<span class="round" data-key="round-{number}"><b>{number}</b>'
        f"{bonuses.get(number, '')}</span>"
        for number in range(1, max(layout.ROUNDS.values()) + 1)
    )
    return f'<div class="rounds" data-key="rounds">{rounds}</div>'


def _track(name: str, bonus: Bonus) -> str:
    spots = "".join(
        f'<span class="spot" data-key="{name}-{number}">{_icon("ink")}</span>'
        for number in range(1, layout.TRACK_LENGTH + 1)
    )
    return f'<div class="track" data-key="{name}">{bonus_chip(bonus)}{spots}</div>'


def _scores() -> str:
    areas = "".join(
        f'<span class="score" data-colour="{colour}" data-key="score-{colour}">{_icon(colour)}'
        f'<b data-key="sum-{colour}">0</b></span>'
        for colour in map(colour_key, Area)
    )
    return (
        f'<div class="scores">{areas}<span class="score foxes" data-key="score-foxes">'
        f'{_icon("fox")}<b data-key="sum-foxes">0 × 0</b></span>'
        '<span class="score total" data-key="score-total"><b data-key="sum-total">0</b></span>'
        "</div>"
    )


def sheet() -> str:
    fields = "".join(
        f'<div class="dice-field" data-key="field-{number}"></div>'
        for number in range(1, layout.PICKS_PER_TURN + 1)
    )
    tracks = _rounds() + _track("rerolls", Bonus.REROLL) + _track("extras", Bonus.EXTRA_DIE)
    return (
        '<div class="sheet" role="group" data-key="sheet" inert>'
        f'<div class="dice-fields" role="group" data-key="fields">{fields}</div>'
        f'<div class="tracks">{tracks}</div>'
        f"{_yellow()}{_blue()}{''.join(map(_row, ROW_AREAS))}{_scores()}</div>"
    )


def miniature(filled: Sheet) -> str:
    """A sheet's marks alone, small enough to lie beside the board."""
    numbers = {Area.ORANGE: filled.orange, Area.PURPLE: filled.purple}

    def cell(area: Area, box: int, printed: object) -> str:
        if not filled.marked(area) >> box & 1:
            return f"<i>{printed}</i>"
        return f"<b>{numbers[area][box] if area in numbers else _icon('cross')}</b>"

    gap = "<span></span>"
    cells = {
        Area.YELLOW: [
            cell(Area.YELLOW, box, number) if number else gap
            for box, number in enumerate(layout.YELLOW_NUMBERS)
        ],
        Area.BLUE: [gap, *(cell(Area.BLUE, box, box) for box in layout.BLUE_BOXES)],
        **{area: [cell(area, box, "") for box in range(layout.ROW_LENGTH)] for area in ROW_AREAS},
    }
    return "".join(
        f'<div data-colour="{colour_key(area)}">{"".join(cells[area])}</div>' for area in Area
    )


def controls() -> str:
    """The dice, the status line, the buttons, and an empty panel for the screen's own use."""
    dice = "".join(
        f'<button class="die" type="button" tabindex="-1" data-key="{die_key(die)}" '
        f'data-colour="{colour_key(die)}" data-value="0" data-repeats>{_symbol(die)}</button>'
        for die in Die
    )
    return (
        '<div class="tray" data-key="tray" inert>'
        f'<div class="hand" role="group" data-key="hand">{dice}</div>'
        '<div class="platter" role="group" data-key="platter"></div></div>'
        '<p class="status" role="status" data-key="status"></p>'
        '<div class="actions" data-key="actions">'
        '<button class="button tool" type="button" data-key="reroll" hidden>'
        f'{_icon("reroll")}<span data-key="reroll-label"></span></button>'
        '<button class="button primary" type="button" data-key="primary" hidden>'
        '</button></div><div class="panel" data-key="panel"></div>'
    )
