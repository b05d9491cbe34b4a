"""Measures the playing screen as it is laid out."""

from playwright.sync_api import expect

PHONE, DESKTOP = (390, 844), (1366, 768)
SMALL_PHONE, TABLET, TABLET_ON_ITS_SIDE = (360, 640), (768, 1024), (1024, 768)
PHONE_WITH_BARS = 390, 664
SIZES = PHONE, DESKTOP, SMALL_PHONE, TABLET, TABLET_ON_ITS_SIDE

_FAULTS = """(hintInView) => {
  const faults = [], page = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((n) => n.offsetParent);
  const name = (node) => node.dataset.key || node.id || node.className;
  const isOnTop = (node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  };
  scrollTo(0, 0);
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (hintInView && page.scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const node of all("#play .board button, .top-bar button")) {
    const { width, height } = node.getBoundingClientRect();
    const least = node.matches(".die") ? 44 : 24;
    if (Math.min(width, height) < least - 0.01) faults.push(`${name(node)}: ${width}x${height}`);
  }
  const needed = ".box, button.die, .actions button, .top-bar button";
  for (const node of all(hintInView ? `${needed}, .hint-move` : needed)) {
    if (!isOnTop(node)) faults.push(`${name(node)} is out of view`);
  }
  return faults;
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def assert_fits(page):
    """Everything needed to play is in view and large enough. Only a small phone may scroll."""
    for dismiss in page.locator(".notice .quiet").all()[::-1]:
        dismiss.click()
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(_FAULTS, size != SMALL_PHONE) == [], size
    resize(page, PHONE)


def assert_in_view(page, *selectors):
    """All that these match can be seen at once, as the page is scrolled now."""
    for selector in selectors:
        nodes = page.locator(selector)
        expect(nodes.first).to_be_attached()  # `all` does not wait.
        for node in nodes.all():
            expect(node).to_be_in_viewport(ratio=0.9)
