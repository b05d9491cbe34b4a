"""The owner of the game on the board."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from outfox_engine import GAMES, Event, Record, Table
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules
from outfox_web.meta import Meta
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.game import Game, new_seed
from outfox_web.page.model.hindsight import leave_line, note_hint
from outfox_web.page.model.inputs import Correct, Hear, Input, Play, Rewind
from outfox_web.page.model.settings import Settings
from outfox_web.page.model.solver_client import SolverClient
from outfox_web.page.model.tasks import spawn
from outfox_web.sharing.same_dice import remember_dice
from outfox_web.storage import AnySaved, SavedGame, Store

Watcher: TypeAlias = Callable[[Change], object]


def call_each(hooks: Iterable[Callable[..., Any]], *arguments: object) -> list[Any]:
    """The results of the hooks. One that fails is logged and left out.

    Otherwise a screen that trips over one odd save would keep the page from ever starting again.
    """
    results = []
    for hook in hooks:
        try:
            results.append(hook(*arguments))
        except Exception:
            traceback.print_exc()
    return results


def fresh_game(rules: Rules) -> SavedGame:
    return SavedGame(Record.new(seed=new_seed(), table=Table(rules=rules)))


def _game_of(saved: SavedGame) -> Game:
    if saved.meta.live is None:
        return Game(saved)
    from outfox_web.page.model.live_game import LiveGame

    return LiveGame(saved)


def _is_my_turn(game: Game) -> bool:
    return (live := game.meta.live) is not None and live.is_my_turn


class Referee:
    """Every move enters by `enter`. It is saved, and then each watcher gets one `Change`."""

    def __init__(
        self, store: Store, solver: SolverClient, settings: Settings, saved: SavedGame | None
    ) -> None:
        self.store = store
        self.solver = solver
        self.settings = settings
        self.game = _game_of(saved or fresh_game(self.chosen_rules))
        self.live_games: dict[str, Game] = {}
        """By id, the games that go on whether they are on the board or not."""
        self.watchers: list[Watcher] = []
        """They hear of the game on the board."""
        self.watchers_of_all: list[Watcher] = []
        """They hear of the live games too, and before the others."""
        self._untold: list[Change] = []

    @property
    def chosen_rules(self) -> Rules:
        """The game that the player chose last: the next one to start, and the one screens show."""
        return GAMES.get(self.settings.get("game", FIRST_GAME.key), FIRST_GAME)

    def choose(self, rules: Rules) -> None:
        if rules is not self.chosen_rules:
            self.settings.set("game", rules.key)
            self._announce(Occasion.CHOSEN, self.game)

    def begin(self) -> None:
        """Tell the watchers of the game that the page has started with."""
        self._announce(Occasion.OPENED, self.game)

    def start(self, record: Record, meta: Mapping[str, Any] | None = None) -> None:
        self.open(SavedGame(record, Meta.of(meta or {})))

    def open(self, saved: SavedGame, *, is_asked_for: bool = True) -> None:
        """Put a game on the board. The one that was there stays stored, if it was ever played."""
        previous, self.game = self.game, self.live_games.get(saved.id) or _game_of(saved)
        self.save(self.game.saved)
        if previous.id != saved.id and previous.saved.summary().is_unplayed:
            spawn(self.store.drop_unplayed(previous.id))
        line = self.game.shared
        self._tell(Change(self.game, Occasion.OPENED, line, line, is_asked_for=is_asked_for))
        self.choose(saved.record.rules)

    def enter(self, entered: Input, game: Game | None = None) -> None:
        """The one door, to this game or else the one on the board.

        Raises `IllegalMoveError`, and then changes nothing.
        """
        game, finished = game or self.game, None
        before, was_my_turn = game.shared, _is_my_turn(game)
        played = game.take(entered)
        if not game.is_live and (event := before.parting(game.record)) is not None:
            finished = leave_line(game, before, event)
        if finished:
            self.save(finished)
        if entered != Hear() or game.saved.snapshot() != game.saved.base:
            self.save(game.saved)
        is_copy, passes_turn = finished is not None, was_my_turn != _is_my_turn(game)
        self._tell(Change(game, entered, before, game.shared, played, is_copy, passes_turn))

    def play(self, *events: Event) -> None:
        self.enter(Play(events))

    def undo(self) -> None:
        if (count := self.game.undo_point()) is not None:
            self.enter(Rewind(count))

    def redo(self) -> None:
        if events := self.game.redo_events():
            self.play(*events)

    def correct(self, record: Record) -> None:
        self.enter(Correct(record))

    @contextmanager
    def amending(self, saved: SavedGame | None = None) -> Iterator[Meta]:
        """The one door to the meta of this game, or else of the one on the board.

        If the block changes it, the game is saved, and the board follows.
        """
        saved = self._game_for(saved).saved
        before = dict(saved.meta)
        yield saved.meta
        if saved.meta != before:
            self.save(saved)
            if saved is self.game.saved:
                self.refresh()

    def note_help(self, saved: SavedGame | None = None) -> None:
        """The player has seen advice on the open decision of this game, or of that on the board."""
        game = self._game_for(saved)
        with self.amending(game.saved):
            note_hint(game)

    def save(self, saved: AnySaved) -> None:
        """The one place that saves a game or a pad."""
        self.store.save(saved, resume=saved is self.game.saved)

    async def note(self, game_id: str, values: Mapping[str, Any]) -> None:
        """Add to the meta of a game that is known by its id, without disturbing the board."""
        stored = await self.store.load_any(game_id)  # Meanwhile it may come onto the board.
        game = self._in_play(game_id)
        if saved := game.saved if game else stored:
            saved.meta.update(values)
            self.save(saved)
            await self.store.settled()

    async def delete(self, saved: AnySaved) -> bool:
        """False if the database refused."""
        if saved.id == self.game.id:  # Otherwise its next move would bring it back.
            self.open(fresh_game(saved.record.rules), is_asked_for=False)
        if game := self.live_games.pop(saved.id, None):
            self._announce(Occasion.DELETED, game)
        is_gone = await self.store.delete(saved.id)
        if is_gone and isinstance(saved, SavedGame):
            await remember_dice(self.store, saved)
        return is_gone

    def refresh(self) -> None:
        """Have the screens follow something that is not a move, such as a setting."""
        self._announce(Occasion.NOTED, self.game)

    def bring_up(self) -> None:
        """The player has asked for the game that is on the board already."""
        line = self.game.shared
        self._tell(Change(self.game, Occasion.NOTED, line, line, is_asked_for=True))
        self.choose(self.game.record.rules)

    def _in_play(self, game_id: str) -> Game | None:
        return self.game if game_id == self.game.id else self.live_games.get(game_id)

    def _game_for(self, saved: SavedGame | None) -> Game:
        """A game that is in play takes the place of any other copy of it."""
        return (self._in_play(saved.id) or Game(saved)) if saved else self.game

    def _announce(self, occasion: Occasion, game: Game) -> None:
        self._tell(Change(game, occasion, game.shared, game.shared))

    def _tell(self, change: Change) -> None:
        """A change that a watcher causes waits its turn, so all hear of changes in one order."""
        self._untold.append(change)
        if len(self._untold) > 1:
            return
        while self._untold:
            change = self._untold[0]
            on_board = self.watchers if change.game is self.game else []
            call_each([*self.watchers_of_all, *on_board], change)
            del self._untold[0]
