"""The manual, read from the Markdown files that ship with the program."""

import re
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QKeySequence,
    QShortcut,
    QTextCursor,
    QTextDocument,
    QTextLength,
)
from PySide6.QtWidgets import QLineEdit, QListWidget, QTextBrowser, QWidget

from pestloupe.bundled import MANUAL
from pestloupe.domain.text import language, tr
from pestloupe.gui.models.card_view import style_markdown
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import set_style
from pestloupe.gui.widgets.buttons import icon_button
from pestloupe.gui.widgets.dialog import Dialog
from pestloupe.gui.widgets.layouts import column, row
from pestloupe.gui.widgets.text import Text

_PICTURE_WIDTH = 760


def show_manual(shell: Shell) -> None:
    manual = shell.window.findChild(Manual) or Manual(shell.window)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def anchor_of(heading: str) -> str:
    """As GitHub spells it."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _read_contents() -> dict[Path, str]:
    """The first page and those that it links to, in its order, with their text."""
    first = MANUAL.read_text(encoding="utf-8")
    table = first[max(first.find("## Documentation"), 0) :]
    linked = [MANUAL.parent / name for name in re.findall(r"\]\((docs/[^)#]+\.md)", table)]
    pages = dict.fromkeys([MANUAL, *linked, *sorted(MANUAL.parent.glob("docs/**/*.md"))])
    return {page: page.read_text(encoding="utf-8") for page in pages if page.exists()}


def _place_pictures(document: QTextDocument, folder: Path) -> None:
    """Qt would look for them in the current folder, and shrink them without smoothing."""
    found = QTextCursor(document)
    while not (found := document.find("\N{OBJECT REPLACEMENT CHARACTER}", found)).isNull():
        picture = found.charFormat().toImageFormat()
        image = QImage(folder / picture.name())
        smaller = image.scaledToWidth(_PICTURE_WIDTH, Qt.TransformationMode.SmoothTransformation)
        document.addResource(document.ResourceType.ImageResource, QUrl(picture.name()), smaller)
        picture.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        found.setCharFormat(picture)


class Manual(Dialog):
    """Not modal, so that it can be read beside the work."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"))
        self.page = MANUAL
        self._texts = _read_contents()
        self._trail: list[tuple[Path, int]] = []
        self.search = QLineEdit(placeholderText=tr("Search the manual"))
        self.search.setAccessibleName(tr("Search the manual"))
        self.contents = QListWidget(self)
        self.contents.ensurePolished()  # Or its rows are measured without their padding.
        self.contents.setAccessibleName(tr("Pages"))
        self.contents.addItems([x.partition("\n")[0].lstrip("# ") for x in self._texts.values()])
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for widget in (self.search, self.contents):
            widget.setFixedWidth(230)
        self.view = QTextBrowser(openLinks=False)
        self.view.setAccessibleName(tr("Page of the manual"))
        self.view.document().setUndoRedoEnabled(False)
        set_style(self.view, role="page")
        self.back_button = icon_button("arrow-left", tr("Back"), self._go_back)
        self.buttons.insertWidget(0, self.back_button)
        if language().is_translation:
            self.buttons.insertWidget(1, Text(tr("The manual is in English only."), "muted"))
        body = row(column(self.search, self.contents), self.view, spacing=12, grow=self.view)
        self.set_content(body, grow=body)
        self.action_button.setDefault(False)  # Enter finds the next match.
        self.view.anchorClicked.connect(self.follow)
        self.contents.currentRowChanged.connect(lambda place: self._visit(list(self._texts)[place]))
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._find_next)
        QShortcut(QKeySequence.StandardKey.Back, self, self._go_back)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.resize(parent.size() * 0.85)
        self._show(MANUAL)

    def follow(self, link: QUrl) -> None:
        if link.scheme():
            QDesktopServices.openUrl(link)
            return
        self._visit((self.page.parent / link.path()).resolve() if link.path() else self.page)
        block = self.view.document().begin()
        while link.hasFragment() and block.isValid():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == link.fragment():
                self.view.setTextCursor(QTextCursor(block))
                top = self.view.document().documentLayout().blockBoundingRect(block).top()
                self.view.verticalScrollBar().setValue(int(top) - 8)
                return
            block = block.next()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._show(self.page)

    def _visit(self, page: Path) -> None:
        if not page.is_file():
            self.banner.show_error(tr("{name} is not part of the manual.").format(name=page.name))
            return
        self._trail.append((self.page, self.view.verticalScrollBar().value()))
        self._show(page)
        self.view.find(self.search.text())

    def _go_back(self) -> None:
        if self._trail:
            page, position = self._trail.pop()
            self._show(page)
            self.view.document().size()  # Lays all of it out, so that the bar reaches that far.
            self.view.verticalScrollBar().setValue(position)

    def _show(self, page: Path) -> None:
        self.page = page
        self.banner.hide()
        text = page.read_text(encoding="utf-8")
        document = self.view.document()
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(
            text if page.suffix == ".md" else f"~~~~~~\n{text}\n~~~~~~",
            features.MarkdownDialectGitHub | features.MarkdownNoHTML,
        )
        style_markdown(document)
        _place_pictures(document, page.parent)
        self.view.moveCursor(QTextCursor.MoveOperation.Start)
        self.back_button.setEnabled(bool(self._trail))
        self.contents.blockSignals(True)
        self.contents.setCurrentRow(list(self._texts).index(page) if page in self._texts else -1)
        self.contents.blockSignals(False)

    def _narrow(self, words: str) -> None:
        for place, text in enumerate(self._texts.values()):
            self.contents.setRowHidden(place, words.casefold() not in text.casefold())

    def _find_next(self) -> None:
        """On this page, and then on the next that has the words."""
        if not self.view.find(self.search.text()):
            count, here = self.contents.count(), self.contents.currentRow()
            places = ((here + step) % count for step in range(1, count + 1))
            for place in (place for place in places if not self.contents.isRowHidden(place)):
                self._visit(list(self._texts)[place])
                return
