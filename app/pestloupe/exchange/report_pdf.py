"""Typesetting a report as PDF/A, with Typst and the template in resources/reports."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path

import typst

from pestloupe.bundled import CHINESE_FONT, RESOURCES
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import language, tr
from pestloupe.exchange.report_blocks import Paragraph, Report, Span, lines

_TEMPLATE = RESOURCES / "reports" / "case.typ"


@dataclass(frozen=True, slots=True)
class Pdf:
    data: bytes
    warnings: tuple[str, ...]


def typeset(report: Report, folder: Path) -> Pdf:
    """`folder` is a scratch folder that holds the report's pictures."""
    characters, unprintable = _characters_of(report), []
    # Typst stops every other thread while it reads the system's fonts, which few reports need.
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[CHINESE_FONT.parent])
    if not _are_printable(characters, fonts):
        # Read afresh for each report, so that a font that was just installed is found.
        fonts = typst.Fonts(font_paths=[CHINESE_FONT.parent])
        unprintable = _unprintable(characters, fonts)
    warnings: tuple[str, ...] = ()
    if unprintable:
        note = tr(
            "This computer has no font for {count} of the characters that were typed. They are "
            "printed as their Unicode numbers, such as {example}."
        ).format(count=len(unprintable), example=_code_point(unprintable[0]))
        report = replace(report, blocks=[*report.blocks, Paragraph(lines(Span(note, "quiet")))])
        warnings = (f"{note} {tr('Install a font for them and issue the report again.')}",)
    stand_ins = {ord(character): _code_point(character) for character in unprintable}
    content = _as_data(report, lambda text: text.translate(stand_ins))
    (folder / "report.json").write_text(json.dumps(content), encoding="utf-8")
    try:
        data = _compile(Path(shutil.copy(_TEMPLATE, folder)), fonts)
    except typst.TypstError as error:
        message = tr("The report could not be typeset: {cause}")
        raise PestloupeError(message.format(cause=error.message)) from error
    return Pdf(data, warnings)


def _compile(source: Path | bytes, fonts: typst.Fonts, typed: str = "") -> bytes:
    # PDF/A embeds the fonts, and fails where plain PDF would print an empty box for a character.
    inputs = {"typed": typed, "language": language().code.partition("_")[0]}
    data: bytes = typst.compile(  # type: ignore[type-var]
        source, font_paths=fonts, pdf_standards=["a-2b"], sys_inputs=inputs
    )
    return data


def _as_data(value: object, spell: Callable[[str], str]) -> object:
    """What the template reads, with every string passed through `spell`."""
    if isinstance(value, str):
        return spell(value)
    if isinstance(value, list | tuple):
        return [_as_data(item, spell) for item in value]
    if is_dataclass(value):
        items = {field.name: _as_data(getattr(value, field.name), spell) for field in fields(value)}
        return {"kind": type(value).__name__, **items}
    return value


def _characters_of(report: Report) -> list[str]:
    characters: set[str] = set()

    def collect(text: str) -> str:
        characters.update(text)
        return text

    _as_data(report, collect)
    return sorted(characters)


def _code_point(character: str) -> str:
    return f"[U+{ord(character):04X}]"


def _are_printable(characters: list[str], fonts: typst.Fonts) -> bool:
    try:
        _compile(b"#sys.inputs.typed", fonts, " ".join(characters))
    except (typst.TypstError, UnicodeEncodeError):
        return False
    return True


def _unprintable(characters: list[str], fonts: typst.Fonts) -> list[str]:
    """By halving, since Typst names only the first."""
    if _are_printable(characters, fonts):
        return []
    if len(characters) <= 1:
        return characters
    half = len(characters) // 2
    return _unprintable(characters[:half], fonts) + _unprintable(characters[half:], fonts)
