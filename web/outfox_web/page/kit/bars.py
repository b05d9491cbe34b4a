"""A row of a bar chart. The rows stand in an element of the class `bars`."""

from outfox_web.page.kit.dom import Node, el, svg


def bar(label: str, value: float, most: float, text: str, colour: str | None = None) -> Node:
    width = f"{100 * value / most:.1f}%" if most > 0 and value > 0 else "0"
    rect = svg("rect", width=width, height="100%", rx=4)
    picture = svg("svg", rect, aria_hidden=True, data_colour=colour)
    return el("div", el("span", label), picture, el("b", text))
