"""Links that hold a game or a challenge in their fragment, which no server ever sees.

A fragment is `KIND=VERSION.DATA`, where DATA is a zlib stream in URL-safe Base64.
"""

import base64
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self, TypeVar
from urllib.parse import unquote

from outfox_engine import GAMES, NewerFormatError, Record, RecordError, Table, parse_record
from outfox_engine.errors import TooNewError
from outfox_engine.games import FIRST_GAME
from outfox_engine.language import N_, _
from outfox_engine.pad import Pad
from outfox_engine.rules import Rules
from outfox_web.sharing.packing import MEGABYTE, Cause, RefusedError, unpack
from outfox_web.storage.formats import Json, compact, game_field, load_json, parse_stored

VERSION = 1
_SEQUEL_CHALLENGE_VERSION = 2
"""An older release would pass over the challenge's game, and offer the first game's dice."""
_NEWEST = {"challenge": _SEQUEL_CHALLENGE_VERSION, "table": 2}
LIMIT = MEGABYTE
_REFUSALS = {
    Cause.CUT_OFF: N_("This link is cut off. Copy all of it, or ask for it again."),
    Cause.DAMAGED: N_("This link is damaged. Ask for it again."),
    Cause.NEWER: N_("This link was made by a newer version of Outfox. Update, then try again."),
    Cause.TOO_LARGE: N_("This link would unpack to more than 1 MB, which no game needs."),
}

# What mail and chat programs put into a long link: line breaks, marks of quoting, escapes, and
# invisible places to break it.
_INSERTED = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060\ufeff]+")
_AFTER_THE_KIND = r"(?:=(\w*)\.?([\w-]*)|$)"
_Held = TypeVar("_Held")


@dataclass(frozen=True)
class Challenge:
    """An invitation to play solo on the dice of `seed`, and the score to beat if there is one."""

    seed: str
    name: str = ""
    total: int | None = None
    hinted: bool = False
    knew_dice: bool = False
    """Whether the challenger had seen dice ahead, by an undo or in an earlier game."""
    rules: Rules = field(kw_only=True)

    @classmethod
    def of(cls, seed: str, rules: Rules, values: Json) -> Self:
        """From the fields of a link or a save. Raises `ValueError` if they do not fit."""
        name, total = values.get("name"), values.get("total")
        is_score = total is None or (type(total) is int and abs(total) < 1000)
        if not (isinstance(name, str) and is_score):
            raise ValueError("not a name and a score")
        marks = bool(values.get("hinted")), bool(values.get("knew_dice"))
        return cls(seed, name, total, *marks, rules=rules)

    def fields(self) -> Json:
        """All but the seed and the game. Marks appear only when they are set."""
        marks = {"hinted": self.hinted, "knew_dice": self.knew_dice}
        return {"name": self.name, "total": self.total} | {k: v for k, v in marks.items() if v}


def format_link(content: Record | Pad | Challenge) -> str:
    """The fragment, with its `#`."""
    if not isinstance(content, Challenge):
        return pack_fragment("game", str(content))
    game = game_field(content.rules)
    text = compact({"seed": content.seed, **content.fields(), **game})
    return pack_fragment("challenge", text, _SEQUEL_CHALLENGE_VERSION if game else VERSION)


def pack_fragment(kind: str, text: str, version: int = VERSION) -> str:
    data = base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode()
    return f"#{kind}={version}.{data.rstrip('=')}"


def parse_link(link: str) -> Record | Pad | Challenge | None:
    """What the first such link in a text holds; None if it has none. Raises `RefusedError`."""
    return read_fragment(link, game=parse_stored, challenge=_challenge)


def read_fragment(link: str, **readers: Callable[[str], _Held]) -> _Held | None:
    """The same for the kinds that have a reader here, which raises `ValueError` at any damage.

    Words after the link do no harm, because the packed stream knows where it ends.
    """
    text = _INSERTED.sub("", unquote(link[: 3 * LIMIT]))
    if not (found := re.search(f"#({'|'.join(readers)}){_AFTER_THE_KIND}", text, re.ASCII)):
        return None
    kind, version, data = found.groups("")
    if isinstance(content := _unpack(version, _NEWEST.get(kind, VERSION), data), Cause):
        raise _refusal(content)
    try:
        return readers[kind](content.decode())
    except (NewerFormatError, TooNewError):
        raise _refusal(Cause.NEWER) from None
    except RecordError as error:
        message = _("The game in this link is damaged at line {line}: {reason}")
        message = message.format(line=error.line, reason=error.reason)
        raise RefusedError(Cause.DAMAGED, message) from None
    except ValueError:
        raise _refusal(Cause.DAMAGED) from None


def _unpack(version: str, newest: int, data: str) -> bytes | Cause:
    if len(data) > 2 * LIMIT:
        return Cause.TOO_LARGE
    if re.fullmatch(r"[0-9]{1,6}", version) and int(version) > newest:
        return Cause.NEWER
    if version not in ("", str(VERSION), str(newest)):
        return Cause.DAMAGED
    whole_bytes = data[:-1] if len(data) % 4 == 1 else data
    return unpack(base64.urlsafe_b64decode(whole_bytes + "=="), LIMIT)


def _challenge(text: str) -> Challenge:
    values = found if isinstance(found := load_json(text), dict) else {}
    seed, game = values.get("seed"), values.get("game", FIRST_GAME.key)
    if not (isinstance(seed, str) and isinstance(game, str)):
        raise ValueError("not a challenge")
    if game not in GAMES:
        raise TooNewError(game)
    challenge = Challenge.of(seed, GAMES[game], values)
    record = Record.new(filter(None, [challenge.name]), seed, Table(rules=GAMES[game]))
    if parse_record(str(record).encode()).seed != seed:
        raise ValueError("the name or the seed is not fit for a record's header")
    return challenge


def _refusal(cause: Cause) -> RefusedError:
    return RefusedError(cause, _(_REFUSALS[cause]))
