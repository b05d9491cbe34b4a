"""The networks that come with Outfox."""

from functools import cache
from importlib import resources

from outfox_engine import Table
from outfox_engine.rules import Rules

from .evaluator import Evaluator
from .features import features_of
from .games import require_adviser
from .network import Network
from .weights_file import Weights, parse_spread, parse_weights

SOLO, TABLE, RIVALS = "solo", "table", "rivals"
"""The third is the table's network with further rows, for watching another seat's picks."""

_supplied: dict[str, bytes] = {}


def network_for_points(table: Table) -> str:
    return SOLO if table.is_solo else TABLE


def network_for_chances(table: Table) -> str:
    return SOLO if table.is_solo else RIVALS


def weights_path(rules: Rules, name: str) -> str:
    """Within `weights/`. The site holds the folder `on_demand` apart from the package."""
    folder = "on_demand/" if name == RIVALS else ""
    return f"{folder}{require_adviser(rules).weights_prefix}{name}.bin"


def spread_path(rules: Rules, name: str) -> str:
    return f"on_demand/{require_adviser(rules).weights_prefix}{name}-spread.bin"


def files_to_supply(table: Table) -> list[str]:
    """In the browser, these files must be fetched and given to `supply` before any chance."""
    name = network_for_chances(table)
    paths = (weights_path(table.rules, name), spread_path(table.rules, name))
    files = (import_path(path) for path in paths if path.startswith("on_demand/"))
    return [file for file in files if file not in _supplied]


def supply(file: str, content: bytes) -> None:
    _supplied[file] = content


def shipped_weights(rules: Rules, name: str) -> Weights:
    features = features_of(rules, watching=name == RIVALS)
    return parse_weights(read_weights(weights_path(rules, name)), features)


def shipped_spread(rules: Rules, name: str, network: Weights) -> Weights:
    return parse_spread(read_weights(spread_path(rules, name)), network)


@cache
def shipped_evaluator(rules: Rules, name: str, *, with_spread: bool = False) -> Evaluator:
    weights = shipped_weights(rules, name)
    spread = shipped_spread(rules, name, weights) if with_spread else None
    return Evaluator(features_of(rules, watching=name == RIVALS), Network(weights, spread))


def import_path(path: str) -> str:
    return f"{__package__}/weights/{path}"


def read_weights(path: str) -> bytes:
    supplied = _supplied.get(import_path(path))
    return supplied or (resources.files(__package__) / "weights" / path).read_bytes()
