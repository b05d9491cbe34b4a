"""The lines of play that corrections cut short. They stay with the game, so none is ever lost."""

from contextlib import suppress

from outfox_engine import IllegalMoveError, NotationError, Record, parse_event
from outfox_web.page.model.game import Game


def earlier_lines(game: Game) -> list[Record]:
    """The latest first. One that no longer reads, as after editing a backup, is left out."""
    start, lines = game.record.until(0), []
    for text in reversed(game.meta.earlier_lines):
        with suppress(IllegalMoveError, NotationError):
            lines.append(
                start.play(*(parse_event(line, start.rules) for line in text.splitlines()))
            )
    return lines


def keep_line(game: Game, instead: Record) -> None:
    """Keep the game's present line, as it is about to go on with another `instead`."""
    present, chosen = _text(game.record), _text(instead)
    others = [text for text in game.meta.earlier_lines if text not in {present, chosen}]
    game.meta.earlier_lines = others if chosen.startswith(present) else [*others, present]


def _text(record: Record) -> str:
    return "".join(f"{event}\n" for event in record.events)
