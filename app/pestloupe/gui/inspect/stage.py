"""The middle of the screen: the tools, the photo or recording, and the filmstrip."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QFrame, QSlider, QStackedWidget, QWidget

from pestloupe.domain.records import Find
from pestloupe.domain.records_rules import supported_name
from pestloupe.domain.records_text import name_text
from pestloupe.domain.regions import SOUND, Box
from pestloupe.domain.text import tr
from pestloupe.gui.commands import Commands
from pestloupe.gui.inspect import sizes
from pestloupe.gui.inspect.cursor import Cursor, find_title
from pestloupe.gui.inspect.filmstrip import Filmstrip
from pestloupe.gui.inspect.pictures import Pictures
from pestloupe.gui.preferences import preferences
from pestloupe.gui.regions.bars import ToolRail
from pestloupe.gui.regions.canvas import Canvas
from pestloupe.gui.shell import Shell
from pestloupe.gui.sound.slot import SoundSlot
from pestloupe.gui.theme import set_style
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.buttons import command_button, tool_button
from pestloupe.gui.widgets.empty_state import EmptyState
from pestloupe.gui.widgets.layouts import column, frame, row
from pestloupe.gui.widgets.text import ElidedText, Text

if TYPE_CHECKING:
    from pestloupe.gui.sound.pane import SoundPane

_NEIGHBOURS = (1, -1, 2)
_FIRST_OPACITY = 60
_LEAST_WIDTH = 400
_LEAST_WIDTH_FOR_TITLE = 480
_WIDTH_WITHOUT_WORDS = 550


class Stage(QFrame):
    def __init__(self, shell: Shell, cursor: Cursor, commands: Commands) -> None:
        super().__init__()
        # In a wordy language, the hidden empty page would ask for more than a small screen has.
        self.setMinimumWidth(_LEAST_WIDTH)
        self._cursor = cursor
        self._commands = commands
        self._heat: QImage | None = None
        self._finder_heat: QImage | None = None
        self._heat_rests = self._other_heat_choice = False
        self._framed: Box | None = None
        self._evidence_id: str | None = None
        """Of the photo that is on screen, or whose error is."""
        self._pictures = Pictures(shell.operations, self)
        self.banner = Banner(strip=True)
        self.photo = Canvas(shell.operations)
        self.photo.show_picture(None, shell.take_first_picture())
        self.sound = SoundSlot(shell, commands)
        self.sound.hide()
        self.filmstrip = Filmstrip(cursor, shell.thumbnails)
        self.title = ElidedText(role="strong")
        self.position = Text(role="muted")
        self.zoom = Text(role="muted")
        self.zoom.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.zoom.setFixedWidth(self.fontMetrics().horizontalAdvance("1600%") + 2)
        self.opacity = QSlider(Qt.Orientation.Horizontal)
        self.opacity.setRange(10, 100)
        self.opacity.setSingleStep(5)
        self.opacity.setAccessibleName(tr("Opacity of Grad-CAM"))
        self.opacity.setToolTip(tr("Opacity of Grad-CAM"))
        self.opacity.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.opacity.setFixedWidth(84)
        saved = str(preferences().value("heat-opacity"))
        self.opacity.setValue(int(saved) if re.fullmatch("[0-9]{1,3}", saved) else _FIRST_OPACITY)
        commands["heat"].setChecked(preferences().value("heat", True, bool) is True)
        self._span_switch, self._heat_switch = (tool_button(commands[x]) for x in ("box", "heat"))
        self._runs = [tool_button(commands[x]) for x in ("find-insects", "measure-damage")]
        self._span_switch.hide()
        self.empty = EmptyState(
            "image-square",
            tr("Drop photos, recordings or a folder here"),
            tr(
                "An insect, a weed or a sick leaf, as JPEG, PNG, TIFF, BMP, WebP or HEIC.\n"
                "Or its sound, as WAV, FLAC, MP3, Ogg, Opus or M4A."
            ),
            command_button(
                shell.commands["add-photos"], tr("Add files…"), icon_name="image", role="primary"
            ),
            command_button(shell.commands["add-folder"], tr("Folder…"), icon_name="folder-open"),
            command_button(commands["record"], icon_name="microphone"),
        )
        set_style(self.empty, role="canvas")
        beside = row(ToolRail(commands), self.photo, spacing=0, grow=self.photo)
        self._photo_parts = column(beside, spacing=0, grow=beside)
        self._photo_page = frame(self._photo_parts)
        shown = column(self._photo_page, self.sound, spacing=0)
        self._viewer = frame(column(self._tools(), shown, self.filmstrip, spacing=0, grow=shown))
        self._pages = QStackedWidget()
        self._pages.addWidget(self._viewer)
        self._pages.addWidget(self.empty)
        self.setLayout(column(self.banner, self._pages, spacing=0, grow=self._pages))
        self.setFocusProxy(self.photo)
        cursor.find_changed.connect(self._show_find)
        cursor.case_changed.connect(self._show_position)
        cursor.finds.updated.connect(self._prefetch)
        self._pictures.ready.connect(self._show_picture)
        self.photo.view_changed.connect(self._show_zoom)
        self.sound.view_changed.connect(self._show_zoom)
        self.sound.built.connect(self._show_sound)
        self.opacity.valueChanged.connect(self._draw_heat)
        commands["heat"].toggled.connect(self._draw_heat)

    @property
    def shows_find(self) -> bool:
        """Whether the photo or recording on screen is that of the open find."""
        find = self._cursor.find
        if self.has_sound:
            return self.sound.pane is not None and self.sound.pane.shown is find
        return find is not None and find.evidence.id == self._evidence_id

    @property
    def has_sound(self) -> bool:
        return self._cursor.find is not None and self._cursor.find.evidence.media == SOUND

    def use_view(self, action: Callable[["Canvas | SoundPane"], object]) -> None:
        if self.has_sound:
            self.sound.use(action)
        else:
            action(self.photo)

    def set_heat(self, heat: QImage | None) -> None:
        self._heat = heat
        self._draw_heat()

    def set_finder_heat(self, heat: QImage | None) -> None:
        """While there is one, it takes the place of the diagnosis's."""
        self._finder_heat = heat
        self._draw_heat()

    def rest_heat(self, rests: bool) -> None:
        """Grad-CAM would cover what is counted or drawn, so that work has a switch of its own."""
        if rests != self._heat_rests:
            switch, self._heat_rests = self._commands["heat"], rests
            wanted, self._other_heat_choice = self._other_heat_choice, switch.isChecked()
            switch.setChecked(wanted)

    def add_below_photo(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._photo_parts.addWidget(widget)

    def remember(self) -> None:
        self.rest_heat(False)
        saved = preferences()
        saved.setValue("heat", self._commands["heat"].isChecked())
        saved.setValue("heat-opacity", self.opacity.value())

    def change_opacity(self, points: int) -> None:
        self.opacity.setValue(self.opacity.value() + points)

    def close_up(self) -> None:
        if self.has_sound:
            self.sound.use(lambda pane: pane.close_up())
        elif self._cursor.find and self._cursor.find.box:
            self.photo.zoom_to_box(self._cursor.find.box)
        else:
            self.photo.zoom_to_full_resolution()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tools()

    def _fit_tools(self) -> None:
        """Buttons lose their words, the last first, before the title gets too short to read."""
        style = Qt.ToolButtonStyle
        shown = [self._span_switch] if self.has_sound else self._runs
        room = self.width() - _WIDTH_WITHOUT_WORDS
        for switch in (*shown, self._heat_switch):
            room -= self.fontMetrics().horizontalAdvance(switch.text())
            switch.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if room >= 0 else style.ToolButtonIconOnly
            )
        self.title.setVisible(self.width() >= _LEAST_WIDTH_FOR_TITLE)

    def _tools(self) -> QFrame:
        commands = self._commands
        title = row(self.title, self.position, None)
        groups = (
            row(*self._runs, self._span_switch, self._heat_switch, self.opacity, spacing=4),
            row(
                tool_button(commands["zoom-out"]),
                self.zoom,
                tool_button(commands["zoom-in"]),
                tool_button(commands["fit"]),
                spacing=0,
            ),
        )
        tools = frame(row(title, *groups, margins=(14, 0, 8, 0), grow=title), "bar")
        tools.setMinimumWidth(_LEAST_WIDTH)
        tools.setFixedHeight(sizes.TOOLS_HEIGHT)
        return tools

    def retry(self) -> None:
        self._pictures.forget_failures()
        if not self.photo.picture:
            self._evidence_id = None
        self._show_find()

    def _show_find(self) -> None:
        find = self._cursor.find
        self._turn_to((self.sound if self.has_sound else self.photo) if find else self.empty)
        self.title.setText(find_title(find) if find else "")
        self._show_position()
        self._prefetch()
        self._show_picture()
        self._show_sound()

    def _turn_to(self, view: QWidget) -> None:
        if view is not self.focusProxy():
            # Left to Qt, the focus would land on a button, and Enter would press that.
            had_focus = self._pages.isAncestorOf(self.window().focusWidget() or self)
            self._pages.setCurrentWidget(self.empty if view is self.empty else self._viewer)
            self._photo_page.setVisible(view is not self.sound)
            self._span_switch.setVisible(view is self.sound)
            for run in self._runs:
                run.setVisible(view is not self.sound)
            self.sound.setVisible(view is self.sound)
            self._commands["box"].setText(tr("Span") if view is self.sound else tr("Box"))
            self._fit_tools()
            self.setFocusProxy(view)
            if had_focus:
                self.setFocus()

    def _show_position(self) -> None:
        at, count = self._cursor.row, len(self._cursor.finds.ids)
        text = tr("{number:,} of {count:,}").format(number=(at or 0) + 1, count=count)
        self.position.setText(text if count > 1 else "")

    def _prefetch(self) -> None:
        find = self._cursor.find
        finds = [find, *self._cursor.neighbours(*_NEIGHBOURS)] if find else []
        photos = [each.evidence for each in finds if each.evidence.media != SOUND]
        self._pictures.want(photos, self.photo.picture_side())
        if len(photos) < len(finds):
            self.sound.prepare()

    def _show_sound(self) -> None:
        find = self._cursor.find if self.has_sound else None
        spans = {one.id: one for one in [*self._cursor.spans, find] if one}
        self.sound.show_find(find, list(spans.values()), self._caption)
        self._show_zoom()
        self._draw_heat()

    def _show_picture(self) -> None:
        find, photo = None if self.has_sound else self._cursor.find, self.photo
        if find is None or not self.shows_find:
            result = self._pictures.get(find.evidence) if find else None
            photo.cancel_drag()
            # Another photo must not stand beside this one's diagnosis; the launch's may.
            if self._evidence_id or find is None:
                photo.clear()
            self._evidence_id = find.evidence.id if find and result else None
            if isinstance(result, str):
                photo.show_error(result)
            elif find and result:
                photo.show_picture(find.evidence.path, result)
        box = find.box if find and self.shows_find else None
        if box and box != self._framed:
            photo.bring_into_view(box)
        self._framed = box
        self._draw_heat()

    def _caption(self, region: Find) -> str:
        taxonomy = self._cursor.taxonomy
        if region.determination:
            return name_text(region.determination.name, taxonomy)
        name = supported_name(region.suggestion, taxonomy)
        return tr("{name}?").format(name=name_text(name, taxonomy)) if name else ""

    def _draw_heat(self) -> None:
        is_on = self._commands["heat"].isChecked()
        self.opacity.setEnabled(is_on or self._finder_heat is not None)
        if self._finder_heat is None:
            heat = self._heat if is_on and self.shows_find else None
            self.photo.set_heat(heat, self.opacity.value() / 100, self._framed)
        else:
            self.photo.set_heat(self._finder_heat, self.opacity.value() / 100)
        self.sound.use(lambda pane: pane.set_opacity(is_on * self.opacity.value() / 100))

    def _show_zoom(self) -> None:
        zoom = self.photo.zoom * self.devicePixelRatioF()
        of_photo = f"{zoom:.0%}" if self.photo.picture else ""
        self.zoom.setText(self.sound.zoom_text if self.has_sound else of_photo)
