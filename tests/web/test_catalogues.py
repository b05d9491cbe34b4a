"""Every text has its translation. `python -m outfox_web.builder.catalogues` lists what lacks."""

import ast
import gettext
import io
from string import Formatter

import pytest

from outfox_web.builder import catalogues, sources
from outfox_web.language import compiled_name

each_language = pytest.mark.parametrize("code", catalogues.TRANSLATED)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


@each_language
def test_the_catalogue_holds_exactly_the_texts_in_use(code):
    catalogue = catalogues.read(code)
    in_use = {forms(message.id) for message in catalogues.template()}
    assert {forms(message.id) for message in catalogue} == in_use
    assert catalogues.untranslated(catalogue) == []


@each_language
def test_translations_keep_their_placeholders(code):
    for message in catalogues.read(code):
        if message.id:
            for english, translated in zip(forms(message.id), forms(message.string), strict=True):
                assert placeholders(translated) == placeholders(english), english


@each_language
def test_the_compiled_catalogue_gives_every_translation(code):
    compiled = catalogues.compiled()[compiled_name(code)]
    translations = gettext.GNUTranslations(io.BytesIO(compiled))
    for message in catalogues.read(code):
        if message.pluralizable:
            assert translations.ngettext(*message.id, 1) == message.string[0]
        elif message.id:
            assert translations.gettext(message.id) == message.string


def test_no_text_hides_from_the_catalogue_in_an_f_string():
    hidden = [
        f"{name}:{call.lineno}"
        for name, source in sources.shipped().items()
        if name.endswith(".py")
        for text in ast.walk(ast.parse(source))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in {"_", "N_", "ngettext"}
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []
