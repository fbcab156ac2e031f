"""The window: bars, menus and a stack of screens. It holds no data."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from pestloupe.domain.text import tr
from pestloupe.gui.commands import Command, Commands, Menu, TypingGuard
from pestloupe.gui.held_keys import HeldKeys
from pestloupe.gui.late import Steps, importing, in_steps, when_imported
from pestloupe.gui.launch_view import LaunchView
from pestloupe.gui.menus import MenuBar
from pestloupe.gui.operations import Operations
from pestloupe.gui.preferences import preferences
from pestloupe.gui.requests import AddFiles, Request, Search
from pestloupe.gui.screens import ScreenEntry, screen_table
from pestloupe.gui.status_bar import StatusBar
from pestloupe.gui.theme import Theme, Tone, choose_theme, chosen_theme, theme_names
from pestloupe.gui.top_bar import TopBar
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.layouts import column, frame

if TYPE_CHECKING:
    from pestloupe.gui.shell import Screen, Shell

_FIRST_SIZE = QSize(1500, 920)


class MainWindow(QMainWindow):
    ready = Signal()
    """The workspace is open and the first screen is built."""
    restart_wanted = Signal(object)
    """It has closed, to start again on the workspace that is given, or else on the same."""

    def __init__(self, operations: Operations) -> None:
        super().__init__()
        self.name = "Pestloupe"
        """The end of the title, which tells the windows of two workspaces apart."""
        self.setWindowTitle(self.name)
        self.setAcceptDrops(True)
        self.operations = operations
        operations.setParent(self)
        self.shell: Shell | None = None
        self.commands = Commands(self, ())
        self._table = screen_table()
        self._screens: dict[str, Screen] = {}
        self._awaited: dict[str, list[Callable[[Screen], None]]] = {}
        """What is to be done with each screen that is being built."""
        self._early_requests: list[Request] = []
        self.menus = MenuBar(self._table[0].menu_title)
        self.top_bar = TopBar(self._table)
        self.banner = Banner(strip=True)
        self.status = StatusBar(operations)
        self.launch_view = LaunchView(operations)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.launch_view)
        self.body = column(
            self.top_bar, self.banner, self._stack, self.status, spacing=0, grow=self._stack
        )
        self.setMenuBar(self.menus)
        self.setCentralWidget(frame(self.body))
        self.launch_view.photo.setFocus()
        operations.failed.connect(self.banner.show_error)
        guard = TypingGuard(self)
        guard.left_field.connect(self._focus_screen)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(guard.follow_focus)
        application.focusChanged.connect(HeldKeys(self).follow_focus)
        self._restore_geometry()

    def attach(self, shell: Shell, commands: Sequence[Command]) -> None:
        """Replace the launch view with the screens."""
        self.shell = shell
        shell.first_picture = self.launch_view.photo.picture
        shell.requested.connect(self.send)
        shell.screen_requested.connect(self.show_screen)
        shell.user_changed.connect(self._focus_screen)
        shell.about_to_read.connect(self.save_edits)
        self.commands = shell.commands = Commands(self, [*commands, *self._own_commands()])
        themes = QActionGroup(self)
        for theme in Theme:
            themes.addAction(self.commands[f"theme-{theme}"]).setChecked(theme is chosen_theme())
        self.top_bar.tabs.currentChanged.connect(self._show_tab)
        self.top_bar.tabs.currentChanged.connect(self.banner.hide_good_news)
        self.top_bar.search.returnPressed.connect(
            lambda: self.send(Search(self.top_bar.search.text()))
        )
        self._show_tab(self.top_bar.tabs.currentIndex())
        for request in self._early_requests:
            self.send(request)
        first = self._table[self.top_bar.tabs.currentIndex()]
        self._use_screen(first, lambda _: in_steps(self.operations, self._finish_launch(), self))

    def _finish_launch(self) -> Steps:
        # The screen is painted first, since `ready` sets workers going.
        yield None
        self.launch_view.deleteLater()
        self.ready.emit()

    def show_screen(self, name: str) -> None:
        """The first time, it comes a moment later."""
        self.top_bar.tabs.setCurrentIndex([entry.name for entry in self._table].index(name))

    def built_screen(self, name: str) -> Screen | None:
        return self._screens.get(name)

    def send(self, request: Request) -> None:
        if self.shell is None:
            self._early_requests.append(request)
            return
        from pestloupe.domain.merging import SUFFIX  # Late: the first window needs no records.

        if isinstance(request, AddFiles) and [one.suffix for one in request.paths] == [SUFFIX]:
            shell, merging = self.shell, "pestloupe.gui.jobs.merging:show_merge"
            when_imported(self.operations, merging, lambda show: show(shell, request.paths[0]))
            return
        for entry in self._table:
            if isinstance(request, entry.takes):
                self.show_screen(entry.name)
                self._use_screen(entry, lambda screen: screen.receive(request))
                return

    def show_settings(self) -> None:
        name = "pestloupe.gui.settings.dialog:SettingsDialog"
        when_imported(self.operations, name, lambda dialog: dialog(self).open())

    def choose_theme(self, theme: Theme) -> None:
        choose_theme(theme)
        if self.shell:
            self.commands[f"theme-{theme}"].setChecked(True)

    def restart(self, workspace: Path | None) -> None:
        if not self._warn_of_jobs() and self.close():
            self.restart_wanted.emit(workspace)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Qt's own would jump from a screen to its focus proxy, past every control between."""
        start = stop = self.focusWidget() or self
        step = QWidget.nextInFocusChain if forwards else QWidget.previousInFocusChain
        while (stop := step(stop) or start) is not start:
            takes_tab = stop.focusPolicy() & Qt.FocusPolicy.TabFocus and not stop.focusProxy()
            if takes_tab and stop.isVisible() and stop.isEnabled() and stop.window() is self:
                reasons = Qt.FocusReason
                stop.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
                return True
        return False

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_paths(event):
            # Never a move, which would let the file manager delete the originals.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.activateWindow()
        self.send(AddFiles(_local_paths(event)))

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self._warn_of_jobs():
            event.ignore()
            return
        self.save_edits()
        if not self.operations.finish_writes():
            # The error is about to be shown. Closing again then goes through.
            event.ignore()
            return
        preferences().setValue("geometry", self.saveGeometry())
        self.hide()
        self.operations.close()
        if self.shell:
            self.shell.close()

    def _warn_of_jobs(self) -> bool:
        """Half an import must not pass for the whole."""
        jobs = self.operations.jobs
        if jobs:
            message = tr("Still running: {job}.").format(job=jobs[-1].title)
            remedy = (tr("Stop it and quit"), self.close)
            self.banner.show_message(message, Tone.WARNING, remedy=remedy)
        return bool(jobs)

    def _own_commands(self) -> list[Command]:
        view = partial(Command, menu=Menu.VIEW)
        return [
            *(
                view(
                    f"screen-{entry.name}",
                    entry.title,
                    partial(self.show_screen, entry.name),
                    (f"Ctrl+{number}",),
                    entry.icon,
                )
                for number, entry in enumerate(self._table, start=1)
            ),
            *(
                view(
                    f"theme-{theme}", title, partial(choose_theme, theme), section=8, checkable=True
                )
                for theme, title in theme_names().items()
            ),
            view("full-screen", tr("Full screen"), self._toggle_full_screen, ("F11",), section=9),
            Command(
                "search",
                tr("Search"),
                self._focus_search,
                ("Ctrl+F",),
                "magnifying-glass",
                Menu.EDIT,
                section=8,
            ),
            Command(
                "user",
                tr("Your name and role…"),
                self.top_bar.user.click,
                ("Ctrl+U",),
                "user-circle",
                Menu.EDIT,
                section=9,
            ),
            Command(
                "settings", tr("Settings…"), self.show_settings, ("Ctrl+,",), "gear", Menu.EDIT, 9
            ),
            Command(
                "quit",
                tr("Quit"),
                lambda: self._warn_of_jobs() or self.close(),
                ("Ctrl+Q",),
                "sign-out",
                Menu.FILE,
                section=99,
            ),
            Command("keys", tr("Keys"), self._show_keys, ("F1",), "keyboard", Menu.HELP),
        ]

    def _show_tab(self, index: int) -> None:
        entry = self._table[index]

        def bring_forward(screen: Screen) -> None:
            if self.top_bar.tabs.currentIndex() == index:
                self._stack.setCurrentWidget(screen)
                self.menus.fill(entry.menu_title, (self.commands, screen.commands))
                self._focus_screen()

        self.save_edits()
        self._use_screen(entry, bring_forward)

    def _use_screen(self, entry: ScreenEntry, use: Callable[[Screen], None]) -> None:
        if screen := self._screens.get(entry.name):
            use(screen)
        elif entry.name in self._awaited:
            self._awaited[entry.name].append(use)
        else:
            self._awaited[entry.name] = [use]
            in_steps(self.operations, self._build(entry))

    def _build(self, entry: ScreenEntry) -> Steps:
        yield from importing(entry.factory)
        screen: Screen = resolve_name(entry.factory)(self.shell)
        # Before it is filled, since each change of parent restyles all that a widget holds.
        self._stack.addWidget(screen)
        yield from screen.build()
        yield None
        self._screens[entry.name] = screen
        for use in self._awaited.pop(entry.name):
            use(screen)

    def _focus_screen(self) -> None:
        if screen := self._stack.currentWidget():
            screen.setFocus()

    def _focus_search(self) -> None:
        self.top_bar.search.setFocus()
        self.top_bar.search.selectAll()

    def save_edits(self) -> None:
        for screen in self._screens.values():
            screen.save_edits()

    def _show_keys(self) -> None:
        from pestloupe.gui.keys_help import KeysHelp

        entry = self._table[self.top_bar.tabs.currentIndex()]
        screen = self._screens.get(entry.name)
        own = screen.commands.table if screen else ()
        apart = {Menu.REGIONS: tr("Regions"), Menu.SOUND: tr("Sound")}
        groups = {
            entry.title: [command for command in own if command.menu not in apart],
            **{title: [each for each in own if each.menu is menu] for menu, title in apart.items()},
            tr("On every screen"): list(self.commands.table),
        }
        KeysHelp(self, groups).open()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _restore_geometry(self) -> None:
        saved = preferences().value("geometry")
        if not (isinstance(saved, QByteArray) and self.restoreGeometry(saved)):
            room = self.screen().availableSize()
            self.resize(_FIRST_SIZE.boundedTo(room))
            if self.size() != _FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)


def _local_paths(event: QDropEvent) -> Sequence[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
