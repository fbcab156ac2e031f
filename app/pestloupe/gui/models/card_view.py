"""A model card, which a stranger may have written: Markdown with no HTML, image or live link."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextEdit

from pestloupe.domain.text import tr
from pestloupe.gui.late import Steps, in_steps
from pestloupe.gui.operations import Operations
from pestloupe.gui.theme import colours, set_style

_MOST_CHARACTERS = 100_000
_MARKDOWN = QTextDocument.MarkdownFeature
_HEADING_SIZES = {1: 2, 2: 1}


class CardView(QTextEdit):
    def __init__(self, operations: Operations) -> None:
        super().__init__(readOnly=True)
        self._operations = operations
        self.setAccessibleName(tr("Model card"))
        self.setTabChangesFocus(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_style(self, role="page")
        self._markdown = ""

    def show_card(self, markdown: str) -> None:
        if len(markdown) > _MOST_CHARACTERS:
            rest = tr("The rest is too long to show. `pestloupe models card` prints it all.")
            markdown = f"{markdown[:_MOST_CHARACTERS]}\n\n{rest}"
        self._markdown = markdown
        in_steps(self._operations, self._showing(markdown), self)

    def _showing(self, markdown: str) -> Steps:
        # Apart from the view until its images are gone, since laying one out opens its file.
        document = QTextDocument()
        document.setDefaultFont(self.font())
        document.setUndoRedoEnabled(False)
        document.setMarkdown(markdown, _MARKDOWN.MarkdownDialectGitHub | _MARKDOWN.MarkdownNoHTML)
        yield None
        block = document.lastBlock()
        while block.isValid():
            _disarm(block)
            block = block.previous()
        yield None
        style_markdown(document)
        yield None
        document.setParent(self)
        old = self.document()
        is_ours = old.parent() is self
        # Or it is laid out for each setting that the view gives it.
        document.setLayoutEnabled(False)
        self.setDocument(document)
        document.setLayoutEnabled(True)
        if is_ours:
            old.deleteLater()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.show_card(self._markdown)


def style_markdown(document: QTextDocument) -> None:
    document.setDocumentMargin(16)
    block = document.begin()
    while block.isValid():
        _space(block)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            _rule(table)


def _disarm(block: QTextBlock) -> None:
    for part in reversed(block.textFormats()):
        cursor, look = QTextCursor(block), part.format
        cursor.setPosition(block.position() + part.start)
        cursor.setPosition(cursor.position() + part.length, QTextCursor.MoveMode.KeepAnchor)
        if look.isImageFormat():
            caption = look.stringProperty(QTextFormat.Property.ImageAltText) or tr("image")
            cursor.insertText(f"[{caption}]", QTextCharFormat())
        elif look.isAnchor():
            text, address = cursor.selectedText(), look.anchorHref()
            is_worth_showing = "://" in address and text not in address
            cursor.insertText(
                f"{text} ({address})" if is_worth_showing else text, QTextCharFormat()
            )


def _space(block: QTextBlock) -> None:
    cursor, layout = QTextCursor(block), block.blockFormat()
    if level := layout.headingLevel():
        layout.setTopMargin(16 if block.position() else 0)
        layout.setBottomMargin(6)
        cursor.setBlockFormat(layout)
        look = QTextCharFormat()
        look.setProperty(QTextFormat.Property.FontSizeAdjustment, _HEADING_SIZES.get(level, 0))
        look.setFontWeight(QFont.Weight.DemiBold)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(look)


def _rule(table: QTextTable) -> None:
    look = table.format()
    look.setBorder(1)
    look.setBorderBrush(QColor(colours().outline))
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    look.setBorderCollapse(True)
    look.setCellPadding(5)
    look.setCellSpacing(0)
    look.setTopMargin(6)
    look.setBottomMargin(10)
    table.setFormat(look)
