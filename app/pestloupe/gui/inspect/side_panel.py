"""The right-hand side: the diagnosis, the details and the history, over the buttons that name."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from pestloupe.domain.records import Role
from pestloupe.domain.records_text import name_text
from pestloupe.domain.text import tr, trn
from pestloupe.gui.commands import Commands
from pestloupe.gui.inspect.case_form import CaseForm
from pestloupe.gui.inspect.cursor import Cursor
from pestloupe.gui.inspect.diagnosis_panel import DiagnosisPanel
from pestloupe.gui.inspect.explainer import Explainer
from pestloupe.gui.inspect.find_form import FindForm
from pestloupe.gui.inspect.history_panel import HistoryPanel
from pestloupe.gui.inspect.naming import Naming
from pestloupe.gui.inspect.record_form import RecordForm
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import set_style
from pestloupe.gui.widgets.buttons import KeyButton
from pestloupe.gui.widgets.layouts import column, frame, row

Content = TypeVar("Content", bound=QWidget)


class _LatePage(QFrame, Generic[Content]):
    """Built when it is first wanted, which keeps it out of the launch."""

    def __init__(self, build: Callable[[], Content]) -> None:
        super().__init__()
        self._build = build

    @cached_property
    def content(self) -> Content:
        content = self._build()
        self.setLayout(column(content))
        return content

    def showEvent(self, event: QShowEvent) -> None:
        self.content.show()
        # A layout that is set while its widget is being shown gets no resize to start it.
        self.content.setGeometry(self.rect())


class SidePanel(QFrame):
    def __init__(self, shell: Shell, cursor: Cursor, naming: Naming, commands: Commands) -> None:
        super().__init__()
        set_style(self, role="panel")
        self.setMinimumWidth(354)
        self._shell = shell
        self._cursor = cursor
        self._naming = naming
        self._had_find = False
        self.explainer = Explainer(shell, self)
        self.diagnosis = DiagnosisPanel(shell, cursor, self.explainer)
        self.find_page = _LatePage(lambda: FindForm(shell, cursor))
        self.case_page = _LatePage(lambda: CaseForm(shell, cursor))
        self.history_page = _LatePage(lambda: HistoryPanel(cursor))
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Panels"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.addTab(self.diagnosis, tr("Diagnosis"))
        self.tabs.addTab(self.find_page, tr("Find"))
        self.tabs.addTab(self.case_page, tr("Case"))
        self.tabs.addTab(self.history_page, tr("History"))
        self.accept_button = KeyButton(commands["accept"], tr("Confirm"), role="primary")
        naming.basis.setAccessibleName(tr("Basis of the determination"))
        naming.basis.setToolTip(tr("Basis of the determination"))
        relabel = KeyButton(commands["relabel"], tr("Other…"))
        unknown = KeyButton(commands["unknown"], tr("Unknown"))
        others = row(relabel, unknown, naming.basis, spacing=6, grow=naming.basis)
        self._footer = column(self.accept_button, others, spacing=6, margins=(14, 10, 14, 10))
        self._buttons = frame(self._footer, "footer")
        self.setLayout(column(self.tabs, self._buttons, spacing=0, grow=self.tabs))
        self.tabs.currentChanged.connect(self._change_tab)
        self.diagnosis.picked.connect(naming.pick)
        self.diagnosis.drawn.connect(
            lambda: naming.note_diagnosis_drawn(with_candidates=self.diagnosis.shows_candidates)
        )
        naming.diagnosis_needed.connect(self._show_diagnosis)
        cursor.find_changed.connect(self._follow)
        shell.user_changed.connect(self.show_offer)
        naming.basis.currentIndexChanged.connect(self.show_offer)
        self._buttons.hide()

    def add_page(self, title: str, build: Callable[[], Content]) -> _LatePage[Content]:
        page = _LatePage(build)
        self.tabs.insertTab(self.tabs.indexOf(self.history_page), page, title)
        return page

    def add_above_buttons(self, widget: QWidget) -> None:
        self._footer.insertWidget(0, widget)

    def save_edits(self) -> None:
        for form in self.findChildren(RecordForm):
            form.save()

    def edit(self, page: _LatePage[FindForm] | _LatePage[CaseForm], field: str) -> None:
        self.tabs.setCurrentWidget(page)
        page.content.fields[field].widget.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def pick(self, number: int) -> None:
        if self.diagnosis.scroll_to_candidate(number):
            self._naming.refuse()
        else:
            self._naming.pick(number)

    def toggle_history(self) -> None:
        is_diagnosis = self.tabs.currentWidget() is self.diagnosis
        self.tabs.setCurrentWidget(self.history_page if is_diagnosis else self.diagnosis)

    def turn_to_diagnosis(self) -> None:
        if self._cursor.find:
            self.tabs.setCurrentWidget(self.diagnosis)

    def _show_diagnosis(self) -> None:
        self.turn_to_diagnosis()
        self.diagnosis.reveal_candidates()

    def _change_tab(self) -> None:
        self.save_edits()
        is_diagnosis = self.tabs.currentWidget() is self.diagnosis
        self._buttons.setVisible(is_diagnosis and self._cursor.find is not None)

    def _follow(self) -> None:
        cursor = self._cursor
        has_find = cursor.find is not None
        pages = (self.diagnosis, self.find_page, self.history_page)
        is_wanted = has_find or cursor.case is not None
        # In this order, no page comes into sight, and so is built, only to be passed.
        if not is_wanted:
            self.hide()
        if not has_find and self.tabs.currentWidget() in pages:
            self.tabs.setCurrentWidget(self.case_page)
        for page in pages:
            self.tabs.setTabEnabled(self.tabs.indexOf(page), has_find)
        if has_find and not self._had_find:
            self.tabs.setCurrentWidget(self.diagnosis)
        self._had_find = has_find
        self.setVisible(is_wanted)
        self._buttons.setVisible(has_find and self.tabs.currentWidget() is self.diagnosis)
        self.show_offer()

    def show_offer(self) -> None:
        if self._naming.several():
            count = len(self._naming.shown_names())
            self.accept_button.setEnabled(bool(count))
            title = trn(
                "Accept the model's name for {count:,} region",
                "Accept the model's names for {count:,} regions",
                count,
            )
            title = title if count else tr("No name to accept")
            self.accept_button.set_title(title.format(count=count))
            return
        offer = self._naming.offer
        self.accept_button.setEnabled(offer is not None and not self._naming.is_offer_saved)
        if offer is None:
            title = tr("No name to accept")
        elif self._naming.is_offer_saved:
            title = tr("Saved: {name}")
        elif self._shell.station.user.role is Role.EXPERT:
            title = tr("Confirm: {name}")
        else:
            title = tr("Accept: {name}")
        name = name_text(offer, self._cursor.taxonomy) if offer else ""
        self.accept_button.set_title(title.format(name=name))
