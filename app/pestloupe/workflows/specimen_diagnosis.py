"""One diagnosis for a specimen, with and without each part. It is worked out, and never stored."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.readings import Reading
from pestloupe.domain.records import Find, Status
from pestloupe.domain.records_rules import ALARM_ORDER, flaws_on_record
from pestloupe.domain.specimens import Contribution, GateState, ReadingsEffect, SpecimenDiagnosis
from pestloupe.domain.suggestion import Suggestion
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.domain.watch import Watch, WatchState, watch_state
from pestloupe.inference.arrays import Floats
from pestloupe.inference.fusion import Fused, Fuser, Part, particulars_of
from pestloupe.inference.looks import from_features
from pestloupe.inference.model import Model
from pestloupe.media.files import FileError
from pestloupe.workflows.background_diagnosis import store_diagnosis
from pestloupe.workflows.diagnose import Diagnoser, diagnoser_for
from pestloupe.workflows.features import read_features
from pestloupe.workflows.readings import CaseReadings
from pestloupe.workflows.sensor_diagnosis import (
    FLAGS,
    effect_of,
    keeping_flags,
    label_weights,
    sensing_of,
)
from pestloupe.workflows.specimens import MOST_PARTS, finds_of_specimen, specimen_ids
from pestloupe.workflows.station import Station
from pestloupe.workflows.viewing import naming_errors


def diagnose_specimen(station: Station, find_id: str) -> SpecimenDiagnosis:
    """Of the specimen that this find belongs to. Slow if one of its finds was never diagnosed."""
    finds = finds_of_specimen(station, find_id)
    diagnosers = {
        task: diagnoser_for(station, task) for task in {one.evidence.media for one in finds}
    }
    parts, problems = {}, []
    for find in finds:
        try:
            parts[find] = _part_of(station, find, diagnosers[find.evidence.media])
        except FileError as error:
            problems.append(f"{find.evidence.name}: {error.cause}")
    if not parts:
        raise PestloupeError(" ".join(problems))
    taxonomy, watch_list, every = station.taxonomy, station.watch_list, list(parts.values())
    fuser = _fuser(tuple(sorted((task, one.loaded) for task, one in diagnosers.items())), taxonomy)
    effect, gates = _gates(station, parts, diagnosers)

    def fuse(some: list[Part]) -> tuple[Fused, Suggestion | None, bool]:
        """With readings, without them if they counted, and whether they were held back."""
        plain = fuser.fuse(some)
        if not gates:
            return plain, None, False
        gated = fuser.fuse(some, gates)
        said = keeping_flags(gated.suggestion, plain.suggestion, taxonomy, watch_list)
        return replace(gated, suggestion=said), plain.suggestion, said is not gated.suggestion

    fused, without_readings, is_held_back = fuse(every)
    effect = replace(effect, without=without_readings, is_held_back=is_held_back)
    results = [fused.suggestion, *filter(None, [without_readings])]
    contributions = tuple(
        Contribution(
            find=find,
            alone=part.suggestion,
            without=fuse(rest)[0].suggestion
            if (rest := [x for x in every if x is not part])
            else None,
            say=say,
            name=fuser.name_for(part, fused.suggestion),
        )
        for (find, part), say in zip(parts.items(), fused.says, strict=True)
    )
    return SpecimenDiagnosis(
        specimen=finds[0].details.specimen,
        suggestion=fused.suggestion,
        watch=_watch(station, results, finds, parts),
        parts=contributions,
        readings=effect,
        problems=tuple(problems),
    )


def diagnose_specimens(
    station: Station, finds: Sequence[Find], *, singles: bool = False
) -> list[SpecimenDiagnosis]:
    """Of all a case's finds. Without `singles`, only those that say more than one find does."""
    if not finds:
        return []
    case_id = finds[0].evidence.case_id
    # A number on that many finds is a trap's or a vial's, and must not stop the case's report.
    groups = [
        ids for ids in specimen_ids(station, case_id).values() if singles or len(ids) <= MOST_PARTS
    ]
    groups += [[find.id] for find in finds if not find.details.specimen]
    tasks = {find.evidence.media for find in finds}
    has_gate = any(sensing_of(diagnoser_for(station, task).loaded) for task in tasks)
    diagnoses = (
        diagnose_specimen(station, ids[0]) for ids in groups if singles or has_gate or len(ids) > 1
    )
    return [diagnosis for diagnosis in diagnoses if singles or diagnosis.adds_to_the_find]


@lru_cache(maxsize=3)
def _fuser(models: tuple[tuple[str, Model], ...], taxonomy: Taxonomy) -> Fuser:
    return Fuser({task: model.manifest for task, model in models}, taxonomy)


def _part_of(station: Station, find: Find, diagnoser: Diagnoser) -> Part:
    features = read_features(station, diagnoser.feature_version, [find.id]).get(find.id)
    if features is None or find.suggestion is None:
        with naming_errors(find.evidence):
            diagnosis = diagnoser.diagnose(find.evidence.path, find.region)
        store_diagnosis(station, find, diagnosis, diagnoser.feature_version)
        features, suggestion = diagnosis.features, diagnosis.suggestion
    elif find.suggestion.model == diagnoser.model:
        suggestion = find.suggestion
    else:
        suggestion = diagnoser.suggest(features, flaws_on_record(find))
    embedding = from_features(features, diagnoser.loaded.manifest.features.dimensions)[:1]
    scores, taken_at = diagnoser.scores(embedding), find.evidence.taken_at
    return Part(
        find.evidence.media,
        particulars_of(embedding[0], diagnoser.loaded.head),
        scores.probabilities[0],
        float(scores.familiarity[0]),
        suggestion,
        find.evidence.sha256,
        (taken_at.replace(tzinfo=None) - taken_at.min).total_seconds() if taken_at else None,
    )


def _gates(
    station: Station, parts: Mapping[Find, Part], diagnosers: Mapping[str, Diagnoser]
) -> tuple[ReadingsEffect, dict[str, Floats]]:
    """A specimen's climate counts once, however many photos were taken in it."""
    effect, finds = ReadingsEffect(GateState.NOT_LEARNED), list(parts)
    for task, diagnoser in sorted(diagnosers.items()):
        if (gate := sensing_of(diagnoser.loaded)) is None:
            continue
        found = CaseReadings(station, finds[0].evidence.case_id)
        readings: list[Reading] = [found.for_model(find.evidence) for find in finds]
        # The first that is whole: later photos are more often from the laboratory bench.
        whole = (one for one in readings if gate.state_for(one) is not GateState.NO_READING)
        reading = next(whole, readings[0])
        effect = effect_of(gate, reading)
        if effect.state is GateState.USED:
            alone = {find: part.probabilities for find, part in parts.items() if part.task == task}
            if alone:
                return effect, {task: label_weights(station, diagnoser, gate, reading, alone)}
    return effect, {}


def _watch(
    station: Station, results: list[Suggestion], finds: list[Find], parts: Mapping[Find, Part]
) -> Watch:
    """Combining and readings can raise a flag, and never lower one. Only an expert can."""
    taxonomy, watch_list = station.taxonomy, station.watch_list
    if all(find.status is Status.CONFIRMED for find in finds):
        watches = [find.watch for find in finds if find.watch]
    else:
        watches = [watch_state(result, taxonomy, watch_list) for result in results[:1]]
        others = [
            (tr("Without readings"), watch_state(one, taxonomy, watch_list)) for one in results[1:]
        ]
        for find in finds:
            if find.watch:
                others.append((find.evidence.name, find.watch))
            if find not in parts:
                others.append(
                    (
                        find.evidence.name,
                        Watch(WatchState.CANNOT_TELL, tr("It could not be diagnosed.")),
                    )
                )
            elif find.status is not Status.CONFIRMED:
                others.append(
                    (find.evidence.name, watch_state(parts[find].suggestion, taxonomy, watch_list))
                )
        watches += [
            Watch(one.state, f"{name}: {one.reason}") for name, one in others if one.state in FLAGS
        ]
    return min(watches, key=lambda watch: ALARM_ORDER.index(watch.state))
