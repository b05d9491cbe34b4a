import random

import pytest
from sample_games import random_game

from outfox_engine import (
    GAMES,
    Die,
    Position,
    Record,
    Table,
    parse_event,
    parse_record,
    seeded_event,
)
from outfox_engine.games import cubed
from outfox_engine.lying import Lying
from outfox_solver.coach.review import review_seat
from outfox_web.page.model.face_entry import FaceEntry
from outfox_web.page.model.game import Game
from outfox_web.page.model.inputs import Correct, Play
from outfox_web.page.model.line import is_formality
from outfox_web.page.model.real_dice.draft import Draft, draft_for
from outfox_web.page.model.real_dice.entries import correct, earlier_lines, entries, keep_line
from outfox_web.page.model.real_dice.passive import (
    blank_dice,
    needs_all_dice,
    noted,
    possible_matches,
    still_to_read,
)
from outfox_web.storage import SavedGame
from outfox_web.storage.merging import continues

TURN = parse_record("""format: 1
roll y3 b1 g1 o1 p1 w4
take b blue
roll y3 g4 o6 p2 w3
take w yellow r1c1
roll y6 g6 o6
take o orange
done
""")


def thrown(line, rules=TURN.rules):
    return Lying.of([parse_event(line, rules)])


def events_of(draft):
    assert draft.is_complete
    return draft.lying.events(draft.before)


def lines(draft):
    return "; ".join(map(str, events_of(draft)))


def places(draft):
    return lines(draft).partition("; ")[2]


def corrected(number, line):
    return correct(TURN, entries(TURN)[number], thrown(line))


def test_typed_faces_start_at_the_first_gap_and_go_round():
    faces = FaceEntry((Die.BLUE, Die.GREEN, Die.WHITE), {Die.BLUE: 1})
    for digit in 2, 3, 4:
        faces.enter(faces.next_die, digit)
    assert faces == {Die.BLUE: 4, Die.GREEN: 2, Die.WHITE: 3}
    faces.step_back()
    faces.step_back()
    assert faces.next_die is Die.WHITE
    faces.clear()
    assert (faces.next_die, faces.missing) == (Die.BLUE, list(faces.dice))


def test_an_active_throw_is_complete_with_its_last_die():
    draft = Draft(Position.start(), Lying())
    for die in Die:
        assert not draft.is_complete
        draft.faces[die] = 2
    assert draft.is_complete
    assert lines(draft) == "roll y2 b2 g2 o2 p2 w2"


def test_the_solo_platter_is_asked_for_only_in_a_tie():
    clear = Draft(TURN.position, thrown("roll y1 b1 g2 o3 p3 w6"))
    assert clear.undecided == set()
    assert places(clear) == "platter y b g"

    tied = Draft(TURN.position, thrown("roll y1 b3 g2 o3 p3 w6"))
    assert tied.undecided == {Die.BLUE, Die.ORANGE, Die.PURPLE}
    assert not tied.is_complete
    tied.toggle(Die.PURPLE)
    assert places(tied) == "platter y g p"
    tied.toggle(Die.BLUE)
    assert places(tied) == "platter y b g"


def test_another_players_platter_takes_three_dice_or_more():
    draft = Draft(Position.start(Table(3, own_seat=1)), thrown("roll y1 b2 g3 o4 p5 w6"))
    for count, die in enumerate(reversed(Die), 1):
        draft.toggle(die)
        assert draft.is_complete == (count >= 3)


def test_a_correction_keeps_the_later_moves_and_scores_them_anew():
    correction = corrected(2, "roll y6 g6 o5")
    assert (correction.misfit, len(correction.record.events)) == (None, len(TURN.events))
    assert correction.record.position.sheet.score().orange == 5


def test_a_correction_stops_at_the_first_move_that_no_longer_holds():
    correction = corrected(1, "roll y3 g4 o6 p2 w2")
    assert len(correction.record.events) == 3
    reason = "That box needs a 3, and the die shows 2"
    assert correction.misfit == (TURN.events[3], TURN.until(3).position, reason, 4)


def test_a_line_that_a_correction_cut_short_is_kept_until_it_is_brought_back():
    game, shorter = Game(SavedGame(TURN)), corrected(1, "roll y3 g4 o6 p2 w2").record
    keep_line(game, instead=shorter)
    game.take(Correct(shorter))
    game.take(Play(shorter.position.legal_moves()[:1]))
    played_on = game.record

    game = Game(SavedGame.of(game.id, game.saved.snapshot()))
    assert earlier_lines(game) == [TURN]
    keep_line(game, instead=TURN)
    game.take(Correct(TURN))
    assert earlier_lines(game) == [played_on]


def test_a_damaged_earlier_line_is_left_out():
    game = Game(SavedGame(TURN, {"earlier_lines": [7, "nonsense", "done", str(TURN.events[0])]}))
    assert earlier_lines(game) == [TURN.until(1)]


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seats", [(1, None), (3, None), (4, 2)])
def test_any_correction_gives_a_record_that_reads_back(rules, seats):
    chance, table = random.Random(1), Table(*seats, rules)
    record = random_game(players="ABC"[: table.sheets], table=table)
    for entry in chance.sample(entries(record), 12):
        assert correct(record, entry, entry.lying).record == record
        draft = draft_for(entry.before, entry.lying)
        assert draft.lying.events(entry.before) == entry.lying.events(entry.before)
        draft.faces[chance.choice(entry.before.hand)] = chance.randint(1, 6)
        while not draft.is_complete:
            draft.toggle(chance.choice(sorted(draft.undecided)))
        result = correct(record, entry, draft.lying).record
        assert parse_record(str(result)) == result
        assert result.until(entry.start) == record.until(entry.start)
        assert result.events[entry.start] == events_of(draft)[0]


def with_die(record, die, value):
    entry = noted(record, die, dict.fromkeys(record.rules.read_with(die), value))
    return correct(record, entry, entry.lying).record


def test_another_choice_replaces_the_passive_die_and_an_extra_die_is_added():
    start = parse_record("format: 2\nown-seat: 2 of 2\nstart: round 2 turn 1\nsheet: extras 1")
    record = with_die(with_die(start, Die.YELLOW, 2), Die.GREEN, 4).play(
        parse_event("take g green")
    )
    assert not is_formality(record.position)
    assert Die.YELLOW in blank_dice(record.position)
    record = with_die(record, Die.ORANGE, 6).play(parse_event("extra o orange"))
    assert str(record).endswith("roll y? b? g4 o6 p? w?\nplatter g\ntake g green\nextra o orange\n")
    assert is_formality(record.position)
    assert blank_dice(record.position) == ()


def test_a_game_with_unread_dice_stays_the_same_game_and_is_reviewed():
    chance = random.Random(1)
    first = record = Record.new(table=Table(3, own_seat=0))
    while not (position := record.position).over:
        if moves := position.legal_moves():
            record = record.play(chance.choice(moves))
        elif dice := blank_dice(position):
            record = with_die(record, chance.choice(dice), chance.randint(1, 6))
        else:
            record = record.play(seeded_event("1", position))
    assert (first.format, record.format) == (1, 2)
    assert continues(str(record), str(first))
    assert review_seat(parse_record(str(record)), 0).end == record.position.sheet.score().total


def cubed_start(header, sheet="extras 1"):
    return parse_record(f"format: 2\ngame: cubed\n{header}\nsheet: {sheet}")


def cubed_draft(header, roll):
    return draft_for(cubed_start(header).position, thrown(roll, cubed.RULES))


def test_two_touches_lay_out_a_solo_turn_and_a_tie_takes_a_third():
    draft = cubed_draft("start: round 2 turn 2", "roll y1 t2 b3 n4 p5 w6")
    assert not draft.can_place(cubed.Die.BLUE)
    draft.toggle(cubed.Die.WHITE)
    draft.toggle(cubed.Die.BROWN)
    assert places(draft) == "platter y t b; fields w n p"
    draft.faces[cubed.Die.BLUE] = draft.faces[cubed.Die.PINK] = 3
    assert not draft.is_complete
    draft.toggle(cubed.Die.BLUE)
    assert places(draft) == "platter y t p; fields w n b"


def test_a_touch_on_any_die_of_full_fields_opens_them_again():
    for die in cubed.Die.WHITE, cubed.Die.BROWN, cubed.Die.PINK:
        draft = cubed_draft("start: round 2 turn 2", "roll y1 t2 b3 n4 p5 w6")
        for each in cubed.Die.WHITE, cubed.Die.BROWN, die:
            draft.toggle(each)
        assert not draft.is_complete


OTHERS_TURN = "own-seat: 2 of 2\nstart: round 2 turn 1"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ((None, cubed.Die.YELLOW, None), "platter t b n p w; fields - y -"),
        ((None, None, None), "platter y t b n p w"),
    ],
)
def test_another_player_may_leave_fields_empty(fields, expected):
    draft = cubed_draft(OTHERS_TURN, "roll y1 t2 b3 n4 p5 w6")
    for die in fields:
        assert not draft.is_complete
        draft.toggle(die)
    assert places(draft) == expected
    assert draft_for(draft.before, Lying.of(events_of(draft))).lying == draft.lying


def test_matching_dice_are_asked_for_only_where_they_could_add_a_cross():
    column = "turquoise r1c4 r2c4 r3c4 r4c4"
    position = cubed_start(OTHERS_TURN, f"{column}, jokers three").position
    assert possible_matches(position, cubed.Die.PINK, {cubed.Die.PINK: 2}) == {}
    assert list(possible_matches(position, cubed.Die.TURQUOISE, {cubed.Die.TURQUOISE: 4})) == [3]
    offered = possible_matches(position, cubed.Die.WHITE, {cubed.Die.WHITE: 2, cubed.Die.BLUE: 3})
    assert {value: cubed.Die.BLUE in dice for value, dice in offered.items()} == {2: False, 3: True}


def test_a_matching_die_gives_its_cross_and_an_extra_die_asks_for_all_six():
    start, die, match = cubed_start(OTHERS_TURN), cubed.Die.TURQUOISE, cubed.Die.BLUE
    assert still_to_read([die, match], cubed.RULES) == [cubed.Die.WHITE]
    entry = noted(start, die, {die: 4, match: 4, cubed.Die.WHITE: 4}, [match])
    record = correct(start, entry, entry.lying).record
    for line in "take t turquoise r1c4", "cross turquoise r2c4":
        record = record.play(parse_event(line, cubed.RULES))
    assert needs_all_dice(record.position)
    assert set(blank_dice(record.position)) == {*cubed.Die} - {match}
