"""The board on the page: it draws a `Scene` and turns touches into moves."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias

from js import document

from outfox_engine import DONE, PASS, AnyDie, Move, Position, Table
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.page.board import motion, parts
from outfox_web.page.board.sheet_view import SheetView
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node
from outfox_web.page.model.board import keys, markup
from outfox_web.page.model.board.instructions import instruction
from outfox_web.page.model.board.scene import Highlight, Scene
from outfox_web.page.model.board.selection import NOTHING, Selection
from outfox_web.page.model.board.touch import Meaning, Refusal, closing_move, interpret, only_move

Offer: TypeAlias = tuple[str, Callable[[], object] | None]

_PASSING = f'.actions [data-move="{PASS}"]'
# Where the keyboard goes next: the first of these that exists.
_NEXT_FOCUS = (
    '[data-key="primary"][data-move="ready"]',  # Enter pressed in haste spends no return.
    *parts.CHOICES,
    '[data-key="primary"]:not([hidden], [aria-disabled="true"])',
)


class Board:
    """Mount `element`; `panel` and `actions` take the screen's own content and buttons.

    The board plays nothing itself: it hands each legal move to `on_move`. It starts with the sheet
    of `rules`, and changes to that of any position that it is shown.
    """

    def __init__(
        self, rules: Rules, on_move: Callable[[Move], object] | None = None, element: Node = None
    ) -> None:
        if element is None:
            side = f'<div class="side">{markup.controls(rules)}</div>'
            element = dom.html("div.board", markup.sheet(rules) + side)
            element.querySelector(".panel").tabIndex = 0  # It may scroll.
        self.element = element
        self._sheet = SheetView(element.querySelector(".sheet"), explains_boxes=True)
        self._parts = parts.KeyedParts(element)
        self.panel, self.actions = self._parts["panel"], self._parts["actions"]
        self._options, self._options_markup = parts.KeyedParts(self._parts["options"]), ""
        self._on_move = on_move
        self._on_offer: Callable[[], object] | None = None
        self._on_target: Callable[[str], object] | None = None
        self.on_blank: Callable[[AnyDie], object] = lambda _die: None
        """Called with a `blank` die that is touched."""
        self.on_select: Callable[[], object] = lambda: None
        """Called when the player picks a die up or puts it down."""
        self._layers: Mapping[int, Mapping[str, keys.Attributes]] = {}
        self._scene = Scene(Position.start(Table(rules=rules)), 0)
        self._places = self._scene.places()
        self._status: str | None = None
        self._speaker: str | None = None
        self._said: tuple[str | None, str, bool] | None = None
        self._by_keyboard = False
        self._parts["tray"].inert = False
        dom.on(element, "click", self._clicked)
        dom.on(element, "keydown", self._key_pressed)
        parts.listen(element, self._chosen)

    @property
    def seat(self) -> int:
        """Whose sheet is shown."""
        return self._scene.seat

    @property
    def selected(self) -> AnyDie | None:
        return self._scene.selection.die

    def show(
        self,
        position: Position,
        seat: int | None = None,
        highlights: Iterable[Highlight] = (),
        playable: bool = True,
        status: str | None = None,
        played: tuple[Position, Move] | None = None,
        speaker: str | None = None,
        offer: Offer | None = None,
        blank: tuple[AnyDie, ...] = (),
    ) -> None:
        """Show the position, with the mover's sheet unless a `seat` is given.

        `status` replaces the line that says what to do, and `speaker` names whom it is for.
        `played` is the move that led here, whose chain then plays out. `offer` is a label and
        an action (None: disabled) for the primary button while it has no move to make. `blank`
        are dice without a known face that can be touched all the same.
        """
        if position.rules is not self._scene.position.rules:
            self._reprint(position.rules)
        before = self._scene
        seat = position.mover if seat is None else seat
        playable = playable and self._on_move is not None
        same = position == before.position
        chain = before.chain if same and seat == before.seat else ()
        is_fresh = False
        if played is not None and played[0].mover == seat and not same:
            chain, is_fresh = played[0].marks(played[1]), True
        self._status, self._speaker = status, speaker
        self._on_offer = offer[1] if offer else None
        self._draw(
            Scene(
                position,
                seat,
                playable,
                before.selection if same and playable and seat == position.mover else NOTHING,
                tuple(highlights),
                chain,
                before.targets if same else frozenset(),
                offer[0] if offer else None,
                self._on_offer is not None,
                blank,
            ),
            play_chain=is_fresh,
        )
        if not same or playable != before.playable:
            if playable and not self.element.closest("dialog"):
                dom.reveal(self._parts["status"])  # On a short screen, the bar above gives way.
            self._reveal_options()
            self._move_focus()

    def highlight(self, highlights: Iterable[Highlight]) -> None:
        self._draw(replace(self._scene, highlights=tuple(highlights)), keep_status=True)

    def lay_over(self, layers: Mapping[int, Mapping[str, keys.Attributes]]) -> None:
        """From now on, add these attributes to the parts of the sheets. They go by seat."""
        self._layers = layers
        self._draw(self._scene, keep_status=True)

    def take(self, die: AnyDie) -> None:
        """Place the die if it has one place, and otherwise light its boxes."""
        if (move := only_move(self._scene.position, die)) and self._on_move:
            self._on_move(move)
        else:
            self._select(Selection(die))

    def pick_target(
        self, prompt: str, targets: Iterable[str], on_pick: Callable[[str], object]
    ) -> None:
        """Light these keys until one is touched. Any other touch, or Escape, calls it off."""
        self._on_target = on_pick
        scene = self._scene
        self._draw(
            replace(scene, seat=scene.position.mover, targets=frozenset(targets), selection=NOTHING)
        )
        self.say(prompt)
        self._move_focus()

    def stop_picking(self) -> None:
        self._on_target = None
        if self._scene.targets:
            self._draw(replace(self._scene, targets=frozenset()))

    def say(self, text: str, refusal: bool = False) -> None:
        """Put `text` on the status line until the next change."""
        line = self._parts["status"]
        if refusal:
            motion.shake(line)
        elif self._said == (self._speaker, text, refusal):
            return  # A screen reader would read it out again.
        self._said = self._speaker, text, refusal
        speaker = dom.el("b.speaker", dom.name(self._speaker)) if self._speaker else None
        dom.fill(line, speaker, " ", dom.el("span", text))
        dom.set_attribute(line, "data-refusal", refusal)

    def _reprint(self, rules: Rules) -> None:
        self._parts.wipe()
        self._sheet.reprint(rules)
        self._parts["hand"].innerHTML = markup.dice(rules)
        dom.fill(self._parts["platter"])
        self._show_options("")
        self._parts = parts.KeyedParts(self.element)
        self._scene, self._layers = Scene(Position.start(Table(rules=rules)), 0), {}
        self._places = self._scene.places()

    def _draw(self, scene: Scene, keep_status: bool = False, play_chain: bool = False) -> None:
        before, self._scene = self._scene, scene
        self._sheet.show(scene.on_sheet(self._layers.get(scene.seat)), play_chain=play_chain)
        self._parts.draw(scene.controls())
        self._show_options(scene.options_markup())
        self._options.draw(scene.options())
        self._lay_dice(scene.places())
        for die in scene.position.rules.dice:
            if scene.position.dice[die] and not before.position.dice[die]:
                motion.tumble(self._parts[keys.die_key(die)], die)
        if not keep_status:
            self.say(self._what_to_do())

    def _show_options(self, buttons: str) -> None:
        """They are made anew only if they differ, so that one of them keeps the focus."""
        if buttons != self._options_markup:
            self._options_markup = self._parts["options"].innerHTML = buttons
            self._options = parts.KeyedParts(self._parts["options"])

    def _reveal_options(self) -> None:
        if self._options_markup:
            dom.reveal(self._parts["options"])

    def _what_to_do(self) -> str:
        scene = self._scene
        if scene.playable and scene.seat != scene.position.mover:
            return _("This is another player's sheet. Touch your name to go back.")
        status = self._status if scene.selection == NOTHING else None
        return status or instruction(scene.position, scene.selection)

    def _lay_dice(self, places: dict[AnyDie, str]) -> None:
        if places == self._places:
            return
        self._places = places
        dice = {die: self._parts[keys.die_key(die)] for die in places}
        origins = {die: motion.centre(node) for die, node in dice.items()}
        for die, node in dice.items():
            self._parts[places[die]].append(node)
        for die, node in dice.items():
            motion.slide(node, origins[die])

    def _clicked(self, event: Node) -> None:
        self._by_keyboard = event.detail == 0
        if self._scene.selection != NOTHING and event.target.matches(".hand, .platter"):
            self._select(NOTHING)

    def _chosen(self, key: str) -> None:
        on_target = self._on_target
        if targets := self._scene.targets:
            self.stop_picking()
            if on_target and key in targets:
                on_target(key)
                self._move_focus()
                return
        self._touch(key)

    def _touch(self, key: str) -> None:
        scene = self._scene
        position = scene.position
        meaning: Meaning | None
        if key == keys.PRIMARY_BUTTON and not (scene.playable and closing_move(position)):
            if self._on_offer:
                self._on_offer()
                return
            meaning = None
        elif not scene.playable:
            meaning = None
        elif (die := keys.dice(position.rules).get(key)) is not None and die in scene.blank:
            self.on_blank(die)
            return
        elif key in keys.boxes(position.rules) and scene.seat != position.mover:
            self._draw(replace(scene, seat=position.mover))
            meaning = Refusal(_("That was another player's sheet. This one is yours"))
        else:
            meaning = interpret(position, scene.selection, key)
        if isinstance(meaning, Selection):
            self._select(meaning)
        elif isinstance(meaning, Refusal):
            self.say(meaning.reason, refusal=True)
        elif meaning is not None and self._on_move:
            self._draw(replace(scene, selection=NOTHING), keep_status=True)
            self._on_move(meaning)
        else:
            self.say(self._why_idle(), refusal=True)

    def _why_idle(self) -> str:
        """Why a touch on a greyed button, or on a board that is only watched, does nothing."""
        scene = self._scene
        return (scene.position.why_not(DONE) if scene.playable else None) or self._what_to_do()

    def _select(self, selection: Selection) -> None:
        self._draw(replace(self._scene, selection=selection, seat=self._scene.position.mover))
        self.on_select()
        for box in reversed(list(self.element.querySelectorAll("[data-lit]"))):
            dom.reveal(box)  # If the screen has no room for all, the first is in view at the end.
        self._reveal_options()
        self._move_focus()

    def _key_pressed(self, event: Node) -> None:
        self._by_keyboard = True
        if event.key == "Escape" and (self._scene.targets or self._scene.selection != NOTHING):
            event.preventDefault()
            self.stop_picking()
            self._select(NOTHING)

    def _move_focus(self) -> None:
        """Lead a keyboard to the next choice, unless it is at work elsewhere.

        A mouse leaves the focus on the button that threw. If that now passes, the focus moves on
        too, or an Enter after the typed faces of real dice would give up the pick.
        """
        free = "body, [data-key], [data-commits], .hints *"
        if not document.activeElement.matches(free if self._by_keyboard else _PASSING):
            return
        for selector in _NEXT_FOCUS:
            if node := self.element.querySelector(selector):
                node.focus()
                return
