"""What a format's writer is given: the records, and a folder that no text can steer it out of."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path, PurePosixPath

from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.records import Case, Evidence, Find, Name
from pestloupe.domain.taxonomy import Taxonomy, slug
from pestloupe.exchange.catalogue import bundled_taxonomy
from pestloupe.exchange.incoming import UNKNOWN_NAME
from pestloupe.media.files import EVIDENCE_SUFFIXES, FileError, open_input
from pestloupe.store.files import not_whole

_LONGEST_STEM_BYTES = 120
_CHUNK_BYTES = 2**20
_FINDS_MEASURED_AT_ONCE = 2000
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\u202a-\u202e\u2066-\u2069\ud800-\udfff]')
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)


def safe_name(text: str) -> str:
    """One visible name in a folder, on any system."""
    name = _FORBIDDEN.sub("_", unicodedata.normalize("NFC", text)).strip(" .")
    name = name.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").rstrip(" .")
    return f"_{name}" if not name or _WINDOWS_DEVICE.match(name) else name


@dataclass
class Export:
    folder: Path
    taxonomy: Taxonomy
    cases: Mapping[str, Case]
    finds: Iterable[Find]
    """Oldest first. They are read a page at a time, so go through them once."""
    tentative: bool = False
    """For formats that can't mark a name as tentative: whether to use it all the same."""
    measure: Callable[[Sequence[Find]], Mapping[str, Mapping[str, object]]] = lambda finds: {}
    """Counts, damage and sizes, by find id and then by column."""
    progress: Progress = no_progress
    """For a writer that has work left when it has gone through the finds."""
    written: int = 0
    """The finds that the writer has put down."""
    notes: list[str] = field(default_factory=list)
    failures: list[FileError] = field(default_factory=list)
    copies: dict[tuple[str, str], str] = field(default_factory=dict)
    _taken: set[str] = field(default_factory=set)

    def copy(self, evidence: Evidence, *folders: str) -> str:
        """Put the original bytes there, once. Returns their path from the export's folder."""
        parent = PurePosixPath(*map(safe_name, folders))
        key = str(parent), evidence.sha256
        if key not in self.copies:
            self.copies[key] = self._free_path(parent, evidence)
            try:
                _copy_checked(evidence, self.folder / self.copies[key])
            except FileError:
                self.failures.append(_damaged(self.copies[key]))
        return self.copies[key]

    def put(self, evidence: Evidence, target: Path) -> None:
        """For a writer that chooses names. It answers a `FileError` with `report_damaged`."""
        _copy_checked(evidence, target)
        self.copies["", evidence.sha256] = target.relative_to(self.folder).as_posix()

    def report_damaged(self, evidence: Evidence, name: str) -> None:
        self.failures.append(_damaged(self.copies.setdefault(("", evidence.sha256), name)))

    def measured(self, finds: Iterable[Find]) -> Iterator[tuple[Find, Mapping[str, object]]]:
        remaining = iter(finds)
        while batch := list(islice(remaining, _FINDS_MEASURED_AT_ONCE)):
            measures = self.measure(batch)
            yield from ((find, measures.get(find.id, {})) for find in batch)

    def _free_path(self, parent: PurePosixPath, evidence: Evidence) -> str:
        stem, dot, ending = evidence.name.rpartition(".")
        suffix = dot + ending
        # Under another suffix, a photo would pass for a sidecar and not be read back.
        if suffix.lower() not in EVIDENCE_SUFFIXES:
            stem, suffix = evidence.name.replace(".", "_"), ""
        for mark in ("", f"-{evidence.sha256[:8]}", f"-{evidence.sha256}"):
            path = str(parent / f"{safe_name(stem)}{mark}{suffix}")
            if path.casefold() not in self._taken:
                break
        self._taken.add(path.casefold())
        return path

    def portable_id(self, name: Name) -> str:
        """An id that means the same at a station that has none of this one's corrections."""
        if name.id is None:
            return UNKNOWN_NAME
        if not self.taxonomy.has_label(name.id):
            return name.id
        label = self.taxonomy.label(name.id)
        bundled = bundled_taxonomy()
        if label.taxon is None or bundled.has_label(label.id):
            return label.id
        taxon = self.taxonomy.taxon(label.taxon)
        start = taxon.id if bundled.has_taxon(taxon.id) else slug(taxon.name)
        return slug(" ".join(filter(None, (start, label.stage, label.part))))


def _damaged(path: str) -> FileError:
    return FileError(Path(path), not_whole())


def _copy_checked(evidence: Evidence, target: Path) -> None:
    digest = hashlib.sha256()
    with open_input(evidence.path) as source:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as copy:
            while chunk := source.read(_CHUNK_BYTES):
                digest.update(chunk)
                copy.write(chunk)
    if digest.hexdigest() != evidence.sha256:
        target.unlink()
        raise FileError(evidence.path, evidence.sha256)
