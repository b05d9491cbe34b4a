"""The pad's menu and its scores."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from outfox_engine.language import N_, _
from outfox_engine.pad import Copying, Finish, Seating
from outfox_engine.rules import ROUNDS
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.pad.session import Session
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry
from outfox_web.page.parts.menu import menu_list
from outfox_web.page.parts.renaming import rename_players
from outfox_web.page.parts.score_cards import breakdown, verdict
from outfox_web.page.parts.sharing.exporting import show_share


def show_scores(app: App, session: Session, on_new: Callable[[], object]) -> None:
    pad = session.pad
    scores = [each.sheet.score() for each in pad.sheets]
    is_owed = pad.is_finished and any(each.owed for each in pad.sheets)
    buttons = [
        button(_("New pad"), on_new, "primary", "plus", id="pad-again"),
        button(_("Share"), partial(show_share, app, session.saved), icon="share", id="pad-share"),
    ]
    overlays.dialog(
        _("Final score") if pad.is_finished else _("Scores"),
        verdict(pad.table, session.names, scores) if pad.is_finished else None,
        el("p.error", _("A bonus is still to enter")) if is_owed else None,
        breakdown(pad.table, session.names, scores),
        key="pad-scores",
        buttons=buttons if pad.is_finished else (),
    )


def show_menu(
    app: App, session: Session, do: Callable[..., None], on_new: Callable[[], object]
) -> None:
    def close() -> None:
        menu.close()

    def finish() -> None:
        do(session.enter, *([Copying(is_on=False)] if pad.is_copying else []), Finish())
        show_scores(app, session, on_new)

    def take_names(names: tuple[str, ...]) -> object:
        session.saved.record = replace(session.pad, players=names)
        return app.actions.open_pad(session.saved)

    pad = session.pad
    rename = partial(rename_players, app, session.saved, take_names)
    copy = partial(do, session.enter, Copying(is_on=True))
    entries = [
        Entry("scores", N_("Scores"), partial(show_scores, app, session, on_new), "chart"),
        Entry("share", N_("Share"), partial(show_share, app, session.saved), "share"),
        Entry("copy", N_("Copy from paper"), copy, "pencil", when=lambda: not pad.is_copying),
        Entry("rename", N_("Rename players"), rename, "pencil"),
        Entry("finish", N_("Finish now"), finish, "check", when=lambda: not pad.is_finished),
        Entry("new", N_("New pad"), on_new, "plus"),
    ]
    menu = overlays.dialog(
        _("Score pad"),
        menu_list(entries, "pad-menu", close),
        table_choice(session, lambda: do(session.cancel)),
        key="pad-options",
    )


def table_choice(session: Session, on_change: Callable[[], object]) -> Node | None:
    """A single sheet may be played solo or at a table where the others write on paper."""
    if len(session.pad.sheets) > 1:
        return None
    place = el("div")

    def choose(players: int, seat: int) -> None:
        session.enter(Seating(players, min(seat, players - 1)))
        on_change()

    def choose_size(size: str) -> None:
        choose(int(size), session.pad.table.own_seat or 0)
        draw_place()

    def draw_place() -> None:
        table = session.pad.table
        seats = [(str(seat), str(seat + 1)) for seat in table.seats]
        place.hidden = table.is_solo
        chosen = str(table.own_seat or 0)
        row = dom.choices(
            _("Your seat"), "own-seat", seats, chosen, lambda s: choose(table.players, int(s))
        )
        dom.fill(place, row)

    sizes = [(str(size), str(size) if size > 1 else _("Solo")) for size in ROUNDS]
    size = dom.choices(_("Players"), "table", sizes, str(session.pad.table.players), choose_size)
    draw_place()
    return el("div.pad-choices", size, place)
