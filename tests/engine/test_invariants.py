"""What holds in every game, at every table."""

import random
import re
from functools import cache, lru_cache
from itertools import chain, pairwise

import pytest
from engine_cases import TABLES, random_games, table_name

from outfox_engine import (
    DONE,
    GAMES,
    Action,
    IllegalMoveError,
    Move,
    Phase,
    Position,
    Track,
    parse_event,
    parse_record,
)
from outfox_engine.areas.difference_row import DifferenceRow

WITHOUT_MOVES = {Phase.THROW, Phase.PLATTER, Phase.FIELDS, Phase.OVER}
A_SENTENCE = re.compile("[^{}]+ [^{}]+")


@pytest.fixture(params=TABLES, ids=table_name)
def games(request):
    return random_games(request.param)


@cache
def _positions(table):
    return [list(record.positions()) for record in random_games(table)]


def positions_of(games):
    """These are the first of a table's games."""
    return chain(*_positions(games[0].table)[: len(games)])


def moves_of(games):
    """Each move with the positions before and after it."""
    for record, positions in zip(games, _positions(games[0].table), strict=True):
        for event, (before, after) in zip(record.events, pairwise(positions), strict=True):
            if isinstance(event, Move):
                yield before, event, after


def refusal_of(position, move):
    try:
        position.play(move)
    except IllegalMoveError as refusal:
        return str(refusal)
    return ""


def test_each_die_is_in_one_place(games):
    for position in positions_of(games):
        taken = [die for die in position.picks if die is not None]
        assert sorted([*position.hand, *taken, *position.platter]) == list(position.rules.dice)


def test_tracks_hold_exactly_what_the_sheet_has_earned(games):
    for position in positions_of(games):
        rules, sheet = position.rules, position.sheet
        prizes = [*rules.prizes, *rules.track_prizes.values()]
        earned = [bonus for when, bonus in rules.round_bonuses.items() if when <= position.round]
        earned += [prize.bonus for prize in prizes if sheet.has_earned(prize)]
        assert sheet.foxes == sum(bonus.is_fox for bonus in earned)
        for track in Track:
            circled = sum(bonus.track is track for bonus in earned)
            assert 0 <= sheet.spent[track] <= sheet.earned[track] == circled


def test_only_the_mover_marks_and_marks_stay(games):
    for before, move, after in moves_of(games):
        for seat, (old, new) in enumerate(zip(before.sheets, after.sheets, strict=True)):
            marks_something = seat == before.mover and move.area is not None
            assert (old.marks != new.marks) == marks_something
            assert not any(old.marked(area) & ~new.marked(area) for area in before.rules.areas)
        if move.area is not None:
            assert before.marks(move)[-1].sheet == after.sheets[before.mover]


def test_only_a_difference_can_cost_points(games):
    for before, _move, after in moves_of(games):
        old, new = before.sheet.score(), after.sheets[before.mover].score()
        for area in before.rules.areas:
            assert new[area] >= old[area] or isinstance(area.kind, DifferenceRow)
        assert new.total == sum(new.areas) + new.foxes * min(new.areas)


def test_what_is_owed_is_placed_before_anything_else(games):
    for position in positions_of(games):
        owing = [seat for seat, sheet in enumerate(position.sheets) if any(sheet.owed)]
        assert owing in ([], [position.mover])
        assert (position.phase is Phase.CROSS) == bool(owing or position.further_crosses)


def test_every_seat_plays_every_turn(games):
    for record in games:
        table = record.table
        assert record.events.count(DONE) == table.rounds * table.turns * table.sheets
        assert record.position.winners()


def test_text_reads_back(games):
    assert [parse_record(str(record)) for record in games] == games
    for move in {move for position in positions_of(games[:2]) for move in position.legal_moves()}:
        assert parse_event(str(move), games[0].rules) == move


def test_whatever_is_not_legal_is_refused_with_a_reason(games, monkeypatch):
    monkeypatch.setattr(Position, "legal_moves", lru_cache(1)(Position.legal_moves))
    rng = random.Random(1)
    for position in positions_of(games[:2]):
        rules, legal = position.rules, position.legal_moves()
        assert bool(legal) == (position.phase not in WITHOUT_MOVES)
        choices = (list(Action), [None, *rules.dice], [None, *rules.areas], [None, *range(-1, 26)])
        attempts = [Move(*map(rng.choice, choices)) for _ in range(3)]
        for move in legal[:1] + legal[-3:]:  # Near misses reach the more particular refusals.
            part = rng.randrange(len(choices))
            miss = Move(*move[:part], rng.choice(choices[part]), *move[part + 1 : len(choices)])
            attempts += [miss.with_joker(move.joker), move.with_joker(rng.randrange(8))]
        for move in attempts:
            if move not in legal:
                assert A_SENTENCE.fullmatch(refusal_of(position, move))
        for die in rules.dice:
            assert (position.why_not_die(die) is None) == any(move.die is die for move in legal)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_random_games_hold_every_kind_of_move(rules):
    tables = (random_games(table) for table in TABLES if table.rules is rules)
    actions = {move.action for games in tables for _before, move, _after in moves_of(games)}
    assert len(actions) == {"clever": 6, "twice": 9, "cubed": 7}[rules.key]


@pytest.mark.parametrize(
    ("game", "places", "foxes"), [("clever", 7, 5), ("twice", 6, 6), ("cubed", 7, 6)]
)
def test_the_sheet_prints_as_many_actions_as_its_tracks_have_places(game, places, foxes):
    rules = GAMES[game]
    bonuses = [prize.bonus for prize in rules.prizes]
    bonuses += [*rules.round_bonuses.values(), *rules.track_bonuses.values()]
    assert sum(bonus.is_fox for bonus in bonuses) == foxes
    for track in rules.tracks:
        assert sum(bonus.track is track for bonus in bonuses) == rules.tracks[track] == places
