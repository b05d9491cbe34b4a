"""Works out how every part of the board looks, as attributes by key."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from outfox_engine import DONE, REROLL, Area, Die, Move, Phase, Position, Sheet, Step, layout
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_name
from outfox_web.page.board import keys, labels
from outfox_web.page.board.touch import closing_move
from outfox_web.page.words import colour_key, die_name

Attributes: TypeAlias = dict[str, object]
"""An element's attributes; `text` stands for its content."""
Parts: TypeAlias = Iterator[tuple[str, Attributes]]


@dataclass(frozen=True)
class Highlight:
    """Marks a move's die and box, or its button. `position` is where it is played, if not now."""

    move: Move
    kind: Literal["best", "other", "played"] = "best"
    label: str = ""
    position: Position | None = None


def line_highlights(position: Position, moves: Iterable[Move]) -> list[Highlight]:
    """Number the moves of a line, which must be legal one after another."""
    highlights = []
    for number, move in enumerate(moves, 1):
        highlights.append(Highlight(move, "best", str(number), position))
        position = position.play(move)
    return highlights


@dataclass(frozen=True)
class Scene:
    position: Position
    seat: int
    """Whose sheet is shown."""
    playable: bool = False
    selected: Die | None = None
    highlights: tuple[Highlight, ...] = ()
    chain: tuple[Step, ...] = ()
    """The marks that the last move made on this sheet."""
    targets: frozenset[str] = frozenset()
    """Keys that can be picked in place of making a move."""
    offer: str | None = None
    """What the primary button says while it has no move to make."""
    offer_open: bool = True

    @property
    def sheet(self) -> Sheet:
        return self.position.sheets[self.seat]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves() if self.playable else ()

    def parts(self) -> dict[str, Attributes]:
        sheet = self.sheet
        parts = dict(
            [
                *_boxes(self),
                *_rewards(sheet),
                *_tracks(self.position, sheet),
                *_scores(sheet),
                *_dice(self),
                *_buttons(self),
            ]
        )
        busy = self.selected is not None or any(part.get("data-lit") for part in parts.values())
        parts["sheet"] = {"aria-label": _("Score sheet"), "data-placing": busy}
        _add_chain(parts, self.chain)
        if self.targets:
            for key in self.targets:
                parts[key] |= {"data-target": True, "role": "button", "tabindex": 0}
        elif self.seat == self.position.mover:
            # With a die in hand, marks for the other dice would seem to be meant for it.
            shown = (h for h in self.highlights if self.selected in {None, h.move.die})
            _add_highlights(parts, self.position, shown)
        return parts

    def places(self) -> dict[Die, str]:
        """The key of the hand, dice field or platter where each die lies."""
        position = self.position
        places = {die: "platter" if die in position.platter else "hand" for die in Die}
        for number, die in enumerate(position.picks, 1):
            if die is not None:
                places[die] = f"field-{number}"
        return places


def _boxes(scene: Scene) -> Parts:
    position, sheet = scene.position, scene.sheet
    lit = {position.target(move) for move in scene.moves if move.die is scene.selected}
    if scene.seat != position.mover or scene.targets:
        lit = set()
    marked = {area: sheet.marked(area) for area in Area}
    numbers = {Area.ORANGE: sheet.orange, Area.PURPLE: sheet.purple}
    for key, (area, box) in keys.BOXES.items():
        is_marked, is_lit = bool(marked[area] >> box & 1), (area, box) in lit
        written = numbers[area][box] if is_marked and area in numbers else None
        attributes: Attributes = {
            "data-marked": is_marked,
            "data-written": written,
            "data-lit": is_lit,
            "tabindex": 0 if is_lit else -1,
            "aria-label": labels.box(area, box, is_marked, written),
        }
        yield key, attributes


def _picture(label: str, attributes: Attributes | None = None) -> Attributes:
    return {"role": "img", "aria-label": label, **(attributes or {})}


def _rewards(sheet: Sheet) -> Parts:
    for prize in layout.PRIZES:
        earned = sheet.has_earned(prize)
        yield keys.prize_key(prize), _picture(labels.prize(prize, earned), {"data-earned": earned})
    for column, boxes in enumerate(layout.YELLOW_COLUMNS):
        full = not layout.mask(boxes) & ~sheet.yellow
        label = labels.yellow_column(column, full)
        yield f"points-yellow-{column + 1}", _picture(label, {"data-earned": full})
    for area in (Area.BLUE, Area.GREEN):
        filled = sheet.filled(area)
        for count in range(1, layout.ROW_LENGTH + 1):
            yield f"scale-{colour_key(area)}-{count}", {"data-earned": count == filled}


def _tracks(position: Position, sheet: Sheet) -> Parts:
    rounds = position.table.rounds
    label = _("Round {round} of {rounds}").format(round=position.round, rounds=rounds)
    yield "rounds", _picture(label)
    for number in range(1, max(layout.ROUNDS.values()) + 1):
        past = number < position.round or position.over
        state = "past" if past else "now" if number == position.round else None
        yield f"round-{number}", {"data-round": state, "hidden": number > rounds}
    rerolls = ngettext("{count} reroll left", "{count} rerolls left", sheet.rerolls)
    extras = ngettext("{count} extra die left", "{count} extra dice left", sheet.extras)
    for name, text, earned, spent in (
        ("rerolls", rerolls, sheet.rerolls_earned, sheet.rerolls_spent),
        ("extras", extras, sheet.extras_earned, sheet.extras_spent),
    ):
        yield name, _picture(text.format(count=earned - spent))
        for number in range(1, layout.TRACK_LENGTH + 1):
            yield (
                f"{name}-{number}",
                {"data-earned": number <= earned, "data-spent": number <= spent},
            )


def _scores(sheet: Sheet) -> Parts:
    score = sheet.score()
    for area, points in zip(Area, score.areas, strict=True):
        colour = colour_key(area)
        yield f"area-{colour}", {"aria-label": colour_name(area)}
        yield f"score-{colour}", _picture(labels.points(colour_name(area), points))
        yield f"sum-{colour}", {"text": str(points)}
    foxes = ngettext(
        "{count} fox. A fox is now worth {points}, as much as the lowest area",
        "{count} foxes. A fox is now worth {points}, as much as the lowest area",
        score.foxes,
    ).format(count=score.foxes, points=score.fox_worth)
    yield "score-foxes", _picture(foxes, {"title": foxes})
    yield "sum-foxes", {"text": f"{score.foxes} × {score.fox_worth}"}
    yield "score-total", _picture(labels.points(_("Total"), score.total))
    yield "sum-total", {"text": str(score.total)}


def _dice(scene: Scene) -> Parts:
    position, selected = scene.position, scene.selected
    usable = {move.die for move in scene.moves} - {None}
    choosing = scene.playable and position.phase in {Phase.PICK, Phase.PASSIVE_PICK, Phase.EXTRAS}
    leaving: tuple[Die, ...] = ()
    if move := next((move for move in scene.moves if move.die is selected is not None), None):
        leaving = tuple(set(position.after(move).platter) - set(position.platter))
    for key, die in keys.DICE.items():
        attributes: Attributes = {
            "data-value": position.dice[die],
            "data-usable": die in usable,
            "data-dimmed": choosing and die not in usable,
            "data-leaving": die in leaving,
            "tabindex": 0 if die in usable else -1,
            "aria-pressed": die is selected,
            "aria-disabled": die not in usable,
            "aria-label": die_name(die, position.dice[die]),
        }
        yield key, attributes
    for number in range(1, layout.PICKS_PER_TURN + 1):
        yield f"field-{number}", {"data-passed": position.picks[number - 1 : number] == (None,)}
    yield "fields", {"aria-label": _("Dice fields")}
    yield "hand", {"aria-label": _("In hand")}
    yield "platter", {"aria-label": _("Platter")}


def _buttons(scene: Scene) -> Parts:
    moves = scene.moves
    has_buttons = scene.playable or scene.offer is not None
    yield keys.REROLL_BUTTON, {"hidden": not has_buttons, "aria-disabled": REROLL not in moves}
    yield "reroll-label", {"text": _("Reroll")}
    closing = closing_move(scene.position) if scene.playable else None
    if closing is None:
        text = scene.offer or ""
    elif closing == DONE:
        text = _("End turn")
    else:
        text = _("Pass") if scene.position.phase is Phase.PICK else _("Take nothing")
    attributes: Attributes = {
        "text": text,
        "hidden": not text,
        "data-move": closing,
        # Giving up a pick is rarely what the player wants, so it does not call for a touch.
        "class": "button" if closing not in {None, DONE} and len(moves) > 1 else "button primary",
        "aria-disabled": closing is None and not scene.offer_open,
    }
    yield keys.PRIMARY_BUTTON, attributes


def _add_chain(parts: dict[str, Attributes], chain: tuple[Step, ...]) -> None:
    for number, step in enumerate(chain):
        if step.area is not None and step.box is not None:
            parts[keys.box_key(step.area, step.box)]["data-fresh"] = number


def _add_highlights(
    parts: dict[str, Attributes], position: Position, highlights: Iterable[Highlight]
) -> None:
    for highlight in highlights:
        for key in move_keys(highlight.position or position, highlight.move):
            part = parts[key]
            if highlight.kind == "played" and "data-hint" in part:
                continue  # What it shares with the better move was not wrong.
            part.setdefault("data-hint", highlight.kind)
            if highlight.label:
                earlier = part.get("data-label")
                part["data-label"] = f"{earlier}·{highlight.label}" if earlier else highlight.label


def move_keys(position: Position, move: Move) -> list[str]:
    """What a player touches to make the move, in order."""
    if (target := position.target(move)) is None:
        return [keys.REROLL_BUTTON if move == REROLL else keys.PRIMARY_BUTTON]
    box = keys.box_key(*target)
    return [box] if move.die is None else [keys.die_key(move.die), box]
