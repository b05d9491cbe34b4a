"""Says whether OR-Tools proved an answer."""

from outfox_engine.language import _
from outfox_web.page.kit.dom import Node, el


def proof_badge(proven: bool) -> Node:
    return el("span.badge.good", _("Proven")) if proven else el("span.badge.warn", _("Not proven"))


def bound_text(bound: int | None) -> str:
    if bound is None:
        return _("OR-Tools did not get to a proof.")
    return _("OR-Tools did not get to a proof. No line scores more than {bound}.").format(
        bound=bound
    )
