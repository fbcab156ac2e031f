"""The details of the open find, and what its file says."""

from PySide6.QtCore import Qt

from pestloupe.domain.records import Condition, Find
from pestloupe.domain.records_text import choice_name, field_title, playing_time_text
from pestloupe.domain.text import local_moment, tr
from pestloupe.gui.inspect.cursor import Cursor
from pestloupe.gui.inspect.headline import local_time
from pestloupe.gui.inspect.record_form import (
    RecordForm,
    choice_field,
    line_field,
    notes_field,
    switch_field,
)
from pestloupe.gui.shell import Shell
from pestloupe.gui.widgets.fields import optional_choice
from pestloupe.gui.widgets.layouts import form
from pestloupe.gui.widgets.name_picker import stage_choice
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.finds import edit_finds


class FindForm(RecordForm):
    def __init__(self, shell: Shell, cursor: Cursor) -> None:
        conditions = {each: choice_name(each) for each in Condition}
        fields = {
            "stage": choice_field(stage_choice()),
            "condition": choice_field(optional_choice(conditions)),
            "count": line_field(),
            "specimen": line_field(),
            "notes": notes_field(),
            "referred": switch_field(field_title("referred")),
        }
        super().__init__(
            shell,
            fields,
            lambda find_id, name, value: edit_finds(shell.station, [find_id], **{name: value}),
        )
        self._cursor = cursor
        captions = (tr("File"), tr("Size"), tr("Taken"), tr("Position"), tr("Added"))
        self.facts = [Text(wrap=True) for _ in captions]
        for fact in self.facts:
            fact.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            fact.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = form(*self.rows(*list(fields)[:-1]))
        layout.addRow("", fields["referred"].widget)
        facts = form(*zip(captions, self.facts, strict=True))
        self.set_content(layout, Text(tr("From the file"), "section"), facts)
        cursor.find_changed.connect(self._show_find)
        self._show_find()

    def _show_find(self) -> None:
        find = self._cursor.find
        self.show_record(find.id if find else None, find.details if find else None)
        if find is None:
            return
        photo = find.evidence
        has_position = photo.latitude is not None and photo.longitude is not None
        texts = (
            photo.name,
            _size_text(find),
            f"{local_moment(time, seconds=True)} {time:%z}".strip()
            if (time := photo.taken_at)
            else "",
            f"{photo.latitude:.5f}, {photo.longitude:.5f}" if has_position else "",
            f"{photo.added_by} · {local_time(photo.added_at)}",
        )
        for fact, text in zip(self.facts, texts, strict=True):
            fact.setText(text or tr("Not recorded"))


def _size_text(find: Find) -> str:
    evidence, area = find.evidence, find.box or find.evidence
    if not find.seconds:
        return tr("{width} by {height} px").format(width=area.width, height=area.height)
    text = tr("{length}, {rate:g} kHz, {channels} channels")
    return (tr("{length}, {rate:g} kHz, mono") if evidence.channels == 1 else text).format(
        length=playing_time_text(find.seconds),
        rate=evidence.rate / 1000,
        channels=evidence.channels,
    )
