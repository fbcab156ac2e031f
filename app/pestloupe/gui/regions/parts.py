"""What drawing, counting and measuring add to the Inspect screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QPointF
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from pestloupe.domain.counts import Mark, Sheet, Tally, TallyRow
from pestloupe.domain.damage_share import DamageShare, Layer
from pestloupe.domain.names import Resolution
from pestloupe.domain.regions import Box
from pestloupe.domain.text import tr
from pestloupe.domain.watch import Watch, WatchState
from pestloupe.gui.operations import Lane
from pestloupe.gui.regions.bars import RegionBar, ToneBar
from pestloupe.gui.regions.count_card import CountCard, alarming_ids
from pestloupe.gui.regions.damage_card import DamageCard
from pestloupe.gui.regions.editing import Editing
from pestloupe.gui.regions.figures import Figure
from pestloupe.gui.regions.finder_heat import FinderHeat
from pestloupe.gui.regions.running import Running
from pestloupe.gui.regions.scale_dialog import ScaleDialog
from pestloupe.gui.regions.selection import Selection
from pestloupe.gui.regions.sheet import OpenSheet
from pestloupe.gui.regions.tools import TOOLS, Tool, tool_hint
from pestloupe.gui.regions.wording import DOT, count_text, pixels_text, region_text, sides_text
from pestloupe.gui.widgets.name_picker import NamePicker
from pestloupe.gui.widgets.text import without_mnemonic
from pestloupe.workflows.counts import size_of
from pestloupe.workflows.outlining import prepare_outlining

if TYPE_CHECKING:
    from pestloupe.gui.inspect.screen import InspectScreen

_BRUSH_STEP = 1.25
_MOST_REGIONS_UNDER_HEAT = 5
# A whole card of 5 megapixels, so that each step to another insect is sharp at once.
_DETAIL_PIXELS = 8_000_000


class RegionParts(QObject):
    def __init__(self, screen: "InspectScreen") -> None:
        super().__init__(screen)
        self._screen, self._commands = screen, screen.commands
        self._canvas = canvas = screen.stage.photo
        commands = screen.commands
        self.sheet = OpenSheet(screen.shell, screen.place)
        self.selection = Selection(screen.place, self.sheet, canvas)
        self.editing = editing = Editing(screen, self.sheet, self.selection)
        self.running = Running(screen)
        FinderHeat(screen, self.sheet)
        self.bar, self.tones = RegionBar(commands), ToneBar(commands["tones"])
        self.count = CountCard(commands, editing.clear_scale)
        self.damage = DamageCard(
            accept=editing.accept_damage, correct=self._correct_damage, clear=editing.clear_damage
        )
        self._tried_threshold: float | None = None
        self._shown = Sheet()
        self._tally = Tally()
        self._photo_id: str | None = None
        self._measured: tuple[str, str | None] | None = None
        screen.stage.add_below_photo(self.tones, self.bar)
        screen.side.diagnosis.add_measures(self.count, self.damage)
        screen.naming.several = lambda: self.selection.several
        screen.naming.shown_names = lambda: self.selection.names_by_model
        tools = QActionGroup(self)
        tools.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for tool in TOOLS:
            tools.addAction(commands[tool]).toggled.connect(self._use_tool)
        commands["captions"].setChecked(True)
        for name in ("captions", "hide-regions"):
            commands[name].toggled.connect(self._show_layers)
        canvas.describe, canvas.size_text = self._caption, self._size_text
        canvas.measured.connect(self._ask_for_scale)
        canvas.menu_wanted.connect(self._show_menu)
        canvas.brush_stepped.connect(self.step_brush)
        self.tones.changed.connect(canvas.set_tones)
        self.bar.brush_size.valueChanged.connect(canvas.set_brush_size)
        self.bar.layer.currentIndexChanged.connect(self._use_layer)
        self.bar.layer.activated.connect(lambda: screen.setFocus())
        self.bar.counted_as.clicked.connect(self._choose_counted_name)
        self.count.threshold_moved.connect(self._try_threshold)
        self.count.threshold_chosen.connect(self._keep_threshold)
        self.count.row_clicked.connect(self._select_row)
        self.count.alarms_wanted.connect(
            lambda: self.selection.start_walk(alarming_ids(self.sheet.drawing.sheet))
        )
        for signal in (self.sheet.changed, screen.shell.units_changed):
            signal.connect(self._show_sheet)
        for signal in (self.selection.changed, self.running.changed, screen.place.find_changed):
            signal.connect(self._show_state)
        for signal in (self.selection.changed, self.sheet.changed):
            signal.connect(screen.side.show_offer)
        self._use_tool()

    def find_insects(self) -> None:
        self._show_whole()
        self.running.find_insects()

    def measure_damage(self) -> None:
        self._show_whole()
        if (damage := self.sheet.drawing.damage) and damage.checked_by:
            said = tr("A person has checked these masks, so they stay. Clear them to measure anew.")
            self._screen.shell.status.say(said)
        else:
            self.running.measure_damage()

    def step(self, direction: int) -> None:
        self._commands["hide-regions"].setChecked(False)
        if not self.selection.step(direction):
            said = (
                tr("That was the last region.") if direction > 0 else tr("That is the first one.")
            )
            has_regions = self.sheet.drawing.sheet.marks
            self._screen.shell.status.say(said if has_regions else tr("This photo has no regions."))

    def step_brush(self, direction: int) -> None:
        size = self.bar.brush_size.value()
        self.bar.brush_size.setValue(round(size * _BRUSH_STEP**direction + direction * 0.6))

    def step_back(self) -> bool:
        """Out of a drag, the tool, the selection, a run or the zoom. False with no photo."""
        canvas = self._canvas
        if canvas.cancel_drag():
            return True
        # After Esc, the brush begins another region.
        if canvas.tool and not (canvas.tool is Tool.BRUSH and self.selection.ids):
            self._commands[canvas.tool].setChecked(False)
        elif self.selection.is_stepping:
            self.selection.finish_walk()
        elif self.selection.ids:
            self.selection.select([])
        elif self.sheet.photo is None:
            return False
        elif not self.running.stop():
            canvas.fit()
        return True

    def _show_whole(self) -> None:
        self._commands["hide-regions"].setChecked(False)
        self.selection.select([])
        self._screen.side.turn_to_diagnosis()

    def _use_tool(self) -> None:
        tool = next((tool for tool in TOOLS if self._commands[tool].isChecked()), Tool.NONE)
        self._canvas.set_tool(tool)
        self._show_layers()
        # A name that outlived the tool would be given to the next insects unawares.
        self._count_as(None)
        if tool:
            self._commands["hide-regions"].setChecked(False)
        if tool is Tool.OUTLINE and (photo := self.sheet.photo):
            self._screen.shell.operations.run(
                lambda: prepare_outlining(photo.path), lane=Lane.MODEL, key=(self, "outlining")
            )
        self._show_state()

    def _use_layer(self) -> None:
        self.editing.layer = self.bar.layer.value()

    def _correct_damage(self) -> None:
        self.bar.layer.set_value(_layer_to_correct(self.sheet.drawing.damage))
        self._commands[Tool.BRUSH].setChecked(True)

    def _show_layers(self) -> None:
        self._canvas.show_layers(
            regions=not self._commands["hide-regions"].isChecked(),
            # While looking for what was missed, nothing lies on the photo but lines.
            captions=self._commands["captions"].isChecked() and self._canvas.tool is not Tool.COUNT,
        )

    def _choose_counted_name(self) -> None:
        screen = self._screen
        named = [row.name.id for row in self._tally.rows if row.name and row.name.id]
        picker = NamePicker(
            screen.shell, screen.place.taxonomy, title=tr("Count as"), offered=named
        )
        picker.picked.connect(self._count_as)
        picker.open()

    def _count_as(self, answer: Resolution | None) -> None:
        self.editing.counted_as, title = answer, tr("Count as a taxon…")
        if answer:
            known = self._screen.place.taxonomy.extended(
                taxa=answer.new_taxa, labels=answer.new_labels
            )
            title = tr("Counting as {name}").format(name=known.label_name(answer.label.id))
        self.bar.counted_as.setText(without_mnemonic(title))

    def _ask_for_scale(self, start: QPointF, end: QPointF) -> None:
        if photo := self.sheet.photo:
            ends = (start.x(), start.y()), (end.x(), end.y())
            dialog = ScaleDialog(self._screen.shell, photo, *ends)
            dialog.accepted.connect(lambda: self._commands[Tool.SCALE].setChecked(False))
            dialog.finished.connect(self._canvas.cancel_drag)
            self._canvas.show_line(start, end)
            dialog.open()

    def _show_menu(self, position: QPoint) -> None:
        menu = QMenu(self._canvas)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addActions([self._commands[name] for name in ("relabel", "keep", "reject", "remove")])
        menu.popup(position)

    def _select_row(self, counted: TallyRow) -> None:
        marks = self.sheet.drawing.sheet.marks
        self.selection.select([one.id for one in marks if one.counts and one.name == counted.name])

    def _try_threshold(self, threshold: float | None) -> None:
        self._tried_threshold = threshold
        self._show_sheet()

    def _keep_threshold(self, threshold: float | None) -> None:
        def stored() -> None:
            if not self.count.is_being_moved and self._tried_threshold == threshold:
                self._try_threshold(None)

        self._try_threshold(threshold)
        self.editing.set_threshold(threshold, stored)

    def _show_sheet(self) -> None:
        drawing, canvas, photo = self.sheet.drawing, self._canvas, self.sheet.photo
        if (photo_id := photo.id if photo else None) != self._photo_id:
            self._photo_id, self._tried_threshold = photo_id, None
            self.count.drop_edits()
            canvas.forget_unsaved()
        tried = self._tried_threshold
        self._shown = sheet = drawing.sheet if tried is None else drawing.sheet.at(tried)
        self._tally = drawing.tally if tried is None else sheet.tally
        canvas.set_figures([drawing.figures[mark.id] for mark in sheet.marks])
        canvas.kept_clear = [drawing.figures[mark.id] for mark in sheet.reserve]
        canvas.set_damage(drawing.edges)
        canvas.detail_pixels = _DETAIL_PIXELS if drawing.is_counted else 0
        if drawing.is_counted:
            self.count.show_count(drawing, sheet, self._tally, self._screen.place.taxonomy)
        if drawing.damage:
            self.damage.show_damage(drawing.damage)
        if drawing.evidence:
            # Only another photo or a model's run changes what the brush paints: never a stroke.
            measured = (drawing.evidence.id, drawing.damage.model if drawing.damage else None)
            if measured != self._measured:
                self._measured = measured
                self.bar.layer.set_value(_layer_to_correct(drawing.damage))
        watch = _watch_of(sheet.marks, sheet.watch)
        self._screen.side.diagnosis.set_watch_of_regions(watch, is_counted=drawing.is_counted)
        self._show_state()

    def _show_state(self) -> None:
        drawing, find, tool = self.sheet.drawing, self._screen.place.find, self._canvas.tool
        is_whole = find is not None and find.region is None
        self.count.setVisible(is_whole and drawing.is_counted)
        self.damage.setVisible(is_whole and drawing.damage is not None)
        if drawing.evidence or not self.sheet.photo:
            is_full = len(drawing.sheet.marks) > _MOST_REGIONS_UNDER_HEAT
            is_worked_on = bool(drawing.sheet.finder or drawing.damage or is_full)
            is_drawn_on = tool not in (Tool.NONE, Tool.BOX)
            self._screen.stage.rest_heat(is_worked_on or is_drawn_on)
        bar, marks = self.bar, self.selection.marks
        bar.steps.setVisible(drawing.is_counted)
        bar.position.setText(self._position(marks))
        bar.message.setText(self._message(marks))
        bar.brush.setVisible(tool.paints)
        bar.counted_as.setVisible(tool is Tool.COUNT)
        bar.verdicts.setVisible(bool(marks) and not tool.paints)
        bar.keep_button.setVisible(any(mark.proposed_by for mark in marks))
        bar.reject_button.setVisible(drawing.is_counted and any(mark.counts for mark in marks))

    def _position(self, marks: Sequence[Mark]) -> str:
        walk = [mark.id for mark in self.selection.walk()] if len(marks) == 1 else []
        if walk and marks[0].id in walk:
            number = walk.index(marks[0].id) + 1
            return tr("{number:,} of {count:,}").format(number=number, count=len(walk))
        return count_text(self._tally.total)

    def _message(self, marks: Sequence[Mark]) -> str:
        drawing, tool = self.sheet.drawing, self._canvas.tool
        if len(marks) > 1:
            return tr("{count:,} selected. R names them.").format(count=len(marks))
        if marks:
            return region_text(marks[0], drawing.size(marks[0]), self._screen.place.taxonomy)
        if tool:
            return tool_hint(tool)
        if title := self.running.title:
            return tr("{job}… Esc stops it.").format(job=title)
        if drawing.is_counted:
            return tr("Click a region to select it. Draw a box round any that were missed.")
        if drawing.damage:
            return tr("Correct the masks with the brush and the eraser.")
        return tr("Drag a box round a small insect to diagnose only that.")

    def _caption(self, figure: Figure) -> str:
        drawing = self.sheet.drawing
        mark = drawing.marks.get(figure.id)
        size = drawing.size(mark) if mark else None
        name = figure.caption if mark is None or mark.counts else tr("Not an insect")
        return DOT.join(filter(None, [name, sides_text(size) if size else ""]))

    def _size_text(self, box: Box) -> str:
        size = size_of(Mark(id="", box=box), self._shown.scale)
        return sides_text(size) if size else pixels_text(box)


def _layer_to_correct(damage: DamageShare | None) -> Layer | None:
    return (Layer.DAMAGE if damage.leaf else Layer.LEAF) if damage else None


def _watch_of(marks: Sequence[Mark], state: WatchState | None) -> Watch | None:
    if state is None:
        return None
    count = sum((mark.watch or WatchState.CANNOT_TELL) is state for mark in marks)
    reason = tr("This holds for {count:,} of the {total:,} regions on the photo.")
    return Watch(state, reason.format(count=count, total=len(marks)))
