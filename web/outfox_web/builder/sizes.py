"""How many bytes a player downloads from a host that sends them with gzip."""

import gzip

from outfox_web.builder.archives import Files, digest
from outfox_web.builder.sources import SEQUELS
from outfox_web.builder.tools import cached

ON_DEMAND = "on-demand-"
"""What the folder of each file on demand begins with."""
_AFTER_THE_BOARD = (ON_DEMAND, "cp-sat-", "protobuf-", "solver-", "NOTICES.txt", "sw.js")


def gzipped(content: bytes) -> int:
    return int(cached(f"sizes/{digest(content)}", lambda: b"%d" % len(gzip.compress(content, 6))))


def is_needed_for_the_board(path: str) -> bool:
    return not path.startswith(_AFTER_THE_BOARD)


def to_a_playable_board(site: Files) -> int:
    return sum(gzipped(site[path]) for path in site if is_needed_for_the_board(path))


def for_the_sequels(site: Files) -> int:
    return sum(gzipped(site[path]) for path in site for sequel in SEQUELS if sequel in path)


def for_offline_play(site: Files) -> int:
    return sum(map(gzipped, site.values())) - for_the_sequels(site)


def summary(site: Files) -> str:
    return (
        f"With gzip: {to_a_playable_board(site) / 1e6:.2f} MB to a playable board, "
        f"{for_offline_play(site) / 1e6:.2f} MB for offline play, "
        f"and {for_the_sequels(site) / 1e6:.2f} MB more for the sequels"
    )
