"""What a bundle brings to a station, and the words for it."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field

from pestloupe.domain.counts import repeats_text
from pestloupe.domain.text import local_moment, local_number, tr

SUFFIX = ".pestloupe-bundle"


@dataclass(frozen=True, slots=True)
class CarriedModel:
    version: str
    title: str
    task: str
    is_new: bool
    is_offered: bool
    """The sender uses it, and this station does not."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrival:
    author: str
    created: dt.datetime
    events: int
    """How many are new here."""
    counts: Mapping[str, int]
    """By the keys of `count_titles`."""
    files: int
    size: int
    """Of the files that this station lacks."""
    cases: tuple[str, ...] = ()
    """The references of the new ones."""
    disputes: tuple[str, ...] = ()
    """The finds that become disputed."""
    rival_edits: tuple[str, ...] = ()
    """Fields that both stations changed, in words."""
    new_references: Mapping[str, str] = field(default_factory=dict)
    """The reference that several cases had, by what each is now called."""
    name_changes: tuple[str, ...] = ()
    """Renamed and merged taxa, and descriptions that both stations changed, in words."""
    kept: int = 0
    """Records that one station undid, and that stay because the other built on them."""
    repeats: int = 0
    """Insects that people marked at both stations."""
    missing: tuple[str, ...] = ()
    """The names of files that neither the bundle nor this station has."""
    models: tuple[CarriedModel, ...] = ()
    watch_list: str | None = None
    """The name of the sender's, where it is a loaded one that is not in force here."""

    @property
    def is_empty(self) -> bool:
        return not (self.events or self.files or any(model.is_new for model in self.models))

    @property
    def origin(self) -> str:
        text = tr("Bundled by {author} on {time}.")
        return text.format(author=self.author, time=local_moment(self.created.astimezone()))

    @property
    def figures(self) -> list[tuple[str, str]]:
        """Titles and numbers, without the noughts."""
        titles = count_titles()
        rows = [(titles[key], local_number(count)) for key, count in self.counts.items() if count]
        return rows + [(tr("Files to copy"), size_text(self.size))] * bool(self.files)

    @property
    def notes(self) -> list[str]:
        """What somebody should know, or do."""
        notes = []
        if self.disputes:
            text = tr("Finds that become disputed, for an expert to settle: {count:,}.")
            notes.append(text.format(count=len(self.disputes)))
        text = tr("{field} was changed at both stations. The history of edits keeps both values.")
        notes += [text.format(field=one) for one in self.rival_edits]
        text = tr("Several cases have the reference {old}. One becomes {new}.")
        notes += [text.format(old=old, new=new) for new, old in self.new_references.items()]
        if self.kept:
            text = tr("Records that one station undid, but stay for the other's work: {count:,}.")
            notes.append(text.format(count=self.kept))
        notes += [repeats_text(self.repeats)] * bool(self.repeats)
        notes += self.name_changes
        text = tr("The model “{title}” joins the list. It is not used until it is activated.")
        notes += [text.format(title=model.title) for model in self.models if model.is_new]
        if self.watch_list:
            text = tr("The sender uses the watch list “{name}”. It is kept, but not put in force.")
            notes.append(text.format(name=self.watch_list))
        return notes

    @property
    def problems(self) -> list[str]:
        text = tr("{name} was lost or damaged at the sender's. Its record comes without it.")
        return [text.format(name=name) for name in self.missing]


def count_titles() -> dict[str, str]:
    return {
        "cases": tr("New cases"),
        "photos": tr("Photos"),
        "recordings": tr("Recordings"),
        "logs": tr("Logger exports"),
        "regions": tr("Regions"),
        "measurements": tr("Counts, scales and damage"),
        "readings": tr("Typed readings"),
        "determinations": tr("Determinations"),
        "suggestions": tr("Models' suggestions"),
        "taxa": tr("New taxa"),
        "descriptions": tr("Descriptions of taxa"),
        "reports": tr("Issued reports"),
        "watch_lists": tr("Watch lists"),
        "edited": tr("Records here that are edited"),
        "withdrawn": tr("Records here that are withdrawn"),
        "undone": tr("Steps here that are undone"),
    }


def size_text(size: int) -> str:
    if size >= 2**30:
        return tr("{size:,.1f} GB").format(size=size / 2**30)
    return tr("{size:,.1f} MB").format(size=max(size / 2**20, 0.1))
