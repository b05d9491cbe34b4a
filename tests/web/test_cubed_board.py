"""What the board shows and says of the moves that only Clever Cubed has."""

from outfox_engine import parse_event, parse_record
from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games.cubed import RULES, Die
from outfox_web.jobs.advice import AdviceResult, RatedMove
from outfox_web.page.model.board.instructions import instruction
from outfox_web.page.model.board.scene import Highlight, Scene
from outfox_web.page.model.board.selection import NOTHING, Selection
from outfox_web.page.model.board.sheet_scene import SheetScene
from outfox_web.page.model.board.touch import interpret
from outfox_web.page.model.words import describe
from outfox_web.page.parts.hints.rows import hint_rows

THROW = "roll y2 t3 b4 n1 p5 w3"


def position_with(sheet, *lines):
    position = parse_record("format: 2\ngame: cubed").position
    position = position.with_sheet(0, parse_sheet(sheet, RULES))
    for line in lines:
        position = position.play(parse_event(line, RULES))
    return position


def touched(position, *keys):
    meaning = NOTHING
    for key in keys:
        meaning = interpret(position, meaning, key)
    return meaning


def test_jokers_show_only_once_a_die_is_held_and_light_no_box_until_chosen():
    position = position_with("jokers three five", THROW)
    assert not Scene(position, 0, True).options()
    scene = Scene(position, 0, True, Selection(Die.YELLOW))
    assert list(scene.options()) == ["joker-3", "joker-5"]
    assert scene.on_sheet().lit == {"yellow-r1c2"}
    assert str(touched(position, "die-y", "die-y")) == "take y yellow r1c2"
    assert str(touched(position, "die-y", "joker-5", "yellow-r1c5")).endswith("r1c5 joker 5")
    assert touched(position, "die-y", "joker-5", "joker-5") == Selection(Die.YELLOW)


def test_a_box_that_needs_a_joker_selects_it_and_spends_nothing():
    position = position_with("jokers three", THROW)
    assert touched(position, "die-y", "yellow-r1c3") == Selection(Die.YELLOW, 3)
    assert touched(position, "die-y", "yellow-r1c4").reason.startswith("That box needs a 4")
    assert "only with a joker" in instruction(position, Selection(Die.BLUE))


def test_the_track_crosses_the_joker_that_was_spent():
    position = position_with("jokers three four five", THROW, "take y yellow r1c4 joker 4")
    parts = SheetScene(position.sheet).parts()
    assert [parts[f"jokers-{place}"]["data-spent"] for place in (1, 2, 3)] == [False, True, False]
    assert parts["jokers"]["aria-label"] == "2 jokers left: 3, 5"


def test_a_hint_lists_one_joker_for_each_die_and_area():
    position = position_with("jokers three four five six any", THROW)
    moves = position.legal_moves()
    options = tuple(RatedMove(move, 400 - rank, tied=not rank) for rank, move in enumerate(moves))
    listed = [row.move for row in hint_rows(position, AdviceResult(options, False, (), 0.5))]
    jokers = [(move.die, move.area) for move in listed if move.joker]
    assert sorted(jokers) == sorted({(move.die, move.area) for move in moves if move.joker})
    assert [move for move in listed if not move.joker] == [m for m in moves if not m.joker]


def test_a_hint_leaves_out_a_joker_that_writes_the_same_as_the_die():
    position = position_with("pink half 1, jokers six", THROW)
    lines = "take p pink half", "take p pink half joker 6", "take p pink full joker 6"
    options = tuple(RatedMove(parse_event(line, RULES), 400, tied=True) for line in lines)
    rows = hint_rows(position, AdviceResult(options, False, (), 0.5))
    assert [describe(row.move, position) for row in rows] == [
        "Take the pink 5 halved to 3",
        "Take the pink 5 with joker 6 in full for 6",
    ]


def test_a_die_that_fits_only_with_a_joker_says_so():
    controls = Scene(position_with("jokers three five", THROW), 0, True).controls()
    assert [key for key, part in controls.items() if part.get("data-needs-joker")] == ["die-b"]
    assert controls["die-b"]["aria-label"] == "blue 4, only with a joker"


def test_a_die_with_many_moves_is_tagged_with_the_first_three():
    position = position_with("", THROW)
    moves = [move for move in position.legal_moves() if move.die is Die.WHITE]
    rings = tuple(Highlight(move, "other", str(rank)) for rank, move in enumerate(moves, 1))
    assert Scene(position, 0, True, highlights=rings).controls()["die-w"]["data-label"] == "1·2·3…"


def test_a_die_that_can_be_halved_asks_at_once_and_names_the_bonus_at_stake():
    position = position_with("pink half 1 half 1", THROW)
    options = Scene(position, 0, True, Selection(Die.PINK)).options()
    assert [each["aria-label"] for each in options.values()] == [
        "Take the pink 5 halved to 3. Bonus: blue “?”.",
        "Take the pink 5 in full for 10",
    ]


def test_matching_dice_are_pointed_out():
    position = position_with("", "roll y3 t3 b4 n1 p5 w3", "take y yellow r1c3", "roll t3 b4 p4 w1")
    held = Selection(Die.TURQUOISE)
    controls = Scene(position, 0, True, held).controls()
    assert controls["die-y"]["data-matching"]
    assert controls["die-y"]["aria-label"] == "yellow 3, on field I"
    assert "make it 2 crosses" in instruction(position, held)


def test_each_side_shows_what_fits_and_a_passed_box_is_gone():
    position = position_with("blue left 6 5, brown 1 3", THROW)
    parts = SheetScene(position.sheet).parts()
    assert (parts["print-blue-4"]["text"], parts["print-blue-7"]["text"]) == ("4/7", "8")
    assert parts["brown-2"]["aria-label"] == "Brown 5, box 2: passed over"
    assert parts["bonus-brown-2"]["data-missed"]
    move = parse_event("take w blue left", RULES)
    assert describe(move, position) == "Take the white 3 as blue for the sum 7 on the left"
