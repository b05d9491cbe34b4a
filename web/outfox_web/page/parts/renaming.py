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
    """`apply` gets the new names, to put into the record. It may be async."""
    game = saved.summary()
    known = everyone(await app.store.summaries(), app.settings.people)
    controllers = map(game.meta.controller, range(len(game.totals)))
    levels = [each.level if isinstance(each, Computer) else None for each in controllers]
    fields = [name_input(number, name) for number, name in enumerate(game.players or [""], 1)]
    for seat, field in enumerate(fields):
        field.placeholder = default_name(seat, levels[seat]) if game.players else _("You")
    everywhere = el("input", type="checkbox", checked=True, id="rename-everywhere")

    def rename() -> object:
        typed = [Seat(field.value, level) for field, level in zip(fields, levels, strict=True)]
        names = seat_everyone(typed).names
        if names and everywhere.checked:
            Naming(app.settings).rename_seats(game, names, known)
        dialog.close()
        return None if list(names) == game.players else apply(names)

    form = el("div.stack", *fields)
    on_enter(form, rename)
    dialog = overlays.dialog(
        _("Rename players"),
        form,
        el("label.rename-everywhere", everywhere, _("Same people: they keep their earlier games")),
        key="rename",
        buttons=[button(_("Save"), rename, "primary", id="rename-save")],
    )
