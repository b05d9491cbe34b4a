"""A row that grows outwards from the number printed in its middle."""

from collections.abc import Iterator, Mapping

from outfox_engine import Prize
from outfox_engine.areas.stepping_row import LEFT, MIDDLE, RIGHT, SteppingRow, count_on
from outfox_engine.bits import members_of
from outfox_engine.language import _, any_of
from outfox_engine.words import colour_name
from outfox_web.page.model.board import labels
from outfox_web.page.model.board.areas.drawing import Drawing
from outfox_web.page.model.board.keys import Attributes, Parts
from outfox_web.page.model.board.pieces import cells, prize_chip, reward

_STEPS = {LEFT: "−1", RIGHT: "+1"}


class SteppingRowDrawing(Drawing[SteppingRow]):
    """The next box on each side shows what fits in it."""

    style = "line stepping"

    def contents(self, prizes: Mapping[str, Prize]) -> str:
        def step(box: int) -> str:
            return f'<span data-key="{self._key("scale", box)}">{self._points_at(box)}</span>'

        def cell(box: int) -> str:
            side, count = self._side_and_count(box)
            below = reward(prize_chip(prizes.get(f"{self.kind.ways[side]}-{count}")), "below")
            return f'<div class="cell">{self._box(box)}{below}</div>'

        steps = self._around('<i class="middle"></i>', [step(box) for box in self.kind.boxes])
        middle = f'<div class="middle"><b>{MIDDLE}</b>{self._rare_sign()}</div>'
        boxes = self._around(middle, [cell(box) for box in self.kind.boxes])
        return f'<div class="scale" aria-hidden="true">{"".join(steps)}</div>{cells(boxes)}'

    def miniature(self, marks: int) -> str:
        boxes = [self._small_box(marks, box) for box in self.kind.boxes]
        return cells(self._around(f"<i>{MIDDLE}</i>", boxes))

    def box_name(self, box: int) -> str:
        side, count = self._side_and_count(box)
        if side == LEFT:
            text = _("{colour} box {box} on the left")
        else:
            text = _("{colour} box {box} on the right")
        return text.format(colour=colour_name(self.area), box=count)

    def printed(self, box: int) -> str:
        step = _STEPS[self._side_and_count(box)[0]]
        return f'<span data-key="{self._key("print", box)}">{step}</span>'

    def box_attributes(self, marks: int, box: int) -> Attributes:
        attributes = super().box_attributes(marks, box)
        if fitting := self._fitting(marks, box):
            label = _("{box}, takes {numbers}")
            attributes["aria-label"] = label.format(box=self.box_name(box), numbers=any_of(fitting))
        return attributes | {"data-next": bool(fitting)}

    def why_another_box(self) -> str:
        return _("Touch a lit box.")

    def points(self, marks: int) -> Parts:
        for box in self.kind.boxes:
            side, count = self._side_and_count(box)
            yield self._key("scale", box), {"data-earned": count == count_on(marks, side)}
            text = "/".join(self._fitting(marks, box)) or _STEPS[side]
            yield self._key("print", box), {"text": text}

    def point_names(self) -> Iterator[tuple[str, str]]:
        for box in self.kind.boxes:
            yield self._key("scale", box), labels.points(self.box_name(box), self._points_at(box))
        rare = any_of(map(str, members_of(self.kind.rare)))
        name = _("Each {numbers}").format(numbers=rare)
        yield f"rare-{self.area.key}", labels.points(name, self.kind.points_for_rare)

    def _rare_sign(self) -> str:
        rare = members_of(self.kind.rare)
        low, high = max(n for n in rare if n < MIDDLE), min(n for n in rare if n > MIDDLE)
        text = f"≤{low} ≥{high}: +{self.kind.points_for_rare}"
        return f'<span class="rare" data-key="rare-{self.area.key}">{text}</span>'

    def _fitting(self, marks: int, box: int) -> list[str]:
        """The step first, and then the middle number with which a side starts anew."""
        kind = self.kind
        if not kind.free(marks) >> box & 1:
            return []
        values = [value for value in kind.values if kind.fitting(marks, value) >> box & 1]
        return [str(value) for value in sorted(values, key=lambda value: value == MIDDLE)]

    def _side_and_count(self, box: int) -> tuple[int, int]:
        length = self.kind.side_length
        return (LEFT, length - box) if box < length else (RIGHT, box - length + 1)

    def _points_at(self, box: int) -> int:
        return self.kind.points_by_count[self._side_and_count(box)[1]]

    def _around(self, middle: str, boxes: list[str]) -> list[str]:
        return [*boxes[: self.kind.side_length], middle, *boxes[self.kind.side_length :]]

    def _key(self, part: str, box: int) -> str:
        return f"{part}-{self.area.key}-{box + 1}"
