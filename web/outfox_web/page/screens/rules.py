"""The rules in short as HTML, with the rulings that Outfox makes where the rulebook is silent.

The builder also puts them into index.html, so that they can be read while the game loads.
"""

from collections.abc import Iterable
from html import escape

from outfox_engine import Area, Bonus, Die
from outfox_engine.language import _
from outfox_web.page.board.markup import bonus_chip
from outfox_web.page.words import colour_key


def markup() -> str:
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
            _section(_("The areas"), _legend(_areas())),
            _section(_("Bonuses"), _legend(_bonuses())),
            _section(_("Our rulings"), _list("ul", _rulings())),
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


def _areas() -> list[tuple[str, str]]:
    texts: list[tuple[Area | Die, str]] = [
        (Area.YELLOW, _("Yellow: cross the die's number. Full columns score.")),
        (Area.BLUE, _("Blue: cross the sum of blue and white, wherever they lie.")),
        (Area.GREEN, _("Green: cross the next box if the die is at least its number.")),
        (Area.ORANGE, _("Orange: write the die in the next box, times its multiplier.")),
        (Area.PURPLE, _("Purple: write a higher number than the last. After a 6, anything goes.")),
        (Die.WHITE, _("White stands for any colour.")),
    ]
    return [(_tag(colour_key(colour)), text) for colour, text in texts]


def _bonuses() -> list[tuple[str, str]]:
    texts = {
        Bonus.REROLL: _("Reroll: in your own turn, throw the dice just thrown once more."),
        Bonus.EXTRA_DIE: _(
            "Extra die: at the end of your part of any turn, mark one of the six dice as it lies. "
            "Each die can be used this way once a turn."
        ),
        Bonus.BLUE_CROSS: _("Cross: any free box in yellow or blue, or the next one in green."),
        Bonus.PURPLE_6: _("Number: it goes in the next box of its colour."),
        Bonus.FOX: _("Fox: each one scores as much as your lowest area, so neglect none."),
    }
    return [(f"<span>{bonus_chip(bonus)}</span>", text) for bonus, text in texts.items()]


def _rulings() -> list[str]:
    return [
        _("A die that cannot be marked cannot be taken, and you cannot pass while one fits."),
        _("If no thrown die fits, that counts as a pick and the dice stay in your hand."),
        _("A passive player may always take nothing."),
        _(
            "Alone, ties for the platter are broken at random, and the other three dice count as "
            "the active player's."
        ),
        _(
            "An orange bonus is multiplied like a die. A bonus for a full area is lost, and "
            "round 4 offers no full area."
        ),
        _(
            "A row's bonus and its chain come before a column's or the diagonal's. Yellow and "
            "blue crosses are placed last, in any order."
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
