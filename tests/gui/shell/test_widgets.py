import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter, QTextDocument

from pestloupe.domain.records import Status
from pestloupe.domain.suggestion import Verdict, percent
from pestloupe.domain.taxonomy import Rank
from pestloupe.domain.watch import WatchState
from pestloupe.gui import theme
from pestloupe.gui.icons import icon
from pestloupe.gui.widgets.badges import MARK_SIDE, draw_mark, status_look, verdict_look, watch_look
from pestloupe.gui.widgets.lazy_list import LazyList, lazy_view
from pestloupe.gui.widgets.name_picker import NamePicker
from pestloupe.gui.widgets.text import ElidedText
from tests.gui.driver import wait_until


def test_markup_stays_text_in_a_label_and_its_tooltip():
    typed = '<b>=1+1</b> & "so"'
    label, document = ElidedText(typed), QTextDocument()
    document.setHtml(label.toolTip())
    assert label.textFormat() == Qt.TextFormat.PlainText
    assert document.toPlainText() == typed


def test_a_probability_never_reads_as_certain():
    assert [percent(x) for x in (0, 0.004, 0.97, 0.996, 1)] == ["<1%", "<1%", "97%", ">99%", ">99%"]


@pytest.mark.parametrize(
    ("look_of", "states"),
    [(watch_look, WatchState), (verdict_look, Verdict), (status_look, Status)],
)
def test_states_differ_in_icon_and_words(look_of, states):
    looks = [look_of(state) for state in states]
    drawn = {bytes(icon(look.icon).pixmap(32).toImage().copy().bits()) for look in looks}
    assert len(drawn) == len({look.text for look in looks}) == len(states)


def test_a_long_list_reads_only_what_is_looked_at(operations):
    read, version = [], ["old"]

    def page(ids: list[str]) -> dict[str, str]:
        read.extend(ids)
        return {one: f"{version[0]} {one}" for one in ids}

    model = LazyList(operations, operations, page, str)
    model.set_ids([str(number) for number in range(100_000)])
    wait_until(lambda: model.item(70_000) == "old 70000")
    assert len(read) < 100
    version[0] = "new"
    model.refresh(["70000"])
    assert model.item(70_000) == "old 70000"
    wait_until(lambda: model.item(70_000) == "new 70000")
    assert model.item(70_001) == "old 70001"


def test_a_list_keeps_its_place_when_rows_join_at_the_end_and_not_when_they_change(operations):
    model = LazyList(operations, operations, dict.fromkeys, str)
    view = lazy_view(model, "Finds")
    model.set_ids("abc")
    view.setCurrentIndex(model.index(1, 0))
    model.set_ids("abcde")
    assert (model.rowCount(), view.currentIndex().row()) == (5, 1)
    assert not model.flags(view.currentIndex()) & Qt.ItemFlag.ItemIsEditable
    model.set_ids("xy")
    assert (model.rowCount(), view.currentIndex().row()) == (2, -1)


def test_a_mark_follows_its_state_the_theme_and_the_screen(qapp, monkeypatch):
    for scheme in (theme.LIGHT, theme.DARK):
        monkeypatch.setattr(theme, "_in_use", scheme)
        for look in map(status_look, Status):
            for ratio in (1, 2):
                image = QImage(MARK_SIDE * ratio, MARK_SIDE * ratio, QImage.Format.Format_RGB32)
                image.setDevicePixelRatio(ratio)
                image.fill(Qt.GlobalColor.magenta)
                with QPainter(image) as painter:
                    draw_mark(painter, QPoint(), look)
                assert image.pixelColor(MARK_SIDE * ratio // 2, 1) == scheme.soft(look.tone)


def test_the_picker_takes_no_stray_enter_and_no_parent_below_the_rank(launch):
    driver, picked = launch(), []
    picker = NamePicker(driver.shell, driver.station.taxonomy, offered=["acari"])
    picker.picked.connect(picked.append)
    picker.open()
    driver.dialog(NamePicker)
    driver.press("Return")
    assert picked == []
    driver.type("Zzyzxia")
    driver.press("Return")
    driver.type("Bactrocera dorsalis")
    picker.new_taxon.rank.set_value(Rank.GENUS)
    driver.press("Return")
    assert "not above that rank" in picker.banner.message.text()
    picker.new_taxon.parents.field.setText("Tephritidae")
    driver.press("Return")
    assert [(x.id, x.rank, x.parent) for x in picked[0].new_taxa] == [
        ("zzyzxia", Rank.GENUS, "tephritidae")
    ]
