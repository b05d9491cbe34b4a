"""The empty board as HTML, drawn from a game's description. The scenes fill it in.

The builder puts the first game's into index.html, so it shows before Python loads.
"""

from outfox_engine import GAMES, Sheet, Track, jokers
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import CHOICE_ROUND, PICKS_PER_TURN, ROUNDS, Rules
from outfox_web.page.model.board.areas import drawing_of
from outfox_web.page.model.board.keys import die_key, spot_key
from outfox_web.page.model.board.pieces import (
    bonus_chip,
    escape,
    icon,
    joker_sign,
    prize_chip,
    sign,
    symbol,
)
from outfox_web.page.model.editions import EDITIONS, edition_of
from outfox_web.page.model.words import colour_key


def colour_symbols() -> str:
    """Each colour's symbol in every game, for the artwork in index.html."""
    shapes = {colour_key(die): shape for each in EDITIONS for die, shape in each.symbols.items()}
    return "".join(
        f'<symbol id="i-{key}" viewBox="0 0 24 24">{shape}</symbol>'
        for key, shape in shapes.items()
    )


def game_choices() -> str:
    """The home screen's radio buttons, one for each game."""

    def choice(rules: Rules) -> str:
        colours = "".join(f'<i data-colour="{area.key}"></i>' for area in rules.areas)
        checked = " checked" if rules is FIRST_GAME else ""
        return (
            f'<label><input type="radio" name="home-game" value="{rules.key}" autocomplete="off"'
            f"{checked}><span><span>{escape(rules.title)}"
            f'<span class="game-colours">{colours}</span></span></span></label>'
        )

    return "".join(map(choice, GAMES.values()))


def first_sheet() -> str:
    return sheet(FIRST_GAME)


def first_controls() -> str:
    return controls(FIRST_GAME)


def sheet(rules: Rules, *, dice_fields: bool = True) -> str:
    contents = sheet_contents(rules, dice_fields=dice_fields)
    return f'<div class="sheet" role="group" data-key="sheet" inert>{contents}</div>'


def sheet_contents(rules: Rules, *, dice_fields: bool = True) -> str:
    tracks = rounds(rules) + "".join(_track(rules, track) for track in rules.tracks)
    areas = "".join(drawing_of(area).markup(rules.prizes) for area in rules.areas)
    fields = _dice_fields() if dice_fields else ""
    return f'{fields}<div class="tracks">{tracks}</div>{areas}{scores(rules)}'


def dice(rules: Rules) -> str:
    joker = icon("joker", "needs-joker") if Track.JOKER in rules.tracks else ""
    return "".join(
        f'<button class="die" type="button" tabindex="-1" data-key="{die_key(die)}" '
        f'data-colour="{colour_key(die)}" data-value="0">{symbol(die)}{joker}</button>'
        for die in rules.dice
    )


def controls(rules: Rules) -> str:
    """The dice, the status line, the buttons, and an empty panel for the screen's own use."""
    return (
        '<div class="tray" data-key="tray" inert>'
        f'<div class="hand" role="group" data-key="hand">{dice(rules)}</div>'
        '<div class="platter" role="group" data-key="platter"></div></div>'
        '<p class="status" role="status" data-key="status"></p>'
        '<div class="options" role="group" data-key="options"></div>'
        '<div class="actions" data-key="actions">'
        '<button class="button tool" type="button" data-key="reroll" hidden>'
        f'{icon("reroll")}<span data-key="reroll-label"></span></button>'
        '<button class="button primary" type="button" data-key="primary" hidden>'
        '</button></div><div class="panel" data-key="panel"></div>'
    )


def miniature(filled: Sheet) -> str:
    """A sheet's marks alone, small enough to lie beside the board."""
    return "".join(
        f'<div class="small-area" data-colour="{area.key}">'
        f"{drawing_of(area).miniature(filled.marks[area])}</div>"
        for area in filled.rules.areas
    )


def _dice_fields() -> str:
    fields = "".join(
        f'<div class="dice-field" data-key="field-{number}"></div>'
        for number in range(1, PICKS_PER_TURN + 1)
    )
    return f'<div class="dice-fields" role="group" data-key="fields">{fields}</div>'


def rounds(rules: Rules) -> str:
    bonuses = {number: bonus_chip(bonus) for number, bonus in rules.round_bonuses.items()}
    bonuses[CHOICE_ROUND] = f'<span class="bonus">{sign(edition_of(rules).choice_sign)}</span>'
    numbers = "".join(
        f'<span class="round" data-key="round-{number}"><b>{number}</b>'
        f"{bonuses.get(number, '')}</span>"
        for number in range(1, max(ROUNDS.values()) + 1)
    )
    return f'<div class="rounds" data-key="rounds">{numbers}</div>'


def _track(rules: Rules, track: Track) -> str:
    action = bonus_chip(next(bonus for bonus in rules.bonuses if bonus.track is track))
    printed = [""] * rules.tracks[track]
    if track is Track.JOKER:
        printed = [f"<b>{joker_sign(number)}</b>" for number in jokers.shown_on_track(rules)]
    spots = "".join(
        f'<span class="spot" data-key="{spot_key(track, place)}">{shown}{icon("ink")}</span>'
        for place, shown in enumerate(printed, 1)
    )
    prize = prize_chip(rules.track_prizes.get(track))
    return f'<div class="track" data-key="{track.key}">{action}{spots}{prize}</div>'


def scores(rules: Rules) -> str:
    areas = "".join(
        f'<span class="score" data-colour="{area.key}" data-key="score-{area.key}">'
        f'{icon(area.key)}<b data-key="sum-{area.key}">0</b></span>'
        for area in rules.areas
    )
    return (
        f'<div class="scores">{areas}<span class="score foxes" data-key="score-foxes">'
        f'{icon("fox")}<b data-key="sum-foxes">0 × 0</b></span>'
        '<span class="score total" data-key="score-total"><b data-key="sum-total">0</b></span>'
        "</div>"
    )
