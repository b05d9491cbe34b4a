"""The dialog that renames one person, joins their history to another, or parts the two again."""

from collections.abc import Callable, Sequence
from functools import partial

from outfox_engine.language import _
from outfox_web.names import shown_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.name_fields import on_enter, plain_name_input
from outfox_web.page.model.naming import Naming, everyone, may_be
from outfox_web.page.parts.app import App
from outfox_web.people import OWNER, STRANGER, Alias, People, is_stand_in, storable_name
from outfox_web.storage import Summary

_MOST_OFFERED = 4


def label_of(person: str, people: People) -> str:
    if person == STRANGER:
        return _("Imported")
    if person != OWNER:
        return shown_name(person)
    name = shown_name(people.own_name)
    return _("{name} (you)").format(name=name) if name else _("You")


def which_is_you(app: App, games: Sequence[Summary], on_change: Callable[[str], object]) -> Node:
    """Asks an owner who has no name, once there are named players who could be them."""

    def claim(person: str) -> None:
        Naming(app.settings).join(person, OWNER)
        on_change(OWNER)

    people = app.settings.people
    others = [] if people.own_name else may_be(OWNER, games, people)
    named = [person for person in others if not is_stand_in(person)][:_MOST_OFFERED]
    answers = (button(dom.name(shown_name(each)), partial(claim, each)) for each in named)
    return el("div.row", el("strong", _("Is one of these you?")), *answers) if named else None


class NameDialog:
    """`on_change` gets who the person is afterwards."""

    def __init__(
        self, app: App, person: str, games: Sequence[Summary], on_change: Callable[[str], object]
    ) -> None:
        self._settings, self._person, self._on_change = app.settings, person, on_change
        people = self._people = app.settings.people
        self._everyone, self._joinable = everyone(games, people), may_be(person, games, people)
        self._field = plain_name_input(people.name_of(person), id="name-1")
        self._error = el("p.error", role="alert", hidden=True)
        form = el("label.field", _("Your name") if person == OWNER else _("Name"), self._field)
        on_enter(form, self._rename)
        joins = [
            _row(label_of(other, people), _("Combine"), partial(self._join, other), "join")
            for other in self._joinable
        ]
        parts = [
            _row(shown_name(alias.name), _("Separate"), partial(self._separate, alias), "separate")
            for alias in people.aliases_of(person)
        ]
        self._dialog = overlays.dialog(
            label_of(person, people),
            form,
            self._error,
            _group(_("The same person? Combine the two histories."), joins),
            _group(_("Games under these names count here too."), parts),
            key="person",
            buttons=[button(_("Save"), self._rename, "primary", id="person-save")],
        )

    def _rename(self) -> None:
        name, people = storable_name(self._field.value), self._people
        namesake = next((each for each in self._everyone if people.name_of(each) == name), None)
        if name == people.name_of(self._person):
            self._dialog.close()
        elif not name and self._person != OWNER:
            self._refuse(_("A player needs a name"))
        elif name and namesake is not None and namesake not in self._joinable:
            self._refuse(_("These two have played each other, so they need different names."))
        else:
            naming = Naming(self._settings)
            naming.rename(self._person, name)
            if self._person == OWNER and name and namesake and people.own_name:
                naming.join(namesake, OWNER)
            self._done(OWNER if OWNER in (self._person, namesake) else name)

    def _join(self, other: str) -> None:
        Naming(self._settings).join(other, self._person)
        self._done(OWNER if other == OWNER else self._person)

    def _separate(self, alias: Alias) -> None:
        self._settings.people = self._settings.people.without(alias)
        self._done(self._person)

    def _refuse(self, reason: str) -> None:
        self._error.textContent, self._error.hidden = reason, False

    def _done(self, person: str) -> None:
        self._dialog.close()
        self._on_change(person)


def _group(title: str, rows: list[Node]) -> Node:
    return el("div.name-group", el("p.small", title), el("ul.list", *rows)) if rows else None


def _row(name: str, label: str, action: Callable[[], object], key: str) -> Node:
    doing = button(label, action, "small", aria_label=f"{label}: {name}", data_action=key)
    return el("li", el("div.item", el("strong.item-main", dom.name(name)), doing))
