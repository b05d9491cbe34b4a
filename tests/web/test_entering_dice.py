import random

import pytest
from sample_games import random_game

from outfox_engine import Die, Position, Table, parse_event, parse_record
from outfox_web.page.features.real_dice.draft import Draft
from outfox_web.page.features.real_dice.earlier_lines import earlier_lines, keep_line
from outfox_web.page.features.real_dice.entries import correct, entries
from outfox_web.page.game import Game
from outfox_web.storage import SavedGame

TURN = parse_record("""format: 1
roll y3 b1 g1 o1 p1 w4
take b blue
roll y3 g4 o6 p2 w3
take w yellow r1c1
roll y6 g6 o6
take o orange
done
""")


def corrected(number, line):
    return correct(TURN, entries(TURN)[number], parse_event(line), None)


def test_an_active_throw_is_complete_with_its_last_die():
    draft = Draft(Position.start())
    for die in Die:
        assert not draft.is_complete
        draft.values[die] = 2
    assert draft.is_complete
    assert draft.platter is None


def test_the_solo_platter_is_asked_for_only_in_a_tie():
    clear = Draft(TURN.position, parse_event("roll y1 b1 g2 o3 p3 w6"))
    assert clear.undecided == set()
    assert str(clear.platter) == "platter y b g"

    tied = Draft(TURN.position, parse_event("roll y1 b3 g2 o3 p3 w6"))
    assert tied.undecided == {Die.BLUE, Die.ORANGE, Die.PURPLE}
    assert not tied.is_complete
    tied.toggle(Die.PURPLE)
    assert str(tied.platter) == "platter y g p"
    tied.toggle(Die.BLUE)
    assert str(tied.platter) == "platter y b g"


def test_another_players_platter_takes_three_dice_or_more():
    draft = Draft(Position.start(Table(3, own_seat=1)), parse_event("roll y1 b2 g3 o4 p5 w6"))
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
    game.replace_record(shorter)
    game.play(shorter.position.legal_moves()[0])
    played_on = game.record

    game = Game(SavedGame.of(game.id, game.saved.snapshot()))
    assert earlier_lines(game) == [TURN]
    keep_line(game, instead=TURN)
    game.replace_record(TURN)
    assert earlier_lines(game) == [played_on]


def test_a_damaged_earlier_line_is_left_out():
    game = Game(SavedGame(TURN, {"earlier_lines": [7, "nonsense", "done", str(TURN.events[0])]}))
    assert earlier_lines(game) == [TURN.until(1)]


@pytest.mark.parametrize("table", [Table(1), Table(3), Table(4, own_seat=2)])
def test_any_correction_gives_a_record_that_reads_back(table):
    chance = random.Random(1)
    record = random_game(players="ABC"[: table.sheets], table=table)
    for entry in chance.sample(entries(record), 12):
        assert correct(record, entry, entry.roll, entry.platter).record == record
        draft = Draft(entry.before, entry.roll, entry.platter)
        draft.values[chance.choice(entry.roll.dice)] = chance.randint(1, 6)
        while not draft.is_complete:
            draft.toggle(chance.choice(sorted(draft.undecided)))
        result = correct(record, entry, draft.roll, draft.platter).record
        assert parse_record(str(result)) == result
        assert result.events[: entry.start + 1] == (*record.events[: entry.start], draft.roll)
