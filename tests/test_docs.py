"""The examples in the docs run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from outfox_engine import parse_record

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def test_python_examples():
    result = doctest.testfile(str(ROOT / "docs/engine.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_record_examples():
    text = (ROOT / "docs/records.md").read_text(encoding="utf-8")
    examples = re.findall(r"```outfox\n(.*?)```", text, re.DOTALL)
    assert [len(parse_record(example).events) for example in examples] == [13, 4, 4, 5, 9, 1, 2]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
