"""Annotations to what a workspace imports, and a workspace's finds to annotations."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from pestloupe.domain.counts import FALSE_ALARM_LABELS
from pestloupe.domain.progress import Pause
from pestloupe.domain.records import Evidence, Find
from pestloupe.domain.regions import PHOTO
from pestloupe.domain.text import tr
from pestloupe.exchange.annotations import classes
from pestloupe.exchange.annotations.dataset import AnnotatedPhoto, Annotation, Listing
from pestloupe.exchange.annotations.kinds import WRITERS
from pestloupe.exchange.annotations.reading import read_annotations
from pestloupe.exchange.annotations.writing import Writing
from pestloupe.exchange.folders import portable_name
from pestloupe.exchange.incoming import GivenName, IncomingCase, IncomingFile, IncomingFind, Reading
from pestloupe.exchange.outgoing import Export, safe_name

_LIST_THEIR_PHOTOS = ("coco", "cvat")


def read(format_name: str, paths: Sequence[Path], pause: Pause) -> Reading:
    reading = Reading()
    with ExitStack() as closing:
        scratch = closing.enter_context(TemporaryDirectory(prefix="pestloupe-"))
        dataset = read_annotations(paths, format_name, scratch=Path(scratch), pause=pause)
        reading.closing = closing.pop_all()
    files = [
        IncomingFile(one.path, list(map(_incoming, one.annotations)), one.name, origin=one.origin)
        for one in dataset.photos
    ]
    listing = Listing()
    for path, origin in dataset.unannotated.items():
        if format_name in _LIST_THEIR_PHOTOS:
            listing.add(tr("Photos that no annotation names were not added: {files}."), path.name)
        else:
            listing.add(tr("Photos with no annotation file got no regions: {files}."), path.name)
            files.append(IncomingFile(path, origin=origin))
    reading.cases.append(IncomingCase(files=files))
    reading.failures, reading.notes = dataset.failures, dataset.notes + listing.notes()
    return reading


def _incoming(one: Annotation) -> IncomingFind:
    details: dict[str, object] = {"left_out": True} if one.is_crowd else {}
    if notes := classes.notes_for(one.label, is_crowd=one.is_crowd):
        details["notes"] = notes
    name = GivenName(texts=(one.label,), is_placeholder=not classes.names_a_taxon(one.label))
    return IncomingFind(region=one.shape, details=details, name=name if one.label else None)


def write(format_name: str, export: Export) -> None:
    chosen = _Chosen(export)
    photos = [
        AnnotatedPhoto(
            one.path, one.width, one.height, list(chosen.annotations[path]), path, one.name
        )
        for path, one in chosen.evidence.items()
    ]
    writing = Writing(
        export.folder,
        photos,
        copy=lambda source, target: export.put(chosen.evidence[source], target),
        progress=export.progress,
    )
    WRITERS[format_name](writing)
    for photo in writing.failed:
        export.report_damaged(chosen.evidence[photo.path], safe_name(photo.name))
    export.written = sum(len(photo.annotations) for photo in photos)
    export.written -= sum(len(photo.annotations) for photo in writing.failed)
    export.notes += [*chosen.listing.notes(), *writing.listing.notes()]


class _Chosen:
    """By stored file: the same photo in two cases is one picture, with each region once."""

    def __init__(self, export: Export) -> None:
        self._export = export
        self.listing = Listing()
        self.evidence: dict[Path, Evidence] = {}
        self.annotations: dict[Path, dict[Annotation, None]] = defaultdict(dict)
        wholes = []
        for find in export.finds:
            self._take(find)
            wholes += [find] if find.region is None else []
        for find, measures in export.measured(wholes):
            if measures.get("damage_percent") is not None:
                self._note(tr("Leaf and damage masks are not exported: {files}."), find)

    def _take(self, find: Find) -> None:
        evidence, given = find.evidence, find.determination
        if evidence.media != PHOTO:
            self._note(tr("This format holds only photos. Left out: {files}."), find)
            return
        self.evidence.setdefault(evidence.path, evidence)
        if find.box is None:
            if given:
                self._note(tr("This format can't hold the name of a whole photo: {files}."), find)
        elif find.proposed_by:
            self._note(tr("A model's regions that nobody accepted were left out: {files}."), find)
        elif given and given.name.label in FALSE_ALARM_LABELS:
            self._note(tr("Regions marked as false alarms were left out: {files}."), find)
        else:
            is_crowd = classes.CROWD_NOTE in find.details.notes.splitlines()
            one = Annotation(self._class_of(find), find.outline or find.box, find.box, is_crowd)
            self.annotations[evidence.path][one] = None

    def _class_of(self, find: Find) -> str:
        """Import takes a class as confirmed, so a tentative name isn't used unless asked for."""
        given = find.determination
        if given and (given.confirmed or self._export.tentative):
            if find.disputed:
                self._note(tr("Disputed regions have the name that stands: {files}."), find)
            return portable_name(given.name, self._export)
        if given:
            self._note(tr("Regions with a tentative name were written unnamed: {files}."), find)
        return classes.class_in(find.details.notes)

    def _note(self, message: str, find: Find) -> None:
        self.listing.add(message, find.evidence.name)
