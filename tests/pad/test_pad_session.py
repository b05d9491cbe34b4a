"""What touches on the pad mean, and what the form for a hint asks."""

import pytest
from pads import CUBED, TWICE, marks, pad_of
from sheets import numbers

from outfox_engine import Action, Area, Die, Phase, parse_event
from outfox_engine.games import FIRST_GAME, cubed, twice
from outfox_engine.pad import Copying, Finish, Round
from outfox_engine.pad.handover import game_from
from outfox_web.page.model.game import Game
from outfox_web.page.model.inputs import Play
from outfox_web.page.model.pad import scene, wording
from outfox_web.page.model.pad.arrows import neighbour
from outfox_web.page.model.pad.decision_draft import DecisionDraft, Stage
from outfox_web.page.model.pad.number_keys import key_rows
from outfox_web.page.model.pad.prompts import Numbers
from outfox_web.page.model.pad.session import Session
from outfox_web.storage import SavedGame, SavedPad
from outfox_web.storage.formats import Saved


def session_of(lines="", players=1, rules=FIRST_GAME):
    return Session(SavedPad(pad_of(lines, players, rules)), lambda: None)


def answers(session):
    return {answer.key: answer.entries for answer in session.prompt.answers}


def test_any_empty_box_of_a_row_opens_the_keypad_for_the_next():
    session = session_of(marks("orange", "1 2 3"))
    session.touch("orange-9")
    assert session.prompt == Numbers(Area.ORANGE, 3)
    assert key_rows(session.sheet, *session.prompt)[0].keys[4].label == "10 for a 5"
    session.type_number(5)
    assert (session.prompt, scene.status(session)) == (None, "Orange: 10 written.")


def test_the_keypad_stays_while_copying_until_the_row_is_full():
    session = session_of("copy")
    session.touch("orange-1")
    for _box in range(11):
        session.type_number(1)
    assert (session.prompt, session.sheet.sheet.score().orange) == (None, 16)


def test_an_owed_cross_is_lit_and_named():
    session = session_of(marks("blue", "5 6 7"))
    session.touch("blue-8")
    assert scene.status(session) == "Blue: 8 crossed. Still to enter: yellow cross."
    assert {key.partition("-")[0] for key in scene.sheet_scene(session).lit} == {"yellow"}
    session.ask_to_skip()
    session.enter(*answers(session)["skip"])
    assert (scene.status(session), scene.sheet_scene(session).lit) == (
        "Yellow cross skipped.",
        set(),
    )


def test_a_question_changes_nothing_until_it_is_answered():
    session = session_of(marks("purple", "4"))
    before = session.pad
    for key in "green-3", "extras":
        session.touch(key)
        assert "anyway" in answers(session)
    session.type_digit(2, None)
    session.cancel()
    session.type_digit(2, (Area.PURPLE, 7))
    assert (scene.status(session), session.pad) == ("Purple needs more than 4.", before)
    session.enter(*answers(session)["anyway"])
    assert scene.sheet_scene(session).parts()["purple-2"]["data-misfit"]


@pytest.mark.parametrize("key", ["blue-7", "green-1", "rerolls", "round-2"])
def test_a_finished_pad_asks_before_it_changes(key):
    session = session_of("finish")
    before = session.pad
    session.touch(key)
    assert session.pad == before
    session.enter(*answers(session)["anyway"])
    assert session.pad != before


def test_moves_after_a_hint_stay_on_offer_until_the_player_decides():
    def reloaded():
        return Session(Saved.of("id", saves[-1]), lambda: None)

    moves = pad_of("1 mark blue 7;round 2", players=2).entries
    saved = SavedPad(pad_of(players=2), {"offered": list(map(str, moves))})
    saves = [saved.snapshot()]
    session = Session(saved, lambda: saves.append(saved.snapshot()))
    session.look_at(1)
    session.touch("orange-1")
    session.decline()
    assert answers(session) == answers(reloaded()) == {"moves": moves}
    session.decline()
    assert session.prompt is reloaded().prompt is None
    saved.meta.offered = list(map(str, moves))
    session.enter(*moves)
    assert (reloaded().pad.entries, reloaded().prompt) == (moves, None)


def test_a_circle_takes_a_quick_second_touch_and_a_cross_no_third():
    session, is_quick = session_of(rules=TWICE), []
    for _touch in range(2):
        session.touch("yellow-r1c2")
        is_quick.append("data-repeats" in scene.sheet_scene(session).layer["yellow-r1c2"])
    assert is_quick == [True, False]


def test_a_slip_in_a_row_of_crosses_offers_the_box_that_was_meant():
    session = session_of()
    session.touch("green-2")
    assert list(map(str, answers(session)["next"])) == ["1 mark green 1"]


def test_the_eraser_lasts_one_touch_and_gives_back_an_action():
    session = session_of("1 spend rerolls")
    session.toggle_eraser()
    session.touch("rerolls")
    assert (scene.status(session), session.is_erasing) == (
        "Reroll given back. 1 reroll left.",
        False,
    )
    session.toggle_eraser()
    session.touch("blue-7")
    assert (scene.status(session), session.is_refusal) == ("That box is empty.", True)


def test_only_a_mark_with_a_chain_can_be_erased_alone():
    session = session_of(marks("blue", "2 3 4 7"))
    session.touch("blue-7")
    assert list(answers(session)) == ["erase"]
    session.touch("blue-3")
    assert list(answers(session)) == ["erase", "alone"]


def test_undo_turns_to_the_sheet_that_it_changes_and_never_ends_a_copy():
    session = session_of("copy;2 mark blue 7", players=2)
    session.undo()
    assert (session.seat, scene.status(session)) == (1, "Taken back: Blue: 7 crossed.")
    session.undo()
    assert (session.pad.is_copying, session.is_refusal) == (True, True)


def test_the_main_button_leads_through_the_rounds_of_the_table():
    session, entries = session_of("copy", players=4), []
    while entry := session.next_entry:
        session.enter(entry)
        entries.append(entry)
    assert entries == [Copying(is_on=False), Round(2), Round(3), Round(4), Finish()]


@pytest.mark.parametrize(
    ("lines", "standing"),
    [
        ("1 mark orange 5;2 mark orange 2", ("Ada", "leads by 3 points")),
        ("1 mark orange 2;1 mark purple 2;2 mark orange 4;finish", ("Bo", "wins on the best area")),
        ("1 mark orange 2;2 mark purple 2", (None, "Level at the top")),
    ],
)
def test_who_is_ahead(lines, standing):
    pad = pad_of(lines, players=2)
    assert wording.standing(pad, pad.players) == standing


def test_arrow_keys_cross_gaps_and_areas():
    moves = {
        ("yellow-r1c3", "ArrowRight"): "yellow-r2c1",
        ("yellow-r2c4", "ArrowUp"): "yellow-r1c3",
        ("blue-10", "ArrowDown"): "green-2",
        ("purple-11", "ArrowRight"): "yellow-r1c1",
    }
    assert {move: neighbour(FIRST_GAME, *move) for move in moves} == moves


def draft_of(lines="", players=1, seat=0, faces="352416", rules=FIRST_GAME):
    draft = DecisionDraft(pad_of(lines, players, rules), seat)
    draft.faces.update(zip(rules.dice, map(int, faces), strict=False))
    return draft


def position_of(draft):
    return game_from(draft.pad, draft.decision()).position


def test_a_solo_passive_turn_lays_out_its_own_platter_and_tells_of_a_tie():
    draft = draft_of()
    draft.choose_turn(1)
    assert position_of(draft).platter == (Die.YELLOW, Die.GREEN, Die.PURPLE)
    assert not draft.has_tie
    draft.faces[Die.ORANGE] = 3
    assert "tie" in draft.instruction
    draft.move(Die.YELLOW)
    draft.move(Die.ORANGE)
    assert position_of(draft).platter == (Die.GREEN, Die.ORANGE, Die.PURPLE)


def test_a_later_pick_throws_only_the_dice_in_hand():
    draft = draft_of(players=3, seat=2)
    draft.choose_stage(Stage(Phase.THROW, 1))
    assert draft.passes == 1
    for die in Die.YELLOW, Die.GREEN, Die.GREEN:
        draft.move(die)
    assert draft.passes == 0
    position = position_of(draft)
    assert (position.active, position.picks, position.platter) == (2, (Die.YELLOW,), (Die.GREEN,))


def test_a_game_is_only_a_hint_until_its_next_throw():
    draft = draft_of()
    record = game_from(draft.pad, draft.decision())
    game = Game(SavedGame(record, {"pad": {}}))
    game.take(Play((parse_event("take b blue"),)))
    assert (game.is_only_a_hint, Game(SavedGame(record)).is_only_a_hint) == (True, False)
    game.take(Play((parse_event("roll w2"),)))
    assert not game.is_only_a_hint


def test_a_bonus_needs_no_dice():
    for lines, phase in ("round 4", Phase.CHOICE), (marks("blue", "5 6 7 8"), Phase.CROSS):
        draft = draft_of(lines, faces="")
        assert (draft.asks_for_dice, draft.missing, position_of(draft).phase) == (False, [], phase)


def test_a_die_is_an_extra_die_once_a_turn():
    draft = draft_of("copy;round 2;1 mark green 4;1 spend extras")
    draft.choose_stage(Stage(Phase.EXTRAS))
    draft.toggle_used(Die.WHITE)
    assert {move.die for move in position_of(draft).legal_moves()} == {*Die, None} - {
        Die.WHITE,
        Die.GREEN,
    }


def test_a_change_of_table_starts_again_from_ones_own_turn():
    draft = draft_of()
    draft.follow(pad_of("seat 3 of 4"))
    assert (draft.turn, position_of(draft).table.own_seat, position_of(draft).active) == (2, 2, 0)


def last_line(session):
    return str(session.pad.entries[-1])


def test_a_box_is_circled_then_crossed_then_offered_for_erasing():
    session, said = session_of(rules=TWICE), []
    for _touch in range(3):
        session.touch("yellow-r1c2")
        said.append(scene.status(session))
    assert said == [
        "Yellow: 3 circled.",
        "Yellow: 3 crossed.",
        "Erase this? The total goes from 3 to 0.",
    ]


def test_a_sum_is_typed_with_one_digit_or_two():
    session = session_of(rules=TWICE)
    for digit in 1, 2, 1, 0, 2:
        session.type_digit(digit, (twice.Area.BLUE, 11))
    assert numbers(session.sheet.sheet, "blue") == (12, 10, 2)


def test_the_keypad_opens_on_the_side_that_was_touched_and_stays_there_while_copying():
    session = session_of("copy", rules=CUBED)
    session.touch("blue-12")
    keys = [key for row in key_rows(session.sheet, *session.prompt) for key in row.keys]
    assert (len(keys), [key.written for key in keys if key.is_allowed]) == (11, ["8"])
    session.type_digit(8, None)
    assert (last_line(session), session.prompt.box) == ("1 mark blue right 8", 7)


def test_halves_and_full_numbers_have_a_row_of_keys_each():
    session = session_of(rules=CUBED)
    assert len(key_rows(session.sheet, cubed.Area.PINK, 0)) == 1
    session = session_of("1 mark pink half 1;1 mark pink full 1", rules=CUBED)
    session.type_digit(5, (cubed.Area.PINK, 9))
    labels = [answer.label for answer in session.prompt.answers]
    assert labels == ["3 for a 5 or 6, blue “?”", "10 for a 5"]
    session.enter(*answers(session)["way-0"])
    assert scene.status(session) == "Pink: 3 written. Still to enter: blue “?”."


def test_the_pad_asks_which_joker_only_if_there_is_a_choice():
    session = session_of("round 3;" + marks("brown", "1 2"), rules=CUBED)
    session.touch("jokers")
    assert list(answers(session)) == ["joker-3", "joker-4"]
    session.enter(*answers(session)["joker-4"])
    spots = scene.sheet_scene(session).layer
    assert (spots["jokers-1"]["data-spent"], spots["jokers-2"]["data-spent"]) == (False, True)
    session.touch("jokers")
    assert last_line(session) == "1 spend jokers 3"
    session.touch("jokers")
    assert scene.status(session) == "You have no joker left. Which one anyway?"
    assert list(answers(session)) == ["joker-5", "joker-6", "joker-any"]


def test_a_cross_that_may_be_a_matching_die_or_the_bonus_is_asked_about():
    for key, is_asked in ("turquoise-r5c2", True), ("turquoise-r5c3", False):
        session = session_of(marks("turquoise", "r4c1 r4c2"), rules=CUBED)
        session.touch(key)
        assert bool(session.prompt) == is_asked


def test_a_hint_for_a_return_needs_only_the_dice_that_lie_still():
    draft = draft_of("round 3", faces="42", rules=TWICE)
    assert not draft.offers_return
    draft.choose_stage(Stage(Phase.THROW, 1))
    draft.wants_return = True
    for die in twice.Die.SILVER, twice.Die.YELLOW, twice.Die.YELLOW:
        draft.move(die)
    assert (draft.offers_return, draft.missing) == (True, [])
    assert [move.action for move in position_of(draft).legal_moves()] == [
        Action.RETURN,
        Action.READY,
    ]


def test_dice_go_on_the_fields_in_the_order_in_which_they_are_touched():
    draft = draft_of(rules=CUBED)
    draft.choose_turn(1)
    order = cubed.Die.WHITE, cubed.Die.TURQUOISE, cubed.Die.BROWN
    for die in order:
        draft.move(die)
    assert position_of(draft).picks == order
