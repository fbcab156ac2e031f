"""The identifier's word on a finder's boxes, by the window's rules. Nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.counts import is_false_alarm, watch_with_hint
from pestloupe.domain.regions import Box
from pestloupe.domain.suggestion import Suggestion, Verdict
from pestloupe.domain.watch import WatchState, watch_state
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.parallel import in_parallel, threads_for
from pestloupe.workflows.station import Station


@dataclass(frozen=True, slots=True)
class BoxName:
    label: str | None
    """Only where an organism was `identified`."""
    is_false_alarm: bool
    suggestion: Suggestion
    watch: WatchState


def name_boxes(
    station: Station,
    path: Path,
    boxes: Sequence[Box],
    *,
    finder_labels: Sequence[str] = (),
) -> list[BoxName]:
    diagnoser = diagnoser_for(station, threads=threads_for(len(boxes)))
    taxonomy, watch_list, names = station.taxonomy, station.watch_list, []
    suggestions = in_parallel(lambda box: diagnoser.diagnose(path, box).suggestion, boxes)
    for done, suggestion in enumerate(suggestions):
        watch = watch_state(suggestion, taxonomy, watch_list).state
        if finder_labels:
            watch = watch_with_hint(watch, finder_labels[done], taxonomy, watch_list) or watch
        label = suggestion.candidates[0].label if suggestion.verdict is Verdict.IDENTIFIED else None
        named = label if label and taxonomy.taxon_id_of(label) else None
        names.append(BoxName(named, is_false_alarm(label, watch), suggestion, watch))
    return names
