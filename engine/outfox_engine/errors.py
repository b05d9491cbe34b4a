"""What the engine refuses. Each message is a reason in a player's words."""

from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_QUOTE = 40


class NotationError(ValueError):
    """The text is not a move, a throw or a header."""


class TooNewError(NotationError):
    """The text names a game or a format that only a later version of Outfox can know."""


class IllegalMoveError(ValueError):
    """The rules do not allow this move or throw now."""


class RecordError(ValueError):
    """A record is wrong at `line`, counted from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.line}: {self.reason}"


class NewerFormatError(RecordError):
    """The record may be sound, but a later version of Outfox wrote it."""


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Turns what is wrong with one line into a `RecordError`."""
    try:
        yield
    except (NotationError, IllegalMoveError) as error:
        kind = NewerFormatError if isinstance(error, TooNewError) else RecordError
        raise kind(number, str(error)) from error


def quoted(text: str) -> str:
    """Someone's input, made short and harmless enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > _LONGEST_QUOTE else f'"{shown}"'
