"""Renaming a taxon, merging two, and giving a station's own taxon its place."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.names import LONGEST_NAME
from pestloupe.domain.records_search import Filter
from pestloupe.domain.taxonomy import Taxon
from pestloupe.domain.text import tr
from pestloupe.domain.watch import state_name, watch_state_of
from pestloupe.gui.review.verdicts import count_text
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone
from pestloupe.gui.widgets.form_dialog import FormDialog
from pestloupe.gui.widgets.layouts import Item, column, row
from pestloupe.gui.widgets.name_list import NameList
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.placing import place_taxon
from pestloupe.workflows.search import search_finds
from pestloupe.workflows.taxa import merge_taxa, rename_taxon


class TaxonDialog(FormDialog):
    """Picks a taxon, starting from that of the find on screen, and makes one change to it."""

    def __init__(
        self, shell: Shell, taxon_id: str | None, title: str = "", action: str = ""
    ) -> None:
        super().__init__(shell.window, title, action)
        self.shell = shell
        self.taxonomy = shell.station.taxonomy
        self.outcome = Text(role="muted", wrap=True)
        self.outcome.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.first = NameList(self.taxonomy, shell=shell)
        if taxon_id and self.taxonomy.has_taxon(taxon_id):
            self.first.field.setText(self.taxonomy.taxon(taxon_id).name)
        self.first.moved.connect(self.follow)

    def taxon_in(self, names: NameList) -> Taxon | None:
        label = names.current and names.current.label
        taxon_id = self.taxonomy.label(label).taxon if label else None
        return self.taxonomy.taxon(taxon_id) if taxon_id else None

    def follow(self) -> None:
        """Say what the choices would do."""
        self.banner.hide()

    def save(self, write: Callable[[], object], news: str) -> None:
        def finish(_: object) -> None:
            self.shell.status.say(news)
            self.done(FormDialog.DialogCode.Accepted)

        def refuse(cause: str) -> None:
            self.action_button.setEnabled(True)
            self.banner.show_error(cause)

        self.action_button.setEnabled(False)
        self.shell.operations.write(write, finish, failed=refuse, owner=self)


class RenameDialog(TaxonDialog):
    def __init__(self, shell: Shell, taxon_id: str | None) -> None:
        super().__init__(shell, taxon_id, tr("Rename a taxon"), tr("Rename"))
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("New name"))
        self.name.textChanged.connect(self.follow)
        taxon = _captioned(tr("Taxon"), self.first)
        name = column(Text(tr("New name"), "muted"), self.name, spacing=4)
        self.set_content(taxon, name, self.outcome, grow=taxon)
        self.resize_within_window(480, 440)
        self.follow()
        (self.name if self.first.current else self.first).setFocus()

    def follow(self) -> None:
        super().follow()
        taxon = self.taxon_in(self.first)
        self.action_button.setEnabled(bool(taxon and self.name.text().strip()))
        outcome = tr("Every find of {name} shows the new name. The old one stays as a synonym.")
        self.outcome.setText(outcome.format(name=taxon.name) if taxon else "")

    def accept(self) -> None:
        station, name = self.shell.station, self.name.text().strip()
        if taxon := self.taxon_in(self.first):
            news = tr("Renamed {old} to {new}.").format(old=taxon.name, new=name)
            self.save(lambda: rename_taxon(station, taxon.id, name), news)


class _PairDialog(TaxonDialog):
    def arrange(self, first: str, second: str) -> None:
        self.second = NameList(self.taxonomy, shell=self.shell)
        self.second.moved.connect(self.follow)
        lists = row(_captioned(first, self.first), _captioned(second, self.second), spacing=16)
        self.set_content(lists, self.outcome, grow=lists)
        self.resize_within_window(740, 460)
        self.follow()
        (self.second if self.first.current else self.first).setFocus()

    @property
    def pair(self) -> tuple[Taxon, Taxon] | None:
        first, second = self.taxon_in(self.first), self.taxon_in(self.second)
        return (first, second) if first and second and first is not second else None

    def follow(self) -> None:
        super().follow()
        self.shell.operations.cancel(self)
        self.action_button.setEnabled(self.pair is not None)
        self.outcome.setText("" if self.pair else tr("Pick a different taxon on each side."))


class MergeDialog(_PairDialog):
    def __init__(self, shell: Shell, taxon_id: str | None) -> None:
        super().__init__(shell, taxon_id, tr("Merge two taxa"), tr("Merge"))
        self.arrange(tr("The name that goes"), tr("The name that stays"))

    def follow(self) -> None:
        super().follow()
        if self.pair is None:
            return
        (source, target), station = self.pair, self.shell.station
        try:
            merged = self.taxonomy.merged(source.id, target.id)
        except PestloupeError as error:
            self.action_button.setEnabled(False)
            self.banner.show_error(str(error))
            return
        for taxon in reversed([*self.taxonomy.descendants(source.id), target]):
            before, after = (
                watch_state_of(taxon.id, taxonomy, station.watch_list).state
                for taxonomy in (self.taxonomy, merged)
            )
            if before is not after:
                warning = tr("Finds of {name} change from “{before}” to “{after}”.").format(
                    name=taxon.name, before=state_name(before), after=state_name(after)
                )
                self.banner.show_message(warning, Tone.WARNING)
        outcome = tr("{source} ({finds}) will count as {target}. Undo separates them again.")
        self.shell.operations.run(
            lambda: count_text(len(search_finds(station, Filter(taxon=source.id)))),
            lambda finds: self.outcome.setText(
                outcome.format(source=source.name, target=target.name, finds=finds)
            ),
            key=self,
            owner=self,
        )

    def accept(self) -> None:
        if self.pair:
            (source, target), station = self.pair, self.shell.station
            news = tr("Merged {source} into {target}.").format(
                source=source.name, target=target.name
            )
            self.save(lambda: merge_taxa(station, source.id, target.id), news)


class PlaceDialog(_PairDialog):
    def __init__(self, shell: Shell, taxon_id: str | None) -> None:
        super().__init__(shell, taxon_id, tr("Place a taxon"), tr("Place", "verb"))
        self.arrange(tr("A taxon that this station added"), tr("Its genus, family or order"))

    def follow(self) -> None:
        super().follow()
        if self.pair:
            outcome = tr("Filters and the watch list will take {name} as a member of {parent}.")
            self.outcome.setText(outcome.format(name=self.pair[0].name, parent=self.pair[1].name))

    def accept(self) -> None:
        if self.pair:
            (taxon, parent), station = self.pair, self.shell.station
            news = tr("Placed {name} under {parent}.").format(name=taxon.name, parent=parent.name)
            self.save(lambda: place_taxon(station, taxon.id, parent.id), news)


def _captioned(caption: str, names: NameList) -> Item:
    names.field.setAccessibleName(caption)
    return column(Text(caption, "muted"), names, spacing=4, grow=names)
