"""How a pad's sheet and its status line look."""

from outfox_engine import Track
from outfox_engine.language import _, all_of
from outfox_engine.pad import PadSheet
from outfox_engine.pad.explanations import owed_name
from outfox_engine.pad.sheet import places_on
from outfox_web.page.model.board import keys, labels
from outfox_web.page.model.board.areas import drawing_of
from outfox_web.page.model.board.keys import Attributes, Parts
from outfox_web.page.model.board.sheet_scene import SheetScene
from outfox_web.page.model.pad.prompts import Numbers, Question
from outfox_web.page.model.pad.session import Session, round_key
from outfox_web.page.model.words import round_name


def sheet_scene(session: Session) -> SheetScene:
    pad = session.pad
    rounds = range(1, pad.table.rounds + 1)
    layer: dict[str, Attributes] = {"rounds": {"role": "group"}}
    for number in rounds:
        label, is_now = round_name(number, len(rounds)), number == pad.round
        state = {"aria-pressed": is_now, "tabindex": 0 if is_now else -1}
        layer[round_key(number)] = {"aria-label": label, **state}
    for track in pad.rules.tracks:
        left = labels.actions_left(track, max(0, session.sheet.sheet.left(track)))
        action = _("{left}: give one back") if session.is_erasing else _("{left}: spend one")
        layer[track.key] = {"aria-label": action.format(left=left), "data-repeats": pad.is_copying}
        layer |= _spots(session.sheet, track)
    layer |= _boxes(session)
    return SheetScene(
        session.sheet.sheet,
        rounds=len(rounds),
        round=len(rounds) + 1 if pad.is_finished else pad.round,
        lit=_lit(session),
        chain=session.chain,
        targets=frozenset([*map(round_key, rounds), *(track.key for track in pad.rules.tracks)]),
        layer=layer,
    )


def status(session: Session) -> str:
    prompt, pad = session.prompt, session.pad
    if isinstance(prompt, Question):
        return prompt.text
    if isinstance(prompt, Numbers):
        box = drawing_of(prompt.area).box_name(prompt.box)
        return _("{box}: which number?").format(box=box)
    if session.is_erasing:
        return _("Touch the mark to erase, or a track to give one back.")
    if owed := session.sheet.owed:
        text = _("Still to enter: {bonuses}.").format(bonuses=all_of(map(owed_name, owed)))
        return f"{session.news} {text}".strip()
    if session.news:
        return session.news
    if pad.is_copying:
        return _("Touch your round, then copy every mark, bonuses too.")
    return _("The game is over.") if pad.is_finished else _("Touch a box to mark it.")


def _lit(session: Session) -> frozenset[str]:
    prompt, sheet = session.prompt, session.sheet
    if isinstance(prompt, Numbers):
        return frozenset([keys.box_key(*prompt)])
    if prompt or session.is_erasing:
        return frozenset([prompt.about] if prompt and prompt.about else [])
    areas = [b.area for owed in sheet.owed for b in owed.bonuses if b.area is not None]
    return frozenset(keys.box_key(a, box) for a in areas for box in sheet.sheet.free_boxes(a))


def _spots(sheet: PadSheet, track: Track) -> Parts:
    """A pad can have a cross on a place that is not circled, which no game's sheet can."""
    places = places_on(track, sheet.rules)
    for number, token in enumerate(places, 1):
        rank, crossed = places[:number].count(token), max(0, sheet.spent(token))
        state: Attributes = {
            "data-earned": rank <= sheet.left(token) + crossed,
            "data-spent": rank <= crossed,
        }
        yield keys.spot_key(track, number), state


def _boxes(session: Session) -> dict[str, Attributes]:
    """Tab stops once in each area, at its first free box. The arrow keys reach the others."""
    sheet = session.sheet
    layer: dict[str, Attributes] = {key: {"tabindex": -1} for key in keys.boxes(sheet.rules)}
    for area in sheet.rules.areas:
        first, *_others = sheet.sheet.free_boxes(area) or area.kind.boxes
        layer[keys.box_key(area, first)] = {"tabindex": 0}
        if area.kind.circles_first:
            for box in sheet.sheet.free_boxes(area):  # Two quick touches circle and cross.
                layer[keys.box_key(area, box)]["data-repeats"] = True
    for area, box, reason in sheet.misfits():
        name = drawing_of(area).box_attributes(sheet.marks[area], box)["aria-label"]
        label = _("{box}, against the rules: {reason}").format(box=name, reason=reason)
        layer[keys.box_key(area, box)] |= {"data-misfit": True, "aria-label": label}
    return layer
