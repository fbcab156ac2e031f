"""What the next model would learn from, label by label, and leaving some of it out."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QStackedWidget

from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.gui.commands import Command, Commands
from pestloupe.gui.requests import OpenFind, ShowFinds
from pestloupe.gui.shell import Shell
from pestloupe.gui.teach.find_grid import FindGrid, Marking
from pestloupe.gui.teach.label_list import LabelList, new_label_look
from pestloupe.gui.theme import Tone
from pestloupe.gui.widgets.badges import Badge, Look
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.buttons import button, command_button
from pestloupe.gui.widgets.empty_state import EmptyState
from pestloupe.gui.widgets.layouts import STRETCH, column, frame, row
from pestloupe.gui.widgets.text import ElidedText, Text
from pestloupe.workflows.examples import leave_out_of_teaching, set_teaches_from_inspectors
from pestloupe.workflows.teach_queue import Queue, QueuedLabel


class QueuePage(QFrame):
    """Give the screen its `command_table`, and then call `arrange` with the commands."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._taxonomy = Taxonomy()
        self._markings: dict[str, Marking] = {}
        self._commands = Commands(self, ())
        self.labels = LabelList(shell)
        self.no_expert = QCheckBox(tr("This station has no expert"))
        self.no_expert.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.title = ElidedText(role="title")
        self.badge = Badge()
        self.facts = Text(role="muted", wrap=True)
        self.advice = Banner(closable=False)
        self.waiting = Banner(closable=False)
        self.grid = FindGrid(shell, tr("Examples"), lambda one: self._markings.get(one, Marking()))
        self._pages = QStackedWidget()
        self.setFocusProxy(self.labels)
        self.labels.currentRowChanged.connect(self._show_label)
        self.no_expert.clicked.connect(self._set_no_expert)
        self.grid.view.selectionModel().selectionChanged.connect(self.enable_commands)
        self.grid.view.activated.connect(
            lambda index: shell.send(OpenFind(self.grid.finds.ids[index.row()]))
        )

    def command_table(self) -> list[Command]:
        rows = {
            "leave-out": (tr("Leave out the selection, or put it back"), self._toggle_chosen, "X"),
            "leave-label": (tr("Leave out the label, or put it back"), self._toggle_all, "Shift+X"),
            "review": (tr("Open the label in Review"), self._review, "R"),
            "no-expert": (tr("This station has no expert"), self.no_expert.click, "Ctrl+Shift+X"),
        }
        return [Command(name, x[0], x[1], (x[2],), section=1) for name, x in rows.items()]

    def arrange(self, commands: Commands) -> None:
        self._commands = commands
        self.leave_out_button = command_button(
            commands["leave-out"], tr("Leave out"), icon_name="prohibit"
        )
        self.leave_label_button = command_button(
            commands["leave-label"], tr("Leave out the whole label")
        )
        review = command_button(commands["review"], tr("Open in Review"), icon_name="squares-four")
        heading = Text(tr("Labels in the queue"), "section")
        heading.setContentsMargins(14, 4, 0, 0)
        meaning = Text(tr("Then inspectors' names are taught too."), "small", wrap=True)
        meaning.setContentsMargins(24, 0, 0, 0)
        switch = frame(column(self.no_expert, meaning, spacing=2, margins=12), "footer")
        left = frame(column(heading, self.labels, switch, margins=(0, 10, 1, 0)), "left")
        left.setFixedWidth(320)
        top = row(self.title, self.badge, STRETCH)
        tools = row(self.leave_out_button, self.leave_label_button, STRETCH, review)
        parts = column(top, self.facts, spacing=4), self.advice, self.waiting, tools
        above = column(*parts, spacing=12, margins=(7, 0, 12, 0))
        self.empty = EmptyState(
            "graduation-cap",
            tr("Nothing to teach yet"),
            tr(
                "Every find that you confirm or correct joins the queue by itself.\n"
                "Five specimens are enough to teach a new pest."
            ),
            button(tr("Review finds"), lambda: self._shell.show_screen("review")),
        )
        self._pages.addWidget(frame(column()))
        self._pages.addWidget(self.empty)
        self._pages.addWidget(
            frame(column(above, self.grid, margins=(17, 16, 12, 0), grow=self.grid))
        )
        self.setLayout(row(left, self._pages, spacing=0, grow=self._pages))

    def show_queue(self, queue: Queue, taxonomy: Taxonomy, has_no_expert: bool) -> None:
        self._taxonomy = taxonomy
        self.no_expert.setChecked(has_no_expert)
        self.labels.show_labels(queue.labels, taxonomy)
        self._pages.setCurrentIndex(2 if queue.labels else 1)
        self._show_label()

    def enable_commands(self) -> None:
        """Their keys must do nothing while another page is in front."""
        label, selected = self.labels.current, self.grid.selected
        is_shown = self.isVisible() and label is not None
        self._commands["leave-out"].setEnabled(is_shown and bool(selected))
        self._commands["leave-label"].setEnabled(is_shown)
        self._commands["review"].setEnabled(is_shown)
        self._commands["no-expert"].setEnabled(self.isVisible())
        for control, ids, out, back in (
            (self.leave_out_button, selected, tr("Leave out"), tr("Put back")),
            (
                self.leave_label_button,
                self.grid.finds.ids,
                tr("Leave out the whole label"),
                tr("Put back the whole label"),
            ),
        ):
            control.setText(back if self._are_left_out(ids) else out)
            control.setAccessibleName(control.text())

    def _show_label(self) -> None:
        label = self.labels.current
        examples = (*label.ready, *label.waiting, *label.left_out) if label else ()
        if label:
            self._describe(label)
        # In an order that leaving one out doesn't change.
        ordered = sorted(examples, key=lambda one: (one.time, one.find_id), reverse=True)
        self.grid.show_finds([example.find_id for example in ordered])
        self.enable_commands()

    def _describe(self, label: QueuedLabel) -> None:
        waits = Marking(Look(tr("Waits for an expert"), "hourglass", Tone.WARNING))
        left_out = Marking(Look(tr("Left out"), "prohibit", Tone.NEUTRAL), is_faded=True)
        self._markings = {one.find_id: waits for one in label.waiting}
        self._markings |= {one.find_id: left_out for one in label.left_out}
        self.title.setText(self._taxonomy.label_name(label.label))
        self.badge.set_look(new_label_look() if label.is_new else None)
        facts = [
            self._taxonomy.label_detail(label.label),
            tr("Examples ready: {count:,}").format(count=len(label.ready)),
            tr("Specimens: {count:,}").format(count=label.specimens),
            tr("Not yet taught: {count:,}").format(count=label.untaught),
        ]
        self.facts.setText("  ·  ".join(filter(None, facts)))
        self.advice.hide()
        self.waiting.hide()
        if label.advice:
            self.advice.show_message(label.advice, Tone.WARNING)
        if label.waiting:
            text = tr("Waiting for an expert: {count:,}. They are taught once the name is settled.")
            request = ShowFinds(tr("Waiting for an expert"), [x.find_id for x in label.waiting])
            self.waiting.show_message(
                text.format(count=len(label.waiting)),
                remedy=(tr("Review them"), lambda: self._shell.send(request)),
            )

    def _are_left_out(self, ids: Sequence[str]) -> bool:
        return bool(ids) and all(self.grid.marking(one).is_faded for one in ids)

    def _toggle_chosen(self) -> None:
        self._toggle(self.grid.selected)

    def _toggle_all(self) -> None:
        self._toggle(list(self.grid.finds.ids))

    def _toggle(self, ids: Sequence[str]) -> None:
        shell, left_out = self._shell, not self._are_left_out(ids)
        shell.operations.write(lambda: leave_out_of_teaching(shell.station, ids, left_out))

    def _review(self) -> None:
        self._shell.send(ShowFinds(self.title.text(), list(self.grid.finds.ids)))

    def _set_no_expert(self, is_on: bool) -> None:
        shell = self._shell
        shell.operations.write(lambda: set_teaches_from_inspectors(shell.station, is_on))
