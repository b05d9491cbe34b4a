"""The pad's menu and its scores."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from outfox_engine.language import N_, _
from outfox_engine.pad import Copying, Finish, Seating
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.pad.session import Session
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry
from outfox_web.page.parts.menu import show_menu
from outfox_web.page.parts.renaming import rename_players
from outfox_web.page.parts.score_cards import breakdown, verdict
from outfox_web.page.parts.seat_choice import SeatChoice
from outfox_web.page.parts.sharing.exporting import show_share


def show_scores(app: App, session: Session) -> None:
    pad = session.pad
    scores = [each.sheet.score() for each in pad.sheets]
    is_owed = pad.is_finished and any(each.owed for each in pad.sheets)
    buttons = [
        button(_("New pad"), partial(app.go, "pad"), "primary", "plus", id="pad-again"),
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


def show_pad_menu(app: App, session: Session, do: Callable[..., None]) -> None:
    def finish() -> None:
        do(session.enter, *([Copying(is_on=False)] if pad.is_copying else []), Finish())
        show_scores(app, session)

    def take_names(names: tuple[str, ...]) -> object:
        session.saved.record = replace(session.pad, players=names)
        return app.actions.open_pad(session.saved)

    pad = session.pad
    rename = partial(rename_players, app, session.saved, take_names)
    copy = partial(do, session.enter, Copying(is_on=True))
    entries = [
        Entry("scores", N_("Scores"), partial(show_scores, app, session), "chart"),
        Entry("share", N_("Share"), partial(show_share, app, session.saved), "share"),
        Entry("copy", N_("Copy from paper"), copy, "pencil", when=lambda: not pad.is_copying),
        Entry("rename", N_("Rename players"), rename, "pencil"),
        Entry("finish", N_("Finish now"), finish, "check", when=lambda: not pad.is_finished),
        Entry("new", N_("New pad"), partial(app.go, "pad"), "plus"),
    ]
    table = table_choice(session, partial(do, session.cancel))
    show_menu(_("Score pad"), "pad-options", entries, table and el("div.pad-choices", table))


def table_choice(session: Session, on_change: Callable[[], object]) -> Node | None:
    """A single sheet may be played solo or at a table where the others write on paper."""

    def choose() -> None:
        session.enter(Seating(choice.players, choice.seat))
        on_change()

    table = session.pad.table
    choice = SeatChoice(table.players, table.own_seat or 0, on_change=choose)
    return choice.element if table.sheets == 1 else None
