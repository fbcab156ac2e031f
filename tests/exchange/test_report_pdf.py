"""Typesetting, checked with an independent reader of PDF."""

from io import BytesIO

import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from pestloupe.exchange.report_blocks import Field, Fields, Report, Section, Table, lines
from pestloupe.exchange.report_pdf import typeset


def typeset_blocks(folder, *blocks):
    report = Report(
        title="Report",
        reference="R-1",
        author="inspector-1",
        preliminary=True,
        mark="PRELIMINARY",
        footer="Issue 1",
        page_text="Page {page} of {pages}",
        blocks=list(blocks),
    )
    pdf = typeset(report, folder)
    return PdfReader(BytesIO(pdf.data)).pages, pdf.warnings


def note(text):
    return Fields([Field("Notes", lines(text), wide=True)])


@pytest.mark.parametrize(
    "typed",
    [
        "<b>bold</b> &amp;",
        "=1+1",
        "\"straight\" 'quotes' -- and ... ~ office",
        '#panic("x") $x$ *a* _b_ @c \\n',
        "{page} [1] // /* `a`",
        "Порт Варна, Ελλάδα, Blåbær, Cần Thơ",
    ],
)
def test_typed_text_prints_as_typed(tmp_path, typed):
    (page,), warnings = typeset_blocks(tmp_path, note(typed))
    assert typed in page.extract_text()
    assert not warnings


def test_chinese_prints_with_a_font_of_the_system(tmp_path):
    families = " ".join(typst.Fonts().families())
    if not any(name in families for name in ("CJK", "YaHei", "PingFang", "WenQuanYi", "Droid")):
        pytest.skip("this computer has no Chinese font")
    (page,), warnings = typeset_blocks(tmp_path, note("石材托盘"))
    assert "石材托盘" in page.extract_text()
    assert not warnings


def test_usual_text_is_set_without_reading_the_fonts_of_the_system(tmp_path, monkeypatch):
    asked, fonts = [], typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda **options: asked.append(options) or fonts(**options))
    typeset_blocks(tmp_path, note("Blåbær, 24 °C"))
    assert [options.get("include_system_fonts") for options in asked] == [False]


def test_character_without_a_font_is_numbered_and_the_user_is_told(tmp_path):
    (page,), warnings = typeset_blocks(tmp_path, note("vial \u0378 7"))
    assert "vial [U+0378] 7" in page.extract_text()
    assert "no font" in page.extract_text()
    assert "Install a font" in warnings[0]


@settings(max_examples=15)
@given(st.text(st.characters(), max_size=8))
def test_no_text_stops_a_report(tmp_path_factory, typed):
    (page,), _ = typeset_blocks(tmp_path_factory.mktemp("report"), note(f"start {typed}\nend"))
    assert "end" in page.extract_text()


def test_long_text_runs_on_over_marked_and_numbered_pages(tmp_path):
    numbered = "\n".join(f"line {number}." for number in range(150))
    table = Table(["Note"], [1], [[lines(numbered)]])
    pages, _ = typeset_blocks(tmp_path, Section([note(numbered), table]))
    texts = [page.extract_text() for page in pages]
    for number, text in enumerate(texts, start=1):
        assert "PRELIMINARY" in text
        assert f"Page {number} of {len(pages)}" in text
    assert len(pages) >= 5
    assert all("".join(texts).count(line) == 2 for line in numbered.splitlines())


def test_long_word_is_broken_over_lines(tmp_path):
    (page,), _ = typeset_blocks(tmp_path, note("7" * 300))
    widths = [line.count("7") for line in page.extract_text().splitlines()]
    assert sum(widths) == 300
    assert max(widths) < 100
