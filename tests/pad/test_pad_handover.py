"""A game that starts from a pad stands just as the game that the pad was kept for."""

import pytest
from pads import TWICE, marks, pad_of, random_game

from outfox_engine import DONE, GAMES, Die, NotationError, Phase, parse_record
from outfox_engine.lying import Lying
from outfox_engine.pad import Pad
from outfox_engine.pad.handover import Decision, SheetError, entries_from, game_from, is_ahead_of

THREES = (3,) * 6
FIRST_PICK = Decision(0, 0, lying=Lying(THREES))


def decision_at(position):
    is_owed = position.phase is Phase.CROSS
    phase = position.after_crosses if is_owed else position.phase
    if phase is Phase.PICK or (phase is Phase.RETURN and not position.platter):
        phase = Phase.THROW
    return Decision(
        position.mover,
        position.turn,
        phase,
        len(position.picks) if phase in {Phase.THROW, Phase.RETURN} else 0,
        Lying(position.dice, position.picks, position.platter, position.extras_used),
    )


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("players", [1, 3])
def test_every_decision_of_a_game_can_be_reached_from_its_pad(rules, players):
    record, phases = random_game(4, players, rules), set()
    for count, position in enumerate(record.positions()):
        is_inside_choice = position.after_crosses is Phase.CHOICE
        if (
            position.legal_moves() in {(), (DONE,)}
            or is_inside_choice
            or position.further_crosses
            or (players > 1 and count % 3 and position.phase is not Phase.EXTRAS)
        ):
            continue
        pad = Pad.new(record.players, rules).after(*entries_from(record.until(count)))
        game = parse_record(str(game_from(pad, decision_at(position))))
        assert game.position.sheets == position.sheets
        assert game.position.legal_moves() == position.legal_moves()
        assert not is_ahead_of(pad, decision_at(position))
        phases.add(position.phase)
    assert phases >= {Phase.PICK, Phase.PASSIVE_PICK, Phase.EXTRAS, Phase.CROSS}
    assert players > 1 or (Phase.CHOICE in phases and (Phase.RETURN in phases) == (rules is TWICE))


def test_an_impossible_sheet_is_refused_with_its_box():
    pad = pad_of(marks("purple", "2 5 3", seat=2), players=3)
    with pytest.raises(SheetError, match="Purple, box 3: Purple needs more than 5") as refusal:
        game_from(pad, FIRST_PICK)
    assert refusal.value.seat == 1
    alone = game_from(pad, Decision(2, 2, lying=Lying(THREES)), alone=True)
    assert (alone.players, alone.table.own_seat, alone.position.phase) == (("Cy",), 2, Phase.PICK)


def test_nothing_that_is_owed_is_silently_dropped():
    with pytest.raises(SheetError, match="round 4 bonus"):
        game_from(pad_of("round 4"), FIRST_PICK)
    with pytest.raises(SheetError, match="blue cross"):
        game_from(pad_of(marks("yellow", "r1c1 r1c2 r1c3", seat=2), players=2), FIRST_PICK)


def test_a_sheet_that_is_too_full_for_its_round_is_noticed():
    lines = "copy;1 mark green 5;" + marks("orange", "1 2 3 4")
    assert is_ahead_of(pad_of(f"{lines}round 2"), FIRST_PICK)
    assert not is_ahead_of(pad_of(f"{lines}round 3"), FIRST_PICK)


def test_an_overdrawn_track_counts_as_empty():
    pad = pad_of("1 spend extras")
    assert game_from(pad, FIRST_PICK).position.sheet.extras == 0


@pytest.mark.parametrize("phase", [Phase.PASSIVE_PICK, Phase.EXTRAS])
def test_a_platter_that_was_never_laid_out_is_refused(phase):
    decision = Decision(1, 0, phase, lying=Lying(THREES, platter=tuple(Die)))
    with pytest.raises(NotationError, match="Mark the dice"):
        game_from(pad_of("round 2", players=2), decision)


def test_dice_that_cannot_lie_so_are_refused():
    with pytest.raises(NotationError, match="More dice are taken"):
        game_from(pad_of(), Decision(0, 0, pick=1, lying=Lying(THREES, tuple(Die)[:2])))
