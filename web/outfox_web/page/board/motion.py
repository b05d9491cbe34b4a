"""Movement that helps the eye follow a move. The board is complete without it."""

from collections.abc import Mapping, Sequence

from js import Object
from pyodide.ffi import to_js

from outfox_engine import AnyBonus, Step
from outfox_web.page.kit.dom import Node, wants_motion
from outfox_web.page.model.board import keys
from outfox_web.page.model.cues import STEP_SECONDS


def _animate(node: Node, frames: Sequence[Mapping[str, object]], **timing: object) -> None:
    if wants_motion():
        node.animate(*to_js([list(frames), timing], dict_converter=Object.fromEntries))


def centre(node: Node) -> tuple[float, float]:
    area = node.getBoundingClientRect()
    return area.left + area.width / 2, area.top + area.height / 2


def _offset(start: tuple[float, float], end: tuple[float, float]) -> str:
    return f"translate({end[0] - start[0]}px, {end[1] - start[1]}px)"


def slide(node: Node, origin: tuple[float, float]) -> None:
    """Glide from where the node's centre was."""
    frames = [{"transform": _offset(centre(node), origin)}, {"transform": "none"}]
    _animate(node, frames, duration=280, easing="ease-out")


def tumble(die: Node, order: int) -> None:
    turn = 200 if order % 2 else -160
    frames = [{"rotate": f"{turn}deg", "scale": 0.55}, {"rotate": "0deg", "scale": 1}]
    _animate(die, frames, duration=260 + 30 * order, easing="cubic-bezier(.2, .8, .4, 1.15)")


def shake(node: Node) -> None:
    _animate(node, [{"translate": f"{x}px"} for x in (0, -4, 4, -2, 0)], duration=240)


def play_chain(parts: Mapping[str, Node], chain: Sequence[Step]) -> None:
    """One after another, each bonus swells and flies to where it counts."""
    for number, step in enumerate(chain):
        if step.prize is None:
            continue
        chip = parts[keys.prize_key(step.prize)]
        landing = _offset(centre(chip), centre(parts[_destination(step, step.prize.bonus)]))
        aloft = {"zIndex": 9, "opacity": 1, "filter": "none"}
        frames = [
            {**aloft, "transform": "none"},
            {**aloft, "transform": "scale(1.9)", "offset": 0.3, "easing": "ease-in-out"},
            {**aloft, "transform": f"{landing} scale(1.4)", "offset": 0.9},
            {**aloft, "transform": f"{landing} scale(0.8)", "opacity": 0},
        ]
        duration = STEP_SECONDS * 1000
        _animate(chip, frames, duration=duration, delay=(number - 1) * duration, fill="backwards")


def _destination(step: Step, bonus: AnyBonus) -> str:
    if step.area is not None:
        return keys.area_key(step.area) if step.box is None else keys.box_key(step.area, step.box)
    if bonus.track is not None:
        return keys.spot_key(bonus.track, step.sheet.earned[bonus.track])
    return "score-foxes" if bonus.is_fox else "sheet"
