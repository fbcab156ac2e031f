"""Edit > Settings. It also opens when the workspace won't, so that another can be chosen."""

from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.readings import CELSIUS, FAHRENHEIT
from pestloupe.domain.records import Role, User
from pestloupe.domain.records_text import choice_name
from pestloupe.domain.text import language, tr, translation_notice
from pestloupe.gui.jobs.path_field import PathField, existing_folder
from pestloupe.gui.main_window import MainWindow
from pestloupe.gui.settings import units
from pestloupe.gui.theme import chosen_theme, theme_names
from pestloupe.gui.translation import language_for
from pestloupe.gui.user_prompt import signing_as
from pestloupe.gui.widgets.fields import Choice
from pestloupe.gui.widgets.form_dialog import FormDialog
from pestloupe.gui.widgets.layouts import form
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.languages import language_names
from pestloupe.workflows.settings import change_settings, core_count, default_workspace, settings


class SettingsDialog(FormDialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, tr("Settings"), tr("Save"))
        self._main_window = window
        saved = settings()
        languages = {"": tr("The system's language"), **language_names()}
        self.language = Choice(languages)
        self.language.set_value(saved.language if saved.language in languages else "")
        self.theme = Choice(theme_names())
        self.theme.set_value(chosen_theme())
        self.temperature = Choice({CELSIUS: tr("Celsius (°C)"), FAHRENHEIT: tr("Fahrenheit (°F)")})
        self.temperature.set_value(units.temperature_unit())
        self.length = Choice(
            {units.MILLIMETRE: tr("Millimetres (mm)"), units.INCH: tr("Inches (in)")}
        )
        self.length.set_value(units.length_unit())
        self.name = QLineEdit()
        self.role = Choice({role: choice_name(role) for role in Role})
        self.workspace = PathField("workspace", (tr("Choose…"), existing_folder))
        self.workspace.field.setText(saved.workspace or str(default_workspace()))
        counts = {count: str(count) for count in range(1, core_count() + 1)}
        self.threads = Choice({0: tr("Automatic"), **counts})
        self.threads.set_value(min(saved.threads, core_count()))
        user_rows: list[tuple[str, QWidget]] = []
        if window.shell:
            station = window.shell.station
            self.name.setText(station.user.name)
            self.role.set_value(station.user.role)
            self.workspace.field.setText(str(station.folder))
            user_rows = [(tr("Your name"), self.name), (tr("Your role"), self.role)]
        else:
            # With no parent, they would be destroyed on whichever thread next collects garbage.
            for unused in (self.name, self.role):
                unused.setParent(self)
                unused.hide()
        notes = (
            translation_notice(),
            tr("Units change only what is shown. Records keep °C and millimetres."),
            tr("Choosing another workspace moves no records: each keeps its own."),
        )
        fields = form(
            (tr("Language"), self.language),
            (tr("Theme"), self.theme),
            (tr("Temperature"), self.temperature),
            (tr("Length"), self.length),
            *user_rows,
            (tr("Workspace"), self.workspace),
            (tr("Processor threads"), self.threads),
        )
        self.set_content(fields, Text("\n".join(filter(None, notes)), "muted", wrap=True))
        self.setMinimumWidth(560)

    def accept(self) -> None:
        try:
            folder = self.workspace.path()
        except PestloupeError as error:
            self.banner.show_error(str(error))
            return
        shell = self._main_window.shell
        # One that was only named on the command line must not become the usual one unasked.
        other = None if shell and folder == shell.station.folder else folder
        code, threads = self.language.value(), self.threads.value()
        user = User(self.name.text(), self.role.value())
        sign = signing_as(shell, user) if shell and user != shell.station.user else None

        def save() -> bool:
            if sign:
                sign()
            change_settings(language=code, workspace=other, threads=threads)
            chosen = language_for(code)
            return (chosen.code, chosen.locale) != (language().code, language().locale)

        self._main_window.operations.write(
            save,
            lambda is_new_language: self._apply(other, is_new_language, has_signed=bool(sign)),
            failed=self.banner.show_error,
            owner=self,
        )

    def _apply(self, workspace: Path | None, is_new_language: bool, *, has_signed: bool) -> None:
        window = self._main_window
        units.choose_temperature_unit(self.temperature.value())
        units.choose_length_unit(self.length.value())
        if self.theme.value() is not chosen_theme():
            window.choose_theme(self.theme.value())
        super().accept()
        if window.shell:
            window.shell.units_changed.emit()
            if has_signed:
                window.shell.user_changed.emit()
        if workspace or is_new_language:
            window.banner.show_message(
                tr("Saved. A change of language or workspace takes effect at the next start."),
                remedy=(tr("Restart now"), lambda: window.restart(workspace)),
            )
