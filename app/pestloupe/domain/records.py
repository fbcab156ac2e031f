"""The station's records: cases, their evidence, the finds in it and the names given to them."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from pestloupe.domain.outlines import Outline, Shape
from pestloupe.domain.regions import PHOTO as PHOTO
from pestloupe.domain.regions import SOUND as SOUND
from pestloupe.domain.regions import Box, Region, Span
from pestloupe.domain.suggestion import Suggestion
from pestloupe.domain.taxonomy import NOT_AN_INSECT as NOT_AN_INSECT
from pestloupe.domain.taxonomy import Stage
from pestloupe.domain.watch import Watch


class Role(StrEnum):
    INSPECTOR = "inspector"
    EXPERT = "expert"


class Priority(StrEnum):
    ROUTINE = "routine"
    URGENT = "urgent"


class Pathway(StrEnum):
    CARGO = "cargo"
    BAGGAGE = "baggage"
    MAIL = "mail"
    FIELD_SURVEY = "field-survey"


class Basis(StrEnum):
    PHOTO = "photo"
    RECORDING = "recording"
    """Nobody chooses it: it is what `PHOTO` becomes for a find that is sound."""
    MICROSCOPE = "microscope"
    MOLECULAR = "molecular"


class Condition(StrEnum):
    ALIVE = "alive"
    DEAD = "dead"


class Status(StrEnum):
    UNREVIEWED = "unreviewed"
    TENTATIVE = "tentative"
    CONFIRMED = "confirmed"


@dataclass(frozen=True, slots=True)
class User:
    name: str
    role: Role = Role.INSPECTOR


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    id: str
    reference: str
    date: dt.date
    inspector: str = ""
    place: str = ""
    priority: Priority = Priority.ROUTINE
    pathway: Pathway | None = None
    commodity: str = ""
    """Or the host."""
    origin: str = ""
    consignment_number: str = ""
    certificate_number: str = ""
    lot_size: int | None = None
    sample_size: int | None = None
    notes: str = ""
    action_taken: str = ""
    withdrawn: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    id: str
    """Also the id of the find that is the whole of it."""
    case_id: str
    name: str
    """The file's name when it was added."""
    path: Path
    """The stored copy, which has no suffix."""
    sha256: str
    size: int
    media: str
    width: int
    height: int
    taken_at: dt.datetime | None
    """By the camera's clock, with an offset if it stated one."""
    latitude: float | None
    longitude: float | None
    added_by: str
    added_at: dt.datetime
    withdrawn: bool = False
    seconds: float = 0.0
    """With `rate` and `channels`, for a recording what `width` and `height` are for a photo."""
    rate: int = 0
    channels: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class FindDetails:
    stage: Stage | None = None
    condition: Condition | None = None
    count: int | None = None
    specimen: str = ""
    """The vial's number. Finds that share one are one specimen."""
    referred: bool = False
    """To a laboratory."""
    notes: str = ""
    left_out: bool = False
    """Of teaching."""


@dataclass(frozen=True, slots=True)
class Name:
    """A person's answer. A group has no label, a healthy leaf no taxon, and "unknown" neither."""

    taxon: str | None = None
    label: str | None = None

    @property
    def id(self) -> str | None:
        """What `Taxonomy.label_name` and the watch list take."""
        return self.label or self.taxon


UNKNOWN = Name()


@dataclass(frozen=True, slots=True, kw_only=True)
class Determination:
    id: str
    find_id: str
    name: Name
    """As it was given. The taxonomy resolves ids that were merged since."""
    confirmed: bool
    basis: Basis
    author: str
    time: dt.datetime
    note: str = ""
    replaces: tuple[str, ...] = ()
    """The determinations that its author saw, and had the standing to set aside."""
    suggested_label: str | None = None
    """The model's top label at the time."""


@dataclass(frozen=True, slots=True)
class PastSuggestion:
    suggestion: Suggestion
    time: dt.datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Find:
    """A piece of evidence, or a region of it: the thing that is suggested on and determined."""

    id: str
    evidence: Evidence
    region: Region | None
    details: FindDetails
    suggestion: Suggestion | None
    """The latest."""
    determinations: tuple[Determination, ...]
    """All of them, oldest first."""
    determination: Determination | None
    """The one that stands."""
    disputed: bool
    """People disagree, or an inspector and a sure model do, and no expert has settled it."""
    watch: Watch | None
    """Of the suggestion until a person names it; then the most alarming open opinion's."""
    withdrawn: bool = False
    outline: Outline | None = None
    """Where a photo's region is more than its box."""
    proposed_by: str | None = None
    """The model that drew it, until a person accepts it. Till then it is nobody's work."""
    finder_label: str | None = None
    """What a finder that tells kinds apart calls it, until a person names it. Only a hint."""
    by_regions: Status | None = None
    """Of a counted photo that needs no name, since people have named each region on it."""

    @property
    def shape(self) -> Shape | None:
        return self.outline or self.box

    @property
    def box(self) -> Box | None:
        return self.region if isinstance(self.region, Box) else None

    @property
    def span(self) -> Span | None:
        return self.region if isinstance(self.region, Span) else None

    @property
    def seconds(self) -> float:
        """How much sound it holds. 0 for a photo."""
        return (self.span or self.evidence).seconds

    def fitting_basis(self, basis: Basis) -> Basis:
        return Basis.RECORDING if basis == Basis.PHOTO and self.seconds else basis

    @property
    def status(self) -> Status:
        if self.determination is None:
            return self.by_regions or Status.UNREVIEWED
        return Status.CONFIRMED if self.determination.confirmed else Status.TENTATIVE


@dataclass(frozen=True, slots=True, kw_only=True)
class IssuedReport:
    id: str
    case_id: str
    path: Path
    sha256: str
    preliminary: bool
    author: str
    time: dt.datetime


@dataclass(frozen=True, slots=True)
class Notice:
    """What a change touched, so that a view reloads only that."""

    kinds: frozenset[str]
    """Tables: cases, evidence, finds, suggestions, determinations, reports, activations..."""
    cases: frozenset[str]
    """Those that changed, and those that hold a changed find."""
    finds: frozenset[str]
    vocabulary: bool
    """The taxonomy or the watch list changed, so any name or watch state may have."""
    counted: frozenset[str] = frozenset()
    """The counted photos that hold one of the `finds`. Their standing follows their regions'."""

    @property
    def to_read_again(self) -> frozenset[str]:
        return self.finds | self.counted

    @property
    def membership(self) -> bool:
        """Whether cases or finds may have come or gone."""
        return not self.kinds.isdisjoint({"cases", "evidence", "finds"})
