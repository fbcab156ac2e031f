"""From what people type to labels: a fuzzy search to choose from, and an exact rule to decide."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.name_search import NameMatch, search_names
from pestloupe.domain.taxonomy import Label, LabelKind, Rank, Stage, Taxon, Taxonomy, slug
from pestloupe.domain.text import in_english, tr

__all__ = [
    "LONGEST_NAME",
    "NameMatch",
    "Resolution",
    "find_taxa",
    "known_prefix",
    "names_a_stage",
    "refuse_long_name",
    "require_taxon",
    "resolve_name",
    "search_names",
]

LONGEST_NAME = 200

_Suffix = TypeVar("_Suffix")

_STAGES = {
    Stage.EGG_MASS: "egg mass(?:es)?",
    Stage.EGG: "eggs?",
    Stage.LARVA: "larva[es]?|caterpillars?|grubs?|maggots?",
    Stage.NYMPH: "nymphs?",
    Stage.PUPA: "pupae?",
    Stage.ADULT: "adults?|imago",
    Stage.SEEDLING: "seedlings?",
}
_PARTS = {"wing": "(?:detached )?wings?", "damage": "damage"}
_ANY_SPECIES = re.compile(r"[ -]spp?\.?$", re.IGNORECASE)
_DATED_AUTHORITY = re.compile(r" \(?[A-Z][^\d()]*,? (?:1[789]|20)\d\d\)?$")
_DOUBT = re.compile(r"[?/]|\b(?:or|vs|cf|aff|nr|near)\b", re.IGNORECASE)
_ABBREVIATED = re.compile(r"([^\W\d_]+)\. ?([^\W\d_][\w -]+)")
_EPITHET = re.compile(r"[a-z]{3,}|[a-z]-[a-z]{3,}")
# Words that follow a genus on a folder and are no species of it.
_NOT_AN_EPITHET = re.compile(
    r"spec|species|group|complex|indet|unknown|unidentified|misc|new|fly|flies"
    r"|(?:other|male|female|moth|beetle|photo|image|trap)s?"
)


@dataclass(frozen=True, slots=True)
class Resolution:
    label: Label
    new_taxa: tuple[Taxon, ...] = ()
    new_labels: tuple[Label, ...] = ()
    """Both are for `Taxonomy.extended`. A new taxon's plain label needs no declaring."""

    @property
    def is_new(self) -> bool:
        return bool(self.new_taxa or self.new_labels)


def find_taxa(text: str, taxonomy: Taxonomy) -> tuple[Taxon, ...]:
    """The taxa that have exactly this name, id, synonym, EPPO code, common name or short form."""
    key = slug(text)
    if taxonomy.has_taxon(key):
        by_id = taxonomy.taxon(key)
        return _indexes(taxonomy)[0].get(key, (by_id,))
    found = next((index[key] for index in _indexes(taxonomy) if key in index), ())
    return found or _abbreviated(text, taxonomy)


def require_taxon(text: str, taxonomy: Taxonomy) -> Taxon:
    """The one known taxon with this name."""
    if taxon := _one_taxon(text, taxonomy):
        return taxon
    message = tr("“{name}” is not in the taxonomy.").format(name=text)
    if close := ", ".join(match.name for match in search_names(text, taxonomy, limit=3)):
        message = tr("{message} The closest names are: {names}.").format(
            message=message, names=close
        )
    raise PestloupeError(message)


def known_prefix(text: str, taxonomy: Taxonomy) -> Taxon | None:
    """The taxon that a longer name begins with: the genus of a species, say."""
    words = slug(text).split("-")
    names, synonyms = _indexes(taxonomy)[:2]
    for length in range(len(words) - 1, 0, -1):
        key = "-".join(words[:length])
        taxa = names.get(key) or synonyms.get(key, ())
        # A station's “Beetle” is not the parent of its “Beetle trap”.
        if len(taxa) == 1 and taxa[0].rank is not None:
            return taxa[0]
    return None


def refuse_long_name(name: str) -> None:
    if len(name) > LONGEST_NAME:
        message = tr("A name can have at most {limit} characters. Shorten it.")
        raise PestloupeError(message.format(limit=LONGEST_NAME))


def resolve_name(text: str, taxonomy: Taxonomy) -> Resolution:
    """The label that typed text or a folder's name means, new if need be. Never a guess."""
    name = " ".join(unicodedata.normalize("NFC", text).replace("_", " ").split())
    refuse_long_name(name)
    if not slug(name):
        raise PestloupeError(tr("A taxon needs a name. Type one."))
    if label := _known_label(name, taxonomy):
        return Resolution(label)
    if label := _label_of_nothing(name):
        return Resolution(label, new_labels=(label,))

    name, part = _split_suffix(name, _PARTS)
    name, stage = _split_suffix(name, _STAGES)
    name = _ANY_SPECIES.sub("", name) or name
    without_authority = _DATED_AUTHORITY.sub("", name)
    if " " in without_authority and known_prefix(without_authority, taxonomy):
        name = without_authority
    taxon = _one_taxon(name, taxonomy)
    new_taxa: tuple[Taxon, ...] = ()
    if taxon is None:
        taxon = _new_taxon(name, taxonomy)
        new_taxa = (taxon,)
        taxonomy = taxonomy.extended(taxa=new_taxa)
    if stage is None and part is None:
        return Resolution(taxonomy.label(taxon.id), new_taxa)

    label_id = slug(" ".join(word for word in (taxon.id, stage, part) if word))
    if taxonomy.has_label(label_id):
        return Resolution(taxonomy.label(label_id), new_taxa)
    if known := taxonomy.label_of(taxon.id, stage, part):
        return Resolution(known)
    kind = LabelKind.PLANT if stage is Stage.SEEDLING else taxonomy.kind_of(taxon.id)
    if part == "damage":
        kind = LabelKind.SYMPTOM
    label = Label(label_id, kind, taxon.id, stage, part)
    return Resolution(label, new_taxa, (label,))


def names_a_stage(text: str) -> bool:
    """Whether the text is only a life stage or a part, such as “Larvae”."""
    words = slug(text).replace("-", " ")
    return any(re.fullmatch(pattern, words) for pattern in (*_STAGES.values(), *_PARTS.values()))


def _known_label(name: str, taxonomy: Taxonomy) -> Label | None:
    key = slug(name)
    if key in _indexes(taxonomy)[0] or not taxonomy.has_label(key):
        if taxon := _one_taxon(name, taxonomy):
            return taxonomy.label(taxon.id)
        return _labels_by_name(taxonomy).get(key)
    return taxonomy.label(key)


def _label_of_nothing(name: str) -> Label | None:
    """A folder of healthy leaves is no taxon, and must not read as a clean bill of health."""
    label_id = slug(name)
    if label_id == "background":
        return Label(label_id, LabelKind.BACKGROUND, name=label_id)
    if match := re.fullmatch(r"healthy(?:-(.+))?|(.+)(?<!not)(?<!non)-healthy", label_id):
        host = (match[1] or match[2] or "").replace("-", " ") or None
        return Label(label_id, LabelKind.HEALTHY, host=host, name=host)
    return None


def _one_taxon(name: str, taxonomy: Taxonomy) -> Taxon | None:
    taxa = find_taxa(name, taxonomy)
    if len(taxa) > 1:
        message = tr("“{name}” could be {choices}. Give the full scientific name.")
        choices = ", ".join(sorted(taxon.name for taxon in taxa))
        raise PestloupeError(message.format(name=name, choices=choices))
    return taxa[0] if taxa else None


def _abbreviated(name: str, taxonomy: Taxonomy) -> tuple[Taxon, ...]:
    match = _ABBREVIATED.fullmatch(name)
    if match is None:
        return ()
    start, epithet = slug(match[1]), slug(match[2])
    found = (
        taxon
        for index in _indexes(taxonomy)[:2]
        for key, taxa in index.items()
        if key.startswith(start) and key.partition("-")[2] == epithet
        for taxon in taxa
    )
    return tuple(dict.fromkeys(found))


def _split_suffix(name: str, patterns: dict[_Suffix, str]) -> tuple[str, _Suffix | None]:
    for meaning, pattern in patterns.items():
        suffix = pattern.replace(" ", "[ -]")
        if match := re.fullmatch(rf"(.*[^ ,(-])[ ,(-]+(?:{suffix})\)?", name, re.IGNORECASE):
            return match[1], meaning
    return name, None


def _doubts_a_species(name: str, species: Taxon) -> bool:
    """“Vespa crabro or velutina” is no kind of the first, and must not share its watch state."""
    return species.rank in (Rank.SPECIES, Rank.SUBSPECIES) and _DOUBT.search(name) is not None


def _new_taxon(name: str, taxonomy: Taxonomy) -> Taxon:
    taxon_id = slug(name)
    if taxonomy.has_label(taxon_id):
        message = tr("“{name}” is a label that takes no life stage or part. Use it as it is.")
        raise PestloupeError(message.format(name=name))
    parent = known_prefix(name, taxonomy)
    if parent is None or _doubts_a_species(name, parent):
        return Taxon(taxon_id, name)
    genus, _, epithet = taxon_id.partition("-")
    is_epithet = _EPITHET.fullmatch(epithet) and not _NOT_AN_EPITHET.fullmatch(epithet)
    if parent.rank is Rank.GENUS and is_epithet:
        return Taxon(taxon_id, f"{genus.capitalize()} {epithet}", Rank.SPECIES, parent.id)
    return Taxon(taxon_id, name, None, parent.id)


@lru_cache(maxsize=4)
def _indexes(taxonomy: Taxonomy) -> tuple[dict[str, tuple[Taxon, ...]], ...]:
    """By name, synonym, code and common name: the order in which they count."""
    indexes: list[dict[str, tuple[Taxon, ...]]] = [defaultdict(tuple) for _ in range(4)]
    for taxon in taxonomy.taxa:
        names = ((taxon.name,), taxon.synonyms, (taxon.eppo_code,), (taxon.common_name,))
        for index, texts in zip(indexes, names, strict=True):
            for key in {slug(text) for text in texts if text}:
                index[key] += (taxon,)
    return tuple(dict(index) for index in indexes)


@lru_cache(maxsize=4)
def _labels_by_name(taxonomy: Taxonomy) -> dict[str, Label]:
    """In English, so that a file means the same at every station."""
    with in_english():
        return {slug(taxonomy.label_name(label.id)): label for label in taxonomy.labels}
