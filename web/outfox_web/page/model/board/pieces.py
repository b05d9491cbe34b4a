"""The small pieces of HTML from which a sheet is made."""

from collections.abc import Iterable

from outfox_engine import AnyArea, AnyBonus, AnyDie, Prize, Track, jokers
from outfox_engine.bonuses import TrackPrize
from outfox_web.page.model.board.keys import prize_key
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.editions.edition import CROSS
from outfox_web.page.model.words import colour_key

_TRACK_ICONS = {
    Track.REROLL: "reroll",
    Track.EXTRA_DIE: "extra",
    Track.RETURN: "return",
    Track.JOKER: "joker",
}
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;"})


def escape(text: str) -> str:
    """As `html.escape`, whose import would add 36 KB of other entities to the download."""
    return text.translate(_ENTITIES)


def icon(name: str, kind: str = "icon") -> str:
    return f'<svg class="{kind}" aria-hidden="true"><use href="#i-{name}"/></svg>'


def symbol(colour: AnyArea | AnyDie) -> str:
    return f'<span class="symbol">{icon(colour_key(colour))}</span>'


def sign(text: str) -> str:
    return text.replace(CROSS, icon("cross"))


def joker_sign(number: int) -> str:
    return icon("any") if number == jokers.ANY else str(number)


def cells(contents: Iterable[str], attributes: str = "") -> str:
    """One line of equally wide cells."""
    return f'<div class="cells" {attributes}>{"".join(contents)}</div>'


def bonus_chip(bonus: AnyBonus, attributes: str = 'aria-hidden="true"') -> str:
    if (area := bonus.area) is not None:
        text = edition_of(area.die).owed_sign if bonus.is_owed else str(bonus.number or CROSS)
        face = icon(area.key) + sign(text)
        return f'<span class="bonus" data-colour="{area.key}" {attributes}>{face}</span>'
    if bonus.is_wild:
        return f'<span class="bonus" {attributes}>?</span>'
    if bonus.track is not None:
        return f'<span class="bonus" {attributes}>{icon(_TRACK_ICONS[bonus.track])}</span>'
    return f'<span class="bonus fox" {attributes}>{icon("fox")}</span>'


def prize_chip(prize: Prize | TrackPrize | None) -> str:
    return bonus_chip(prize.bonus, f'data-key="{prize_key(prize)}"') if prize else ""


def reward(chip: str, pointing: str) -> str:
    """The place of a chip, with a pointer from the boxes that earn it. It may be empty."""
    return f'<div class="reward {pointing}">{chip}</div>'
