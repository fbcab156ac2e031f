"""A message in place: an error with its cause and remedy, a warning or a notice."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from pestloupe.domain.text import tr
from pestloupe.gui.theme import Tone, set_style
from pestloupe.gui.widgets.buttons import button, icon_button
from pestloupe.gui.widgets.glyph import Glyph
from pestloupe.gui.widgets.layouts import column, row
from pestloupe.gui.widgets.text import Text

_ICONS = {Tone.DANGER: "warning-octagon", Tone.WARNING: "warning", Tone.GOOD: "check-circle"}
_MOST_DETAIL_LINES = 5


class Banner(QFrame):
    """Hidden until it has something to say."""

    def __init__(self, *, closable: bool = True, strip: bool = False) -> None:
        """A `strip` has square corners, to run from edge to edge."""
        super().__init__()
        set_style(self, shape="strip" if strip else "")
        self._glyph = Glyph("info")
        self.message = Text(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.details = QPlainTextEdit(readOnly=True)
        self.details.setAccessibleName(tr("Details of the message"))
        self.details.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.details.document().documentLayout().documentSizeChanged.connect(self._fit_details)
        self._remedy: Callable[[], object] = self.hide
        self.remedy_button = button(tr("Remedy"), self._apply_remedy)
        close = icon_button("x", tr("Dismiss"), self.hide)
        top = row(self._glyph, self.message, self.remedy_button, close, grow=self.message)
        self.setLayout(column(top, self.details, spacing=2, margins=(12, 6, 6, 6)))
        close.setVisible(closable)
        self.hide()

    def show_message(
        self,
        text: str,
        tone: Tone = Tone.ACCENT,
        *,
        details: Sequence[str] = (),
        remedy: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        """`details` are lines listed below the message; `remedy` is a button's title and job."""
        set_style(self, role="tinted", tone=tone)
        self._glyph.set_icon(_ICONS.get(tone, "info"), tone)
        self.message.setText(text)
        self.setAccessibleName(text)
        self.details.setPlainText("\n".join(details))
        self._fit_details()
        self.details.setVisible(bool(details))
        self.remedy_button.setVisible(remedy is not None)
        if remedy:
            title, self._remedy = remedy
            self.remedy_button.setText(title)
        self.show()

    def hide_good_news(self) -> None:
        if self.property("tone") == Tone.GOOD:
            self.hide()

    def show_error(self, text: str) -> None:
        """Fits the `failed` of an operation."""
        self.show_message(text, Tone.DANGER)

    def _fit_details(self) -> None:
        lines = min(self.details.document().lineCount(), _MOST_DETAIL_LINES)
        self.details.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 12)

    def _apply_remedy(self) -> None:
        self.hide()
        self._remedy()
