"""Matching an inspector's words to the descriptions. Nothing here changes a record."""

from collections.abc import Iterable, Sequence

from pestloupe.bundled import SENTENCE_ENCODER
from pestloupe.domain.descriptions import LONGEST_DESCRIPTION, Likeness, words_to_match
from pestloupe.inference.arrays import Floats
from pestloupe.inference.description_vectors import as_matrix, bundled_vectors, encoded, key_of
from pestloupe.inference.sentences import sentence_encoder
from pestloupe.workflows.descriptions import read_descriptions
from pestloupe.workflows.station import Station

# Set by eye: there are no inspectors' notes to fit them on.
_LEAST_TO_LIST = 0.25
_LEAST_TO_FIT = 0.35
_MOST_BEHIND_THE_BEST = 0.1


def search_descriptions(station: Station, words: str, limit: int = 20) -> list[Likeness]:
    """The most alike first, without those that have next to nothing in common with the words."""
    alike = [one for one in _likenesses(station, words) if one.similarity >= _LEAST_TO_LIST]
    return sorted(alike, key=lambda one: (-one.similarity, one.label))[:limit]


def labels_that_fit(station: Station, notes: str, labels: Iterable[str]) -> list[str]:
    """In the order given. Of long notes, the beginning is read."""
    likenesses = _likenesses(station, notes[:LONGEST_DESCRIPTION])
    fitting, taxonomy = {one.label for one in likenesses if one.fits}, station.taxonomy
    return [label for label in labels if taxonomy.current_id(label) in fitting]


def _likenesses(station: Station, text: str) -> list[Likeness]:
    if not (words := words_to_match(text)):
        return []
    descriptions = read_descriptions(station)
    # The encoder reads “without spots” much as “spots”, and words must never speak for no pest.
    described = {
        label: description
        for label, description in descriptions.by_label.items()
        if descriptions.taxonomy.taxon_id_of(label)
    }
    vectors = _vectors(station, [one.text for one in described.values()])
    similarities: list[float] = (vectors @ sentence_encoder().vectors([words])[0]).tolist()
    # Against every description, since the best of five wrong candidates is no fit.
    least = max(_LEAST_TO_FIT, max(similarities) - _MOST_BEHIND_THE_BEST)
    return [
        Likeness(label, description, similarity, similarity >= least)
        for (label, description), similarity in zip(described.items(), similarities, strict=True)
    ]


def _vectors(station: Station, texts: Sequence[str]) -> Floats:
    keys, known, cache = list(map(key_of, texts)), bundled_vectors(), station.workspace.features
    own = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    cached = cache.read(SENTENCE_ENCODER, own) if own else {}
    if new := encoded({key: text for key, text in own.items() if key not in cached}):
        cache.write(SENTENCE_ENCODER, new)
    vectors = {**known, **cached, **new}
    return as_matrix(vectors[key] for key in keys)
