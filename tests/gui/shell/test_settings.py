import logging
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox

from pestloupe.domain import text
from pestloupe.domain.readings import FAHRENHEIT
from pestloupe.domain.records import Role, User
from pestloupe.gui import theme
from pestloupe.gui.app import open_window
from pestloupe.gui.manual import Manual
from pestloupe.gui.preferences import preferences
from pestloupe.gui.settings import units
from pestloupe.gui.settings.dialog import SettingsDialog
from pestloupe.gui.translation import install_language
from pestloupe.gui.unexpected import UnexpectedErrorDialog, errors_shown_in
from pestloupe.gui.widgets.fields import DateField, DecimalField
from pestloupe.workflows.program_log import log_file
from pestloupe.workflows.settings import change_settings, settings, usual_workspace
from tests.gui.driver import Driver, simulated_photo, visible_text, wait_until


@pytest.fixture
def in_spanish(qapp):
    change_settings(language="es")
    translator = install_language(qapp)
    yield
    qapp.removeTranslator(translator)
    text.use_language(text.ENGLISH)
    QLocale.setDefault(QLocale.c())


def test_settings_are_saved_and_take_effect(launch):
    driver = launch()
    driver.press("Ctrl+,")
    dialog = driver.dialog(SettingsDialog)
    dialog.language.set_value("zh_CN")
    dialog.theme.set_value(theme.Theme.DARK)
    dialog.temperature.set_value(FAHRENHEIT)
    dialog.length.set_value(units.INCH)
    dialog.name.setText("inspector-1")
    dialog.role.set_value(Role.EXPERT)
    dialog.threads.set_value(1)
    driver.press("Return")
    is_dark = theme.colours() is theme.DARK
    theme.choose_theme(theme.Theme.SYSTEM)
    assert is_dark and driver.window.commands["theme-dark"].isChecked()
    assert (units.temperature_unit(), units.length_text(12.7)) == (FAHRENHEIT, "0.500 in")
    assert driver.station.user == User("inspector-1", Role.EXPERT)
    assert "inspector-1 · Expert" in visible_text(driver.window)
    assert (settings().language, settings().threads, settings().workspace) == ("zh_CN", 1, "")
    restarts = []
    driver.window.restart_wanted.connect(restarts.append)
    driver.window.banner.remedy_button.click()
    assert restarts == [None]
    driver.window.shell = None  # It has closed already.


def test_a_missing_workspace_is_not_replaced_and_another_can_be_chosen(qtbot, tmp_path):
    change_settings(workspace=tmp_path / "stick")
    (tmp_path / "stick").rmdir()
    driver = Driver(qtbot, open_window([], None))
    try:
        driver.wait_until_ready()
        assert "is not there" in driver.window.banner.message.text()
        driver.click(driver.window.banner.remedy_button)
        dialog = driver.dialog(SettingsDialog)
        dialog.workspace.field.setText(str(simulated_photo(tmp_path / "photos" / "a.jpg").parent))
        driver.press("Return")
        assert "holds other files" in dialog.banner.message.text()
        dialog.workspace.field.setText(str(tmp_path / "nuevo ñ"))
        driver.press("Return")
    finally:
        driver.close()
    assert usual_workspace() == tmp_path / "nuevo ñ"
    assert not (tmp_path / "stick").exists()


def test_the_window_opens_whatever_its_preferences_hold(launch, tmp_path):
    first = launch(simulated_photo(tmp_path / "a.jpg"))
    first.close()
    saved = preferences()
    for key in [*saved.allKeys(), "theme", "inches", "fahrenheit"]:
        saved.setValue(key, "\x00damaged")
    driver = launch()
    driver.screen("review")
    assert not driver.window.banner.isVisible()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_on_any_thread_is_shown_and_logged(launch):
    def in_a_slot():
        raise KeyError("slot")

    def in_a_thread():
        raise ValueError("hilo ñ \udcff")

    driver, hook = launch(), sys.excepthook
    with errors_shown_in(driver.window):
        driver.window.operations.call_soon(in_a_slot)
        driver.window.operations.run(lambda: 1 / 0)
        thread = threading.Thread(target=in_a_thread)
        thread.start()
        thread.join()
        dialog, kinds = driver.dialog(UnexpectedErrorDialog), ("Key", "ZeroDivision", "Value")
        wait_until(lambda: all(f"{kind}Error" in dialog.details.toPlainText() for kind in kinds))
        driver.press("Return")
        driver.window.operations.call_soon(in_a_slot)
        driver.settle()
        assert not any(x.isVisible() for x in driver.window.findChildren(UnexpectedErrorDialog))
        written = log_file().read_text(encoding="utf-8")
        assert written.count("KeyError: 'slot'") == 2 and "hilo ñ" in written
        for _ in range(12):
            logging.getLogger("pestloupe").info("x" * 600_000)
    assert len(list(log_file().parent.iterdir())) == 4
    assert sys.excepthook is hook
    assert driver.screen("review").isVisible()


def test_the_manual_follows_links_goes_back_and_searches(launch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    driver = launch()
    driver.press("Shift+F1")
    manual = driver.dialog(Manual)
    document, width = manual.view.document(), manual.view.viewport().width()
    screenshot = document.find("\N{OBJECT REPLACEMENT CHARACTER}").block()
    shown = document.documentLayout().blockBoundingRect(screenshot)
    assert width / 3 < shown.height() < width * 2 / 3
    manual.follow(QUrl("docs/command-line.md#report"))
    assert manual.view.textCursor().block().text() == "report"
    position = manual.view.verticalScrollBar().value()
    assert position > 0
    manual.follow(QUrl("../LICENSE"))
    assert "Permission is hereby granted" in manual.view.toPlainText()
    driver.click(manual.back_button)
    assert manual.page.name == "command-line.md"
    assert manual.view.verticalScrollBar().value() == position
    manual.search.setFocus()
    driver.type("debootstrap")
    driver.press("Return")
    assert manual.page == Path(__file__).parents[3] / "docs" / "install.md"
    assert manual.view.textCursor().selectedText() == "debootstrap"


@pytest.mark.usefixtures("in_spanish")
@pytest.mark.parametrize("typed", ["0,5", "0.5"])
def test_either_decimal_mark_can_be_typed(qtbot, typed):
    qtbot.addWidget(field := DecimalField(maximum=100_000, suffix=" %"))
    field.selectAll()
    QTest.keyClicks(field, typed)
    assert (field.value(), field.cleanText()) == (0.5, "0,5")


@pytest.mark.usefixtures("in_spanish")
def test_qt_speaks_the_language_too(qtbot):
    qtbot.addWidget(box := QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel))
    qtbot.addWidget(day := DateField())
    assert box.buttons()[0].text() == "Cancelar"
    assert day.displayFormat() == "d/M/yyyy"
