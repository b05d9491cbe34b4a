"""The networks and the compiled files that come with Outfox."""

from importlib import resources

from outfox_engine import Table
from outfox_engine.rules import Rules

from .features import features_of
from .games import require_adviser
from .weights_file import Weights, parse_head, parse_weights

SOLO, TABLE = "solo", "table"
RIVALS = "rivals"
"""The table's network with further rows, for watching another seat's picks."""
ODD = "odd"
"""For the points of a sheet that self-play does not lead to, at any table."""

WEIGHTS = resources.files(__package__) / "weights"
_ON_DEMAND = "on_demand/"
_supplied: dict[str, bytes] = {}


def network_for_points(table: Table) -> str:
    return SOLO if table.is_solo else TABLE


def network_for_chances(table: Table) -> str:
    return SOLO if table.is_solo else RIVALS


def weights_path(rules: Rules, name: str) -> str:
    """Within `weights/`. The site holds the folder `on_demand` apart from the package."""
    if name == RIVALS:
        return on_demand_path(rules, name)
    return f"{require_adviser(rules).weights_prefix}{name}.bin"


def kernel_path(rules: Rules) -> str:
    return f"{require_adviser(rules).weights_prefix}adviser.wasm"


def on_demand_path(rules: Rules, name: str) -> str:
    prefix = require_adviser(rules).weights_prefix.removeprefix(_ON_DEMAND)
    return f"{_ON_DEMAND}{prefix}{name}.bin"


def head_path(rules: Rules, name: str) -> str:
    """The further head that an aim needs: the solo ladder, or the spread of a seat at a table."""
    return on_demand_path(rules, f"{name}-ladder" if name == SOLO else f"{name}-spread")


def files_for_points(table: Table) -> list[str]:
    """In the browser, these files must be fetched and given to `supply` before any advice."""
    networks = (weights_path(table.rules, name) for name in (network_for_points(table), ODD))
    return _not_at_hand(kernel_path(table.rules), *networks)


def files_for_chances(table: Table) -> list[str]:
    """These must be supplied too before any chance."""
    name = network_for_chances(table)
    return _not_at_hand(weights_path(table.rules, name), head_path(table.rules, name))


def _not_at_hand(*paths: str) -> list[str]:
    files = (import_path(path) for path in paths if path.startswith("on_demand/"))
    return [file for file in files if file not in _supplied]


def supply(file: str, content: bytes) -> None:
    _supplied[file] = content


def shipped_weights(rules: Rules, name: str) -> Weights:
    features = features_of(rules, watching=name == RIVALS)
    return parse_weights(read_weights(weights_path(rules, name)), features)


def shipped_head(rules: Rules, name: str, network: Weights) -> Weights:
    return parse_head(read_weights(head_path(rules, name)), network)


def import_path(path: str) -> str:
    return f"{__package__}/weights/{path}"


def read_weights(path: str) -> bytes:
    supplied = _supplied.get(import_path(path))
    return supplied or (WEIGHTS / path).read_bytes()
