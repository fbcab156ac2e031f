"""The count of the open photo: by taxon, with the finder's threshold and the scale."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame

from pestloupe.domain.counts import (
    Sheet,
    Tally,
    TallyRow,
    counted_name,
    finder_labels_text,
    repeats_text,
)
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import local_number, tr, trn
from pestloupe.gui.commands import Commands
from pestloupe.gui.inspect.headline import Headline
from pestloupe.gui.inspect.statement import Statement
from pestloupe.gui.regions.bars import slider
from pestloupe.gui.regions.sheet import Drawing, colour_of
from pestloupe.gui.regions.wording import count_text
from pestloupe.gui.settings.units import length_text
from pestloupe.gui.theme import Tone, colours, set_style
from pestloupe.gui.widgets.badges import MARK_SIDE, Look, draw_mark, watch_look
from pestloupe.gui.widgets.buttons import KeyButton, button, command_button, icon_button
from pestloupe.gui.widgets.drawing import draw_line, draw_rounded
from pestloupe.gui.widgets.layouts import STRETCH, column, frame, row
from pestloupe.gui.widgets.text import ElidedText, Text, set_tooltip

_REST_MILLISECONDS = 350
_LOWEST_THRESHOLD = 5


def checked_look(is_suggested: bool) -> Look:
    """No tick, which could be read as clean goods."""
    if is_suggested:
        return Look(tr("Suggested"), "circle-dashed", Tone.WARNING)
    return Look(tr("Checked"), "user", Tone.NEUTRAL)


def alarming_ids(sheet: Sheet) -> list[str]:
    return [mark.id for mark in sheet.marks if mark.watch and mark.watch.needs_attention]


class TaxonRow(QAbstractButton):
    """Also the key to the colours on the photo."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.row: TallyRow | None = None
        self._name = self._colour = ""

    def show_row(self, counted: TallyRow, name: str, colour: str) -> None:
        is_guess = counted.by_model and not counted.by_person
        self._name = tr("{name}?").format(name=name) if is_guess else name
        self.row, self._colour = counted, colour
        self.setAccessibleName(f"{self._name}: {local_number(counted.total)}")
        lines = [name, watch_look(counted.watch).text]
        if counted.name:
            said = tr("Named by a person: {person:,}. By the model: {model:,}.")
            lines.append(said.format(person=counted.by_person, model=counted.by_model))
        set_tooltip(self, "\n".join([*lines, tr("Click to select them all.")]))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, max(MARK_SIDE + 4, self.fontMetrics().height() + 7))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.row is None:
            return
        area, middle, theme = self.rect(), self.height() // 2, colours()
        strong = QFont(self.font())
        strong.setWeight(QFont.Weight.DemiBold)
        number = local_number(self.row.total)
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                draw_rounded(painter, area, theme.accent_soft if self.hasFocus() else theme.hover)
            draw_rounded(painter, QRect(4, middle - 6, 12, 12), theme.muted, 3)
            draw_rounded(painter, QRect(5, middle - 5, 10, 10), self._colour, 2)
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            draw_line(painter, area.adjusted(0, 0, -4, 0), number, strong, theme.text, right)
            words = area.adjusted(24, 0, -self.fontMetrics().horizontalAdvance("00,000"), 0)
            if self.row.watch.needs_attention:
                words.setRight(words.right() - MARK_SIDE - 4)
                corner = QPoint(words.right() + 4, middle - MARK_SIDE // 2)
                draw_mark(painter, corner, watch_look(self.row.watch))
            draw_line(painter, words, self._name, self.font(), theme.text)


class CountCard(QFrame):
    threshold_moved = Signal(float)
    threshold_chosen = Signal(object)
    """None is the finder's own."""
    row_clicked = Signal(object)
    alarms_wanted = Signal()

    def __init__(self, commands: Commands, clear_scale: Callable[[], object]) -> None:
        super().__init__()
        set_style(self, role="card")
        self.total = Statement(tr("Count"), "title")
        self.rows: list[TaxonRow] = []
        self._list = column(spacing=0)
        self.alarms_button = button(
            tr("Check those that need attention"), self.alarms_wanted.emit, role="link"
        )
        name = tr("Threshold of the finder. Lower it to find more, and more false alarms.")
        self.threshold = slider(name, _LOWEST_THRESHOLD, 99)
        self._threshold_value = Text()
        self._threshold_value.setFixedWidth(self.fontMetrics().horizontalAdvance("100%"))
        self._threshold_value.setAlignment(Qt.AlignmentFlag.AlignCenter)
        reset = icon_button(
            "arrow-counter-clockwise",
            tr("Back to the finder's own threshold"),
            lambda: self.threshold_chosen.emit(None),
        )
        parts = (Text(tr("Threshold"), "muted"), self.threshold, self._threshold_value, reset)
        self._threshold_row = frame(row(*parts, spacing=6, grow=self.threshold))
        self.accept_button = KeyButton(commands["keep-all"], tr("Accept all"))
        check = KeyButton(commands["next-region"], tr("Check each"))
        self._buttons = frame(row(check, self.accept_button, spacing=6))
        self.scale = ElidedText(role="small")
        self._set_scale = command_button(commands["scale"], tr("Set a scale"), role="link")
        self._clear_scale = button(tr("Clear the scale"), clear_scale, role="link")
        scale = row(self.scale, self._set_scale, STRETCH, self._clear_scale)
        parts_of_card = (
            self.total,
            self._list,
            self.alarms_button,
            self._threshold_row,
            self._buttons,
            scale,
        )
        self.setLayout(column(*parts_of_card, spacing=6, margins=(12, 9, 12, 9)))
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._choose)
        self.threshold.valueChanged.connect(self._move)
        self.threshold.sliderReleased.connect(self._choose)
        self.hide()

    @property
    def is_being_moved(self) -> bool:
        return self.threshold.isSliderDown() or self._rest.isActive()

    def save_edits(self) -> None:
        if self._rest.isActive():
            self._choose()

    def drop_edits(self) -> None:
        self._rest.stop()

    def show_count(self, drawing: Drawing, sheet: Sheet, tally: Tally, taxonomy: Taxonomy) -> None:
        """`sheet` and `tally` are the drawing's, or those at the threshold under the hand."""
        is_suggested = bool(tally.proposed or (sheet.finder and not tally.total))
        title = count_text(tally.total) if tally.total else tr("No insects found")
        detail = " ".join([_detail(tally), finder_labels_text(tally, taxonomy)]).strip()
        self.total.show_headline(Headline(title, detail=detail), checked_look(is_suggested))
        while len(self.rows) < len(tally.rows):
            self.rows.append(added := TaxonRow())
            added.clicked.connect(lambda _=False, one=added: self.row_clicked.emit(one.row))
            self._list.addWidget(added)
        for widget in self.rows[len(tally.rows) :]:
            widget.hide()
        for widget, counted in zip(self.rows, tally.rows, strict=False):
            colour = colour_of(counted.name, counted.watch, drawing.colours)
            widget.show_row(counted, counted_name(counted.name, taxonomy), colour)
            widget.show()
        alarms = len(alarming_ids(sheet))
        wording = trn(
            "Check the {count:,} that is or may be listed",
            "Check the {count:,} that are or may be listed",
            alarms,
        )
        self.alarms_button.setText(wording.format(count=alarms))
        self.alarms_button.setVisible(bool(alarms))
        self._threshold_row.setVisible(sheet.threshold is not None)
        self._threshold_value.setText(f"{sheet.threshold or 0:.0%}")
        if not self.is_being_moved:
            self.threshold.blockSignals(True)
            self.threshold.setValue(round(100 * (sheet.threshold or 0)))
            self.threshold.blockSignals(False)
        self.accept_button.setEnabled(bool(tally.proposed))
        self._buttons.setVisible(sheet.finder is not None)
        scale, photo = sheet.scale, drawing.evidence
        width = length_text(photo.width * scale.millimetres_a_pixel) if scale and photo else ""
        self.scale.show_text(width and tr("The photo spans {length}").format(length=width))
        self._set_scale.setVisible(scale is None)
        self._clear_scale.setVisible(scale is not None)

    def _move(self, value: int) -> None:
        if not self.threshold.isSliderDown():
            self._rest.start()
        self.threshold_moved.emit(value / 100)

    def _choose(self) -> None:
        self._rest.stop()
        self.threshold_chosen.emit(self.threshold.value() / 100)


def _detail(tally: Tally) -> str:
    sentences = [
        (not tally.total, tr("The finder can miss some. Look the photo over.")),
        (tally.proposed, tr("Not yet accepted: {count:,}.").format(count=tally.proposed)),
        (tally.rejected, tr("Not insects: {count:,}.").format(count=tally.rejected)),
        (
            tally.false_alarms,
            tr("Left out as taught false alarms: {count:,}.").format(count=tally.false_alarms),
        ),
        (tally.repeats, repeats_text(tally.repeats)),
    ]
    return " ".join(text for is_true, text in sentences if is_true)
