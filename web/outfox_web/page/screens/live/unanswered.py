"""The invitation that this tab has shown and the player has not answered. It outlasts a reload."""

from outfox_web.storage.browser import WebStorage

_storage = WebStorage("sessionStorage", "outfox-invitation:")


def link() -> str:
    return _storage.get("link", "")


def keep(link: str) -> None:
    _storage["link"] = link


def forget() -> None:
    _storage.pop("link", None)
