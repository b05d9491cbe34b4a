"""Scores made on the same dice, side by side."""

from collections.abc import Sequence

from outfox_engine.language import _, ngettext
from outfox_web.names import shown_name
from outfox_web.page.kit.dom import Node, el, name
from outfox_web.sharing.links import Challenge


def marks_of(score: Challenge) -> list[str]:
    """The help with which a score was made."""
    marks = [(_("with hints"), score.hinted), (_("knew the dice"), score.knew_dice)]
    return [text for text, applies in marks if applies]


def rival_name(rival: Challenge) -> Node:
    return name(shown_name(rival.name)) if rival.name else _("Your friend")


def score_column(key: str, who: Node, total: int | None, marks: Sequence[str] = ()) -> Node:
    return el(
        "p",
        el("span.muted", who),
        el("span.big-number", "…" if total is None else str(total), data_score=key),
        el("span.muted.small", ", ".join(marks)),
    )


def side_by_side(mine: Challenge | None, rivals: Sequence[Challenge], *more: Node) -> list[Node]:
    """The scores in a row with any `more` columns, and how it went against the first rival."""
    own = mine and score_column("you", _("You"), mine.total, marks_of(mine))
    theirs = (
        score_column("rival", rival_name(each), each.total, marks_of(each)) for each in rivals
    )
    verdict = mine and rivals and _against_rival((mine.total or 0) - (rivals[0].total or 0))
    return [el("div.scores", own, *theirs, *more), el("p", verdict) if verdict else None]


def _against_rival(lead: int) -> str:
    if lead == 0:
        return _("The challenge ends in a draw.")
    if lead > 0:
        text = ngettext(
            "You win the challenge by {points} point!",
            "You win the challenge by {points} points!",
            lead,
        )
    else:
        text = ngettext(
            "You lose the challenge by {points} point.",
            "You lose the challenge by {points} points.",
            -lead,
        )
    return text.format(points=abs(lead))
