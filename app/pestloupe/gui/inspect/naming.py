"""Turns keys into determinations, and refuses a key that was meant for something else."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QLineEdit

from pestloupe.domain.records import UNKNOWN, Basis, Find, Name, Role
from pestloupe.domain.records_rules import part_in_view
from pestloupe.domain.records_text import choice_name, field_title, name_text, span_text
from pestloupe.domain.regions import Span
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.gui.inspect.cursor import Cursor, find_title
from pestloupe.gui.shell import Shell
from pestloupe.gui.widgets.fields import Choice
from pestloupe.gui.widgets.layouts import form
from pestloupe.gui.widgets.name_picker import NamePicker
from pestloupe.workflows.determine import Answer, acceptable_name, determine
from pestloupe.workflows.finds import add_region, get_find

# Nobody reacts faster, so an earlier key was aimed at what was on screen before.
REACTION_SECONDS = 0.15
_RECENT_NAMES = 8


class Sighting:
    """Since when something has been on screen."""

    def __init__(self) -> None:
        self._thing: object = None
        self._since = 0.0

    def note(self, thing: object) -> None:
        if thing != self._thing:
            self._thing, self._since = thing, time.monotonic()

    def was_seen(self, thing: object) -> bool:
        return thing == self._thing and time.monotonic() - self._since >= REACTION_SECONDS


class BasisChoice(Choice[Basis]):
    def __init__(self, wording: str = "{basis}", find: Find | None = None) -> None:
        bases = [basis for basis in Basis if basis is not Basis.RECORDING]
        super().__init__({basis: wording.format(basis=choice_name(basis)) for basis in bases})
        self._wording = wording
        self.word_for(find)

    def word_for(self, find: Find | None) -> None:
        first = find.fitting_basis(Basis.PHOTO) if find else Basis.PHOTO
        self.setItemText(0, self._wording.format(basis=choice_name(first)))


class Naming(QObject):
    diagnosis_needed = Signal()
    """A key rests on the diagnosis, which has not been seen: bring it into view."""
    span_needed = Signal(object)
    """A key rests on the diagnosis of a selection, which has none until it is a span."""

    def __init__(self, shell: Shell, cursor: Cursor, failed: Callable[[str], None]) -> None:
        super().__init__(cursor)
        self._shell = shell
        self._cursor = cursor
        self._failed = failed
        self._photo, self._candidates, self._offer = Sighting(), Sighting(), Sighting()
        self._writes_under_way = 0
        self._last_hint = ""
        self._recent: list[str] = []
        self._find_id: str | None = None
        self.selection: Callable[[], Span | None] = lambda: None
        """The part of a recording that a name is for, in the place of the open find."""
        self.several: Callable[[], Sequence[str]] = tuple
        """The regions of a photo that a name is for, while more than one is selected."""
        self.shown_names: Callable[[], Mapping[str, Name]] = dict
        """What those regions are captioned with, by id."""
        self.basis = BasisChoice(tr("Basis: {basis}"))
        cursor.find_changed.connect(self._follow)

    @property
    def offer(self) -> Name | None:
        """What Enter accepts."""
        find = self._cursor.find
        return acceptable_name(find, self._cursor.taxonomy) if find else None

    @property
    def is_offer_saved(self) -> bool:
        """Whether Enter would add nothing, or only put a photo in the place of a better basis."""
        given = self._cursor.find.determination if self._cursor.find else None
        user = self._shell.station.user
        return (
            given is not None
            and given.author == user.name
            and (given.confirmed or user.role is not Role.EXPERT)
            and self.basis.value() in (Basis.PHOTO, given.basis)
            and not (given.confirmed and self._cursor.find and self._cursor.find.disputed)
        )

    @property
    def seen_find(self) -> Find | None:
        find = None if self.several() else self._cursor.find
        return find if find and self._cursor.has_arrived and self._photo.was_seen(find.id) else None

    @property
    def may_accept(self) -> bool:
        # While a correction is being written, the screen still offers the name it replaces.
        is_seen = self.seen_find and self._offer.was_seen((self._find_id, self.offer))
        return bool(is_seen) and not self._writes_under_way

    @property
    def may_pick(self) -> bool:
        find = self.seen_find
        return find is not None and self._candidates.was_seen((find.id, find.suggestion))

    def note_photo_drawn(self) -> None:
        self._photo.note(self._find_id)

    def note_diagnosis_drawn(self, *, with_candidates: bool) -> None:
        if find := self._cursor.find:
            self._offer.note((find.id, self.offer))
            self._candidates.note((find.id, find.suggestion) if with_candidates else None)

    def accept(self) -> None:
        find, name = self._cursor.find, self.offer
        if self._opened_selection():
            return
        if self.several():
            self._determine_several(self.shown_names(), self.basis.value())
        elif find and name is None:
            self._hint(tr("There is no name to accept. Press R to give one, or U for unknown."))
        elif self.is_offer_saved:
            self._hint(tr("This name is saved already."))
        elif find and name and self.may_accept:
            self._determine(find, name, self.basis.value())
        else:
            self.diagnosis_needed.emit()
            self.refuse()

    def pick(self, number: int) -> None:
        find = self._cursor.find
        if self._opened_selection():
            return
        if find and find.suggestion and self.may_pick:
            for candidate in find.suggestion.candidates[number : number + 1]:
                self._determine(find, candidate.label, self.basis.value())
        else:
            self.diagnosis_needed.emit()
            self.refuse()

    def mark_unknown(self) -> None:
        if several := self.several():
            self._determine_several(dict.fromkeys(several, UNKNOWN), self.basis.value())
        elif find := self.find_for_key():
            self._determine(find, UNKNOWN, self.basis.value(), span=self.selection())

    def relabel(self) -> None:
        # The picker says which find it is for, and takes the typing that follows the key.
        find = self._cursor.find
        if find is None or not self._cursor.has_arrived:
            self.refuse()
            return
        basis, note = BasisChoice(find=find), QLineEdit(placeholderText=tr("Optional"))
        basis.set_value(self.basis.value())
        candidates = [each.label for each in find.suggestion.candidates] if find.suggestion else []
        span, several = self.selection(), list(self.several())
        title = tr("Name for {find}").format(find=span_text(span) if span else find_title(find))
        if several:
            title = tr("Name for {count:,} regions").format(count=len(several))

        def give(name: Answer) -> None:
            if several:
                self._determine_several(dict.fromkeys(several, name), basis.value(), note.text())
            else:
                self._determine(find, name, basis.value(), note.text(), span)

        picker = NamePicker(
            self._shell,
            self._cursor.taxonomy,
            title=title,
            offered=[*self._recent, *(candidates if self.offer and not several else ())],
            part=None if several else part_in_view([find], self._cursor.taxonomy),
            extra=[form((tr("Basis"), basis), (field_title("notes"), note))],
        )
        picker.picked.connect(give)
        # Over the side panel, so that the photo stays in sight.
        corner = self._shell.window.geometry().topRight()
        picker.move(corner + QPoint(-picker.width() - 8, 8))
        picker.open()

    def find_for_key(self) -> Find | None:
        """The open find, if the user has had time to see it. Otherwise they are told."""
        find = self.seen_find
        if find is None:
            self.refuse()
        return find

    def refuse(self) -> None:
        if self.several():
            self._hint(tr("That key is for one find. Press R to name the selected regions."))
        else:
            self._hint(tr("Nothing was saved. Look at what is shown now, and press again."))

    def _opened_selection(self) -> bool:
        if span := self.selection():
            self.span_needed.emit(span)
            self._shell.status.say(tr("The selection is now a span, with its own diagnosis."))
        return span is not None

    def _hint(self, text: str) -> None:
        """It is about the open find, and goes when that does."""
        self._last_hint = text
        self._shell.status.say(text)

    def _determine(
        self, find: Find, answer: Answer, basis: Basis, note: str = "", span: Span | None = None
    ) -> None:
        station = self._shell.station

        def write() -> tuple[Find, Taxonomy]:
            with station.change(tr("Name a span")) if span else nullcontext():
                find_id = add_region(station, find.evidence.id, span).id if span else find.id
                determine(station, [find_id], answer, basis=basis, note=note)
            return get_find(station, find_id), station.taxonomy

        def tell(written: tuple[Find, Taxonomy]) -> None:
            named, self._cursor.taxonomy = written
            self._writes_under_way -= 1
            self._cursor.show_newer(named)
            if span and self._find_id == find.id:
                self._cursor.open_case(named.evidence.case_id, named.id)
            if named.determination:
                name = named.determination.name
                self._recent = [*filter(None, [name.id]), *self._recent][:_RECENT_NAMES]
                self._shell.status.say(
                    tr("Saved: {name} ({status})").format(
                        name=name_text(name, self._cursor.taxonomy),
                        status=choice_name(named.status),
                    )
                )

        def fail(message: str) -> None:
            self._writes_under_way -= 1
            self._failed(tr("Not saved. {cause}").format(cause=message))

        self._writes_under_way += 1
        self._shell.operations.write(write, tell, failed=fail)

    def _determine_several(
        self, answers: Mapping[str, Answer], basis: Basis, note: str = ""
    ) -> None:
        station = self._shell.station
        if not answers:
            self._hint(tr("None of them has a name from the model. Press R to give one."))
            return

        def write() -> list[str]:
            with station.change(tr("Name regions")):
                for answer in dict.fromkeys(answers.values()):
                    ids = [find_id for find_id, given in answers.items() if given == answer]
                    determine(station, ids, answer, basis=basis, note=note)
            given = get_find(station, next(iter(answers))).determination
            return [given.name.id] if given and given.name.id else []

        def tell(names: list[str]) -> None:
            self._recent = [*names, *self._recent][:_RECENT_NAMES]
            self._shell.status.say(tr("Regions named: {count:,}.").format(count=len(answers)))

        self._shell.operations.write(
            write,
            tell,
            failed=lambda cause: self._failed(tr("Not saved. {cause}").format(cause=cause)),
        )

    def _follow(self) -> None:
        find_id = self._cursor.find.id if self._cursor.find else None
        if find_id != self._find_id:
            self._find_id = find_id
            if self._shell.status.news.text() == self._last_hint:
                self._shell.status.say("")
            # What one find was examined by says nothing of the next.
            self.basis.set_value(Basis.PHOTO)
            self.basis.word_for(self._cursor.find)
