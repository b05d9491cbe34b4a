"""Rules for the style sheets that keep a touch quick."""

import re

from outfox_web.builder import sources

_SELECTOR_LIST = re.compile(r"([^{}]*)\{")
_BRACKETS = re.compile(r"\([^()]*\)")
_ANYTHING_AFTER_HAS = re.compile(r":has.*[ >+~](\*|\*?(:(?!is\b)[\w:-]+)+)$")


def restyles_everything(selector_list):
    """Whether a selector goes on from `:has()` to a part without tag, class, id or attribute.

    Given one such rule, Chromium restyles all that lies within the subject of any `:has()`
    whenever something in it changes. That nearly doubles the time of a touch on the board.
    """
    while _BRACKETS.search(selector_list):
        selector_list = _BRACKETS.sub("", selector_list)
    selectors = map(str.strip, selector_list.split(","))
    return any(map(_ANYTHING_AFTER_HAS.search, selectors))


def test_the_check_tells_a_costly_rule_from_a_cheap_one():
    assert restyles_everything("p, .seat:has(> b:not(:empty)) > :not(.outlook)")
    assert restyles_everything("table:has(thead) *")
    assert not restyles_everything(".seat:has(b) > :is(.icon, b), tr > :first-child")


def test_no_rule_makes_the_browser_restyle_the_whole_page():
    css = "".join(path.read_text(encoding="utf-8") for path in sources.STATIC.glob("css/*.css"))
    selector_lists = _SELECTOR_LIST.findall(re.sub(r"(?s)/\*.*?\*/", "", css))
    assert len(selector_lists) > 100
    assert [each.strip() for each in selector_lists if restyles_everything(each)] == []
