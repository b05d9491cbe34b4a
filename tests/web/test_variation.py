"""The line on the analysis board."""

import random

import pytest
from sample_games import random_game

from outfox_engine import Move, Phase, Roll, Table
from outfox_web.page.model.coach.variation import Variation

GAME = random_game(players=("Ada", "Bo"))


def test_playing_the_games_moves_gives_the_games_dice_without_a_seed():
    line = Variation(GAME.without_seed(), 1)
    while not line.position.over:
        line.play(move) if (move := line.move_in_game) else line.throw()
        assert line.follows_game
    assert line.record.events == GAME.events


def test_other_dice_replace_the_last_throw_and_the_game_is_one_step_away():
    line = Variation(GAME, 1)
    line.play(line.move_in_game)
    line.throw()
    in_game = line.record
    other = {die: 7 - value for die, value in line.faces().items()}
    line.set_dice(other)
    assert line.record.events == (*in_game.events[:-1], Roll.of(other))
    line.play(line.position.legal_moves()[0])
    assert not line.follows_game
    line.return_to_game()
    assert line.record == in_game


def test_undo_takes_back_other_dice_for_the_throw_that_the_line_began_with():
    line = Variation(GAME, 1)
    line.set_dice({die: 7 - value for die, value in line.faces().items()})
    line.undo()
    assert (line.record.events, line.can_undo) == (GAME.events[:1], False)


def test_an_unfinished_game_does_not_give_away_its_dice():
    unfinished = GAME.until(1)
    assert Variation(unfinished, 1).record.seed != GAME.seed == Variation(GAME, 1).record.seed
    assert Variation(unfinished, 1).is_open_decision
    assert not Variation(GAME, 1).is_open_decision


@pytest.mark.parametrize("table", [Table(1), Table(3), Table(3, own_seat=1)], ids=str)
def test_any_mix_of_steps_reaches_the_end_and_undoes_to_the_start(table):
    game, chance = random_game(players="ABC"[: table.sheets], table=table), random.Random(1)
    start = next(index for index, event in enumerate(game.events) if isinstance(event, Move))
    line = Variation(game, start)
    while not line.position.over:
        assert line.position.phase is not Phase.PLATTER
        if chance.random() < 0.1:
            line.set_dice({die: chance.randint(1, 6) for die in line.faces()})
        elif moves := line.position.legal_moves():
            line.play(chance.choice(moves))
        else:
            line.throw()
    while line.can_undo:
        line.undo()
    assert line.record.events == game.events[:start]
