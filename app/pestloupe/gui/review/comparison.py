"""The find beside a confirmed example, or the pictures of a selection."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QHideEvent, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QStackedLayout, QWidget

from pestloupe.domain.records import Find, Name
from pestloupe.domain.records_text import name_text, playing_time_text
from pestloupe.domain.text import local_number, tr
from pestloupe.gui.images import Picture, load_picture, qt_image
from pestloupe.gui.operations import Lane
from pestloupe.gui.review.listening import Listening
from pestloupe.gui.review.subject import Subject
from pestloupe.gui.shell import Shell
from pestloupe.gui.sound.player import Player
from pestloupe.gui.theme import colours, set_style
from pestloupe.gui.widgets.buttons import tool_button
from pestloupe.gui.widgets.drawing import draw_line, draw_rounded
from pestloupe.gui.widgets.layouts import column, frame, row
from pestloupe.gui.widgets.name_list import is_italic
from pestloupe.gui.widgets.photo_view import PhotoView
from pestloupe.gui.widgets.text import ElidedText, Text
from pestloupe.workflows.review import confirmed_examples
from pestloupe.workflows.thumbnails import spectrogram_with_axes, thumbnail
from pestloupe.workflows.viewing import naming_errors

# Examples are not looked for while the cursor runs past.
_PAUSE_MILLISECONDS = 120
_MOST_IN_MOSAIC = 24


class FindView(PhotoView):
    """Shows a find's stored thumbnail at once, and finer detail when the cursor rests."""

    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell.operations)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(120, 100)
        self._shell = shell
        self.shown: Find | None = None

    def show_find(self, find: Find | None, at_hand: QImage | None = None) -> None:
        before, self.shown = self.shown, find
        if find and before and (find.id, find.region) == (before.id, before.region):
            return
        self.clear()
        if find is None:
            return
        if at_hand is not None and not at_hand.isNull():
            self._show_image(find, at_hand)
            return
        station = self._shell.station
        self._shell.operations.run(
            lambda: QImage.fromData(thumbnail(station, find)),
            lambda image: self._show_image(find, image),
            failed=self.show_error,
            lane=Lane.PHOTO,
            key=(self, "picture"),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.shown and self.shown.seconds and self.picture:
            self._open_part(self.shown)  # Its axes are lettered for one size.

    def _show_image(self, find: Find, image: QImage) -> None:
        evidence = find.evidence
        if evidence.media != "photo":
            self.show_picture(None, Picture(image, image.size()))
            self._open_part(find)
        elif find.box is None:
            self.show_picture(evidence.path, Picture(image, QSize(evidence.width, evidence.height)))
        else:
            self.show_picture(None, Picture(image, QSize(find.box.width, find.box.height)))
            self._open_part(find)

    def _open_part(self, find: Find) -> None:
        """A region is shown alone, so that it is plain which insect a key names."""
        side = self.picture_side()
        width = round(min(self.width(), self.height() * 4 / 3) * self.devicePixelRatioF())

        def load() -> Picture:
            if find.seconds:
                image = qt_image(spectrogram_with_axes(find, width))
            else:
                with naming_errors(find.evidence):
                    image = load_picture(find.evidence.path, side, find.box).image
            return Picture(image, image.size())

        self._shell.operations.run(
            load,
            lambda picture: self.show_picture(None, picture),
            failed=self.show_error,
            lane=Lane.PHOTO,
            key=(self, "picture"),
        )


class Mosaic(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._thumbnails = shell.thumbnails
        self.subject: Subject | None = None
        shell.thumbnails.ready.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.subject is None:
            return
        total, area = len(self.subject.ids), self.rect().adjusted(10, 8, -10, -8)
        count = min(total, _MOST_IN_MOSAIC)
        side, columns = max(
            (min(area.width() // across, area.height() // -(-count // across)), across)
            for across in range(1, count + 1)
        )
        lines = -(-count // columns)
        left = area.center().x() - side * columns // 2
        top = area.center().y() - side * lines // 2
        with QPainter(self) as painter:
            for number, entry in enumerate(self.subject.entries[:count]):
                line, place = divmod(number, columns)
                cell = QRect(left + place * side + 2, top + line * side + 2, side - 4, side - 4)
                if number == count - 1 and total > count:
                    draw_rounded(painter, cell, colours().accent_soft)
                    more, centre = f"+{local_number(total - number)}", Qt.AlignmentFlag.AlignCenter
                    draw_line(painter, cell, more, self.font(), colours().accent, centre)
                else:
                    self._thumbnails.draw(painter, cell, entry.find)


class Comparison(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        set_style(self, role="canvas")
        self._shell = shell
        self._subject: Subject | None = None
        self._source = 0
        self._number = 0
        self.examples: list[Find] = []
        self.own = FindView(shell, tr("This find"))
        self.example = FindView(shell, tr("Confirmed example"))
        self.example_name = ElidedText()
        self.example_source = ElidedText(role="small")
        self.own_name = ElidedText(tr("This find"))
        self.own_source = ElidedText(role="small")
        self.no_example = Text(role="small", wrap=True)
        self.no_example.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.example.setLayout(column(self.no_example, margins=14))
        self._own_tools, self._example_tools = row(spacing=0), row(spacing=0)
        self.player = Player(shell.operations, self)
        self.player.failed.connect(shell.banner.show_error)
        self.listening: dict[FindView, Listening] = {}
        halves = [
            self._half(self.own, self.own_name, self.own_source, self._own_tools),
            self._half(self.example, self.example_name, self.example_source, self._example_tools),
        ]
        self.mosaic = Mosaic(shell)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(frame(row(*halves, spacing=0)))
        self._pages.addWidget(self.mosaic)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._look_for_examples)
        shell.closing.connect(self._pause.stop)

    def add_tools(self, *actions: QAction) -> None:
        for action in actions:
            self._example_tools.addWidget(tool_button(action))

    def add_playing(self, own: QAction, example: QAction) -> None:
        halves = ((self.own, own, self._own_tools), (self.example, example, self._example_tools))
        for view, action, tools in halves:
            self.listening[view] = Listening(self.player, action)
            tools.addWidget(self.listening[view].button)

    def play(self, view: FindView) -> None:
        self.listening[view].toggle()

    def hideEvent(self, event: QHideEvent) -> None:
        self.player.stop()

    @property
    def has_picture(self) -> bool:
        """Or has none to wait for: a selection, a withdrawn find, or a file that is damaged."""
        return self.own.shown is None or self.own.picture is not None or bool(self.own.error)

    @property
    def example_given(self) -> Name | None:
        example = self.example.shown
        return example.determination.name if example and example.determination else None

    def show_subject(self, subject: Subject | None, at_hand: QImage | None) -> None:
        before, self._subject = self._subject, subject
        if subject and subject.is_selection:
            self.mosaic.subject = subject
            self.mosaic.update()
        if subject:
            self._pages.setCurrentIndex(subject.is_selection)
        find = subject.find if subject else None
        self.own.show_find(find, at_hand)
        self.listening[self.own].offer(find)
        self.own_source.setText(_size_text(find) if find else "")
        if not (before and subject and before.meaning == subject.meaning):
            self._source = 0
            self._start_looking()

    def next_example(self) -> None:
        if self.examples:
            self._number = (self._number + 1) % len(self.examples)
            self._show_example()

    def zoom(self, steps: int) -> None:
        for view in (self.own, self.example):
            (view.zoom_in if steps > 0 else view.zoom_out)()

    def next_source(self) -> None:
        self._source += 1
        self._start_looking()

    def _half(self, view: FindView, name: Text, source: Text, tools: QHBoxLayout) -> QWidget:
        words = column(name, source, spacing=0)
        caption = row(words, tools, spacing=2, margins=(12, 0, 4, 6), grow=words)
        half = frame(column(view, caption, spacing=0, grow=view))
        half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return half

    def _name_wanted(self) -> Name | None:
        """None for the most similar finds, whatever their names."""
        subject = self._subject
        if subject is None:
            return None
        names = [*subject.offers, *(opinion.name for opinion in subject.opinions)]
        names += [Name(label=candidate.label) for candidate in subject.candidates]
        sources = [None, *{name.id: name for name in names if name}.values()]
        return sources[self._source % len(sources)]

    def _start_looking(self) -> None:
        self._shell.operations.cancel(self)
        self._keep([], "")
        self._pause.start()

    def _look_for_examples(self) -> None:
        subject, station, name = self._subject, self._shell.station, self._name_wanted()
        if subject is None or (find := subject.find) is None:
            return
        lack = tr("No similar find has been confirmed yet.")
        if name:
            lack = tr("No confirmed example of {name} yet.")
            lack = lack.format(name=name_text(name, subject.entries[0].taxonomy))
        self._shell.operations.run(
            lambda: confirmed_examples(station, find.id, name),
            lambda examples: self._keep(examples, lack),
            failed=lambda cause: self._keep([], cause),
            lane=Lane.MODEL,
            key=self,
        )

    def _keep(self, examples: list[Find], lack: str) -> None:
        self.examples, self._number = examples, 0
        self.no_example.show_text("" if examples else lack)
        self._show_example()

    def _show_example(self) -> None:
        self.example.show_find(self.examples[self._number] if self.examples else None)
        self.listening[self.example].offer(self.example.shown)
        name, subject = self.example_given, self._subject
        if name is None or subject is None:
            self.example_name.setText(tr("Confirmed example"))
            self.example_source.setText("")
            set_style(self.example_name, slant="")
            return
        taxonomy = subject.entries[0].taxonomy
        self.example_name.setText(name_text(name, taxonomy))
        set_style(self.example_name, slant="italic" if is_italic(name.id or "", taxonomy) else "")
        source = (
            tr("Confirmed, {number} of {count}")
            if self._name_wanted()
            else tr("Nearest, {number} of {count}")
        )
        self.example_source.setText(
            source.format(number=self._number + 1, count=len(self.examples))
        )


def _size_text(find: Find) -> str:
    area = find.box or find.evidence
    if find.evidence.media != "photo":
        return playing_time_text(find.seconds)
    return tr("{width} by {height} px").format(width=area.width, height=area.height)
