import json
from dataclasses import replace
from functools import cache
from importlib import resources
from pathlib import Path

import pytest
from sheets import sheet_of

from outfox_engine import (
    GAMES,
    Move,
    Phase,
    Position,
    Table,
    parse_record,
)
from outfox_engine.games import FIRST_GAME
from outfox_engine.views import View
from outfox_solver import machine, opponents
from outfox_solver.adviser import FIRST_GUESS, advice_in_steps, advise, expected_total
from outfox_solver.features import features_of
from outfox_solver.games import NoAdviserError
from outfox_solver.opponents import Level, choose
from outfox_solver.selfplay import play_game
from outfox_solver.weights_file import WeightsError, parse_weights

DATA = Path(__file__).parents[1] / "data"
WEIGHTS = resources.files("outfox_solver") / "weights"


def cases(name):
    return [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


@cache
def game(players):
    return play_game("adviser", [Level.FULL] * players, FIRST_GAME)


def test_advice_ranks_every_legal_move():
    for case in cases("positions.jsonl"):
        position = parse_record(case["record"]).position
        advice = advise(position)
        assert sorted(str(option.move) for option in advice.options) == case["legal"]
        figures = [option.expected for option in advice.options]
        assert figures == sorted(figures, reverse=True)
        if advice.options:
            assert advice.line[0] == advice.options[0].move
            for move in advice.line:
                position = position.play(move)
            assert position.phase not in {Phase.CROSS, Phase.EXTRAS}


def test_last_turn_advice_is_exact():
    for case in cases("finishes.jsonl"):
        record = parse_record(case["record"])
        advice = advise(record.position)
        assert advice.exact
        assert advice.options[0].expected == case["best_total"]
        assert record.play(*advice.line).position.sheet.score().total == case["best_total"]
        for move, expected, *_ in advice.options:
            assert expected_total(record.position.play(move), 0) == expected


@pytest.mark.parametrize("players", [1, 3])
def test_advice_is_exact_once_no_throw_remains(players):
    def throw_remains(position):
        if position.phase in {Phase.PICK, Phase.CROSS}:
            return any(throw_remains(position.play(move)) for move in position.legal_moves())
        return position.phase is Phase.THROW

    for position in game(players).positions():
        if position.legal_moves():
            assert advise(position).exact == (position.is_last_turn and not throw_remains(position))


@pytest.mark.parametrize("players", [1, 3])
def test_a_moves_first_guess_is_the_expected_total_after_it(players):
    for position in game(players).positions():
        for move, expected, *_ in advise(position, FIRST_GUESS).options:
            after = position.play(move)
            if after.mover != position.mover or not after.legal_moves():
                assert expected_total(after, position.mover, FIRST_GUESS) == expected


def test_following_one_seat_expects_what_that_seat_would():
    for seat in range(3):
        alone = expected_total(Position.start(Table(3, own_seat=seat)), 0)
        assert alone == expected_total(Position.start(Table(3)), seat)


def test_a_computer_gives_a_near_tie_to_the_pick_that_leaves_less(monkeypatch):
    picks = [position for position in game(3).positions() if position.phase is Phase.PICK]
    monkeypatch.setattr(opponents, "STINGY_MARGIN", tie := 5)  # Wide, so any game has such ties.
    swaps = 0
    for position in picks:
        move, options = choose(position, Level.FULL), advise(position).options
        if options[0].move != move:
            swaps += 1
            assert options[0].expected - next(o.expected for o in options if o.move == move) <= tie
            left = [machine.left_to_others(position, pick) for pick in (move, options[0].move)]
            assert left[0] < left[1]
    assert swaps


def test_a_first_guess_comes_at_once_and_looking_ahead_then_changes_some_moves():
    changed = 0
    for position in play_game("ahead", [Level.FULL], FIRST_GAME, effort=FIRST_GUESS).positions():
        *guesses, advice = filter(None, advice_in_steps(View(position), "points"))
        assert advice.final
        for guess in guesses:
            assert not guess.final
            assert guess.options[0].move == advise(position, FIRST_GUESS).options[0].move
            changed += guess.options[0].move != advice.options[0].move
    assert changed


def test_a_last_turn_with_every_extra_die_is_exact():
    sheet = "sheet: green 5, orange 5 5 5 10, purple 6 6 6, extras 7"
    text = f"format: 2\nstart: round 6 turn 2\n{sheet}\nroll y3 b4 g5 o6 p5 w4\nplatter y b w"
    record = parse_record(text)
    advice = advise(record.position)
    assert advice.exact
    assert record.play(*advice.line).position.sheet.score().total == advice.options[0].expected


def test_weaker_levels_score_less_on_the_same_dice():
    totals = [
        sum(
            play_game(f"level-{n}", [level], FIRST_GAME).position.sheet.score().total
            for n in range(5)
        )
        for level in (Level.BEGINNER, Level.GOOD, Level.FULL)
    ]
    assert totals == sorted(set(totals))


def test_full_strength_plays_the_hint():
    record = game(1)
    for position, event in zip(record.positions(), record.events, strict=False):
        if isinstance(event, Move):
            assert event == advise(position).options[0].move
    with pytest.raises(ValueError, match="no decision"):
        choose(record.position, Level.FULL)


def test_little_must_be_fetched_before_the_first_hint():
    assert sum(len(file.read_bytes()) for file in WEIGHTS.iterdir() if file.is_file()) < 1_200_000


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data.replace(b'"version": 1', b'"version": 2', 1), "are version 2"),
        (lambda data: data.replace(b'"features": "', b'"features": "x', 1), "for features x"),
        (lambda data: data[:-9], "cut off"),
        (lambda data: data[9:], "not a file of Outfox weights"),
    ],
)
def test_unfit_weights_are_a_clear_error(spoil, words):
    with pytest.raises(WeightsError, match=words):
        parse_weights(spoil((WEIGHTS / "solo.bin").read_bytes()), features_of(FIRST_GAME))


def test_a_copied_sheet_with_more_actions_than_its_tracks_gets_advice():
    sheets = (sheet_of(rerolls_earned=count, extras_earned=count) for count in (7, 9))
    assert len({expected_total(Position.start().with_sheet(0, sheet), 0) for sheet in sheets}) == 1


def test_a_game_without_an_adviser_says_so():
    unlearnt = replace(GAMES["twice"], key="fourth")
    with pytest.raises(NoAdviserError, match="Twice as Clever has no adviser yet"):
        advise(Position.start(Table(rules=unlearnt)))
