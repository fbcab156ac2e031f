"""The Review screen: queues and filters, the grid, and the pane of what a key names."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QMenu, QSplitter, QWidget

from pestloupe.domain.records import Notice
from pestloupe.domain.records_search import EVERYTHING
from pestloupe.domain.text import tr
from pestloupe.gui.jobs.in_front import InFront
from pestloupe.gui.late import Steps
from pestloupe.gui.requests import OpenFind, Request, Search, ShowFinds
from pestloupe.gui.review.browser import Browser
from pestloupe.gui.review.command_table import review_commands
from pestloupe.gui.review.comparison import Comparison
from pestloupe.gui.review.detail import DetailPane
from pestloupe.gui.review.filters import Filters
from pestloupe.gui.review.grid import Grid
from pestloupe.gui.review.queues import QueueList, queue_words
from pestloupe.gui.review.sitting import Sitting
from pestloupe.gui.review.subject import Subjects
from pestloupe.gui.review.toolbar import Footer, Toolbar
from pestloupe.gui.review.verdicts import Verdicts, count_text
from pestloupe.gui.shell import Screen
from pestloupe.gui.widgets.buttons import button
from pestloupe.gui.widgets.empty_state import EmptyState
from pestloupe.gui.widgets.layouts import STRETCH, column, frame, row, scrolling
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.review import Queue

_SIDEBAR_WIDTH = 212
_ON_RIGHT_CLICK = ("accept", "relabel", "unknown", "repeat", "open", "withdraw")


class ReviewScreen(Screen):
    def build(self) -> Steps:
        shell = self.shell
        self.sitting = sitting = Sitting(self, shell)
        self.subjects = Subjects(shell, sitting)
        self.verdicts = Verdicts(shell, sitting, self.subjects)
        self.browser = Browser(shell, sitting, self.isVisible)
        self.grid = Grid(sitting, shell.thumbnails)
        self.comparison = Comparison(shell)
        yield None
        self.filters = Filters(shell)
        self.set_commands(review_commands(self))
        self.comparison.add_playing(self.commands["play"], self.commands["play-example"])
        self.comparison.add_tools(self.commands["source"], self.commands["example"])
        yield None
        self.toolbar = Toolbar(self.commands, self.browser, sitting)
        self.footer = Footer(self.commands["repeat"], self.browser, sitting, self.verdicts)
        self.detail = DetailPane(shell, self.commands, self.verdicts, self.comparison)
        yield None
        self._queue_lists = [
            QueueList([queue for queue in Queue if not queue.is_advice], tr("Queues")),
            QueueList([queue for queue in Queue if queue.is_advice], tr("Help from the model")),
        ]
        self.empty = QWidget()
        self._middle = column(self.toolbar, self.grid, self.footer, spacing=0)
        yield from self._arrange()
        self.setFocusProxy(self.grid)
        for queues in self._queue_lists:
            queues.chosen.connect(self.show_queue)
        self.filters.changed.connect(self._follow_fields)
        self.filters.done.connect(self.setFocus)
        self.toolbar.order.activated.connect(self._follow_fields)
        self.grid.activated.connect(self.commands["enlarge"].trigger)
        self.subjects.changed.connect(self._show_subject)
        self.browser.changed.connect(self._show_query)
        shell.undone.connect(self._show_undone)

    def receive(self, request: Request) -> None:
        if isinstance(request, Search):
            self.filters.reset(request.text)
            self.show_queue(Queue.ALL)
        elif isinstance(request, ShowFinds):
            self.filters.reset()
            self.browser.title = request.title
            self._ask(tuple(request.find_ids))
        self.setFocus()

    def show_queue(self, queue: Queue) -> None:
        self._ask(queue)
        self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if self.browser.is_outdated and not event.spontaneous():
            self.browser.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.verdicts.note_drawn(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.sitting.ids and self.grid.rect().contains(self.grid.mapFrom(self, event.pos())):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions([self.commands[name] for name in _ON_RIGHT_CLICK])
            menu.popup(event.globalPos())

    def focus_filters(self) -> None:
        self.filters.text.setFocus()
        self.filters.text.selectAll()

    def next_order(self) -> None:
        if self.toolbar.order.isVisible():
            _choose_next(self.toolbar.order)
            self._follow_fields()

    def next_basis(self) -> None:
        _choose_next(self.verdicts.basis)
        self.shell.status.say(self.verdicts.basis.currentText())

    def toggle_selected(self) -> None:
        if self.sitting.ids:
            self.sitting.toggle([self.sitting.place])

    def step_back(self) -> None:
        if self.sitting.selected:
            self.sitting.select(())
        elif self.commands["enlarge"].isChecked():
            self.commands["enlarge"].trigger()
        else:
            self.shell.banner.hide()

    def match_example(self) -> None:
        if name := self.comparison.example_given:
            self.verdicts.give(name)
        else:
            self.shell.status.say(tr("No confirmed example is shown."))

    def follow_enlarge(self) -> None:
        is_large = self.commands["enlarge"].isChecked()
        self.grid.set_strip(is_large)
        if is_large:
            self._middle.insertWidget(1, self.comparison, 1)
            self.comparison.setMinimumHeight(0)
            self.comparison.setMaximumHeight(self.maximumHeight())
        else:
            self.detail.take_comparison()

    def zoom(self, steps: int) -> None:
        if self.commands["enlarge"].isChecked():
            self.comparison.zoom(steps)
        else:
            self.grid.resize_tiles(steps)

    def open_find(self) -> None:
        if (entry := self.sitting.entry) and entry.find:
            self.shell.send(OpenFind(entry.find.id))

    def in_front(self) -> InFront:
        sitting, entry = self.sitting, self.sitting.entry
        ids = sitting.targets if sitting.selected else sitting.ids
        title = tr("The {finds} selected") if sitting.selected else tr("The {finds} shown")
        case_id = entry.case.id if entry and entry.case else None
        return InFront(case_id, ids, title.format(finds=count_text(len(ids))))

    def current_taxon(self) -> str | None:
        subject = self.subjects.current
        return next((name.taxon for name in subject.offers if name), None) if subject else None

    def _arrange(self) -> Steps:
        yield None
        work, advice = self._queue_lists
        advice_title = Text(advice.accessibleName(), "section")
        advice_title.setContentsMargins(14, 10, 0, 4)
        fields = row(self.filters, margins=(12, 12, 12, 8))
        sidebar = scrolling(
            column(work, advice_title, advice, fields, STRETCH, spacing=0, margins=(0, 8, 0, 0))
        )
        left = frame(column(sidebar, margins=(0, 0, 1, 0)), "left")
        left.setFixedWidth(_SIDEBAR_WIDTH)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        # First, since each change of parent restyles all that a widget holds.
        self.setLayout(row(left, splitter, spacing=0, grow=splitter))
        yield None
        splitter.addWidget(frame(self._middle))
        yield None
        splitter.addWidget(self.detail)
        splitter.setSizes([6400, 3600])
        self._over_grid = column(self.empty)
        self.grid.viewport().setLayout(self._over_grid)
        self.toolbar.setMinimumHeight(self.detail.header.sizeHint().height())
        self.detail.header.setMinimumHeight(self.toolbar.sizeHint().height())

    def _ask(self, source: Queue | tuple[str, ...]) -> None:
        wanted, order = self.filters.value(), self.toolbar.order.value()
        self.browser.ask(replace(self.browser.query, source=source, wanted=wanted, order=order))

    def _follow_fields(self) -> None:
        self._ask(self.browser.query.source)

    def _show_subject(self) -> None:
        subject = self.subjects.current
        find = subject.find if subject else None
        self.comparison.show_subject(subject, self.grid.thumbnail_of(find) if find else None)
        self.detail.show_subject(subject)

    def _show_query(self) -> None:
        for queues in self._queue_lists:
            queues.show_current(self.browser.query.source)
            queues.show_counts(self.browser.counts)
        is_empty = not self.sitting.ids
        if is_empty:
            old, self.empty = self.empty, self._empty_state()
            self._over_grid.replaceWidget(old, self.empty)
            old.hide()
            old.deleteLater()
            if self.commands["enlarge"].isChecked() and not self.browser.is_searching:
                self.commands["enlarge"].trigger()
        self.empty.setVisible(is_empty)
        if not self.browser.is_searching:
            self.detail.setVisible(not is_empty)

    def _empty_state(self) -> EmptyState:
        browser, query = self.browser, self.browser.query
        if browser.is_searching:
            return EmptyState("hourglass", tr("Looking through the finds…"), "")
        if browser.error:
            again = button(tr("Try again"), browser.refresh)
            return EmptyState(
                "warning-octagon", tr("This could not be listed"), browser.error, again
            )
        if query.wanted != EVERYTHING:
            clear = button(tr("Clear the filters"), self.filters.clear)
            hint = tr("Loosen the filters, or look in another queue.")
            return EmptyState("funnel", tr("No find matches"), hint, clear)
        if browser.counts.get(Queue.ALL) == 0:
            words = queue_words(Queue.ALL)
            start = button(tr("Import…"), self.shell.commands["import"].trigger, role="primary")
            return EmptyState(words.icon, words.empty_title, words.empty_hint, start)
        show_all = button(tr("Show all finds"), lambda: self.show_queue(Queue.ALL))
        if not isinstance(query.source, Queue):
            return EmptyState("squares-four", tr("These finds are no longer here"), "", show_all)
        words = queue_words(query.source)
        return EmptyState(words.icon, words.empty_title, words.empty_hint, show_all)

    def _show_undone(self, notice: Notice) -> None:
        if self.isVisible() and self.browser.show_undone(notice):
            self.filters.reset()


def _choose_next(choice: QComboBox) -> None:
    choice.setCurrentIndex((choice.currentIndex() + 1) % choice.count())
