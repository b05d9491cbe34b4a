"""Reads a game's course and puzzles, which come apart from the page.

If a file cannot be had now, the player is told why, and the caller gets nothing.
"""

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name
from outfox_solver.course.material import Material, material_file, parse_material
from outfox_solver.puzzles.pack import Puzzle, pack_file, parse_pack
from outfox_web import on_demand
from outfox_web.page.kit import overlays


async def load_pack(rules: Rules) -> tuple[Puzzle, ...]:
    return parse_pack(await _read_or_tell(pack_file(rules), rules) or b"", rules)


async def load_material(rules: Rules) -> Material | None:
    content = await _read_or_tell(material_file(rules), rules)
    return parse_material(content) if content else None


async def _read_or_tell(name: str, rules: Rules) -> bytes | None:
    try:
        return await on_demand.read(name)
    except on_demand.NotFetchedError:
        text = _("Lessons and puzzles for {game} need a connection once. Then they work offline.")
        overlays.notify(text.format(game=game_name(rules)), "train-files")
        return None
