"""How many bytes a player downloads from a host that sends them with gzip."""

import gzip

from outfox_web.builder.archives import Files, digest
from outfox_web.builder.tools import cached

_AFTER_THE_BOARD = ("cp-sat-", "protobuf-", "solver-", "NOTICES.txt", "sw.js")


def gzipped(content: bytes) -> int:
    return int(cached(f"sizes/{digest(content)}", lambda: b"%d" % len(gzip.compress(content, 6))))


def to_a_playable_board(site: Files) -> int:
    first = {path: site[path] for path in site if not path.startswith(_AFTER_THE_BOARD)}
    return for_offline_play(first)


def for_offline_play(site: Files) -> int:
    return sum(gzipped(site[path]) for path in site if not path.startswith("on-demand-"))
