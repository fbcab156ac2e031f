"""Turns keys into determinations of the finds that are shown, and of no others."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit

from pestloupe.domain.names import Resolution
from pestloupe.domain.records import NOT_AN_INSECT, UNKNOWN, Basis, Name
from pestloupe.domain.records_rules import part_in_view
from pestloupe.domain.records_text import choice_name, field_title, name_text
from pestloupe.domain.text import tr, trn
from pestloupe.gui.inspect.cursor import find_title
from pestloupe.gui.inspect.naming import BasisChoice, Sighting
from pestloupe.gui.review.sitting import Sitting
from pestloupe.gui.review.subject import MOST_READ, Subject, Subjects
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone
from pestloupe.gui.widgets.form_dialog import FormDialog
from pestloupe.gui.widgets.layouts import form
from pestloupe.gui.widgets.name_picker import NamePicker
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.determine import accept_suggestions, acceptable_name, determine
from pestloupe.workflows.finds import withdraw_finds
from pestloupe.workflows.review import accept_as_seen, uphold_as_seen

MOST_WITHOUT_ASKING = 100
_RECENT_NAMES = 8


def count_text(count: int) -> str:
    return trn("1 find", "{count:,} finds", count).format(count=count)


class Verdicts(QObject):
    last_name_changed = Signal(str)

    def __init__(self, shell: Shell, sitting: Sitting, subjects: Subjects) -> None:
        super().__init__(sitting)
        self._shell = shell
        self._sitting = sitting
        self._subjects = subjects
        self._sighting = Sighting()
        self._recent: list[str] = []
        self.basis = BasisChoice(tr("Basis: {basis}"))
        """Kept from find to find, since an expert works through a tray at one instrument."""
        self._last: Name | Resolution | None = None

    @property
    def seen(self) -> Subject | None:
        """The subject, once it has been on screen for long enough to be what a key is meant for."""
        subject = self._subjects.current
        is_seen = subject and not self._sitting.is_moving
        return subject if subject and is_seen and self._sighting.was_seen(subject.meaning) else None

    def note_drawn(self, subject: Subject | None) -> None:
        self._sighting.note(subject and subject.meaning)

    def accept(self) -> None:
        subject, station, basis = self._subject_for_key(), self._shell.station, self.basis.value()
        if subject is None:
            return
        names = [name for name in subject.offers if name]
        if subject.is_whole and not names:
            self._shell.status.say(
                tr("There is no name to accept. Press R to give one, or U for unknown.")
            )
            return
        accept = uphold_as_seen if self._sitting.listing.likelier else accept_as_seen

        def write() -> Sequence[str]:
            if subject.is_whole:
                return accept(station, subject.finds, basis=basis)
            return accept_suggestions(station, subject.ids, basis=basis)

        text = tr("each with its own name")
        if subject.is_whole and len(names) == 1:
            text = self._remember(names[0], subject)
        taxonomy = subject.entries[0].taxonomy
        nameless = {find.id for find in subject.finds if not acceptable_name(find, taxonomy)}
        self._save(replace(subject, passed_over=frozenset(nameless)), write, text, basis)

    def pick(self, number: int) -> None:
        if (subject := self._subject_for_key()) and (name := subject.name_on_key(number)):
            self._name(subject, name)

    def give(self, name: Name) -> None:
        if subject := self._subject_for_key():
            self._name(subject, name)

    def reject(self) -> None:
        subject = self._subject_for_key()
        if subject and subject.is_whole and all(find.box for find in subject.finds):
            self._name(subject, Name(label=NOT_AN_INSECT))
        elif subject:
            news = tr("“Not an insect” is for regions of photos, at most {limit} at once.")
            self._shell.status.say(news.format(limit=MOST_READ))

    def repeat(self) -> None:
        if self._last is None:
            self._shell.status.say(tr("There is no name to repeat yet."))
        elif subject := self._subject_for_key():
            self._name(subject, self._last)

    def relabel(self) -> None:
        # The picker says what it is for, and must take the typing that follows the key.
        subject = self._subjects.current
        if subject is None or not subject.finds or self._sitting.is_moving:
            self._refuse()
            return
        basis = BasisChoice(find=subject.of_its_kind)
        note = QLineEdit(placeholderText=tr("Optional"))
        basis.set_value(self.basis.value())
        about = find_title(subject.find) if subject.find else count_text(len(subject.ids))
        picker = NamePicker(
            self._shell,
            subject.entries[0].taxonomy,
            title=tr("Name for {find}").format(find=about),
            offered=[*self._recent, *(candidate.label for candidate in subject.candidates)],
            part=part_in_view(subject.finds, subject.entries[0].taxonomy),
            extra=[form((tr("Basis"), basis), (field_title("notes"), note))],
        )
        picker.picked.connect(lambda name: self._name(subject, name, basis.value(), note.text()))
        picker.open()

    def withdraw(self) -> None:
        if subject := self._subject_for_key():
            ids, station = _live_ids(subject), self._shell.station
            news = tr("Withdrawn: {finds}. Undo brings them back.")

            def write() -> Sequence[str]:
                withdraw_finds(station, ids)
                return ids

            question = tr("Withdraw {finds}?").format(finds=count_text(len(ids)))
            self._write_if_meant(subject, write, question, news.format)

    def _subject_for_key(self) -> Subject | None:
        subject = self.seen
        if subject is None or not subject.finds:
            self._refuse()
            return None
        return subject

    def _refuse(self) -> None:
        if self._sitting.ids:
            news = tr("Nothing was saved. Look at what is shown now, and press again.")
            self._shell.status.say(news)

    def _name(
        self,
        subject: Subject,
        answer: Name | Resolution,
        basis: Basis | None = None,
        note: str = "",
    ) -> None:
        ids, station, chosen = _live_ids(subject), self._shell.station, basis or self.basis.value()

        def write() -> Sequence[str]:
            determine(station, ids, answer, basis=chosen, note=note)
            return ids

        self._save(subject, write, self._remember(answer, subject), chosen)

    def _remember(self, answer: Name | Resolution, subject: Subject) -> str:
        taxonomy, name = subject.entries[0].taxonomy, answer
        if isinstance(name, Resolution):
            taxonomy = taxonomy.extended(taxa=name.new_taxa, labels=name.new_labels)
            name = Name(label=name.label.id)
        text = name_text(name, taxonomy)
        if name != UNKNOWN:
            self._last = answer
            self._recent = list(dict.fromkeys([name.id or "", *self._recent]))[:_RECENT_NAMES]
            self.last_name_changed.emit(text)
        return text

    def _save(
        self, subject: Subject, write: Callable[[], Sequence[str]], name: str, basis: Basis
    ) -> None:
        def news(finds: str) -> str:
            text = tr("Saved {finds}: {name} (basis: {basis})")
            bases = {find.fitting_basis(basis) for find in subject.finds} or {basis}
            said = ", ".join(sorted(map(choice_name, bases)))
            return text.format(finds=finds, name=name, basis=said)

        question = tr("Name {finds}: {name}?").format(finds=count_text(len(subject.ids)), name=name)
        self._write_if_meant(subject, write, question, news)

    def _write_if_meant(
        self,
        subject: Subject,
        write: Callable[[], Sequence[str]],
        question: str,
        news: Callable[..., str],
    ) -> None:
        if len(subject.ids) <= MOST_WITHOUT_ASKING:
            self._write(subject, write, news)
            return
        dialog = FormDialog(self._shell.window, tr("Many finds at once"), tr("Go ahead"))
        warning = tr("One Undo takes it all back.")
        dialog.set_content(Text(question, "heading", wrap=True), Text(warning, "muted", wrap=True))
        dialog.accepted.connect(lambda: self._write(subject, write, news))
        dialog.open()

    def _write(
        self, subject: Subject, write: Callable[[], Sequence[str]], news: Callable[..., str]
    ) -> None:
        """The cursor moves on at once. Writes are queued in order, so none is lost or swapped."""
        shell, sitting = self._shell, self._sitting

        def tell(written: Sequence[str]) -> None:
            shell.status.say(news(finds=count_text(len(written))))
            if left := set(_live_ids(subject)).difference(written, subject.passed_over):
                reopen(left)
                message = tr(
                    "Not saved: {finds} with no name to accept, or whose name changed just now."
                )
                shell.banner.show_message(message.format(finds=count_text(len(left))), Tone.WARNING)

        def refuse(cause: str) -> None:
            reopen(set(subject.ids))
            about = find_title(subject.find) if subject.find else count_text(len(subject.ids))
            shell.banner.show_error(
                tr("Not saved: {find}. {cause}").format(find=about, cause=cause)
            )

        def reopen(ids: set[str]) -> None:
            sitting.named -= ids
            sitting.moved.emit()

        shell.operations.write(write, tell, failed=refuse)
        if len(subject.ids) > MOST_WITHOUT_ASKING:
            shell.status.say(tr("Saving {finds}…").format(finds=count_text(len(subject.ids))))
        if sitting.targets == subject.ids:
            sitting.finish(set(subject.ids) - subject.passed_over)


def _live_ids(subject: Subject) -> Sequence[str]:
    return [find.id for find in subject.finds] if subject.is_whole else subject.ids
