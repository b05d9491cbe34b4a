"""Works out how one sheet looks, as attributes by key. It knows neither dice nor turns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from outfox_engine import Prize, Sheet, Step, Track
from outfox_engine.bonuses import TrackPrize
from outfox_engine.language import _, ngettext
from outfox_engine.rules import ROUNDS
from outfox_engine.words import colour_name
from outfox_web.page.model.board import keys, labels
from outfox_web.page.model.board.areas import drawing_of
from outfox_web.page.model.board.keys import Attributes, Parts
from outfox_web.page.model.board.labels import picture
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.words import round_name

_MOST_ROUNDS = max(ROUNDS.values())


@dataclass(frozen=True)
class SheetScene:
    sheet: Sheet
    rounds: int = _MOST_ROUNDS
    round: int = 1
    """After the last round, one more than `rounds`."""
    lit: frozenset[str] = frozenset()
    """The keys of the boxes that stand out, while the other free ones step back."""
    chain: tuple[Step, ...] = ()
    """The marks that were made last."""
    targets: frozenset[str] = frozenset()
    """The keys of any parts that act as buttons for now. Boxes can always be touched."""
    layer: Mapping[str, Attributes] = field(default_factory=dict)
    """Further attributes by key, such as the rings of a hint."""

    def parts(self) -> dict[str, Attributes]:
        sheet = self.sheet
        parts = dict([*self._areas(), *self._rounds(), *_prizes(sheet), *_tracks(sheet)])
        parts |= _scores(sheet)
        parts["sheet"] = {
            "aria-label": _("Score sheet"),
            "data-dense": edition_of(sheet.rules).is_dense,
            "data-placing": bool(self.lit),
        }
        for number, step in enumerate(self.chain):
            if step.area is not None and step.box is not None:
                parts[keys.box_key(step.area, step.box)]["data-fresh"] = number
        for key in self.targets:
            parts[key] |= {"data-target": True, "role": "button", "tabindex": 0}
        for key, attributes in self.layer.items():
            parts[key] |= attributes
        return parts

    def _areas(self) -> Parts:
        rules, marks = self.sheet.rules, self.sheet.marks
        for key, (area, box) in keys.boxes(rules).items():
            is_lit = key in self.lit
            attributes = drawing_of(area).box_attributes(marks[area], box)
            yield key, attributes | {"data-lit": is_lit, "tabindex": 0 if is_lit else -1}
        for area in rules.areas:
            yield keys.area_key(area), {"aria-label": colour_name(area)}
            yield from drawing_of(area).points(marks[area])

    def _rounds(self) -> Parts:
        now, rounds = self.round, self.rounds
        yield "rounds", picture(round_name(min(now, rounds), rounds))
        for number in range(1, _MOST_ROUNDS + 1):
            state = "past" if number < now else "now" if number == now else None
            yield f"round-{number}", {"data-round": state, "hidden": number > rounds}


def _prizes(sheet: Sheet) -> Parts:
    prizes: list[Prize | TrackPrize] = [*sheet.rules.prizes, *sheet.rules.track_prizes.values()]
    for prize in prizes:
        earned = sheet.has_earned(prize)
        label = labels.prize(prize, earned)
        if is_missed(sheet, prize):
            yield keys.prize_key(prize), picture(labels.missed(label), {"data-missed": True})
        else:
            yield keys.prize_key(prize), picture(label, {"data-earned": earned})


def is_missed(sheet: Sheet, prize: Prize | TrackPrize) -> bool:
    """Whether the prize can no longer be earned."""
    if isinstance(prize, TrackPrize):
        return False
    return drawing_of(prize.area).is_missed(sheet.marks[prize.area], prize)


def _tracks(sheet: Sheet) -> Parts:
    for track, length in sheet.rules.tracks.items():
        yield track.key, picture(labels.track(sheet, track))
        spent = _spent_places(sheet, track)
        for place in range(length):
            state: Attributes = {
                "data-earned": place < sheet.earned[track],
                "data-spent": place in spent,
            }
            yield keys.spot_key(track, place + 1), state


def _spent_places(sheet: Sheet, track: Track) -> Sequence[int]:
    """From 0. Actions are spent from the left, but jokers that show a number in any order."""
    if track is not Track.JOKER:
        return range(sheet.spent[track])
    numbers = sheet.rules.joker_numbers
    gone = [place for place, n in enumerate(numbers) if sheet.joker_numbers_spent >> n & 1]
    return [*gone, *range(len(numbers), len(numbers) + sheet.spent[track] - len(gone))]


def _scores(sheet: Sheet) -> Parts:
    score = sheet.score()
    for area, points in zip(sheet.rules.areas, score.areas, strict=True):
        yield f"score-{area.key}", picture(labels.points(colour_name(area), points))
        yield f"sum-{area.key}", {"text": str(points)}
    foxes = ngettext(
        "{count} fox. A fox is now worth {points}, as much as the lowest area",
        "{count} foxes. A fox is now worth {points}, as much as the lowest area",
        score.foxes,
    ).format(count=score.foxes, points=score.fox_worth)
    yield "score-foxes", picture(foxes, {"title": foxes})
    yield "sum-foxes", {"text": f"{score.foxes} × {score.fox_worth}"}
    yield "score-total", picture(labels.points(_("Total"), score.total))
    yield "sum-total", {"text": str(score.total)}
