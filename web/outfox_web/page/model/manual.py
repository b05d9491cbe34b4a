"""The rules as HTML, with the rulings that Outfox makes where the rulebook is silent.

The builder also puts them into index.html, so that they can be read while the game loads.
"""

from collections.abc import Iterable

from outfox_engine import AnyArea, Sheet
from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.page.model.board import pictures
from outfox_web.page.model.board.pieces import bonus_chip, escape
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.words import colour_key

_THROW = 4, 1, 3, 6, 2, 3
_TAKEN = 2
"""The throw in the picture of a pick, and the place in it of the die that is taken."""


def first_markup() -> str:
    return markup(FIRST_GAME)


def markup(rules: Rules) -> str:
    """The loading screen translates whole texts only, so none here is put together from parts."""
    edition = edition_of(rules)
    example = parse_sheet(edition.example, rules)
    aim = _("Pick dice, fill five areas and set off chains of bonuses. Most points wins.")
    disclaimer = _(
        "Outfox is an unofficial fan project with its own artwork, and is not connected with "
        "either. If you enjoy it, buy the real game."
    )
    credit = " ".join(f"<span>{escape(text)}</span>" for text in (_(edition.credit), disclaimer))
    return "".join(
        (
            f"<p>{escape(aim)}</p>",
            _section(
                _("A turn"), _list("ol", [*_turn(), *map(_, edition.turn_rules)]) + _pick(rules)
            ),
            _section(_("The areas"), _areas(example)),
            _section(_("Bonuses"), _bonuses(rules)),
            _section(_("The rounds"), _rounds(example)),
            _section(_("The final score"), _final_score(example)),
            _section(_("Our rulings"), _list("ul", map(_, edition.rulings))),
            _section(_("On this screen"), _list("ul", _controls(edition.controls))),
            f'<p class="muted small">{credit}</p>',
        )
    )


def _section(title: str, content: str) -> str:
    return f'<section class="card manual"><h3>{escape(title)}</h3>{content}</section>'


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts)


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
        _(
            "Throw the rest and pick again, up to three picks. What is left goes to the platter. "
            "If you run out of dice, your turn ends early."
        ),
        _(
            "Now each other player takes one die from the platter; several may take the same. "
            "Only if none fits may they take one of yours."
        ),
        _(
            "Alone, a passive turn follows each of yours: all six dice are thrown, and you choose "
            "among the three lowest."
        ),
    ]


def _pick(rules: Rules) -> str:
    thrown = list(zip(rules.dice, _THROW, strict=True))
    taken = thrown.pop(_TAKEN)
    groups = {
        _("You take"): [taken],
        _("To the platter"): [each for each in thrown if each[1] < taken[1]],
        _("Thrown again"): [each for each in thrown if each[1] >= taken[1]],
    }
    items = "".join(
        f"<div>{pictures.dice(dice)}<span>{escape(label)}</span></div>"
        for label, dice in groups.items()
    )
    return f'<div class="pick-picture" aria-hidden="true">{items}</div>'


def _areas(example: Sheet) -> str:
    rules = example.rules
    wild = _tag(colour_key(rules.wild)), _(edition_of(rules).die_rules[rules.wild])
    return "".join(_area(example, area) for area in rules.areas) + _legend([wild])


def _area(example: Sheet, area: AnyArea) -> str:
    edition = edition_of(example.rules)
    return (
        f'<div class="area-rules">{_legend([(_tag(area.key), _(edition.die_rules[area.die]))])}'
        f"{_paragraphs(_(edition.scoring[area]))}{pictures.areas(example, [area])}"
        f'<p class="muted small">{escape(_(edition.example_points[area]))}</p></div>'
    )


def _bonuses(rules: Rules) -> str:
    edition = edition_of(rules)
    kinds = (
        (f"<span>{bonus_chip(bonus)}</span>", _(text))
        for bonus, text in {**edition.bonus_rules, **edition.owed_rules}.items()
    )
    return _paragraphs(*map(_, edition.earning)) + _legend(kinds)


def _rounds(example: Sheet) -> str:
    edition = edition_of(example.rules)
    length = _(
        "In a round, each player has one turn. One or two players play 6 rounds, three play 5 "
        "and four play 4."
    )
    bonuses = _paragraphs(_(edition.round_rule), _(edition.choice_rule))
    return _paragraphs(length) + pictures.rounds(example) + bonuses


def _final_score(example: Sheet) -> str:
    total = _(
        "Add up the five areas. Then each fox scores as much as your lowest area, so one empty "
        "area makes them all worthless."
    )
    winner = _("The highest total wins, and a tie goes to the best single area.")
    (_zero, lowest), *higher = example.rules.grades
    grades = [(f"&lt; {higher[0][0]}", lowest), *((f"≥ {least}", name) for least, name in higher)]
    items = "".join(
        f"<li><b>{total}</b><span>{escape(_(name))}</span></li>" for total, name in grades
    )
    return (
        f"{_paragraphs(total)}{pictures.scores(example)}"
        + _paragraphs(winner, _("Alone, your total earns you a title:"))
        + f'<ul class="grades">{items}</ul>'
    )


def _controls(own: Iterable[str]) -> list[str]:
    return [
        _("Touch a die, then a lit box. If only one is lit, you can touch the die again."),
        *map(_, own),
        _("Touch anything that is printed on the sheet to have it explained."),
        _("Undo takes back your last move, and Redo under the dice plays it again."),
        _("Hint shows the best three moves. Touch one to play it."),
        _("With several players, touch a name to see that player's sheet."),
        _(
            "Keyboard: Tab and the arrow keys move, Enter chooses, and Escape puts a die back. "
            "The focus goes to your next choice."
        ),
    ]
