"""Links that hold a game or a challenge in their fragment, which no server ever sees.

A fragment is `KIND=VERSION.DATA`, where DATA is a zlib stream in URL-safe Base64.
"""

import base64
import re
import zlib
from dataclasses import asdict, dataclass
from typing import Self
from urllib.parse import unquote

from outfox_engine import NewerFormatError, Record, RecordError, parse_record
from outfox_engine.language import N_, _
from outfox_engine.pad import Pad
from outfox_web.playable import why_not_playable
from outfox_web.sharing.packing import MEGABYTE, Cause, RefusedError, unpack
from outfox_web.storage.formats import Json, compact, load_json, parse_stored

VERSION = 1
LIMIT = MEGABYTE
REFUSALS = {
    Cause.CUT_OFF: N_("This link is cut off. Copy all of it, or ask for it again."),
    Cause.DAMAGED: N_("This link is damaged. Ask for it again."),
    Cause.NEWER: N_("This link was made by a newer version of Outfox. Update, then try again."),
    Cause.TOO_LARGE: N_("This link would unpack to more than 1 MB, which no game needs."),
}

# What mail and chat programs put into a long link: line breaks, marks of quoting, escapes, and
# invisible places to break it.
_INSERTED = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060\ufeff]+")
_AFTER_THE_KIND = r"(?:=(\w*)\.?([\w-]*)|$)"


@dataclass(frozen=True)
class Challenge:
    """An invitation to play solo on the dice of `seed`, and the score to beat if there is one."""

    seed: str
    name: str = ""
    total: int | None = None
    hinted: bool = False
    knew_dice: bool = False
    """Whether the challenger had seen dice ahead, by an undo or in an earlier game."""

    @classmethod
    def of(cls, seed: str, values: Json) -> Self:
        """From the fields of a link or a save. Raises `ValueError` if they do not fit."""
        name, total = values.get("name"), values.get("total")
        is_score = total is None or (type(total) is int and 0 <= total < 1000)
        if not (isinstance(name, str) and is_score):
            raise ValueError("not a name and a score")
        return cls(seed, name, total, bool(values.get("hinted")), bool(values.get("knew_dice")))

    def fields(self) -> Json:
        """All but the seed. Marks appear only when they are set."""
        return {k: v for k, v in asdict(self).items() if k != "seed" and v is not False}


def format_link(content: Record | Pad | Challenge) -> str:
    """The fragment, with its `#`."""
    if isinstance(content, Challenge):
        kind, text = "challenge", compact({"seed": content.seed, **content.fields()})
    else:
        kind, text = "game", str(content)
    return pack_fragment(kind, text)


def pack_fragment(kind: str, text: str) -> str:
    data = base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode()
    return f"#{kind}={VERSION}.{data.rstrip('=')}"


def parse_link(link: str) -> Record | Pad | Challenge | None:
    """What the first such link in a text holds; None if it has none. Raises `RefusedError`."""
    if (found := unpack_fragment(link, "game", "challenge")) is None:
        return None
    kind, content = found
    return _challenge(content) if kind == "challenge" else _record(content)


def unpack_fragment(link: str, *kinds: str) -> tuple[str, bytes] | None:
    """The kind and the content of the first link of these kinds. Raises `RefusedError`.

    Words after the link do no harm, because the packed stream knows where it ends.
    """
    text = _INSERTED.sub("", unquote(link[: 3 * LIMIT]))
    found = re.search(f"#({'|'.join(kinds)}){_AFTER_THE_KIND}", text, re.ASCII)
    if found is None:
        return None
    kind, version, data = found.groups("")
    if len(data) > 2 * LIMIT:
        raise refusal(Cause.TOO_LARGE)
    return kind, _unpack(version, data)


def playable(record: Record | Pad) -> Record | Pad:
    """The record, unless the page cannot show its game. Raises `RefusedError`."""
    if reason := why_not_playable(record.rules):
        raise RefusedError(Cause.NEWER, reason)
    return record


def _unpack(version: str, data: str) -> bytes:
    if re.fullmatch(r"[0-9]{1,6}", version) and int(version) > VERSION:
        raise refusal(Cause.NEWER)
    if version not in ("", str(VERSION)):
        raise refusal(Cause.DAMAGED)
    whole_bytes = data[:-1] if len(data) % 4 == 1 else data
    content = unpack(base64.urlsafe_b64decode(whole_bytes + "=="), LIMIT)
    if isinstance(content, Cause):
        raise refusal(content)
    return content


def _record(content: bytes) -> Record | Pad:
    try:
        return playable(parse_stored(content.decode()))
    except UnicodeDecodeError:
        raise refusal(Cause.DAMAGED) from None
    except RecordError as error:
        if isinstance(error, NewerFormatError):
            raise refusal(Cause.NEWER) from None
        message = _("The game in this link is damaged at line {line}: {reason}")
        raise RefusedError(
            Cause.DAMAGED, message.format(line=error.line, reason=error.reason)
        ) from None


def _challenge(content: bytes) -> Challenge:
    try:
        values = load_json(content.decode())
        seed = values["seed"]
        if not isinstance(seed, str):
            raise TypeError
        challenge = Challenge.of(seed, values)
        # Both name and seed must be fit for a record's header.
        record = Record.new([challenge.name] if challenge.name else [], seed=seed)
        if parse_record(str(record).encode()).seed != seed:
            raise ValueError
    except (ValueError, TypeError, KeyError):
        raise refusal(Cause.DAMAGED) from None
    return challenge


def refusal(cause: Cause) -> RefusedError:
    return RefusedError(cause, _(REFUSALS[cause]))
