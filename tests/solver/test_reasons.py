"""Reasons are read as a player reads them, and each sentence is checked against the engine."""

import json
import random
import re
from pathlib import Path

from reason_claims import CLAIMS, Case, check

from outfox_engine import Phase, Position, Table, parse_event, parse_record, seeded_event
from outfox_solver.adviser import NEAR_TIE, Advice, Option, advise
from outfox_solver.coach.reasons import explain, why_better

FINISHES = Path(__file__).parents[1] / "data" / "finishes.jsonl"


def finishes():
    return [parse_record(json.loads(line)["record"]) for line in FINISHES.read_text().splitlines()]


def random_game(rng, table):
    position, seed = Position.start(table), str(rng.random())
    while not position.over:
        yield position
        moves = position.legal_moves()
        position = position.play(rng.choice(moves) if moves else seeded_event(seed, position))


def any_advice(rng, position):
    """Reasons must be true whatever the adviser thinks, so here it thinks at random."""
    moves = rng.sample(position.legal_moves(), len(position.legal_moves()))
    line, after = moves[:1], position.after(moves[0])
    while after.phase in {Phase.CROSS, Phase.EXTRAS}:
        line.append(rng.choice(after.legal_moves()))
        after = after.after(line[-1])
    options = tuple(Option(move, 200.0 - 5 * rank) for rank, move in enumerate(moves))
    return Advice(options, exact=False, line=tuple(line))


def differs_only_in_the_die(case):
    sheet = case.sheet(case.mine)
    if case.mine.die is None or (case.position.phase is Phase.EXTRAS and sheet.extras):
        return False
    return sheet == case.sheet(case.rival) and case.hand(case.mine) == case.hand(case.rival)


def claims_checked(position, advice):
    best, *others = (option.move for option in advice.options[:3])
    first, *lesser = explain(position, advice)
    case = Case(position, best, others[0], advice.line[1:])
    if differs_only_in_the_die(case):
        assert "runner-up" not in first or len(others) == 1
        case = case._replace(rival=others[-1])
    told = [
        (first, case),
        (
            why_better(position, advice, others[-1]),
            Case(position, best, others[-1], advice.line[1:]),
        ),
        *((text, Case(position, move, best)) for text, move in zip(lesser, others, strict=True)),
    ]
    for text, case in told:
        sentences = re.split(r"(?<=\.) ", text)
        assert 1 <= len(set(sentences)) == len(sentences) <= 2, text
        for sentence in sentences:
            if merit := sentence.partition("But compare the best move: ")[2]:
                yield check(merit, Case(position, best, case.mine, advice.line[1:]))
            else:
                yield check(sentence, case)


def test_every_sentence_is_true_and_every_kind_of_sentence_is_tried():
    rng, records, seen = random.Random(1), finishes(), set()
    positions = [position for record in records[::4] for position in record.positions()]
    for table in (Table(1), Table(2), Table(3), Table(4), Table(3, own_seat=1), Table(2, 0)):
        positions += random_game(rng, table)
    for position in positions:
        if len(position.legal_moves()) > 1:
            seen.update(claims_checked(position, any_advice(rng, position)))
    for position in (record.position for record in records):
        if position.sheet.extras <= 2 and len(position.legal_moves()) > 1:
            seen.update(claims_checked(position, advise(position)))
    assert set(CLAIMS) - seen == set()


def ranked(record_text, *lines, gap=5):
    position = parse_record(f"format: 1\n{record_text}").position
    moves = [parse_event(line) for line in lines]
    options = tuple(Option(move, 290.0 - gap * rank) for rank, move in enumerate(moves))
    return position, Advice(options, exact=False, line=(moves[0],))


def test_the_reason_depends_on_the_rival():
    throw = "roll y2 b5 g2 o6 p3 w4"
    against_orange = explain(*ranked(throw, "take p purple", "take o orange"))
    against_green = explain(*ranked(throw, "take p purple", "take g green"))
    assert "Keeps 3 dice for another pick" in against_orange[0]
    assert against_orange[1].endswith("But it leaves no dice for another pick.")
    assert "Keeps" not in against_green[0]
    assert "Keeps 5 dice for the next throw, where the best move keeps 3." in against_green[1]


def test_a_worse_move_with_no_fault_of_its_own_is_told_what_the_best_one_has():
    _best, lesser = explain(*ranked("roll y1 b1 g1 o1 p1 w1", "take b blue", "take o orange"))
    assert lesser.endswith(
        "But compare the best move: Blue 2 is hard to get: two dice make it only 1 in 36 times."
    )


def test_a_tied_move_is_not_told_as_the_worse_one():
    tied = explain(
        *ranked("roll y2 b5 g2 o6 p3 w4", "take p purple", "take o orange", gap=NEAR_TIE / 2)
    )
    assert tied[1] == "Scores 6 points at once, where the first move scores 3."


def test_a_forced_move_and_no_move():
    position, advice = ranked("roll y1 b1 g1 o6 p1 w1\ntake o orange", "done")
    assert explain(position, advice) == ["This is the only move."]
    assert explain(Position.start(), advise(Position.start())) == []
