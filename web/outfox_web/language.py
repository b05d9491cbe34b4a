"""The languages of the site, for both of its interpreters."""

from outfox_engine.language import use_catalogue

SOURCE_LANGUAGE = "en"
LANGUAGES = {"en": "English", "de": "Deutsch"}
"""Each under its own name, so that anyone can find theirs."""


def compiled_name(code: str) -> str:
    """Where in this package the build puts the compiled catalogue."""
    return f"locale/{code}.mo"


def use_language(code: str) -> None:
    if code == SOURCE_LANGUAGE:
        use_catalogue(None)
        return
    import gettext
    import io
    import pkgutil

    compiled = pkgutil.get_data("outfox_web", compiled_name(code)) or b""
    use_catalogue(gettext.GNUTranslations(io.BytesIO(compiled)))
