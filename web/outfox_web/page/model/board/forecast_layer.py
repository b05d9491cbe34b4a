"""A forecast as attributes for the parts of a sheet. forecast.css draws them."""

from outfox_engine import Sheet
from outfox_engine.language import _
from outfox_engine.words import colour_name
from outfox_solver.coach.phrases import whole
from outfox_solver.forecast.results import Forecast
from outfox_web.page.model.aims import percent
from outfox_web.page.model.board import keys
from outfox_web.page.model.board.keys import Attributes, Parts
from outfox_web.page.model.words import tenths

_FILL_STEPS = 10


def forecast_layer(forecast: Forecast, sheet: Sheet) -> dict[str, Attributes]:
    parts = (*_boxes(forecast, sheet), *_foxes(forecast, sheet), *_scores(forecast, sheet))
    return {"sheet": {"data-forecast": True}, **dict(parts)}


def _boxes(forecast: Forecast, sheet: Sheet) -> Parts:
    """Each box that can still take a mark shows the chance of its next one."""
    for area in sheet.rules.areas:
        crosses, free = forecast.cross_chances(area), sheet.free_boxes(area)
        for box, chance in forecast.box_chances(area).items():
            if not area.kind.entry(sheet.marks[area], box):
                text, shown = _("Chance of being filled: {chance}"), chance
                if area.kind.circles_first:
                    text = _("Chance of being circled: {chance}")
            elif box in free:
                text, shown = _("Chance of being crossed: {chance}"), crosses[box]
            else:
                continue
            fill = {"data-fill": round(shown * _FILL_STEPS)}
            yield keys.box_key(area, box), _chance(text, shown, forecast) | fill


def _foxes(forecast: Forecast, sheet: Sheet) -> Parts:
    for fox, chance in forecast.fox_chances(sheet.rules).items():
        if not sheet.has_earned(fox) and (chance or forecast.exact):
            yield keys.prize_key(fox), _chance(_("Chance of this fox: {chance}"), chance, forecast)


def _chance(text: str, chance: float, forecast: Forecast) -> Attributes:
    shown = percent(chance, exact=forecast.exact)
    return {"data-chance": shown, "title": text.format(chance=shown)}


def _scores(forecast: Forecast, sheet: Sheet) -> Parts:
    """The row of scores shows the final points in place of the present ones."""
    rules = sheet.rules
    foxes = _("{count} foxes on average").format(count=tenths(forecast.foxes(rules)))
    parts = [
        *((area.key, colour_name(area), forecast.areas[area]) for area in rules.areas),
        ("foxes", foxes, forecast.fox_points),
        ("total", _("Total"), forecast.total),
    ]
    for key, name, points in parts:
        label = _("{name}: heading for {points} points").format(name=name, points=whole(points))
        yield f"score-{key}", {"aria-label": label, "title": label}
        yield f"sum-{key}", {"text": f"→{whole(points)}"}
