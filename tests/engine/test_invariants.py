"""What holds in every game, at every table."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outfox_engine import (
    Action,
    Area,
    Bonus,
    Die,
    IllegalMoveError,
    Move,
    Phase,
    Record,
    Table,
    layout,
    parse_event,
    parse_record,
    seeded_event,
)

TABLES = [Table(1), Table(2), Table(3), Table(4), Table(2, own_seat=0), Table(4, own_seat=2)]
ANY_MOVE = st.builds(
    Move,
    st.sampled_from(Action),
    st.none() | st.sampled_from(Die),
    st.none() | st.sampled_from(Area),
    st.none() | st.integers(-1, 17),
)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=30)


@st.composite
def games(draw):
    table, seed = draw(st.sampled_from(TABLES)), draw(st.integers(0, 10**6))
    rng = random.Random(seed)
    record = Record.new([f"P{seat}" for seat in range(table.sheets)], str(seed), table)
    while not record.position.over:
        moves = record.position.legal_moves()
        event = rng.choice(moves) if moves else seeded_event(record.seed, record.position)
        record = record.play(event)
    return record


@seeded
@given(games())
def test_each_die_is_in_one_place(record):
    for position in record.positions():
        taken = [die for die in position.picks if die is not None]
        assert sorted([*position.hand, *taken, *position.platter]) == list(Die)


@seeded
@given(games())
def test_tracks_hold_exactly_what_the_sheet_has_earned(record):
    for position in record.positions():
        gifts = [bonus for when, bonus in layout.ROUND_BONUSES.items() if when <= position.round]
        for sheet in position.sheets:
            earned = gifts + [prize.bonus for prize in layout.PRIZES if sheet.has_earned(prize)]
            assert sheet.foxes == earned.count(Bonus.FOX)
            assert 0 <= sheet.rerolls_spent <= sheet.rerolls_earned == earned.count(Bonus.REROLL)
            assert 0 <= sheet.extras_spent <= sheet.extras_earned == earned.count(Bonus.EXTRA_DIE)


@seeded
@given(games())
def test_scores_never_fall_and_only_the_mover_marks(record):
    positions = list(record.positions())
    for before, event, after in zip(positions, record.events, positions[1:], strict=False):
        for seat, (old, new) in enumerate(zip(before.sheets, after.sheets, strict=True)):
            gain = new.score().total - old.score().total
            assert gain >= 0 if seat == before.mover else gain == 0
        if isinstance(event, Move) and event.area is not None:
            assert before.marks(event)[-1].sheet == after.sheets[before.mover]


@seeded
@given(games())
def test_every_seat_plays_every_turn(record):
    table = record.table
    assert list(map(str, record.events)).count("done") == table.rounds * table.turns * table.sheets
    assert record.position.winners()


@seeded
@given(games())
def test_text_reads_back(record):
    assert parse_record(str(record)) == record
    for position in record.positions():
        for move in position.legal_moves():
            assert parse_event(str(move)) == move


@seeded
@given(games(), st.lists(ANY_MOVE, min_size=5, max_size=5))
def test_whatever_is_not_legal_is_refused_with_a_reason(record, moves):
    for position in record.positions():
        legal = position.legal_moves()
        assert bool(legal) == (position.phase not in {Phase.THROW, Phase.PLATTER, Phase.OVER})
        for move in set(moves) - set(legal):
            with pytest.raises(IllegalMoveError, match=r"\w+ \w+"):
                position.play(move)
        for die in Die:
            assert (position.why_not_die(die) is None) == any(move.die is die for move in legal)


def test_the_sheet_prints_seven_rerolls_seven_extra_dice_and_five_foxes():
    bonuses = [*layout.ROUND_BONUSES.values(), *(prize.bonus for prize in layout.PRIZES)]
    assert [bonuses.count(bonus) for bonus in (Bonus.REROLL, Bonus.EXTRA_DIE, Bonus.FOX)] == [
        7,
        7,
        5,
    ]
