"""Works out how the board looks in a position: what its sheet is handed, the dice, the buttons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from outfox_engine import DONE, READY, REROLL, AnyDie, Move, Phase, Position, Prize, Step
from outfox_engine.areas.kind import FIELD_NUMERALS
from outfox_engine.bonuses import TrackPrize
from outfox_engine.language import _
from outfox_engine.rules import PICKS_PER_TURN
from outfox_solver.coach.pointer import NOWHERE, Pointer
from outfox_web.page.model.board import keys, options
from outfox_web.page.model.board.keys import Attributes, Parts
from outfox_web.page.model.board.selection import NOTHING, Choices, Selection, matched_move
from outfox_web.page.model.board.sheet_scene import SheetScene
from outfox_web.page.model.board.touch import closing_move, gives_up_a_choice, move_keys
from outfox_web.page.model.words import die_name

_MOST_LABELS = 3
"""A tag with more would cover the neighbours of its die or box."""
_CITED: Attributes = {"data-cited": True}


@dataclass(frozen=True)
class Highlight:
    """Marks a move's die and box, or its button. `position` is where it is played, if not now."""

    move: Move
    kind: Literal["best", "other", "played"] = "best"
    label: str = ""
    position: Position | None = None
    pointer: Pointer = NOWHERE
    """What the move's reason names."""


@dataclass(frozen=True)
class Scene:
    position: Position
    seat: int
    """Whose sheet is shown."""
    playable: bool = False
    selection: Selection = NOTHING
    highlights: tuple[Highlight, ...] = ()
    chain: tuple[Step, ...] = ()
    """The marks that the last move made on this sheet."""
    targets: frozenset[str] = frozenset()
    """Keys that can be picked in place of making a move."""
    offer: str | None = None
    """What the primary button says while it has no move to make."""
    offer_open: bool = True
    blank: tuple[AnyDie, ...] = ()
    """Dice that can be chosen although their faces are not known yet."""

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves() if self.playable else ()

    @cached_property
    def choices(self) -> Choices | None:
        """None while the sheet in view offers no move."""
        return Choices(self.position, self.selection) if self.moves and self._shows_moves else None

    def on_sheet(self, layer: Mapping[str, Attributes] | None = None) -> SheetScene:
        """`layer` has further attributes by key, which the rings of the highlights join."""
        position, layer = self.position, dict(layer or {})
        rings = (ring for ring in self._rings.items() if ring[0] in keys.boxes(position.rules))
        cited = ((key, _CITED) for each in self._shown for key in _on_sheet(position, each.pointer))
        for key, attributes in (*rings, *cited, *self._previews()):
            layer[key] = layer.get(key, {}) | attributes
        return SheetScene(
            position.sheets[self.seat],
            position.table.rounds,
            position.round + position.over,
            frozenset(self.choices.by_box if self.choices else ()),
            self.chain,
            self.targets,
            layer,
        )

    def controls(self) -> dict[str, Attributes]:
        """The dice, where they may lie, and the buttons."""
        return self._ringed([*_dice(self), *_buttons(self)])

    def options_markup(self) -> str:
        return options.markup(self.choices) if self.choices else ""

    def options(self) -> dict[str, Attributes]:
        """The attributes of the buttons in `options_markup`."""
        return self._ringed(options.parts(self.choices)) if self.choices else {}

    def places(self) -> dict[AnyDie, str]:
        """The key of the hand, dice field or platter where each die lies."""
        position = self.position
        platter = position.platter
        places = {die: "platter" if die in platter else "hand" for die in position.rules.dice}
        for number, die in enumerate(position.picks, 1):
            if die is not None:
                places[die] = f"field-{number}"
        return places

    @property
    def _shows_moves(self) -> bool:
        return self.seat == self.position.mover and not self.targets

    def _previews(self) -> Parts:
        """The box whose options are shown, and those that the die in hand would sweep."""
        if (choices := self.choices) is None:
            return
        if choices.asked_box:
            yield choices.asked_box, {"aria-expanded": True}
        for move in choices.moves:
            if (
                move.die is not None
                and move.area is not None
                and move.area.kind.swept_boxes(move.die)
            ):
                for step in self.position.marks(move)[1:]:
                    if step.prize is None and step.box is not None:
                        yield keys.box_key(move.area, step.box), {"data-swept": True}
                return

    def _ringed(self, parts: Iterable[tuple[str, Attributes]]) -> dict[str, Attributes]:
        return {key: attributes | self._rings.get(key, {}) for key, attributes in parts}

    @cached_property
    def _shown(self) -> list[Highlight]:
        # With a die in hand, marks for the other dice would seem to be meant for it.
        own = (each for each in self.highlights if self.selection.die in {None, each.move.die})
        return list(own) if self._shows_moves else []

    @cached_property
    def _rings(self) -> dict[str, Attributes]:
        rings, dice = _rings(self.position, self._shown), self.position.rules.dice
        for key in (keys.die_key(dice[die]) for each in self._shown for die in each.pointer.dice):
            rings[key] = rings.get(key, {}) | _CITED
        return rings


def _dice(scene: Scene) -> Parts:
    position, selected = scene.position, scene.selection.die
    usable = {move.die for move in scene.moves} - {None} | set(scene.blank)
    choosing = scene.playable and position.phase in {Phase.PICK, Phase.PASSIVE_PICK, Phase.EXTRAS}
    is_returning = scene.playable and position.phase is Phase.RETURN
    matching = _matching(scene)
    fitting = {move.die for move in scene.moves if not move.joker}
    need_joker = {move.die for move in scene.moves} - fitting
    bright = {*fitting, selected, *matching, *scene.blank}
    leaving: tuple[AnyDie, ...] = ()
    if move := next((move for move in scene.moves if move.die is selected is not None), None):
        leaving = tuple(set(position.after(move).platter) - set(position.platter))
    for key, die in keys.dice(position.rules).items():
        attributes: Attributes = {
            "data-value": position.dice[die],
            "data-usable": die in usable,
            "data-dimmed": choosing and die not in bright,
            "data-leaving": die in leaving,
            "data-matching": die in matching,
            "data-needs-joker": die in need_joker and selected is None,
            "data-counts-as": scene.selection.joker if die is selected else None,
            "data-returnable": is_returning and die in usable,
            # Two quick touches on a die count, but not a third after they have made a move.
            "data-repeats": hash(position),
            "tabindex": 0 if die in usable else -1,
            "aria-pressed": die is selected,
            "aria-disabled": die not in usable,
            "aria-label": _die_label(position, die, needs_joker=die in need_joker),
        }
        yield key, attributes
    for number in range(1, PICKS_PER_TURN + 1):
        is_passed = position.picks[number - 1 : number] == (None,)
        is_numbered = position.rules.fields_matter
        yield f"field-{number}", {"data-passed": is_passed, "data-numbered": is_numbered}
    yield "fields", {"aria-label": _("Dice fields")}
    yield "hand", {"aria-label": _("Other dice") if position.unseen else _("In hand")}
    yield "platter", {"aria-label": _("Platter")}


def _matching(scene: Scene) -> tuple[AnyDie, ...]:
    """The dice that would add a cross to that of the selected one."""
    position, die = scene.position, scene.selection.die
    if die is None or scene.choices is None or not matched_move(position, scene.choices.moves):
        return ()
    return position.matching(die, scene.selection.joker or position.dice[die])


def _die_label(position: Position, die: AnyDie, *, needs_joker: bool) -> str:
    name = die_name(die, position.dice[die])
    if position.rules.fields_matter and die in position.picks:
        numeral = FIELD_NUMERALS[position.picks.index(die)]
        name = _("{die}, on field {numeral}").format(die=name, numeral=numeral)
    return _("{die}, only with a joker").format(die=name) if needs_joker else name


def _buttons(scene: Scene) -> Parts:
    moves = scene.moves
    has_buttons = scene.playable or scene.offer is not None
    yield keys.REROLL_BUTTON, {"hidden": not has_buttons, "aria-disabled": REROLL not in moves}
    yield "options", {"aria-label": _("Your choice")}
    yield "reroll-label", {"text": _("Reroll")}
    closing = closing_move(scene.position) if scene.playable else None
    if closing is None:
        text = scene.offer or ""
    elif closing == DONE:
        text = _("End turn")
    elif closing == READY:
        text = _("Throw") if scene.position.hand else _("Stop here")
    else:
        text = _("Pass") if scene.position.phase is Phase.PICK else _("Take nothing")
    # Giving up a pick is rarely what the player wants, and neither is entering all six dice.
    gives_up = closing is not None and gives_up_a_choice(scene.position, closing)
    is_quiet = gives_up or (scene.blank and closing != DONE)
    attributes: Attributes = {
        "text": text,
        "hidden": not text,
        "data-move": closing,
        "class": "button" if is_quiet else "button primary",
        "aria-disabled": closing is None and not scene.offer_open,
    }
    yield keys.PRIMARY_BUTTON, attributes


def _on_sheet(position: Position, pointer: Pointer) -> list[str]:
    rules = position.rules
    prizes: list[Prize | TrackPrize] = [*rules.prizes, *rules.track_prizes.values()]
    return [
        *(keys.box_key(rules.areas[area], box) for area, box in pointer.boxes),
        *(keys.prize_key(prize) for prize in prizes if prize.name in pointer.prizes),
        *pointer.tracks,
    ]


def _rings(position: Position, highlights: Iterable[Highlight]) -> dict[str, Attributes]:
    parts: dict[str, Attributes] = {}
    labels: dict[str, list[str]] = {}
    for highlight in highlights:
        for key in move_keys(highlight.position or position, highlight.move):
            part = parts.setdefault(key, {})
            if highlight.kind == "played" and "data-hint" in part:
                continue  # What it shares with the better move was not wrong.
            part.setdefault("data-hint", highlight.kind)
            if highlight.label:
                labels.setdefault(key, []).append(highlight.label)
    for key, texts in labels.items():
        more = "…" if len(texts) > _MOST_LABELS else ""
        parts[key]["data-label"] = "·".join(texts[:_MOST_LABELS]) + more
    return parts
