"""Players' names where there may be no room for all of a name."""

from collections.abc import Iterable

from outfox_web.names import ISOLATES
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.game import Game
from outfox_web.page.model.words import split_name


def cut_name(game: Game, seat: int) -> Node:
    return cut_among(game.name(seat), map(game.name, game.seats))


def cut_among(name: str, names: Iterable[str]) -> Node:
    """A name on one line. Alexander and Alexandra are cut to "Alex…er" and "Alex…ra"."""
    shared, rest = split_name(name.strip(ISOLATES), (each.strip(ISOLATES) for each in names))
    return el("bdi.cut-name", el("span.shared", shared) if shared else None, el("span", rest))
