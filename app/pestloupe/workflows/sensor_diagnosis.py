"""What readings make of a diagnosis: through a trained network that takes them, or a taught gate.

A find's own suggestion and cached features are those of its evidence alone, so that no change of a
reading, a log or a clock can leave them out of date.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np
from PIL import Image

from pestloupe.domain.readings import Reading
from pestloupe.domain.records import Find
from pestloupe.domain.records_rules import ALARM_ORDER, supported_name
from pestloupe.domain.specimens import GateState, ReadingsEffect
from pestloupe.domain.suggestion import Suggestion, Verdict
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.domain.watch import Watch, WatchList, WatchState, watch_state, watch_state_of
from pestloupe.inference.arrays import Floats
from pestloupe.inference.head import Scores
from pestloupe.inference.looks import Look, from_features, to_features
from pestloupe.inference.model import Model
from pestloupe.inference.pack import damaged
from pestloupe.inference.photo_embedder import PhotoEmbedder
from pestloupe.inference.sensor_gate import SensorGate, gated, sensor_vectors
from pestloupe.inference.sensor_scale import SCALE, SensorScale
from pestloupe.workflows.diagnose import Diagnoser, Diagnosis
from pestloupe.workflows.features import content_of
from pestloupe.workflows.station import Station
from pestloupe.workflows.viewing import naming_errors

Sensing = SensorScale | SensorGate
FLAGS = (WatchState.LISTED, WatchState.MAYBE, WatchState.CANNOT_TELL)
_TINY = 1e-30


@lru_cache(maxsize=3)
def sensing_of(model: Model) -> Sensing | None:
    return SensorScale.of_pack(model.pack) or SensorGate.of_pack(model.pack)


def effect_of(sensing: Sensing, reading: Reading) -> ReadingsEffect:
    state = sensing.state_for(reading)
    if isinstance(sensing, SensorScale) and state is GateState.USED:
        reading = sensing.counted(reading)
    return ReadingsEffect(state, reading, sensing.ranges)


def with_reading(
    diagnoser: Diagnoser, plain: Diagnosis, reading: Reading, taxonomy: Taxonomy, watched: WatchList
) -> tuple[Diagnosis, ReadingsEffect]:
    """Whether the evidence is unknown to the model is still judged without the reading."""
    model = diagnoser.loaded
    if (sensing := sensing_of(model)) is None:
        return plain, ReadingsEffect(GateState.NOT_LEARNED)
    if (effect := effect_of(sensing, reading)).state is not GateState.USED:
        return plain, effect
    look, alone = plain.look, _scores(model, plain.features)
    if isinstance(sensing, SensorGate):
        probabilities = gated(alone.probabilities[0], _gate_weights(model, sensing, reading))
    else:
        look = _look_with(model, look.image, sensing, reading)
        probabilities = _scores(model, to_features(look.embedding)).probabilities[0]
    sensed = diagnoser.judge.suggest(probabilities, float(alone.familiarity[0]), look.flaws)
    said = keeping_flags(sensed, plain.suggestion, taxonomy, watched)
    effect = replace(effect, without=plain.suggestion, is_held_back=said is not sensed)
    return replace(plain, suggestion=said, look=look), effect


def label_weights(
    station: Station,
    diagnoser: Diagnoser,
    sensing: Sensing,
    reading: Reading,
    alone: Mapping[Find, Floats],
) -> Floats:
    """What the reading multiplies each label's probability by, for the finds of one specimen.

    `alone` has their probabilities without it. A network's effect is averaged over the photos.
    """
    model, cache = diagnoser.loaded, station.workspace.features
    if isinstance(sensing, SensorGate):
        return _gate_weights(model, sensing, reading)
    version, given = f"{diagnoser.feature_version}-{SCALE}", sensing.inputs([reading])[0].tolist()
    keys = {find: f"{content_of(find)}{given}" for find in alone}
    features = cache.read(version, keys.values())
    for find, key in keys.items():
        if key not in features:
            with naming_errors(find.evidence):
                image = _photo_embedder(model).image_of(find.evidence.path, find.region)
            features[key] = to_features(_look_with(model, image, sensing, reading).embedding)
            cache.write(version, {key: features[key]})
    sensed = _scores(model, b"".join(features[key] for key in keys.values())).probabilities
    gains = np.log(sensed + _TINY) - np.log(np.stack(list(alone.values())) + _TINY)
    return np.asarray(np.exp(gains.mean(axis=0)), np.float32)


def keeping_flags(
    sensed: Suggestion, plain: Suggestion, taxonomy: Taxonomy, watch_list: WatchList
) -> Suggestion:
    """One key accepts a sure name, so readings must not be what makes a harmless one sure."""
    name = supported_name(sensed, taxonomy)
    if name is None or name.id is None or name == supported_name(plain, taxonomy):
        return sensed
    was_flagged = watch_state(plain, taxonomy, watch_list).state.needs_attention
    if was_flagged and not watch_state_of(name.id, taxonomy, watch_list).state.needs_attention:
        return replace(sensed, verdict=Verdict.UNCERTAIN, group=None)
    return sensed


def watch_with_readings(
    sensed: Suggestion, effect: ReadingsEffect | None, taxonomy: Taxonomy, watch_list: WatchList
) -> Watch:
    """Readings can raise a flag, and never lower one."""
    watches = [watch_state(sensed, taxonomy, watch_list)]
    if effect and effect.without:
        alone = watch_state(effect.without, taxonomy, watch_list)
        if alone.state in FLAGS:
            watches.append(Watch(alone.state, f"{tr('Without readings')}: {alone.reason}"))
    return min(watches, key=lambda watch: ALARM_ORDER.index(watch.state))


def _scores(model: Model, features: bytes) -> Scores:
    return model.head.scores(from_features(features, model.manifest.features.dimensions))


def _gate_weights(model: Model, gate: SensorGate, reading: Reading) -> Floats:
    return np.asarray(gate.weights(sensor_vectors([reading]), len(model.manifest.labels))[0])


def _photo_embedder(model: Model) -> PhotoEmbedder:
    if not isinstance(model.embedder, PhotoEmbedder):
        raise damaged(model.pack.folder, f"{SCALE}.npz")
    return model.embedder


def _look_with(model: Model, image: Image.Image, scale: SensorScale, reading: Reading) -> Look:
    return _photo_embedder(model).look_at(image, **{SCALE: scale.inputs([reading])[0]})
