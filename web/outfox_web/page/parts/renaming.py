"""The dialog that renames the players of a game or a pad."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_web.meta import Computer
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import button, el
from outfox_web.page.kit.name_fields import name_input, on_enter
from outfox_web.page.model.naming import Naming, everyone
from outfox_web.page.model.seating import Seat, default_name, seat_everyone
from outfox_web.page.parts.app import App
from outfox_web.storage import AnySaved


async def rename_players(
    app: App, saved: AnySaved, apply: Callable[[tuple[str, ...]], object]
) -> None:
    """`apply` gets the new names, to put into the record. It may be async.

    At a live table only this device's seat can be renamed, and that is always its owner's.
    """
    game, live = saved.summary(), saved.meta.live
    known = everyone(await app.store.summaries(), app.settings.people)
    controllers = map(game.meta.controller, range(len(game.totals)))
    levels = [each.level if isinstance(each, Computer) else None for each in controllers]
    fields = [name_input(number, name) for number, name in enumerate(game.players or [""], 1)]
    for seat, field in enumerate(fields):
        field.placeholder = default_name(seat, levels[seat]) if game.players else _("You")
        field.hidden = live is not None and seat != live.seat
    everywhere = el("input", type="checkbox", checked=True, id="rename-everywhere")
    label = _("Same people: they keep their earlier games")
    note = el("p.muted", _("Everyone sees your new name. The others change theirs themselves."))

    def rename() -> object:
        typed = [Seat(field.value, level) for field, level in zip(fields, levels, strict=True)]
        names = seat_everyone(typed).names
        if names and everywhere.checked:
            Naming(app.settings).rename_seats(game, names, known)
        dialog.close()
        return None if list(names) == game.players else apply(names)

    form = el("div.stack", *fields)
    on_enter(form, rename)
    scope = note if live else el("label.rename-everywhere", everywhere, label)
    save = button(_("Save"), rename, "primary", id="rename-save")
    dialog = overlays.dialog(_("Rename players"), form, scope, key="rename", buttons=[save])
