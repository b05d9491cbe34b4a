"""Message catalogues. `python -m outfox_web.builder.catalogues` brings them up to date."""

import io
import re
from html.parser import HTMLParser
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from outfox_web.builder import sources
from outfox_web.builder.archives import Files
from outfox_web.language import LANGUAGES, SOURCE_LANGUAGE, compiled_name

TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]


def path_of(code: str) -> Path:
    return sources.WEB / "locale" / f"{code}.po"


def read(code: str) -> Catalog:
    with path_of(code).open("rb") as file:
        return read_po(file, locale=code)


def compiled() -> Files:
    files = {}
    for code in TRANSLATED:
        buffer = io.BytesIO()
        write_mo(buffer, read(code))
        files[compiled_name(code)] = buffer.getvalue()
    return files


def static_words(page: str) -> dict[str, dict[str, str]]:
    """By language, the translations that the boot script needs before Python runs."""
    needed = set(_in_html(page))
    words: dict[str, dict[str, str]] = {SOURCE_LANGUAGE: {}}
    for code in TRANSLATED:
        words[code] = {
            str(message.id): str(message.string)
            for message in read(code)
            if message.id in needed and message.string and not message.fuzzy
        }
    return words


def template() -> Catalog:
    """Every text that a player may see, with the files that hold it."""
    catalogue = Catalog(project="Outfox")
    for name, source in sources.shipped().items():
        if name.endswith(".py"):
            found = extract("python", io.BytesIO(source), comment_tags=["Translators:"])
            for _line, text, notes, _context in found:
                catalogue.add(text, locations=[(name, 0)], auto_comments=notes)
    for text in _in_html((sources.STATIC / "index.html").read_text("utf-8")):
        catalogue.add(text, locations=[("outfox_web/static/index.html", 0)])
    return catalogue


def refresh() -> None:
    """Add new texts to each catalogue, drop unused ones, and list what is left to translate."""
    wanted = template()
    for code in TRANSLATED:
        catalogue = read(code)
        catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        with path_of(code).open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        missing = untranslated(catalogue)
        print(f"{path_of(code)}: {len(missing)} of {len(catalogue)} texts are left to translate")
        for text in missing:
            print(f"  {text}")


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalogue
        if message.id and (message.fuzzy or not message.string or "" in list(message.string))
    ]


def _in_html(page: str) -> list[str]:
    reader = _TextReader()
    reader.feed(page)
    return reader.texts


class _TextReader(HTMLParser):
    """Collects the texts that `translatePage` in preflight.js looks up."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._skipped_element: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in {"script", "noscript"} or ("translate", "no") in attrs:
            self._skipped_element = self._skipped_element or tag
        for name, value in attrs:
            is_description = name == "content" and ("name", "description") in attrs
            if value and (is_description or name in {"aria-label", "title"}):
                self.handle_data(value)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipped_element:
            self._skipped_element = None

    def handle_data(self, data: str) -> None:
        if not self._skipped_element and re.search(r"[^\W\d]{2}", data):
            self.texts.append(" ".join(data.split()))


if __name__ == "__main__":
    refresh()
