"""The shell that screens and features share: the current game, and the hooks around it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from outfox_engine import GAMES, Event, Position, Record
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules
from outfox_web.meta import Meta
from outfox_web.page.extensions import Actions, DiceSource, Entry, Mode, Setup, Switch, call_each
from outfox_web.page.game import Branch, Game, new_seed
from outfox_web.storage import SavedGame, Store

if TYPE_CHECKING:
    from outfox_web.page.dom import Node
    from outfox_web.page.hints.panel import Hints
    from outfox_web.page.settings import Settings
    from outfox_web.page.solver_client import SolverClient

__all__ = ["App", "DiceSource", "Entry", "Mode", "Setup", "Switch"]

ThrowGate = Callable[[Game, Callable[[], None]], object]


class App:
    """Every change to the game goes through here, so it is always saved and always shown."""

    hints: Hints

    def __init__(
        self, store: Store, solver: SolverClient, settings: Settings, saved: SavedGame | None
    ) -> None:
        self.store = store
        self.solver = solver
        self.settings = settings
        self.game = Game(saved or SavedGame(Record.new(seed=new_seed())))
        self.make_game: Callable[[SavedGame], Game] = Game

        self.on_ready: list[Callable[[], object]] = []
        self.on_open: list[Callable[[Game], object]] = []
        """Another game took the table; `on_change` follows."""
        self.on_choice: list[Callable[[Rules], object]] = []
        """The player has chosen another of the games of the family."""
        self.on_play: list[Callable[[Game, Position, Event], object]] = []
        """In this position, play went on with this move or throw; `on_change` follows."""
        self.on_change: list[Callable[[Game], object]] = []
        self.on_branch: list[Callable[[Game, Record, int], object]] = []
        """The game has left this record at the event with this index; `on_change` follows."""
        self.on_finish: list[Callable[[Game], object]] = []
        self.on_stored: list[Callable[[], object]] = []
        """Other devices have changed a stored game that is not on the table."""
        self.on_delete: list[Callable[[str], object]] = []
        """The game with this id has been deleted."""
        self.throw_gates: list[ThrowGate] = []
        """Each lets the throw go ahead by calling its second argument, now, later or never."""

        self.actions = Actions()
        self.menu: list[Entry] = []
        self.menu_notes: list[Callable[[], str | None]] = []
        self.modes: list[Mode] = []
        self.dice_sources: dict[str, DiceSource] = {}
        self.switches: list[Switch] = []
        self.settings_sections: list[Callable[[], Node]] = []
        self.offers: list[Callable[[Game], tuple[str, Callable[[], object]] | None]] = []
        """Each may give the main button a label and an action while nobody here can move."""
        self.panel_sections: list[Callable[[Game], Node]] = []
        self.result_sections: list[Callable[[Game], Node]] = []
        self.result_buttons: list[Entry] = []

    @property
    def chosen_rules(self) -> Rules:
        """The game that the player chose last: the next one to start, and the one screens show."""
        return GAMES.get(self.settings.get("game", FIRST_GAME.key), FIRST_GAME)

    def choose(self, rules: Rules) -> None:
        if rules is not self.chosen_rules:
            self.settings.set("game", rules.key)
            call_each(self.on_choice, rules)

    @property
    def dice_source(self) -> DiceSource | None:
        return self.dice_sources.get(self.game.mode)

    @property
    def undo_point(self) -> int | None:
        return self.game.undo_point(dice_entered=self.dice_source is not None)

    @property
    def redo_events(self) -> list[Event]:
        return self.game.redo_events(dice_entered=self.dice_source is not None)

    def start(self, record: Record, meta: Mapping[str, Any] | None = None) -> None:
        """Put a new game on the table. The one that was there stays in the store."""
        self.open(SavedGame(record, Meta.of(meta or {})))

    def open(self, saved: SavedGame) -> None:
        self.game = self.make_game(saved)
        call_each(self.on_open, self.game)
        self._changed()

    def play(self, *events: Event) -> None:
        """Raises `IllegalMoveError`, and then changes nothing."""
        game, before = self.game, self.game.position
        branch = game.play(*events)
        call_each(self.on_play, game, before, events[0])
        self._changed(branch)
        if game.position.over:
            call_each(self.on_finish, game)

    def throw(self) -> None:
        """Throw the dice that are due, if every gate agrees before the game has moved on."""
        game, events = self.game, self.game.record.events

        def pass_through(gates: Iterator[ThrowGate]) -> None:
            if self.game is not game or game.record.events != events:
                return
            if gate := next(gates, None):
                gate(game, lambda: pass_through(gates))
            elif source := self.dice_source:
                source.ask(game)
            else:
                self.play(*game.seeded_throw())

        pass_through(iter(self.throw_gates))

    def undo(self) -> None:
        if (count := self.undo_point) is not None:
            self.rewind(count)

    def redo(self) -> None:
        if events := self.redo_events:
            self.play(*events)

    def rewind(self, event_count: int) -> None:
        self.game.rewind(event_count)
        self._changed()

    def replace_record(self, record: Record) -> None:
        """Go on with a corrected record of the same game."""
        self._changed(self.game.replace_record(record))

    def save(self) -> None:
        self.store.save(self.game.saved)

    def refresh(self) -> None:
        call_each(self.on_change, self.game)

    def _changed(self, branch: Branch | None = None) -> None:
        if branch:
            # Taking back a throw gains nothing until the player does something else knowing it.
            if branch.showed_dice and self.dice_source is None:
                self.game.meta.undid_throw = True
            call_each(self.on_branch, self.game, *branch)
        self.save()
        self.refresh()
