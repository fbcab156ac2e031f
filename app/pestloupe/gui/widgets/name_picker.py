"""The dialog that turns typing into a name: a known one, or a new taxon."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.names import Resolution, resolve_name
from pestloupe.domain.taxonomy import Rank, Stage, Taxon, Taxonomy, stage_name
from pestloupe.domain.text import tr
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone
from pestloupe.gui.widgets.dialog import Dialog
from pestloupe.gui.widgets.fields import Choice, optional_choice
from pestloupe.gui.widgets.layouts import Item, column, form
from pestloupe.gui.widgets.name_list import NameList
from pestloupe.gui.widgets.text import Text


def stage_choice() -> Choice[Stage | None]:
    stages = {stage: stage_name(stage).capitalize() for stage in Stage}
    return optional_choice(stages)


class NamePicker(Dialog):
    """Connect `picked`, then call `open`. `extra` is shown below the list."""

    picked = Signal(object)
    """A `Resolution`, which `determine` takes as it is."""

    def __init__(
        self,
        shell: Shell,
        taxonomy: Taxonomy,
        *,
        title: str = "",
        offered: Sequence[str] = (),
        may_add: bool = True,
        part: str | None = None,
        extra: Sequence[Item] = (),
    ) -> None:
        super().__init__(shell.window, title or tr("Choose a name"), tr("Use this name"))
        self._taxonomy = taxonomy
        self.names = NameList(taxonomy, offered, may_add=may_add, shell=shell, part=part)
        self.new_taxon: NewTaxonForm | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.names)
        self.set_content(self._pages, *extra, grow=self._pages)
        self.resize_within_window(500, 540)
        self.names.chosen.connect(self.accept)
        self.names.moved.connect(self._enable_action)
        self._enable_action()
        self.names.setFocus()

    def accept(self) -> None:
        row = self.names.current
        try:
            if self.new_taxon:
                self._finish(self.new_taxon.resolution())
            elif row and row.label:
                self._finish(Resolution(self._taxonomy.label(row.label)))
            elif row:
                self._use_typed(resolve_name(self.names.field.text(), self._taxonomy))
        except PestloupeError as error:
            self.banner.show_error(str(error))

    def _enable_action(self) -> None:
        self.banner.hide()
        self.action_button.setEnabled(self.names.current is not None)

    def _use_typed(self, typed: Resolution) -> None:
        if not typed.new_taxa:
            self._finish(typed)
            return
        self.new_taxon = NewTaxonForm(typed, self._taxonomy)
        self._pages.setCurrentIndex(self._pages.addWidget(self.new_taxon))
        self.action_button.setText(tr("Add and use"))
        self.new_taxon.setFocus()
        if near := [row.name for row in self.names.rows if row.label][:3]:
            message = tr("Check that it is not one of these: {names}.")
            self.banner.show_message(message.format(names="; ".join(near)), Tone.WARNING)

    def _finish(self, resolution: Resolution) -> None:
        super().accept()
        self.picked.emit(resolution)


class NewTaxonForm(QWidget):
    """Starts from what the typed name tells: its genus, its rank and its stage."""

    def __init__(self, typed: Resolution, taxonomy: Taxonomy) -> None:
        super().__init__()
        self._typed = typed
        self._taxonomy = taxonomy
        taxon = typed.new_taxa[0]
        self.common_name = QLineEdit(placeholderText=tr("Optional"))
        informal: dict[Rank | None, str] = {None: tr("None (an informal name)")}
        self.rank = Choice(informal | _rank_names())
        self.rank.set_value(taxon.rank)
        self.stage = stage_choice()
        self.stage.set_value(typed.label.stage)
        self.parents = NameList(taxonomy)
        self.parents.field.setPlaceholderText(tr("Its genus, family or order, for the watch list"))
        self.parents.field.setAccessibleName(tr("Member of"))
        if taxon.parent:
            self.parents.field.setText(taxonomy.taxon(taxon.parent).name)
        fields = form(
            (tr("Common name"), self.common_name),
            (tr("Rank"), self.rank),
            (tr("Life stage"), self.stage),
        )
        heading = Text(tr("New taxon: {name}").format(name=taxon.name), "heading", wrap=True)
        member_of = Text(tr("Member of"), "muted")
        self.setLayout(column(heading, fields, member_of, self.parents, grow=self.parents))
        self.setFocusProxy(self.common_name if taxon.parent else self.parents)

    def resolution(self) -> Resolution:
        parent, rank, stage = self._parent(), self.rank.value(), self.stage.value()
        if parent and parent.rank and rank and not parent.rank.is_above(rank):
            message = tr("{parent} is not above that rank. Choose a higher group or a lower rank.")
            raise PestloupeError(message.format(parent=parent.name))
        taxon = replace(
            self._typed.new_taxa[0],
            rank=rank,
            parent=parent.id if parent else None,
            common_name=self.common_name.text().strip() or None,
        )
        words = " ".join(filter(None, (taxon.name, stage, self._typed.label.part)))
        view = resolve_name(words, self._taxonomy.extended(taxa=[taxon]))
        return replace(view, new_taxa=(taxon,))

    def _parent(self) -> Taxon | None:
        if not self.parents.field.text().strip():
            return None
        row = self.parents.current
        taxon_id = self._taxonomy.label(row.label).taxon if row and row.label else None
        if taxon_id is None:
            raise PestloupeError(tr("That group is not known. Pick one, or empty the field."))
        return self._taxonomy.taxon(taxon_id)


def _rank_names() -> dict[Rank, str]:
    return {
        Rank.SUBSPECIES: tr("Subspecies"),
        Rank.SPECIES: tr("Species"),
        Rank.GENUS: tr("Genus"),
        Rank.SUBFAMILY: tr("Subfamily"),
        Rank.FAMILY: tr("Family"),
        Rank.SUPERFAMILY: tr("Superfamily"),
        Rank.ORDER: tr("Order"),
        Rank.CLASS: tr("Class"),
    }
