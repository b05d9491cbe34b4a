"""The planner in games that were set up from paper, and in games that it has no model of."""

import random

import pytest
from planner_cases import assert_best, random_sheet
from sheets import sheet_of

from outfox_engine import GAMES, Die, Phase, Record, Table, parse_record, seeded_event
from outfox_engine.lying import Lying
from outfox_engine.starts import Moment, Start
from outfox_solver.planner import games
from outfox_solver.planner.areas import MODELS
from outfox_solver.planner.games import OPEN_DICE_GAMES, PLANNED_GAMES, NoPlannerError
from outfox_solver.planner.lines import throw_remains
from outfox_solver.planner.native import best_line
from outfox_solver.planner.throws import Throws, seeded_last_round

LATE_SHEET = "blue 2 3 4 5 6 7 9 10 11, green 1, purple 2 4 5"
AFTER_PICKS = "dice: taken y6 b5 g4, platter o1 p2 w3"


def read(lines):
    return parse_record(f"format: 2; seed: paper; {lines}".replace("; ", "\n"))


def random_start(rng):
    """A moment in the middle of a turn, at which a mark may be owed."""
    sheet = random_sheet(rng, crowded=True)
    sheet = sheet._replace(earned=(sheet.rerolls, rng.randrange(3), 0, 0))
    for area in sheet.rules.owed_areas:
        if not sheet.is_full(area) and rng.random() < 0.4:
            sheet = sheet.collect(sheet.rules.free_marks[area])
    thrown = {die: rng.randint(1, 6) for die in rng.sample(list(Die), len(Die))}
    dice, faces = tuple(thrown), tuple(map(thrown.get, Die))
    moment, lying = rng.choice(
        [
            (Moment(6, 0, pick=2), Lying(faces, dice[:1], dice[1:3])),
            (Moment(6, 0, Phase.EXTRAS), Lying(faces, dice[:2], dice[2:], (rng.choice(dice),))),
            (Moment(6, 1, Phase.PASSIVE_PICK), Lying(faces, dice[:3], dice[3:])),
        ]
    )
    return Record.new(table=Table(2, own_seat=0), start=Start(moment, (sheet,), lying)).position


def test_lines_from_the_middle_of_a_turn_agree_with_exhaustive_search():
    rng = random.Random(4)
    for number in range(40):
        position = random_start(rng)
        if position.phase is Phase.THROW:
            position = position.play(seeded_event(str(number), position))
        assert_best(position)


def test_more_marks_can_be_owed_than_a_played_game_ever_owes():
    blue = "blue 2 3 4 5 6 7, owed" + " blue" * 5
    record = read(f"start: round 6 turn 1; sheet: {blue}" + " yellow" * 4)
    plan = best_line(record.position)
    assert (len(plan.line) >= 9, plan.proven) == (True, True)


def test_a_full_sheet_passes_the_choice_of_round_4():
    yellow, blue = (area.kind.all_boxes for area in sheet_of().rules.areas[:2])
    full = sheet_of(yellow=yellow, blue=blue, green=11, orange=(6,) * 11, purple=(6,) * 11)
    record = Record.new(start=Start(Moment(4, 0, Phase.CHOICE), (full,)))
    assert list(map(str, assert_best(record.position).line)) == ["pass"]


def test_no_throw_remains_when_an_owed_mark_comes_before_a_passive_pick():
    record = read(f"start: round 6 turn 2 passive; {AFTER_PICKS}; sheet: owed blue")
    assert not throw_remains(record.position)


@pytest.mark.parametrize(
    "start",
    [
        "turn 1 pick 3; dice: taken y2 b3, platter g1",
        f"turn 1 extras; {AFTER_PICKS}",
        "turn 2",
    ],
)
@pytest.mark.parametrize("more", ["rerolls 1", "owed blue"])
def test_open_dice_go_on_from_where_the_last_round_was_set_up(start, more):
    record = seeded_last_round(read(f"start: round 6 {start}; sheet: {LATE_SHEET}, {more}"))
    assert_best(record.position, Throws.noted_in(parse_record(str(record))))


def test_there_are_no_open_dice_after_the_last_throw():
    record = read(f"start: round 6 turn 2 passive; {AFTER_PICKS}; sheet:")
    assert seeded_last_round(record) is None


def test_each_planned_game_has_a_model_for_each_area():
    assert {type(area.kind) for rules in PLANNED_GAMES for area in rules.areas} == MODELS.keys()


@pytest.mark.parametrize("game", [key for key in GAMES if GAMES[key] not in OPEN_DICE_GAMES])
def test_the_sequels_have_no_open_dice(game):
    assert seeded_last_round(read(f"game: {game}; start: round 6 turn 1; sheet:")) is None


def test_a_game_without_a_model_is_refused(monkeypatch):
    monkeypatch.setattr(games, "PLANNED_GAMES", ())
    with pytest.raises(NoPlannerError, match="has no planner yet"):
        best_line(read(f"start: round 6 turn 2 passive; {AFTER_PICKS}; sheet:").position)
