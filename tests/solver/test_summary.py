"""The sentences that open a review."""

import re
from types import SimpleNamespace

import pytest

from outfox_engine import Area, Record, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import advise
from outfox_solver.coach.review import review_seat
from outfox_solver.coach.summary import _costliest_part, _Slip, summarise
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game


def summary_of(record, seat=0):
    return summarise(record, seat, review_seat(record, seat).verdicts)


@pytest.mark.parametrize("levels", [[Level.BEGINNER], [Level.GOOD, Level.FULL]], ids=len)
def test_it_opens_with_the_colour_that_capped_the_foxes(levels):
    record = play_game("summary", levels, FIRST_GAME)
    for seat, sheet in enumerate(record.position.sheets):
        text, score = summary_of(record, seat), sheet.score()
        assert 2 <= text.count(".") <= 3
        colour, foxes, worth = re.match(
            r"(\w+) capped the (\w+) fox(?:es)? at (\d+)", text
        ).groups()
        assert score.areas[Area[colour.upper()]] == int(worth) == score.fox_worth
        assert foxes.replace("one", "1") == str(score.foxes)
        assert ("next to no points" in text) == (levels[seat] is Level.FULL)


def test_it_names_the_round_in_which_that_colour_was_given_up():
    record = Record.new(seed="neglect")
    while not (position := record.position).over:
        moves = [option.move for option in advise(position).options]
        if position.round >= 5:
            moves.sort(key=lambda move: move.area is Area.YELLOW)
        record = record.play(moves[0] if moves else seeded_event("neglect", position))
    assert re.match(
        r"Yellow capped .*\. The moves of round [56] cost yellow most", summary_of(record)
    )


@pytest.mark.parametrize(
    ("from_foxes", "lost", "ending"),
    [
        (14, 12, "about 14 points from foxes, more than anywhere else."),
        (14, 3, "about 14 points from foxes, and won most of that back elsewhere."),
        (14, 1, "next to no points against the hints."),
        (0, 30, "about 30 points in all."),
    ],
)
def test_the_costliest_part_never_contradicts_the_points_lost(from_foxes, lost, ending):
    best, played = (SimpleNamespace(parts=(0, 0, 0, 0, 0, each)) for each in (from_foxes, 0))
    assert _costliest_part(tuple(Area), [_Slip(1, best, played)], lost).endswith(ending)


def test_an_unfinished_game_is_told_by_where_it_is_heading():
    record = play_game("summary", [Level.BEGINNER], FIRST_GAME).until(40)
    total = review_seat(record, 0).total
    stated = re.match(r"This sheet is heading for about (\d+) points", summary_of(record))[1]
    assert int(stated) == pytest.approx(total, abs=1)
    assert summary_of(Record.new()).count(".") == 1
