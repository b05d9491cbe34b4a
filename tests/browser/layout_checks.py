"""Measures screens as they are laid out."""

from playwright.sync_api import expect

PHONE, DESKTOP = (390, 844), (1366, 768)
SMALL_PHONE, TABLET, TABLET_ON_ITS_SIDE = (360, 640), (768, 1024), (1024, 768)
PHONE_WITH_BARS = 390, 664
SIZES = PHONE, DESKTOP, SMALL_PHONE, TABLET, TABLET_ON_ITS_SIDE
NARROW_PHONE, PHONE_ON_ITS_SIDE = (320, 568), (844, 350)
PHONES = NARROW_PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE, PHONE

# What must hold on any screen. Text on a sheet scales with it, so the narrowest may go lower.
_GENERAL_FAULTS = """() => {
  const faults = new Set(), page = document.documentElement;
  const screen = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const leastText = innerWidth < 360 ? 9.75 : 11;
  const name = (node) => `${node.className || node.tagName} "${node.textContent.slice(0, 30)}"`;
  const sticksOut = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const isCutShort = (node) => node && (
    getComputedStyle(node).textOverflow === "ellipsis" || isCutShort(node.parentElement));
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true })
    && !node.closest(".visually-hidden, h1, option, svg");
  for (const node of [page, ...screen.querySelectorAll(".overlay-body, .panel")]) {
    if (node.scrollWidth > node.clientWidth) faults.add(`${name(node)} scrolls sideways`);
  }
  for (const node of [...screen.querySelectorAll("*")].filter(isShown)) {
    if (node.matches("button, input, select")
        && sticksOut(node.getBoundingClientRect(), screen.getBoundingClientRect())) {
      faults.add(`${name(node)} is cut off`);
    }
    for (const text of node.childNodes) {
      if (text.nodeType !== Node.TEXT_NODE || !text.data.trim()) continue;
      const size = parseFloat(getComputedStyle(node).fontSize);
      if (size < leastText) faults.add(`${name(node)} is ${size} px high`);
      const range = new Range();
      range.selectNode(text);
      const frame = node.closest("button, label, th, td, li, .card, .area, .score") ?? screen;
      if (sticksOut(range.getBoundingClientRect(), frame.getBoundingClientRect())
          && !isCutShort(node)) faults.add(`${name(node)} overflows`);
    }
  }
  return [...faults];
}"""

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


def faults_by_size(page):
    """What overflows, is cut off or is too small to read on the topmost screen, on each phone."""
    faults = {}
    for size in PHONES:
        resize(page, size)
        if found := page.evaluate(_GENERAL_FAULTS):
            faults[size] = found
    resize(page, PHONE)
    return faults


def assert_fits(page):
    """Everything needed to play is in view and large enough. Only a small phone may scroll."""
    for dismiss in page.locator(".notice .quiet").all()[::-1]:
        dismiss.click()
    for size in SIZES:
        resize(page, size)
        faults = page.evaluate(_FAULTS, size != SMALL_PHONE)
        assert not faults, (size, faults)
    resize(page, PHONE)


def assert_in_view(page, *selectors):
    """All that these match can be seen at once, as the page is scrolled now."""
    for selector in selectors:
        nodes = page.locator(selector)
        expect(nodes.first).to_be_attached()  # `all` does not wait.
        for node in nodes.all():
            expect(node).to_be_in_viewport(ratio=0.9)
