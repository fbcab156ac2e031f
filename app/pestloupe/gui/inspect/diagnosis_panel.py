"""The diagnosis of the open find: watch state, verdict, candidates and similar finds."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from pestloupe.domain.records import Find, Status
from pestloupe.domain.records_rules import ALARM_ORDER
from pestloupe.domain.suggestion import Candidate, Verdict
from pestloupe.domain.text import tr
from pestloupe.domain.watch import Watch, watch_state_of
from pestloupe.domain.watch_coverage import Reach
from pestloupe.gui.inspect.candidate_row import CandidateRow
from pestloupe.gui.inspect.cursor import Cursor
from pestloupe.gui.inspect.explainer import Explainer
from pestloupe.gui.inspect.headline import (
    Headline,
    determination_headline,
    suggestion_headline,
    suggestion_look,
)
from pestloupe.gui.inspect.similar_finds import SimilarFinds
from pestloupe.gui.inspect.statement import Statement
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone, set_style
from pestloupe.gui.widgets.badges import Look, find_status_look, watch_look
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.buttons import button
from pestloupe.gui.widgets.glyph import Glyph
from pestloupe.gui.widgets.layouts import STRETCH, column, frame, row, scrolling
from pestloupe.gui.widgets.text import Text, set_tooltip

CANDIDATE_COUNT = 5


class DiagnosisPanel(QFrame):
    drawn = Signal()
    heat_changed = Signal()
    heat_asked_for = Signal()
    picked = Signal(int)

    def __init__(self, shell: Shell, cursor: Cursor, explainer: Explainer) -> None:
        super().__init__()
        self._cursor = cursor
        self._explainer = explainer
        self._subject: object = None
        self._explained: int | None = None
        self._watch_of_regions: Watch | None = None
        self._is_counted = False
        self._fitting: Collection[str] = ()
        self.shows_candidates = True
        self._watch_icon = Glyph("warning", side=20)
        self.watch_state = Text(role="strong", wrap=True)
        self.watch_reason = Text(wrap=True)
        self.coverage = Text(role="small", wrap=True)
        state = row(self._watch_icon, self.watch_state, grow=self.watch_state)
        self.watch = frame(
            column(state, self.watch_reason, self.coverage, spacing=3, margins=(12, 9, 12, 9)),
            "tinted",
        )
        self.error = Banner(closable=False)
        self.advice = Banner(closable=False)
        self.determination = Statement(tr("Determination"), "title")
        self.suggestion = Statement(tr("The model suggests"), "title")
        self.rows = [CandidateRow(number + 1) for number in range(CANDIDATE_COUNT)]
        self.reveal_button = button(
            tr("Show the nearest labels anyway"), self.reveal_candidates, role="link"
        )
        self.caution = Text(tr("Nearest labels. None of them fits."), "section", wrap=True)
        self.similar = SimilarFinds(shell)
        candidates = column(self.reveal_button, self.caution, *self.rows, spacing=1)
        parts = (self.error, self.watch, self.determination, self.suggestion, self.advice)
        content = column(
            *parts, candidates, self.similar, STRETCH, spacing=10, margins=(14, 12, 14, 8)
        )
        self._content, self._candidates = content, candidates
        self._area = scrolling(content)
        self.setLayout(column(self._area))
        for number, candidate_row in enumerate(self.rows):
            candidate_row.clicked.connect(partial(self.explain, number))
            candidate_row.picked.connect(partial(self.picked.emit, number))
        cursor.find_changed.connect(self._show)
        explainer.changed.connect(self._show)
        self._show()

    @property
    def explained_label(self) -> str | None:
        find = self._cursor.find
        if find and find.suggestion and self._explained is not None:
            return find.suggestion.candidates[self._explained].label
        return None

    @property
    def heat(self) -> QImage | None:
        label, explanation = self.explained_label, self._explainer.explanation
        return explanation.heat.get(label) if explanation and label else None

    def add_specimen(self, flag: QFrame, result: QFrame, offer: QFrame) -> None:
        """The combined result comes after a person's name, and before the find's own."""
        for widget, before in (
            (flag, self.determination),
            (result, self.suggestion),
            (offer, self.similar),
        ):
            self._content.insertWidget(self._content.indexOf(before), widget)

    def add_second_opinion(self, flag: QFrame, card: QFrame, link: QWidget) -> None:
        for widget, before in ((flag, self.determination), (card, self.suggestion)):
            self._content.insertWidget(self._content.indexOf(before), widget)
        self._content.insertWidget(self._content.indexOf(self.similar), link)

    def add_below_candidates(self, widget: QWidget) -> None:
        self._content.insertWidget(self._content.indexOf(self._candidates) + 1, widget)

    def set_fitting(self, labels: Collection[str]) -> None:
        """Mark the candidates whose descriptions fit the find's notes. Their order stays."""
        if set(labels) != set(self._fitting):
            self._fitting, find = labels, self._cursor.find
            if find and (suggestion := find.suggestion):
                self._show_candidates(suggestion.candidates, suggestion.verdict is Verdict.UNKNOWN)

    def scroll_to(self, widget: QWidget) -> None:
        """Once it has been laid out."""
        QTimer.singleShot(0, self, lambda: self._area.ensureWidgetVisible(widget, 0, 8))

    def add_measures(self, *cards: QFrame) -> None:
        """Of the whole photo. Only the watch state comes before them."""
        for place, card in enumerate(cards, start=self._content.indexOf(self.watch) + 1):
            self._content.insertWidget(place, card)

    def set_watch_of_regions(self, watch: Watch | None, *, is_counted: bool) -> None:
        """The whole photo shows it, where it is more alarming than its own."""
        if is_counted != self._is_counted:
            self._watch_of_regions, self._is_counted = watch, is_counted
            self._show()
        elif watch != self._watch_of_regions:
            self._watch_of_regions = watch
            self._show_watch(self._cursor.find)

    def explain(self, number: int) -> None:
        self._explained, self.shows_candidates = number, True
        self.heat_asked_for.emit()
        self._show()

    def explain_next(self) -> None:
        find = self._cursor.find
        if find and find.suggestion:
            number = 0 if self._explained is None else self._explained + 1
            self.explain(number % len(find.suggestion.candidates))

    def scroll_to_candidate(self, number: int) -> bool:
        """Returns whether it had been scrolled out of sight."""
        candidate_row = self.rows[number]
        in_sight = candidate_row.visibleRegion().boundingRect().height()
        was_hidden = candidate_row.isVisible() and in_sight < candidate_row.height() // 2
        if was_hidden:
            self._area.ensureWidgetVisible(candidate_row)
        return was_hidden

    def reveal_candidates(self) -> None:
        self.shows_candidates = True
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._explainer.set_in_sight(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._explainer.set_in_sight(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.drawn.emit()

    def _show(self) -> None:
        find, taxonomy = self._cursor.find, self._cursor.taxonomy
        self._explainer.explain(find)
        suggestion = find.suggestion if find else None
        is_unknown = suggestion is not None and suggestion.verdict is Verdict.UNKNOWN
        subject = (find.id if find else None, suggestion)
        if subject != self._subject:
            self._subject = subject
            self.shows_candidates = not is_unknown
            self._explained = None if is_unknown else 0
            self._area.verticalScrollBar().setValue(0)
        determination = find.determination if find else None
        self.determination.setVisible(determination is not None)
        if find and determination:
            headline = determination_headline(determination, taxonomy)
            if find.disputed:
                note = tr("The model or a person disagrees. An expert's name settles it.")
                headline = headline._replace(detail=f"{headline.detail}\n{note}")
            self.determination.show_headline(headline, find_status_look(find))
        # A person's name outranks the model's, in size too.
        for label in (self.suggestion.title, self.suggestion.score):
            set_style(label, role="strong" if determination else "title")
        self.suggestion.setVisible(suggestion is not None or not self._explainer.error)
        if suggestion:
            headline = suggestion_headline(suggestion, taxonomy, find)
            if determination and suggestion.verdict is not Verdict.IDENTIFIED:
                headline = headline._replace(detail="")  # Its advice has been taken.
            self.suggestion.show_headline(headline, suggestion_look(suggestion, taxonomy))
        else:
            self.suggestion.show_headline(Headline(tr("Diagnosing…")), None)
        self._show_watch(find)
        self._show_messages()
        self._show_candidates(suggestion.candidates if suggestion else (), is_unknown)
        self.similar.show_finds(self._explainer.similar, taxonomy, suggestion)
        if self._is_a_card(find) and not self.shows_candidates:
            for of_the_whole in (self.suggestion, self.reveal_button, self.similar):
                of_the_whole.hide()
        self.heat_changed.emit()
        self.update()

    def _is_a_card(self, find: Find | None) -> bool:
        """That the model can't name a whole card says nothing beside its count."""
        if find is None or find.region or find.suggestion is None:
            return False
        return self._is_counted and find.suggestion.verdict is Verdict.UNKNOWN

    def _show_watch(self, find: Find | None) -> None:
        watches = [find.watch, None if find.region else self._watch_of_regions] if find else []
        if find and self._is_a_card(find) and find.status is Status.UNREVIEWED:
            watches.reverse()  # Of two that are as alarming, the regions' reason says more.
        watch = min(filter(None, watches), key=lambda x: ALARM_ORDER.index(x.state), default=None)
        self.watch.setVisible(watch is not None)
        if watch is None:
            return
        look = watch_look(watch.state)
        set_style(self.watch, tone=look.tone)
        set_style(self.watch_state, tone=look.tone)
        self._watch_icon.set_icon(look.icon, look.tone)
        self.watch_state.setText(look.text)
        self.watch_reason.setText(watch.reason)
        coverage = self._explainer.coverage
        self.coverage.setVisible(coverage is not None)
        if coverage:
            note = tr("The model can name only {named} of the list's {total} entries.")
            named, total = coverage.count(Reach.NAMED), len(coverage.rows)
            if not named:
                note = tr("The model can name none of the list's {total} entries.")
            self.coverage.setText(note.format(named=named, total=total))
            set_tooltip(self.coverage, coverage.summary)

    def _show_messages(self) -> None:
        explainer = self._explainer
        self.error.setVisible(bool(explainer.error))
        if explainer.error:
            retry = (tr("Try again"), explainer.retry)
            self.error.show_message(explainer.error, Tone.DANGER, remedy=retry)
        advice = explainer.explanation.advice if explainer.explanation else ()
        self.advice.setVisible(bool(advice))
        if advice:
            self.advice.show_message("\n".join(advice), Tone.WARNING)

    def _show_candidates(self, candidates: tuple[Candidate, ...], is_unknown: bool) -> None:
        self.reveal_button.setVisible(not self.shows_candidates)
        self.caution.setVisible(is_unknown and self.shows_candidates)
        for number, candidate_row in enumerate(self.rows):
            candidate_row.setVisible(self.shows_candidates and number < len(candidates))
            if number < len(candidates):
                candidate = candidates[number]
                candidate_row.is_explained = number == self._explained
                candidate_row.fits_words = candidate.label in self._fitting
                candidate_row.show_candidate(
                    candidate, self._cursor.taxonomy, self._alarm(candidate), is_guess=is_unknown
                )

    def _alarm(self, candidate: Candidate) -> Look | None:
        cursor = self._cursor
        state = watch_state_of(candidate.label, cursor.taxonomy, cursor.watch_list).state
        return watch_look(state) if state.needs_attention else None
