"""The languages of the site, for both of its interpreters."""

from gettext import GNUTranslations
from io import BytesIO

from outfox_engine.language import use_catalogue
from outfox_web import on_demand

SOURCE_LANGUAGE = "en"
LANGUAGES = {"en": "English", "de": "Deutsch"}
"""Each under its own name, so that anyone can find theirs."""


def compiled_name(code: str) -> str:
    """Where the build puts the compiled catalogue."""
    return f"outfox_web/locale/on_demand/{code}.mo"


async def use_language(code: str) -> None:
    """Raises `NotFetchedError`."""
    if code != SOURCE_LANGUAGE:
        use_catalogue(GNUTranslations(BytesIO(await on_demand.read(compiled_name(code)))))
