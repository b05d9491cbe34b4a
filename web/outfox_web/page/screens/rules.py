"""The rules in short as HTML, with the rulings that Outfox makes where the rulebook is silent.

The builder also puts them into index.html, so that they can be read while the game loads.
"""

from collections.abc import Iterable
from html import escape

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_web.page.board.markup import bonus_chip
from outfox_web.page.games import edition_of
from outfox_web.page.words import colour_key


def markup() -> str:
    edition = edition_of(FIRST_GAME)
    areas = ((_tag(colour_key(die)), _(text)) for die, text in edition.die_rules.items())
    bonuses = (
        (f"<span>{bonus_chip(bonus)}</span>", _(text))
        for bonus, text in edition.bonus_rules.items()
    )
    aim = _("Pick dice, fill five areas and set off chains of bonuses. Most points wins.")
    credit = _(
        "Ganz schön clever (That's Pretty Clever) is a game by Wolfgang Warsch, published "
        "by Schmidt Spiele. Outfox is an unofficial fan project with its own artwork, and "
        "is not connected with either. If you enjoy it, buy the real game."
    )
    return "".join(
        (
            f"<p>{escape(aim)}</p>",
            _section(_("A turn"), _list("ol", _turn())),
            _section(_("The areas"), _legend(areas)),
            _section(_("Bonuses"), _legend(bonuses)),
            _section(_("Our rulings"), _list("ul", map(_, edition.rulings))),
            _section(_("On this screen"), _list("ul", _controls())),
            f'<p class="muted small">{escape(credit)}</p>',
        )
    )


def _section(title: str, content: str) -> str:
    return f'<section class="card manual"><h3>{escape(title)}</h3>{content}</section>'


def _list(tag: str, texts: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    return f"<{tag}>{items}</{tag}>"


def _legend(rows: Iterable[tuple[str, str]]) -> str:
    items = "".join(f"<li>{picture}<span>{escape(text)}</span></li>" for picture, text in rows)
    return f'<ul class="legend">{items}</ul>'


def _tag(colour: str) -> str:
    icon = f'<svg class="icon" aria-hidden="true"><use href="#i-{colour}"/></svg>'
    return f'<span class="tag" data-colour="{colour}">{icon}</span>'


def _turn() -> list[str]:
    return [
        _("Throw the dice, take one and mark it. Every lower die goes to the silver platter."),
        _("Throw the rest and pick again, up to three picks. What is left goes to the platter."),
        _(
            "Now each other player takes one die from the platter; several may take the same. "
            "Only if none fits may they take one of yours."
        ),
        _(
            "Alone, a passive turn follows each of yours: all six dice are thrown, and you choose "
            "among the three lowest."
        ),
        _(
            "One or two players play 6 rounds, three play 5 and four play 4. A tie goes to the "
            "best single area."
        ),
    ]


def _controls() -> list[str]:
    return [
        _("Touch a die, then one of the lit boxes."),
        _("Undo takes back your last move, and Redo under the dice plays it again."),
        _("Hint shows the best three moves. Touch one to play it."),
        _("With several players, touch a name to see that player's sheet."),
        _(
            "Keyboard: Tab and the arrow keys move, Enter chooses, and Escape puts a die back. "
            "The focus goes to your next choice."
        ),
    ]
