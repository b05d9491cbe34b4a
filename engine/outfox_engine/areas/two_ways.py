"""What the areas share in which a number can be entered in one of two ways."""

from abc import abstractmethod

from ..errors import NotationError
from ..language import _, any_of
from .kind import AreaKind, Names

WAYS = (0, 1)


def choice_of(way: int, number: int = 0) -> int:
    """A die chooses only the way. A free mark also chooses its number."""
    return way + 2 * number


def way_in(choice: int) -> int:
    return choice & 1


def number_in_choice(choice: int) -> int:
    return choice >> 1


class TwoWays(AreaKind):
    die_chooses_box = True
    takes_numbers = True
    words_in_free_choice = 2

    values: tuple[int, ...]

    @abstractmethod
    def choices(self, marks: int, value: int) -> int: ...

    def free_choices(self, marks: int) -> int:
        choices = 0
        for value in self.values:
            choices |= self.choices(marks, value) << choice_of(0, value)
        return choices

    def all_choices(self, *, is_free: bool) -> tuple[int, ...]:
        numbers = self.values if is_free else (0,)
        return tuple(choice_of(way, number) for number in numbers for way in WAYS)

    def format_choice(self, choice: int) -> str:
        way, number = self.ways[way_in(choice)], number_in_choice(choice)
        return f"{way} {number}" if number else way

    def parse_choice(self, word: str, names: Names) -> int:
        for choice in self.all_choices(is_free=False) + self.all_choices(is_free=True):
            if self.format_choice(choice) == word:
                return choice
        raise NotationError(self._ask_for_choice(names))

    def why_not_choice(self, marks: int, choice: int, value: int | None, names: Names) -> str:
        if choice not in self.all_choices(is_free=value is None):
            return self._ask_for_choice(names)
        return self.why_not_way(marks, way_in(choice), value or number_in_choice(choice), names)

    @abstractmethod
    def why_not_way(self, marks: int, way: int, value: int, names: Names) -> str: ...

    def _ask_for_choice(self, names: Names) -> str:
        reason = _("After {colour} comes {ways}, and for a “?” a number from {least} to {most}")
        least, most = self.values[0], self.values[-1]
        return reason.format(colour=names.colour, ways=any_of(self.ways), least=least, most=most)
