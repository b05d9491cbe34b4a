from collections import Counter

from outfox_engine import REROLL, Die, Phase, Position, parse_event, seeded_event
from outfox_engine.seeds import seeded_tie_order, seeded_values


def thrown(position, seed="2026-12-25"):
    return position.play(seeded_event(seed, position))


def test_a_seed_gives_these_dice_for_ever():
    assert str(seeded_event("2026-12-25", Position.start())) == "roll y5 b5 g5 o2 p2 w1"
    assert seeded_values("Füchsin 🦊", 6, 1, 2, 3) == (1, 5, 4, 5, 1, 5)
    assert "".join("ybgopw"[die] for die in seeded_tie_order("2026-12-25", 3, 1)) == "bpwogy"


def test_a_pick_or_a_reroll_does_not_change_the_next_picks_dice():
    first = thrown(Position.start())
    seen = set()
    for start in (first, thrown(first.play(REROLL))):
        for move in set(start.legal_moves()) - {REROLL}:
            if (position := start.play(move)).phase is Phase.THROW:
                seen |= {(die, thrown(position).dice[die]) for die in position.hand}
    assert len(seen) == len({die for die, _ in seen}) > 1


def test_dice_are_fair():
    counts = Counter(
        pair for seed in range(3000) for pair in enumerate(seeded_values(str(seed), 1, 0, 0, 0))
    )
    assert len(counts) == 36
    assert all(430 < count < 570 for count in counts.values())


def test_platter_ties_go_every_way():
    position = Position.start()._replace(turn=1).play(parse_event("roll y1 b2 g2 o2 p5 w6"))
    platters = {seeded_event(str(seed), position) for seed in range(40)}
    assert platters == set(position.legal_platters())
    assert len(platters) == 3
    assert all(Die.YELLOW in platter.dice for platter in platters)
