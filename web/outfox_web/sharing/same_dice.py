"""Solo games that several people play on the same dice: the daily game, and challenges."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from outfox_engine import Move, Record, seeded_event
from outfox_engine.rules import ROUNDS, Rules
from outfox_engine.seeds import game_seed
from outfox_web.meta import Meta, Person
from outfox_web.sharing.links import Challenge
from outfox_web.storage import Json, SavedGame, Store, Summary

DAILY, CHALLENGE = "daily", "challenge"
"""The modes of games on shared dice."""
_DELETED = "deleted-dice"
"""The document that keeps, by `game_seed`, how many events a deleted game on shared dice had."""
_SOLO_ROUNDS = ROUNDS[1]


def daily_seed() -> str:
    """The player's own calendar day, so the new game comes at their midnight."""
    return date.today().isoformat()


def challenge_from(record: Record) -> Challenge | None:
    """A challenge to this game's dice; None unless it is a whole solo game on its seed."""
    seed = record.seed
    if seed is None or not record.table.is_solo or record.start:
        return None
    for position, event in zip(record.positions(), record.events, strict=False):
        if not isinstance(event, Move) and event != seeded_event(seed, position):
            return None
    total = record.position.sheet.score().total if record.position.over else None
    return Challenge(seed, "".join(record.players), total, rules=record.rules)


def rivals_of(game: SavedGame) -> list[Challenge]:
    """The scores to beat in this game, highest first."""
    # Saves from the first release have one `rival` in place of the list.
    entries = [game.meta.get("rival"), *game.meta.rivals]
    rivals = []
    for entry in entries:
        if isinstance(entry, dict) and entry.get("total") is not None:
            with suppress(ValueError):
                rivals.append(Challenge.of(game.record.seed or "", game.record.rules, entry))
    return sorted(dict.fromkeys(rivals), key=lambda rival: -(rival.total or 0))


def with_rival(game: SavedGame, rival: Challenge) -> Json:
    """What to set in the game's meta, so that this score stands beside the others."""
    rivals = rivals_of(game)
    if rival.total is not None and rival not in rivals:
        rivals.append(rival)
    return {"rivals": [each.fields() for each in rivals]}


def own_game_on(seed: str, rules: Rules, summaries: Iterable[Summary]) -> Summary | None:
    """The player's solo game on these dice. Of several, the first that was begun counts."""
    own = [
        summary
        for summary in summaries
        if (summary.seed, summary.rules) == (seed, rules)
        and len(summary.totals) == 1
        and summary.rounds == _SOLO_ROUNDS
        and not (summary.meta.imported or summary.meta.own_sheet or summary.from_sheets)
        and isinstance(summary.meta.controller(0), Person)
    ]
    return min(own, key=lambda each: (not each.moves, not each.over, each.started), default=None)


def knew_dice(meta: Meta) -> bool:
    """A copy that goes on from a review has the dice of the game that was reviewed."""
    return meta.known_dice or meta.undid_throw or meta.played_on is not None


async def has_seen_ahead(store: Store, game: SavedGame) -> bool:
    """Whether another game on this device, or a deleted one, went further on the same dice."""
    seed, rules = game.record.seed, game.record.rules
    if seed is None or game.record.position.over:
        return False
    played = len(game.record.events)
    others = (each for each in await store.summaries() if each.id != game.id)
    reached = [each.moves for each in others if (each.seed, each.rules) == (seed, rules)]
    deleted = (await store.document(_DELETED)).get(game_seed(seed, rules))
    return max([*reached, deleted if isinstance(deleted, int) else 0]) > played


async def remember_dice(store: Store, game: SavedGame) -> None:
    """Call this when a game is deleted, as the player does not forget its dice with it."""
    seed, reached = game.record.seed, len(game.record.events)
    is_shared = game.meta.mode in (DAILY, CHALLENGE) or game.meta.imported
    if seed is None or not (reached and is_shared):
        return
    dice = game_seed(seed, game.record.rules)

    def note(document: Json) -> None:
        before = document.get(dice)
        document[dice] = max(reached, before if isinstance(before, int) else 0)

    await store.update_document(_DELETED, note)
