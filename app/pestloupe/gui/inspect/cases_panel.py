"""The list of cases, newest first."""

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QFrame, QLineEdit, QStyleOptionViewItem

from pestloupe.domain.records import Notice, Priority
from pestloupe.domain.records_search import CaseSummary, Filter
from pestloupe.domain.records_text import choice_name
from pestloupe.domain.text import local_date, tr, trn
from pestloupe.gui.commands import Commands
from pestloupe.gui.inspect.cursor import Cursor
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone, colours, set_style
from pestloupe.gui.widgets.badges import MARK_SIDE, Look, draw_mark, watch_mark
from pestloupe.gui.widgets.buttons import command_button
from pestloupe.gui.widgets.drawing import Index, RowDelegate, draw_line, draw_row_background
from pestloupe.gui.widgets.layouts import STRETCH, column, row
from pestloupe.gui.widgets.lazy_list import LazyList, lazy_view
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.search import case_summaries, search_cases


class CasesPanel(QFrame):
    def __init__(self, shell: Shell, cursor: Cursor, commands: Commands) -> None:
        super().__init__()
        set_style(self, role="panel")
        self.setMinimumWidth(200)
        self._shell = shell
        self._cursor = cursor
        self._is_following = False
        self.cases = LazyList[CaseSummary](
            self,
            shell.operations,
            lambda ids: {each.case.id: each for each in case_summaries(shell.station, ids)},
            lambda each: "\n".join([*_lines(each), *(look.text for look in _marks(each))]),
        )
        self.view = lazy_view(self.cases, tr("Cases"))
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.setMouseTracking(True)
        self.view.setItemDelegate(_Delegate(self.cases, lines=3, padding=16))
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.view.addAction(commands["withdraw-case"])
        self.filter = QLineEdit(placeholderText=tr("Filter cases"), clearButtonEnabled=True)
        self.filter.setAccessibleName(tr("Filter cases"))
        self.filter.setAcceptDrops(False)
        self.nothing = Text(role="muted", wrap=True)
        self.nothing.setContentsMargins(12, 4, 12, 0)
        new = command_button(commands["new-case"], tr("New"), icon_name="plus", role="flat")
        add = command_button(shell.commands["add-photos"], tr("Add"), icon_name="image")
        self.record_button = command_button(
            commands["record"], tr("Record"), icon_name="microphone"
        )
        self.report_button = command_button(
            shell.commands["report"], tr("Report"), icon_name="file-pdf"
        )
        self.setLayout(
            column(
                row(Text(tr("Cases"), "heading"), STRETCH, new, margins=(14, 6, 6, 0)),
                row(self.filter, margins=(10, 0, 10, 2)),
                self.nothing,
                row(self.view, margins=(4, 0, 4, 0)),
                row(add, self.record_button, spacing=6, margins=(10, 10, 10, 0)),
                row(self.report_button, margins=(10, 0, 10, 10)),
                spacing=6,
            )
        )
        self.view.selectionModel().currentChanged.connect(self._open)
        self.filter.textChanged.connect(self._search)
        cursor.case_changed.connect(self._select_open_case)
        shell.changed.connect(self._follow)
        self._search()

    def step(self, rows: int) -> None:
        at = self.cases.row_of(self._shell.case_id)
        wanted = 0 if at is None else at + rows
        if 0 <= wanted < len(self.cases.ids):
            self._cursor.open_case(self.cases.ids[wanted])

    def _search(self) -> None:
        station, wanted = self._shell.station, Filter(text=self.filter.text())
        self._shell.operations.run(lambda: search_cases(station, wanted), self._show, key=self)

    def _show(self, case_ids: list[str]) -> None:
        self.cases.set_ids(case_ids)
        reason = tr("No case matches.") if self.filter.text() else tr("No cases yet.")
        self.nothing.show_text("" if case_ids else reason)
        self._select_open_case()

    def _select_open_case(self) -> None:
        at = self.cases.row_of(self._shell.case_id)
        self._is_following = True
        self.view.setCurrentIndex(QModelIndex() if at is None else self.cases.index(at, 0))
        self._is_following = False

    def _open(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_following:
            self._cursor.open_case(self.cases.ids[index.row()])

    def _follow(self, notice: Notice) -> None:
        self.cases.refresh(None if notice.vocabulary else notice.cases)
        if "cases" in notice.kinds or self.filter.text():
            self._search()


def _lines(summary: CaseSummary) -> list[str]:
    case = summary.case
    about = [case.commodity, case.origin] if case.commodity or case.origin else [case.place]
    finds = trn("{count:,} find", "{count:,} finds", summary.finds)
    counts = [finds.format(count=summary.finds)]
    if summary.unreviewed:
        counts.append(tr("{count:,} to name").format(count=summary.unreviewed))
    elif summary.finds:
        is_confirmed = summary.confirmed == summary.finds
        counts.append(tr("confirmed") if is_confirmed else tr("tentative"))
    details = " · ".join(filter(None, [local_date(case.date), *about]))
    return [case.reference, details, " · ".join(counts)]


def _marks(summary: CaseSummary) -> list[Look]:
    """A case gets no tick, which could be read as clean goods."""
    marks = [mark] if (mark := watch_mark(summary.watch)) else []
    if summary.case.priority is Priority.URGENT:
        marks.append(Look(choice_name(Priority.URGENT), "lightning", Tone.WARNING))
    return marks


class _Delegate(RowDelegate[LazyList[CaseSummary]]):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        draw_row_background(painter, option)
        summary = self.owner.item(index.row())
        if summary is None:
            return
        area = option.rect.adjusted(14, 7, -10, -7)
        title = area.adjusted(0, 0, 0, 0)
        for look in _marks(summary):
            title.setRight(title.right() - MARK_SIDE - 2)
            draw_mark(painter, QPoint(title.right() + 3, title.y()), look)
        strong, small = QFont(option.font), QFont(option.font)
        strong.setWeight(QFont.Weight.DemiBold)
        small.setPointSizeF(small.pointSizeF() * 0.9)
        reference, details, counts = _lines(summary)
        draw_line(painter, title, reference, strong, colours().text, Qt.AlignmentFlag.AlignTop)
        draw_line(painter, area.adjusted(0, 2, 0, 0), details, small, colours().muted)
        draw_line(painter, area, counts, small, colours().muted, Qt.AlignmentFlag.AlignBottom)
