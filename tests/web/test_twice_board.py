"""What the board shows and says of the moves that only Twice as Clever has."""

from sheets import sheet_of

from outfox_engine import READY, parse_event, parse_record
from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games.twice import RULES, Die
from outfox_web.page.model.board.instructions import instruction
from outfox_web.page.model.board.scene import Scene
from outfox_web.page.model.board.selection import NOTHING, Selection
from outfox_web.page.model.board.sheet_scene import SheetScene
from outfox_web.page.model.board.touch import closing_move, interpret
from outfox_web.page.model.line import Line
from outfox_web.page.model.story import deed
from outfox_web.page.model.words import describe

THROW = "roll s4 y1 b3 g4 p6 w3"


def record_of(*lines):
    return parse_record("\n".join(["format: 2", "game: twice", *lines]))


def having(scene, attribute):
    parts = scene.on_sheet().parts() | scene.controls()
    return {key for key, attributes in parts.items() if attributes.get(attribute)}


def test_a_sweep_is_shown_beforehand_and_told_afterwards():
    position, silver = record_of(THROW).position, Selection(Die.SILVER)
    assert having(Scene(position, 0, True, silver), "data-swept") == {"silver-r1c1", "silver-r2c3"}
    assert "3 lower dice are crossed too" in instruction(position, silver)

    record = record_of(THROW, "take s silver r4c4")
    told = deed(Line.of(record), 1)
    assert (told.text, told.bonuses) == ("Took the silver 4 in row 4. Swept: yellow 1, blue 3", ())
    assert instruction(record.position) == "The swept 3 is crossed too: choose its row."
    assert str(interpret(record.position, NOTHING, "silver-r1c3")) == "cross silver r1c3"


def test_a_box_is_circled_before_it_is_crossed():
    parts = SheetScene(parse_sheet("yellow r1c2 r1c2 r1c4", RULES)).parts()
    assert parts["yellow-r1c2"]["aria-label"] == "Yellow 3, row 1, column 2: crossed"
    assert parts["yellow-r1c4"]["aria-label"] == "Yellow 6, row 1, column 4: circled"
    position = record_of(
        "roll s1 y3 b3 g4 p6 w3", "take y yellow r1c2", "roll b1 g1 p1 w3"
    ).position
    moves = (parse_event(f"take w yellow {box}", RULES) for box in ("r1c2", "r3c4"))
    assert [describe(move, position) for move in moves] == [
        "Take the white 3 as yellow for a cross in row 1",
        "Take the white 3 as yellow for a circle in row 3",
    ]


def test_pairs_show_their_points_and_a_low_number_misses_its_bonus():
    parts = SheetScene(sheet_of(rules=RULES, green=(2, 10, 12), pink=(1, 1, 1, 3))).parts()
    assert [parts[f"pair-green-{pair}"]["text"] for pair in (1, 2)] == ["= −8", "="]
    assert parts["bonus-pink-3"]["aria-label"] == "Pink box 3 earns: reroll (missed)"
    assert parts["bonus-pink-4"]["data-earned"]


def test_a_free_number_is_chosen_from_those_that_fit():
    position = record_of(THROW).position
    position = position._go_on(parse_sheet("blue 4, owed blue", RULES), position.phase)
    options = Scene(position, 0, True).options()
    assert [each["aria-label"] for each in options.values()] == [
        f"Write the blue {number}" for number in (2, 3, 4)
    ]
    assert str(interpret(position, NOTHING, list(options)[1])) == "bonus blue 3"


def test_one_touch_returns_a_die_and_the_main_button_throws():
    position = record_of(THROW).position.with_sheet(0, parse_sheet("returns 1", RULES))
    position = position.play(parse_event("take g green", RULES))
    scene = Scene(position, 0, True)
    assert having(scene, "data-returnable") == {"die-y", "die-b", "die-w"}
    assert str(interpret(position, NOTHING, "die-b")) == "return b"
    assert (closing_move(position), scene.controls()["primary"]["text"]) == (READY, "Throw")
