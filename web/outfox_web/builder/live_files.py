"""The libraries for play on several devices. The page fetches them when a table needs them."""

from pathlib import Path

from outfox_web.builder import packages
from outfox_web.builder.archives import Files

_FOLDER = "outfox_web/live/on_demand"


def files() -> Files:
    bundle = packages.NOSTR_TOOLS.files()["lib/nostr.bundle.js"]
    glue = (Path(__file__).parent / "preludes" / "nostr.js").read_bytes()
    return {
        # The bundle is a classic script. With the glue's exports it becomes a module.
        f"{_FOLDER}/nostr.js": bundle + glue,
        f"{_FOLDER}/qr.js": packages.UQR.files()["dist/index.mjs"],
    }
