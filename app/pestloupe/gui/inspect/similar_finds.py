"""The confirmed finds that look most like the open one."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy

from pestloupe.domain.records import Find
from pestloupe.domain.records_text import name_text
from pestloupe.domain.suggestion import Suggestion, Verdict
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.gui.inspect.explainer import SIMILAR_COUNT
from pestloupe.gui.requests import OpenFind
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import colours
from pestloupe.gui.widgets.drawing import draw_line, draw_rounded
from pestloupe.gui.widgets.layouts import STRETCH, column, row
from pestloupe.gui.widgets.text import Text, set_tooltip

_PICTURE = QSize(78, 58)


class SimilarFinds(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.tiles = [_Tile(shell) for _ in range(SIMILAR_COUNT)]
        self.heading = Text(role="section", wrap=True)
        self.setLayout(column(self.heading, row(*self.tiles, STRETCH, spacing=6), spacing=6))

    def show_finds(
        self, finds: Sequence[Find], taxonomy: Taxonomy, said: Suggestion | None
    ) -> None:
        # They are the nearest that there are, however far: unless the model agrees, say so.
        candidates = said.candidates if said and said.verdict is not Verdict.UNKNOWN else ()
        names = {find.determination.name.id for find in finds if find.determination}
        self.heading.setText(
            tr("Most similar confirmed finds")
            if any(candidate.label in names for candidate in candidates)
            else tr("Nearest confirmed finds. They may be unrelated.")
        )
        self.setVisible(bool(finds))
        for number, tile in enumerate(self.tiles):
            tile.show_find(finds[number] if number < len(finds) else None, taxonomy)


class _Tile(QAbstractButton):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.shown: Find | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(self.sizeHint().height())
        # They narrow with the panel, or they would push all of the diagnosis past its edge.
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self.shown and shell.send(OpenFind(self.shown.id)))
        shell.thumbnails.ready.connect(self.update)

    def sizeHint(self) -> QSize:
        return _PICTURE + QSize(0, self.fontMetrics().height())

    def show_find(self, find: Find | None, taxonomy: Taxonomy) -> None:
        self.shown = find
        self.setVisible(find is not None)
        if find and find.determination:
            self.setAccessibleName(name_text(find.determination.name, taxonomy))
            set_tooltip(self, f"{self.accessibleName()}\n{find.evidence.name}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self.rect()
        picture.setHeight(_PICTURE.height())
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * 0.85)
        with QPainter(self) as painter:
            if self.hasFocus():
                draw_rounded(painter, self.rect(), colours().accent_soft)
            self._shell.thumbnails.draw(painter, picture, self.shown)
            bottom = Qt.AlignmentFlag.AlignBottom
            draw_line(painter, self.rect(), self.accessibleName(), font, colours().muted, bottom)
