"""Links that hold a game or a challenge in their fragment, which no server ever sees.

A fragment is `KIND=VERSION.DATA`, where DATA is a zlib stream in URL-safe Base64.
"""

import base64
import json
import re
import zlib
from dataclasses import asdict, dataclass
from urllib.parse import unquote

from outfox_engine import NewerFormatError, Record, RecordError, parse_record
from outfox_engine.language import N_, _
from outfox_web.sharing.packing import MEGABYTE, Cause, RefusedError, unpack
from outfox_web.storage.formats import load_json

VERSION = 1
LIMIT = MEGABYTE
KINDS = ("game", "challenge")
REFUSALS = {
    Cause.CUT_OFF: N_("This link is cut off. Copy all of it, or ask for it again."),
    Cause.DAMAGED: N_("This link is damaged. Ask for it again."),
    Cause.NEWER: N_("This link was made by a newer version of Outfox. Update, then try again."),
    Cause.TOO_LARGE: N_("This link would unpack to more than 1 MB, which no game needs."),
}


@dataclass(frozen=True)
class Challenge:
    """An invitation to play solo on the dice of `seed`, and the score to beat if there is one."""

    seed: str
    name: str = ""
    total: int | None = None


def format_link(content: Record | Challenge) -> str:
    """The fragment, with its `#`."""
    if isinstance(content, Challenge):
        kind, text = "challenge", json.dumps(asdict(content), separators=(",", ":"))
    else:
        kind, text = "game", str(content)
    data = base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode()
    return f"#{kind}={VERSION}.{data.rstrip('=')}"


def parse_link(link: str) -> Record | Challenge | None:
    """What a link or a fragment holds; None if it is not one of ours. Raises `RefusedError`."""
    fragment = link.partition("#")[2]
    kind, _equals, rest = unquote(fragment[:40]).partition("=")
    if kind not in KINDS:
        return None
    if len(fragment) > 2 * LIMIT:
        raise _refusal(Cause.TOO_LARGE)
    # Mail programs wrap long lines, and take a sentence's last mark for part of the link.
    rest = "".join(unquote(fragment).partition("=")[2].split()).rstrip("=.,;:!?)]>\"'…")
    content = _unpack(rest)
    return _challenge(content) if kind == "challenge" else _record(content)


def _unpack(rest: str) -> bytes:
    version, _dot, data = rest.partition(".")
    if re.fullmatch(r"[0-9]{1,6}", version) and int(version) > VERSION:
        raise _refusal(Cause.NEWER)
    if version not in ("", str(VERSION)) or not re.fullmatch(r"[A-Za-z0-9_-]*", data):
        raise _refusal(Cause.DAMAGED)
    whole_bytes = data[:-1] if len(data) % 4 == 1 else data
    content = unpack(base64.urlsafe_b64decode(whole_bytes + "=="), LIMIT)
    if isinstance(content, Cause):
        raise _refusal(content)
    return content


def _record(content: bytes) -> Record:
    try:
        return parse_record(content)
    except RecordError as error:
        if isinstance(error, NewerFormatError):
            raise _refusal(Cause.NEWER) from None
        message = _("The game in this link is damaged at line {line}: {reason}")
        raise RefusedError(
            Cause.DAMAGED, message.format(line=error.line, reason=error.reason)
        ) from None


def _challenge(content: bytes) -> Challenge:
    try:
        values = load_json(content.decode())
        seed, name, total = values["seed"], values["name"], values["total"]
        if not (isinstance(seed, str) and isinstance(name, str)):
            raise TypeError
        # Both must be fit for a record's header.
        record = Record.new([name] if name else [], seed=seed)
        if parse_record(str(record).encode()).seed != seed:
            raise ValueError
        if total is not None and not (type(total) is int and 0 <= total < 1000):
            raise ValueError
    except (ValueError, TypeError, KeyError):
        raise _refusal(Cause.DAMAGED) from None
    return Challenge(seed, name, total)


def _refusal(cause: Cause) -> RefusedError:
    return RefusedError(cause, _(REFUSALS[cause]))
