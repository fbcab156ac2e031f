"""The active model against the new one, in plain words and then in figures."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from pestloupe.domain.proof import Comparison, LabelProof, Outcome, Proof, outcome_name
from pestloupe.domain.shares import Share
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import local_number, tr
from pestloupe.domain.watch import WatchList, watch_state_of
from pestloupe.gui.icons import icon
from pestloupe.gui.models.figures import Figure, Figures
from pestloupe.gui.shell import Shell
from pestloupe.gui.teach.confusion import ConfusionMatrix, FindsDialog
from pestloupe.gui.theme import Tone
from pestloupe.gui.watch.table import Cell, Table
from pestloupe.gui.widgets.badges import watch_look
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.layouts import column, frame, scrolling
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.finds import get_finds
from pestloupe.workflows.teach import Candidate

_MARKS = {
    Outcome.BETTER: ("trend-up", Tone.GOOD),
    Outcome.SAME: ("equals", Tone.NEUTRAL),
    Outcome.WORSE: ("trend-down", Tone.DANGER),
    Outcome.TOO_FEW: ("question", Tone.NEUTRAL),
}
_MOST_NAMED = 3


class ProofPage(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._rows: Sequence[LabelProof] = ()
        self._confusion: Mapping[tuple[str, str], Sequence[str]] = {}
        self.verdict = Banner(closable=False)
        self.unreadable = Banner()
        self.figures = Figures()
        self.readings = Text(role="muted", wrap=True)
        compared = (tr("Active model"), tr("New model"), tr("Change"))
        self.by_label = Table(
            tr("Your labels"), (tr("Label"), tr("Watch list"), *compared), (280, 220, 280, 280)
        )
        self.bundled = Table(tr("Bundled labels"), (tr("Label"), *compared), (380, 320, 320))
        self.matrix = ConfusionMatrix()
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Parts of the proof"))
        self.tabs.setMinimumHeight(380)
        self._add_tab(
            self.by_label,
            tr(
                "How often each model named a specimen that it was not taught from. "
                "The true rate is likely (95%) to lie in the range in brackets."
            ),
            self.figures,
            self.readings,
        )
        self._add_tab(
            self.matrix,
            tr(
                "Each row is the name that people gave, and each column the new model's answer. "
                "Click a number to see those examples."
            ),
        )
        self._add_tab(
            self.bundled,
            tr(
                "The labels that came with Pestloupe, tried on examples that the model carries. "
                "Those that lost right answers are listed."
            ),
        )
        parts = self.verdict, self.unreadable, self.tabs
        page = column(*parts, spacing=12, margins=(24, 14, 24, 14), grow=self.tabs)
        self.setLayout(column(scrolling(page)))
        self.setFocusProxy(self.tabs)
        self.matrix.opened.connect(self._open_finds)
        self.by_label.activated.connect(self._open_row)

    def show_candidate(self, candidate: Candidate) -> None:
        taxonomy, watch_list = self._shell.station.taxonomy, self._shell.station.watch_list
        proof, name = candidate.proof, taxonomy.label_name
        verdict, tone = _verdict(proof, taxonomy)
        if len(proof.concerns) > _MOST_NAMED:
            self.verdict.show_message(verdict, tone, details=proof.concerns)
        else:
            self.verdict.show_message("\n\N{BULLET} ".join([verdict, *proof.concerns]), tone)
        self.unreadable.hide()
        if candidate.unreadable:
            text = tr("Examples that could not be read, and were passed over: {count:,}.")
            count, details = len(candidate.unreadable), candidate.unreadable
            self.unreadable.show_message(text.format(count=count), Tone.WARNING, details=details)
        self.figures.show_figures(_figures(candidate))
        trials = [trial.text(taxonomy) for trial in candidate.boxes]
        trials += [candidate.readings.text] if candidate.readings else []
        self.readings.show_text("\n".join(trials))
        self._confusion = proof.confusion
        self._rows = sorted(
            proof.labels,
            key=lambda one: (
                one.recall.outcome is not Outcome.WORSE,
                not one.is_new,
                # Of hundreds, those that lost right answers, and then those that gained some.
                one.recall.new.count >= one.recall.old.count,
                one.recall.new.count == one.recall.old.count and not one.is_new,
                name(one.label),
            ),
        )
        rows = [
            (
                name(one.label),
                _watch_cell(one, taxonomy, watch_list),
                *_cells(one.recall, one.is_new),
            )
            for one in self._rows
        ]
        self.by_label.show_rows([(tr("All your examples"), "", *_cells(proof.accuracy)), *rows])
        losses = [(name(label), *_cells(one)) for label, one in proof.bundled_losses.items()]
        self.bundled.show_rows([(tr("All bundled labels"), *_cells(proof.bundled)), *losses])
        self.matrix.show_cells(proof.confusion, taxonomy)
        self.tabs.setTabEnabled(1, bool(proof.confusion))

    def _add_tab(self, view: QWidget, explanation: str, *above: QWidget) -> None:
        page = column(
            *above, Text(explanation, "muted", wrap=True), view, margins=(0, 12, 0, 0), grow=view
        )
        self.tabs.addTab(frame(page), view.accessibleName())

    def _open_row(self, index: QModelIndex) -> None:
        label = self._rows[index.row() - 1].label if index.row() else None
        cells = (ids for cell, ids in self._confusion.items() if label in (None, cell[0]))
        if find_ids := [one for ids in cells for one in ids]:
            self._open_finds(str(self.by_label.rows[index.row()][0]), find_ids)

    def _open_finds(self, title: str, find_ids: list[str]) -> None:
        shell = self._shell

        def show(here: list[str]) -> None:
            dialog = FindsDialog(shell, title, here)
            if absent := len(find_ids) - len(here):
                text = tr("Taught at another station, whose files are not here: {count:,}.")
                dialog.banner.show_message(text.format(count=absent))
            dialog.open()

        shell.operations.run(
            lambda: [find.id for find in get_finds(shell.station, find_ids)], show, key=self
        )


def _verdict(proof: Proof, taxonomy: Taxonomy) -> tuple[str, Tone]:
    if proof.outcome is Outcome.WORSE:
        return tr(
            "In these ways the new model is worse than the active one. "
            "Look for wrong names or leave a label out, and teach again."
        ), Tone.DANGER
    opening = {
        Outcome.BETTER: tr("The new model is better on your examples."),
        Outcome.SAME: tr("The new model is about as good as the active one on your examples."),
        Outcome.TOO_FEW: tr("There are too few examples to tell whether the new model is better."),
    }[proof.outcome]
    new = [one for one in proof.labels if one.is_new]
    weak = [one for one in new if 2 * one.recall.new.count < one.recall.new.total]

    def about(labels: list[LabelProof], sentence: str) -> str:
        names = "; ".join(taxonomy.label_name(one.label) for one in labels)
        if len(labels) > _MOST_NAMED:
            names = tr("{count:,} labels").format(count=len(labels))
        return sentence.format(names=names) if labels else ""

    sentences = [
        opening,
        about(new, tr("It adds {names}.")),
        about(weak, tr("It missed most examples of {names}: add more, or check those.")),
        tr("The bundled labels still hold."),
    ]
    tone = Tone.WARNING if weak else Tone.GOOD if proof.outcome is Outcome.BETTER else Tone.ACCENT
    return " ".join(filter(None, sentences)), tone


def _figures(candidate: Candidate) -> list[Figure]:
    proof = candidate.proof

    def compared(caption: str, one: Comparison, digits: int) -> Figure:
        if not one.new.total:
            return Figure(caption, tr("Not tried"), tr("It takes two specimens of a label."))
        note = tr("{outcome}: {new:,} of {total:,} right, and {old:,} before.").format(
            old=one.old.count,
            new=one.new.count,
            total=one.new.total,
            outcome=outcome_name(one.outcome),
        )
        shares = (local_number(share.value, f".{digits}%") for share in (one.old, one.new))
        return Figure(caption, " → ".join(shares), note)

    labels = tr("Labels: {count:,}, of which new: {new:,}.").format(
        count=len(proof.labels), new=sum(one.is_new for one in proof.labels)
    )
    method = tr("Fine-tuning helped, and was kept.") if candidate.is_fine_tuned else ""
    return [
        compared(tr("Accuracy on your examples"), proof.accuracy, 0),
        compared(tr("Accuracy on the bundled labels"), proof.bundled, 1),
        Figure(tr("Examples taught"), local_number(candidate.examples), f"{labels} {method}"),
    ]


def _watch_cell(label: LabelProof, taxonomy: Taxonomy, watch_list: WatchList) -> Cell:
    look = watch_look(watch_state_of(label.label, taxonomy, watch_list).state)
    return (icon(look.icon, look.tone), look.text) if label.is_watched else ""


def _cells(one: Comparison, is_new: bool = False) -> tuple[Cell, Cell, Cell]:
    old = tr("Does not know it") if is_new else _share_text(one.old)
    return old, _share_text(one.new), (icon(*_MARKS[one.outcome]), outcome_name(one.outcome))


def _share_text(share: Share) -> str:
    if not share.total:
        return tr("One specimen: none to try it on")
    digits, (low, high) = int(share.total > 200), share.interval
    value, low_end, high_end = (local_number(x, f".{digits}%") for x in (share.value, low, high))
    return tr("{count:,} of {total:,} right: {value} ({low} to {high})").format(
        count=share.count, total=share.total, value=value, low=low_end, high=high_end
    )
