"""What holds of every forecast. Whether they come true on average is in benchmarks/forecast.py."""

import json
import random
import re
from functools import reduce
from pathlib import Path

import pytest

from outfox_cli.main import main
from outfox_engine import (
    GAMES,
    Area,
    Phase,
    Position,
    Table,
    parse_event,
    parse_record,
    seeded_event,
)
from outfox_engine.games import FIRST_GAME, cubed, twice
from outfox_solver.adviser import advise, expected_total
from outfox_solver.forecast.forecaster import forecast, forecast_path
from outfox_solver.forecast.goals import bounds_of
from outfox_solver.forecast.network import format_forecasts, parse_forecasts
from outfox_solver.forecast.quantities import ceilings
from outfox_solver.forecast.results import goals_of
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_solver.shipped import read_weights
from outfox_solver.weights_file import WeightsError

FINISHES = Path(__file__).parents[1] / "data" / "finishes.jsonl"


def random_game(table):
    rng, position = random.Random(str(table)), Position.start(table)
    while not position.over:
        yield position
        moves = position.legal_moves()
        position = position.play(rng.choice(moves) if moves else seeded_event("any", position))
    yield position


@pytest.mark.parametrize("table", [Table(1), Table(2), Table(4), Table(3, own_seat=1)], ids=str)
def test_a_forecast_keeps_what_the_sheet_has_and_adds_up(table):
    for index, position in enumerate(random_game(table)):
        seat = index % table.sheets
        sheet, heading = position.sheets[seat], forecast(position, seat)
        assert heading.total == pytest.approx(sum(heading.areas) + heading.fox_points)
        assert heading.fox_points >= sheet.score().fox_points
        assert sheet.foxes <= heading.foxes(FIRST_GAME) <= 5
        for area in Area:
            now = sheet.score().areas[area]
            assert heading.areas[area] == now if sheet.is_full(area) else heading.areas[area] >= now
            boxes = heading.box_chances(area)
            assert all(boxes[box] == 1 for box in boxes if sheet.marked(area) >> box & 1)
            for goal in goals_of(area):
                assert 0 <= heading.chance_of(area, goal) <= min(boxes[box] for box in goal) <= 1


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("game", ["twice", "cubed"])
def test_a_sequels_forecast_stays_within_what_the_sheet_allows(game, players):
    rules = GAMES[game]
    positions = list(random_game(Table(players, rules=rules)))
    for position in (each for each in positions if each.phase in {Phase.THROW, Phase.OVER}):
        sheet, end, heading = position.sheets[0], positions[-1].sheets[0], forecast(position, 0)
        assert heading.total == pytest.approx(sum(heading.parts))
        for fox, chance in heading.fox_chances(rules).items():
            assert (chance == 1) == sheet.has_earned(fox)
            assert chance > 0 or not end.has_earned(fox)
        for area in rules.areas:
            least, most = bounds_of(area, sheet.marks[area])
            assert least <= heading.areas[area] <= most
            assert least <= end.score()[area] <= most
            for box, chance in heading.box_chances(area).items():
                assert (chance == 1) == bool(sheet.marked(area) >> box & 1)
                assert heading.cross_chances(area)[box] <= chance
                assert chance > 0 or not end.marked(area) >> box & 1
    assert heading.parts == (*end.score().areas, end.score().fox_points)


def test_the_ceilings_are_the_most_that_the_rules_allow():
    assert ceilings(GAMES["twice"])[:6] == (88, 165, 78, 92, 72, 6 * 72)
    assert ceilings(GAMES["cubed"])[:6] == (126, 105, 68, 90, 129, 6 * 68)


def from_sheet(game, sheet, lines="", turn=1):
    text = f"format: 2\ngame: {game}\nstart: round 5 turn {turn}\nsheet: {sheet}\n{lines}"
    return parse_record(text).position


def test_foxes_are_forecast_below_zero_where_an_area_has_ended_there():
    heading = forecast(from_sheet("twice", "green 2 12 2 6 3 18 3 12 3 6 4 6"))
    assert heading.areas[twice.Area.GREEN] == -43
    assert heading.fox_points <= -43


def test_what_is_lost_for_good_has_no_chance():
    position = from_sheet("cubed", "brown 1 4 12, pink 1 1 2 2 1 2 2 1 3")
    heading = forecast(position)
    assert [*heading.box_chances(cubed.Area.BROWN).values()] == [1, 0, 0, 1, *[0] * 7, 1]
    lost = [fox.name for fox, chance in heading.fox_chances(position.rules).items() if not chance]
    assert lost == ["brown-12", "pink-9"]


def test_thrown_dice_count_before_they_lie_on_the_fields():
    position = from_sheet("cubed", "extras 1", "roll y6 t1 b1 n1 p6 w6\nplatter t b n", turn=2)
    totals = [forecast(position.play(fields)).total for fields in position.legal_fields()]
    assert forecast(position).total == pytest.approx(sum(totals) / 6, abs=0.01)


def test_the_total_is_the_advisers():
    for position in play_game("total", [Level.FULL], FIRST_GAME).positions():
        if position.phase is not Phase.PLATTER:
            assert forecast(position).total == pytest.approx(expected_total(position, 0), abs=1)


def test_with_no_throw_left_it_is_the_best_finish():
    for line in FINISHES.read_text().splitlines()[:4]:
        position = parse_record(json.loads(line)["record"]).position
        score = (
            reduce(Position.play, advise(position).line, position).sheets[position.mover].score()
        )
        heading = forecast(position)
        assert heading.exact
        assert (
            *heading.areas,
            heading.foxes(FIRST_GAME),
            heading.fox_points,
            heading.total,
        ) == score


def test_thrown_dice_count_before_the_solo_platter_is_laid():
    text = "format: 1\nroll y1 b1 g1 o6 p1 w1\ntake o orange\ndone\nroll y1 b2 g3 o4 p5 w6"
    position = parse_record(text).position
    assert forecast(position) == forecast(position.play(parse_event("platter y b g")))


def test_a_new_solo_game_heads_for_the_advisers_usual_sheet():
    heading = forecast(Position.start())
    columns = [heading.chance_of(Area.YELLOW, column) for column in Area.YELLOW.kind.columns]
    assert [chance > 0.5 for chance in columns] == [False, True, True, False]
    assert heading.areas == pytest.approx((29.9, 54.6, 39.7, 32.8, 33.3), abs=1)


@pytest.mark.parametrize("game", GAMES)
def test_the_weights_are_small_and_damage_is_noticed(game):
    content = read_weights(forecast_path(GAMES[game]))
    assert len(content) <= 300_000
    assert parse_forecasts(format_forecasts(networks := parse_forecasts(content))) == networks
    for damaged in (b"", content[:-9], content.replace(b'"version": 1', b'"version": 2')):
        with pytest.raises(WeightsError):
            parse_forecasts(damaged)


def test_the_command(tmp_path, capsys):
    record = play_game("command", [Level.FULL], FIRST_GAME)
    for name, text in {"early": record.until(3), "over": record, "bad": "format: 1\ndone"}.items():
        (tmp_path / name).write_text(str(text))
    files = [str(tmp_path / name) for name in ("early", "bad", "over")]
    assert main(["forecast", "--json", *files]) == 1
    early, bad, over = map(json.loads, capsys.readouterr().out.splitlines())
    assert early["total"] == pytest.approx(forecast(record.until(3).position).total, abs=0.01)
    assert early["foxes"] == pytest.approx(sum(early["fox_chances"].values()), abs=0.01)
    assert bad["line"] == 2
    scores = over["areas"] | {key: over[key] for key in ("foxes", "fox_points", "total")}
    assert scores == record.position.sheet.score()._asdict()
    assert main(["forecast", files[0]]) == 0
    stated = re.search(r"is heading for ([\d.]+) points", capsys.readouterr().out)[1]
    assert float(stated) == pytest.approx(early["total"], abs=0.06)
