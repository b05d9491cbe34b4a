"""The page's side of the forecast and the review, in what only the sequels have."""

from outfox_engine import Phase, parse_record
from outfox_solver.coach.verdicts import SeatReview
from outfox_solver.forecast.forecaster import forecast
from outfox_web.page.model.board.forecast_layer import forecast_layer
from outfox_web.page.model.coach.digest import make_digest, read_digest
from outfox_web.page.model.coach.variation import Variation
from outfox_web.storage import SavedGame, Summary


def from_sheet(game, start, sheet, *lines):
    header = "format: 2", f"game: {game}", f"start: {start}", f"sheet: {sheet}"
    return parse_record("\n".join((*header, *lines)))


def layer_of(game, sheet):
    position = from_sheet(game, "round 3 turn 1", sheet).position
    return forecast_layer(forecast(position), position.sheet)


def test_a_box_shows_the_chance_of_its_next_mark():
    layer = layer_of("twice", "yellow r1c2 r2c1 r2c1")
    assert layer["yellow-r1c4"]["title"].startswith("Chance of being circled")
    assert layer["yellow-r1c2"]["title"].startswith("Chance of being crossed")
    assert "yellow-r2c1" not in layer
    assert "data-chance" in layer["bonus-rerolls-track"]


def test_skipped_boxes_and_lost_foxes_show_no_chance():
    layer = layer_of("cubed", "brown 3, pink 1 1 2 2 1 2 2 1 3")
    assert [f"brown-{number}" in layer for number in (2, 3, 4)] == [False, False, True]
    assert "bonus-pink-9" not in layer


def test_the_analysis_board_lays_the_dice_on_the_fields():
    line = Variation(from_sheet("cubed", "round 3 turn 2", "extras 1"), 0)
    line.throw()
    assert line.position.phase is Phase.PASSIVE_PICK
    line.set_dice(dict(zip(line.faces(), range(1, 7), strict=True)))
    assert (line.position.phase, sorted(line.position.picks)) == (Phase.PASSIVE_PICK, [3, 4, 5])


def test_a_digest_keeps_points_below_zero():
    lines = "roll s1 y2 b3 g4 p5 w6", "platter s y b", "pass", "done"
    record = from_sheet("twice", "round 6 turn 2", "green 2 12", *lines)
    stored = make_digest(record, {0: SeatReview(0, end=-10)})
    summary = Summary.of("a", SavedGame(record, {"review": stored}).snapshot(), record)
    assert read_digest(summary).seats[0].areas == [0, 0, 0, -10, 0, 0]
