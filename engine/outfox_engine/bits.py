"""Sets of boxes or dice, held as the bits of a whole number."""

from collections.abc import Iterable


def mask(members: Iterable[int]) -> int:
    return sum(1 << member for member in members)


def members_of(bits: int) -> tuple[int, ...]:
    return tuple(member for member in range(bits.bit_length()) if bits >> member & 1)


def first_member(bits: int) -> int:
    return bit_count((bits & -bits) - 1)


def bit_count(bits: int) -> int:
    """Like `int.bit_count`, which Numba lacks. The compiled simulator has its own quick version."""
    return bits.bit_count()
