"""The row of buttons that appears above the others while a move needs a further choice."""

from outfox_engine import AnyBonus, Move, Position
from outfox_engine.jokers import ANY
from outfox_engine.language import _
from outfox_engine.words import bonus_name
from outfox_web.page.model.board.areas import drawing_of
from outfox_web.page.model.board.keys import KEEP_PICK_BUTTON, PASS_BUTTON, Parts
from outfox_web.page.model.board.pieces import bonus_chip, escape, icon, joker_sign
from outfox_web.page.model.board.selection import Choices
from outfox_web.page.model.words import describe


def markup(choices: Choices) -> str:
    """It is empty while there is nothing to choose."""
    if choices.selection.is_passing:
        return _answer(PASS_BUTTON) + _answer(KEEP_PICK_BUTTON)
    if not choices.options:
        return _jokers(choices)
    bonuses = _bonuses_at_stake(choices)
    ordered = sorted(choices.options.items(), key=lambda option: option[0] not in bonuses)
    return "".join(_option(choices.position, key, move, bonuses.get(key)) for key, move in ordered)


def parts(choices: Choices) -> Parts:
    if choices.selection.is_passing:
        yield PASS_BUTTON, {"text": _("Yes, give it up")}
        yield KEEP_PICK_BUTTON, {"text": _("No")}
    for key, number in () if choices.options else choices.jokers.items():
        label = _("Joker: mark it as a {number}").format(number=number)
        yield key, {"aria-label": label, "aria-pressed": number == choices.selection.joker}
    bonuses = _bonuses_at_stake(choices)
    for key, move in choices.options.items():
        label = describe(move, choices.position)
        if (bonus := bonuses.get(key)) is not None:
            label += ". " + _("Bonus: {bonuses}.").format(bonuses=bonus_name(bonus))
        yield key, {"aria-label": label}


def _answer(key: str) -> str:
    return f'<button class="button" type="button" data-option data-key="{key}"></button>'


def _jokers(choices: Choices) -> str:
    """A number that only a joker for any number can give wears that joker's sign."""
    held = choices.position.sheet.jokers
    buttons = "".join(
        f'<button class="button option" type="button" data-joker data-key="{key}">'
        f"<b>{number}</b>{'' if number in held else joker_sign(ANY)}</button>"
        for key, number in choices.jokers.items()
    )
    title = escape(_("Joker"))
    return buttons and f'<span class="jokers">{icon("joker")}{title}</span>{buttons}'


def _bonuses_at_stake(choices: Choices) -> dict[str, AnyBonus]:
    """What each option earns, unless all of them do."""
    chains = {key: choices.position.marks(move) for key, move in choices.options.items()}
    bonuses = {key: s.prize.bonus for key, chain in chains.items() for s in chain[1:2] if s.prize}
    return bonuses if len(bonuses) < len(chains) else {}


def _option(position: Position, key: str, move: Move, bonus: AnyBonus | None) -> str:
    target, sheet = position.target(move), position.marks(move)[0].sheet
    assert target is not None
    area, box = target
    working = drawing_of(area).working(box, move.box or 0)
    return (
        f'<button class="button option" type="button" data-option data-key="{key}" '
        f'data-colour="{area.key}"><b>{area.kind.entry(sheet.marks[area], box)}</b>'
        f"<small>{working}</small>{'' if bonus is None else bonus_chip(bonus)}</button>"
    )
