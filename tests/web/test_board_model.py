"""The board without a browser: what it shows, and what touches mean."""

import random
import re

import pytest

from outfox_engine import (
    Action,
    Area,
    Die,
    Move,
    Phase,
    Position,
    Table,
    parse_record,
    seeded_event,
)
from outfox_engine.games import FIRST_GAME
from outfox_web.page.model.board import keys, markup
from outfox_web.page.model.board.instructions import instruction
from outfox_web.page.model.board.scene import Highlight, Scene
from outfox_web.page.model.board.selection import NOTHING, Selection
from outfox_web.page.model.board.touch import Refusal, interpret, move_keys
from outfox_web.page.model.editions import EDITIONS
from outfox_web.page.model.words import describe, recount, split_name


def position_after(*lines):
    return parse_record("\n".join(["format: 1", *lines])).position


def random_positions(players, seed, rules=FIRST_GAME):
    choices = random.Random(seed)
    position = Position.start(Table(players, rules=rules))
    while not position.over:
        yield position
        moves = position.legal_moves()
        marks = [move for move in moves if move.area is not None] or moves
        position = position.play(choices.choice(marks) if moves else seeded_event(seed, position))
    yield position


def some_games(rules):
    tables = (1, "a"), (1, "b"), (4, "c")
    return [position for table in tables for position in random_positions(*table, rules)]


BY_GAME = {edition.rules.key: some_games(edition.rules) for edition in EDITIONS}
POSITIONS = BY_GAME[FIRST_GAME.key]
each_game = pytest.mark.parametrize("positions", BY_GAME.values(), ids=BY_GAME)
THROWN = position_after("roll y3 b1 g2 o6 p5 w4")


def parts_of(scene):
    return scene.on_sheet().parts() | scene.controls()


def having(parts, attribute):
    return {key for key, attributes in parts.items() if attributes.get(attribute)}


@each_game
def test_the_touches_of_every_legal_move_make_it(positions):
    for position in positions[::2]:
        for move in position.legal_moves():
            meaning = NOTHING
            for key in move_keys(position, move):
                meaning = interpret(position, meaning, key)
            assert position.after(meaning) == position.after(move)


@each_game
def test_only_lit_boxes_lead_to_a_move_and_each_refusal_has_a_reason(positions):
    rules = positions[0].rules
    for position in positions[::7]:
        meanings = [interpret(position, NOTHING, key) for key in keys.dice(rules)]
        for selection in [NOTHING, *(each for each in meanings if isinstance(each, Selection))]:
            lit = having(parts_of(Scene(position, position.mover, True, selection)), "data-lit")
            for key in keys.boxes(rules):
                meaning = interpret(position, selection, key)
                if isinstance(meaning, Move):
                    assert meaning in position.legal_moves()
                    assert key in lit
                elif key not in lit and not getattr(meaning, "joker", None):
                    assert meaning.reason


def test_a_second_touch_places_a_die_only_where_it_has_one_place():
    blue = Selection(Die.BLUE)
    assert interpret(THROWN, blue, "die-b") == Move(Action.TAKE, Die.BLUE, Area.BLUE)
    assert interpret(THROWN, blue, "die-g") == Selection(Die.GREEN)
    assert interpret(THROWN, Selection(Die.YELLOW), "die-y") == NOTHING


@each_game
def test_no_two_moves_of_a_decision_read_alike(positions):
    for position in positions:
        moves = position.legal_moves()
        for words in (describe, recount):
            assert len({words(move, position) for move in moves}) == len(moves)
        assert instruction(position).endswith((".", "?"))


@each_game
def test_the_markup_has_every_part_of_a_scene_and_prints_every_bonus(positions):
    rules = positions[0].rules
    printed = re.findall(r'data-key="([^"]+)"', markup.sheet(rules) + markup.controls(rules))
    assert len(printed) == len(set(printed))
    assert set(map(keys.prize_key, rules.prizes)) <= set(printed)
    for position in positions[::20]:
        scene = Scene(position, 0, playable=True)
        assert {*parts_of(scene), *scene.places().values()} <= set(printed)


@pytest.mark.parametrize(
    ("die", "key", "reason"),
    [
        (None, "green-1", "Touch a die first, then its box"),
        (Die.WHITE, "blue-7", "Blue and white make 5: that is your box"),
        (Die.ORANGE, "orange-4", "Orange is filled from left to right"),
        (Die.GREEN, "purple-1", "Green can only be marked in its own area"),
        (Die.YELLOW, "yellow-r1c2", "That box needs a 6, and the die shows 3"),
    ],
)
def test_a_wrong_box_is_refused_with_its_reason(die, key, reason):
    assert interpret(THROWN, Selection(die), key) == Refusal(reason)


def test_a_touched_die_lights_its_boxes_and_shows_what_goes_to_the_platter():
    parts = parts_of(Scene(THROWN, 0, playable=True, selection=Selection(Die.WHITE)))
    yellow = {"yellow-r3c4", "yellow-r4c3"}
    assert having(parts, "data-lit") == yellow | {"blue-5", "green-1", "orange-1", "purple-1"}
    assert having(parts, "data-leaving") == {"die-y", "die-b", "die-g"}
    assert interpret(THROWN, Selection(Die.WHITE), "die-w") == NOTHING


def test_tracks_are_circled_when_earned_and_crossed_when_spent():
    before = parts_of(Scene(THROWN, 0))["rerolls-1"]
    after = parts_of(Scene(position_after("roll y3 b1 g2 o6 p5 w4", "reroll"), 0))["rerolls-1"]
    assert before == {"data-earned": True, "data-spent": False}
    assert after == {"data-earned": True, "data-spent": True}


def test_a_hint_for_the_white_die_names_and_marks_that_die_and_the_exact_box():
    moves = Move(THROWN.legal_moves()[0].action, Die.WHITE, Area.BLUE), THROWN.legal_moves()[1]
    assert [describe(move, THROWN) for move in moves] == [
        "Take the white 4 to cross the blue 5",
        "Take the yellow 3 in row 4",
    ]
    highlights = Highlight(moves[0], "best", "1"), Highlight(moves[1], "other", "2")
    parts = parts_of(Scene(THROWN, 0, highlights=highlights))
    labels = {key: parts[key]["data-label"] for key in having(parts, "data-hint")}
    assert labels == {"die-w": "1", "blue-5": "1", "die-y": "2", "yellow-r4c2": "2"}
    holding_white = parts_of(Scene(THROWN, 0, True, Selection(Die.WHITE), highlights))
    assert having(holding_white, "data-hint") == {"die-w", "blue-5"}


def test_later_steps_of_a_line_are_marked_where_they_will_fall():
    position = next(p for p in POSITIONS if p.phase is Phase.PASSIVE_PICK and p.sheet.extras)
    first = position.legal_moves()[0]
    second = position.after(first).legal_moves()[0]
    highlights = (Highlight(second, "best", "2", position.after(first)),)
    parts = parts_of(Scene(position, position.mover, highlights=highlights))
    assert parts[move_keys(position.after(first), second)[-1]]["data-label"] == "2"


def test_another_players_sheet_shows_no_lit_box_or_hint():
    position = next(p for p in POSITIONS if p.phase is Phase.CHOICE and len(p.sheets) > 1)
    hint = (Highlight(position.legal_moves()[0]),)
    parts = parts_of(Scene(position, position.mover + 1, playable=True, highlights=hint))
    assert not having(parts, "data-lit") | having(parts, "data-hint")


@pytest.mark.parametrize(
    ("name", "other", "parts"),
    [
        ("Alexander", "Alexandra", ("Alexand", "er")),
        ("Alexandr", "Alexandra", ("Alexand", "r")),
        ("Anna Lena Meyer", "Anna Maria Meyer", ("Anna ", "Lena Meyer")),
        ("Valerie\u0301", "Valerie", ("Valeri", "e\u0301")),
        ("Adalbert", "Ada", ("", "Adalbert")),
        ("Alexander", "Alexander", ("", "Alexander")),
    ],
)
def test_a_name_is_split_where_it_starts_to_differ(name, other, parts):
    assert split_name(name, [name, other, "Bo"]) == parts
