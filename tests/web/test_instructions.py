"""What the line under the dice says of a die in hand, held against what the engine then does."""

import re
from functools import cache

import pytest
from sample_games import random_game

from outfox_engine import GAMES, PASS, Move, Phase, Table, parse_record
from outfox_web.page.model.board import keys
from outfox_web.page.model.board.instructions import instruction
from outfox_web.page.model.board.scene import Scene
from outfox_web.page.model.board.selection import NOTHING, Choices, Selection
from outfox_web.page.model.board.touch import interpret

SEEDS = range(12)


@cache
def sentences(game):
    """Each way to hold a die in some games: the position, its moves and what the board says."""
    table, found = Table(2, rules=GAMES[game]), []
    for seed in SEEDS:
        for position in random_game(str(seed), ("Ada", "Bo"), table=table).positions():
            held = {Selection(m.die, m.joker) for m in position.legal_moves() if m.die is not None}
            for selection in () if position.phase is Phase.RETURN else held:
                found.append((Choices(position, selection), instruction(position, selection)))
    return found


def outcomes(position):
    """Every position that can follow once the marks that are owed have been made."""
    if position.phase is not Phase.CROSS:
        return [position]
    return [end for move in position.legal_moves() for end in outcomes(position.after(move))]


def crosses_made(position, move):
    """By dice, in the move's area. The first free box is taken wherever there is a choice."""
    after = position.after(move)
    while after.further_crosses:
        after = after.after(after.legal_moves()[0])
    return after.sheet.filled(move.area) - position.sheet.filled(move.area)


def count_in(text, pattern):
    return int(found[1]) if (found := re.search(pattern, text)) else None


@pytest.mark.parametrize("game", GAMES)
def test_an_early_end_is_always_warned_of_and_called_certain_only_if_it_is(game):
    warned = 0
    for choices, text in sentences(game):
        position = choices.position
        may_end = any(map(position.ends_picks_early, choices.moves))
        assert ("ends early" in text) == may_end, text
        if may_end:
            warned += 1
            ends = [end for move in choices.moves for end in outcomes(position.after(move))]
            assert ("no die is left" in text) == all(end.phase is Phase.EXTRAS for end in ends)
    assert warned > 100


@pytest.mark.parametrize(
    ("game", "colour", "pattern", "own"),
    [("twice", "silver", r"(\d) lower di", 1), ("cubed", "turquoise", r"make it (\d)", 0)],
)
def test_further_crosses_are_counted_as_they_will_fall(game, colour, pattern, own):
    counts = set()
    for choices, text in sentences(game):
        said = count_in(text, pattern)
        counts.add(said)
        for move in choices.moves:
            if move.area.key == colour and "ends early" not in text:
                assert crosses_made(choices.position, move) == (said + own if said else 1), text
    assert len(counts) > 2


@pytest.mark.parametrize("game", GAMES)
def test_as_many_dice_go_to_the_platter_as_it_says(game):
    told = [(c, n) for c, text in sentences(game) if (n := count_in(text, r"(\d) dic?e go"))]
    for choices, count in told:
        before = choices.position
        assert {len(before.after(m).platter) - len(before.platter) for m in choices.moves} == {
            count
        }
    assert told


@pytest.mark.parametrize("game", GAMES)
def test_a_second_touch_marks_whenever_it_is_asked_for(game):
    again = [choices for choices, text in sentences(game) if " again " in text]
    for choices in again:
        die, joker = choices.selection.die, choices.selection.joker
        last = keys.joker_key(joker) if joker else keys.die_key(die)
        assert isinstance(interpret(choices.position, choices.selection, last), Move)
    assert again


def test_touches_where_throw_was_never_give_up_a_pick():
    position = parse_record("format: 2\ngame: twice\nroll s4 y1 b3 g4 p6 w3").position
    asked = interpret(position, NOTHING, keys.PRIMARY_BUTTON)
    assert interpret(position, asked, keys.PRIMARY_BUTTON) == asked
    # The answers take the place of the buttons, and the last one that of Pass.
    yes, no = Scene(position, 0, True, asked).options()
    assert (interpret(position, asked, yes), interpret(position, asked, no)) == (PASS, NOTHING)
