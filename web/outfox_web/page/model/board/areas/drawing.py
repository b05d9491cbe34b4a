"""What the drawing of every area can do."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar, cast

from outfox_engine import AnyArea, Prize
from outfox_engine.areas.kind import AreaKind
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_word
from outfox_web.page.model.board import keys, labels, pieces
from outfox_web.page.model.board.keys import Attributes, Parts

Kind = TypeVar("Kind", bound=AreaKind)


class Drawing(ABC, Generic[Kind]):
    """Gives an area's empty HTML once, and then the attributes that show its `marks`."""

    style: ClassVar[str]
    """The area's classes in sheet.css."""

    def __init__(self, area: AnyArea) -> None:
        self.area = area
        self.kind = cast("Kind", area.kind)

    def markup(self, prizes: Sequence[Prize]) -> str:
        """The empty area, with those of the game's prizes that are its own."""
        area = self.area
        own = {p.name.removeprefix(f"{area.key}-"): p for p in prizes if p.area is area}
        return (
            f'<div class="area {self.style}" role="group" data-colour="{area.key}" '
            f'data-key="{keys.area_key(area)}">{pieces.symbol(area)}{self.contents(own)}</div>'
        )

    @abstractmethod
    def contents(self, prizes: Mapping[str, Prize]) -> str:
        """The boxes and what stands by them. Prizes go by their place, such as `row-2` or `7`."""

    @abstractmethod
    def miniature(self, marks: int) -> str:
        """The marks alone, small enough to lie beside the board."""

    @abstractmethod
    def box_name(self, box: int) -> str:
        """What a screen reader says for the empty box."""

    def printed(self, box: int) -> str:
        """The HTML that an empty box shows."""
        return ""

    def box_attributes(self, marks: int, box: int) -> Attributes:
        name, entry = self.box_name(box), self.kind.entry(marks, box)
        if entry:
            text = _("{box}: {value}") if self.kind.takes_numbers else _("{box}: crossed")
            name = text.format(box=name, value=entry)
        written = entry if entry and self.kind.takes_numbers else None
        return {"data-marked": bool(entry), "data-written": written, "aria-label": name}

    def is_shaded(self, box: int) -> bool:
        """Whether the rules set this box apart, which the sheet shows by its colour."""
        return False

    def is_missed(self, marks: int, prize: Prize) -> bool:
        """Whether the prize can no longer be earned."""
        return False

    def question(self, box: int) -> str:
        """What to ask when this box can be marked in several ways."""
        return _("Bonus! Choose a number for {colour}.").format(colour=colour_word(self.area))

    def working(self, box: int, choice: int) -> str:
        """How a choice comes to the number that it writes, if that needs saying."""
        return ""

    def way_signs(self, box: int) -> Sequence[str]:
        """If one box takes a number in several ways, their signs. The first earns its bonus."""
        return ()

    def why_another_box(self) -> str | None:
        """Where a mark cannot choose its box, what to say of a touch on another one."""
        return None

    def scale_points(self) -> Sequence[int]:
        """By the count of marks from 0, the points on the area's scale, if it has one."""
        return getattr(self.kind, "points_by_count", ())

    def scale(self, style: str = "", lead: str = "") -> str:
        """The line of those points above the area. `lead` is HTML that stands before them."""
        steps = "".join(
            f'<span data-key="{self._scale_key(count)}">{points}</span>'
            for count, points in enumerate(self.scale_points()[1:], 1)
        )
        classes = f"scale {style}".strip()
        return steps and f'<div class="{classes}" aria-hidden="true">{lead}{steps}</div>'

    def reached(self, marks: int) -> Collection[int]:
        """The counts on the scale that these marks score."""
        return {self.kind.marked(marks).bit_count()}

    def count_name(self, count: int) -> str:
        if not self.kind.takes_numbers:
            return ngettext("{count} cross", "{count} crosses", count).format(count=count)
        return ngettext("{count} number", "{count} numbers", count).format(count=count)

    def points(self, marks: int) -> Parts:
        """The attributes of the points that are printed in the area, if any are."""
        reached = self.reached(marks)
        for count in range(1, len(self.scale_points())):
            yield self._scale_key(count), {"data-earned": count in reached}

    def point_names(self) -> Iterator[tuple[str, str]]:
        """The key and the name of each step of the scale."""
        for count, points in enumerate(self.scale_points()[1:], 1):
            yield self._scale_key(count), labels.points(self.count_name(count), points)

    def ink(self) -> str:
        """What is drawn over a box once it is marked."""
        return "" if self.kind.takes_numbers else pieces.icon("ink", "icon ink")

    def _scale_key(self, count: int) -> str:
        return f"scale-{self.area.key}-{count}"

    def _box(self, box: int) -> str:
        style = "box shaded" if self.is_shaded(box) else "box"
        return (
            f'<button class="{style}" type="button" tabindex="-1" '
            f'data-key="{keys.box_key(self.area, box)}">'
            f'<span class="print">{self.printed(box)}</span>{self.ink()}</button>'
        )

    def _small_box(self, marks: int, box: int, printed: str = "") -> str:
        if entry := self.kind.entry(marks, box):
            return f"<b>{entry if self.kind.takes_numbers else pieces.icon('cross')}</b>"
        return f"<i>{printed}</i>"
