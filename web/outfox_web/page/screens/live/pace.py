"""The pace of moves that no person makes."""

from outfox_web.page.kit import dom
from outfox_web.page.model import next_steps
from outfox_web.page.model.next_steps import PACES, Surroundings
from outfox_web.page.parts.app import App

__all__ = ["PACES", "chosen_pace", "time_to_look"]


def chosen_pace(app: App) -> str:
    return next_steps.chosen_pace(app.settings)


def time_to_look(app: App) -> float:
    around = Surroundings(PACES[chosen_pace(app)][1], dom.wants_motion())
    return next_steps.time_to_look(app.game, around)
