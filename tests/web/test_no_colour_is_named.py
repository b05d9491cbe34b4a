"""The page follows a game's description. Only its own modules and the palette name its colours."""

import ast
import re
from pathlib import Path

import outfox_web
from outfox_engine import GAMES

WEB = Path(outfox_web.__file__).parent
KEYS = "|".join(area.key for rules in GAMES.values() for area in rules.areas)
COLOURS = re.compile(rf"(?<![a-z])(?:{KEYS})(?![a-z])", re.IGNORECASE)
FIRST_GAME_ONLY = {"Area", "Bonus", "Die", "layout"}


def test_no_style_names_a_colour():
    for path in {*WEB.glob("static/css/*.css")} - {WEB / "static/css/palette.css"}:
        rules = re.sub(r"/\*.*?\*/|--silver", "", path.read_text("utf-8"), flags=re.DOTALL)
        assert COLOURS.findall(rules) == [], path.name


def test_no_code_names_a_colour_or_the_first_games_tables():
    own = {path for key in GAMES for path in WEB.glob(f"page/model/editions/{key}*.py")}
    for path in {*WEB.rglob("*.py")} - own:
        text = path.read_text("utf-8")
        if not (COLOURS.search(text) or FIRST_GAME_ONLY & set(re.findall(r"\w+", text))):
            continue
        tree = ast.parse(text)
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""  # A docstring may give an example.
            elif isinstance(node, ast.ImportFrom) and "outfox_engine" in (node.module or ""):
                names = {*node.module.split("."), *(alias.name for alias in node.names)}
                assert names.isdisjoint(FIRST_GAME_ONLY), path
        assert COLOURS.findall(ast.unparse(tree).replace("silver platter", "")) == [], path
