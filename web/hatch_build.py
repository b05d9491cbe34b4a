"""Builds the site into the wheel, so that an installed `outfox serve` has it."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # A checkout serves its own dist/.
        sys.path[:0] = [str(Path(self.root, part)) for part in ("engine", "solver", "web")]
        from outfox_web.builder.site import build

        site = Path(self._scratch.name, "site")
        build(site)
        build_data["force_include"][str(site)] = "outfox_web/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
