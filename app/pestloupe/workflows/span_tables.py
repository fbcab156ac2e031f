"""One recording's spans, to or from a Raven table or an Audacity label file."""

from collections import defaultdict
from pathlib import Path

from pestloupe.domain.regions import Span
from pestloupe.domain.text import tr
from pestloupe.exchange.audacity import AUDACITY
from pestloupe.exchange.incoming import Reading
from pestloupe.exchange.outgoing import Export
from pestloupe.exchange.raven import RAVEN
from pestloupe.exchange.span_files import incoming_finds, named_spans
from pestloupe.media.files import FileError
from pestloupe.store.durable import written_whole
from pestloupe.store.errors import explained
from pestloupe.workflows.exporting import refuse_inside_workspace
from pestloupe.workflows.finds import add_spans, get_find, regions_of
from pestloupe.workflows.importing_names import NameImporter
from pestloupe.workflows.station import Station

SPAN_FORMATS = {"raven": RAVEN, "audacity": AUDACITY}


def import_spans(station: Station, evidence_id: str, table: Path) -> int:
    """In either format, as one step for Undo. One bad row stops all. Returns how many it has."""
    evidence, reading = get_find(station, evidence_id).evidence, Reading()
    spans = AUDACITY.read_table(table, reading)
    if spans is None and (spans := RAVEN.read_table(table, reading)) is None:
        raise FileError(table, tr("it is neither a Raven table nor an Audacity label file."))
    if len({one.recording for one in spans}) > 1:
        raise FileError(table, tr("it covers several recordings. Import their folder as Raven."))
    finds = list(incoming_finds(spans, evidence, table, reading))
    if reading.failures:
        raise reading.failures[0]
    with station.change(tr("Import spans")):
        names = NameImporter(station, ())
        regions = [find.region for find in finds if isinstance(find.region, Span)]
        added = iter(add_spans(station, evidence.id, regions))
        by_name = defaultdict(list)
        for find in finds:
            by_name[find.name].append(next(added)[0] if find.region else evidence.id)
        for name, find_ids in by_name.items():
            if name:
                names.add_name(find_ids, name)
    return len(finds)


def export_spans(
    station: Station,
    evidence_id: str,
    destination: Path,
    format_name: str,
    *,
    tentative: bool = False,
) -> int:
    """Replaces the file. Returns how many spans it holds."""
    refuse_inside_workspace(station, destination)
    whole = get_find(station, evidence_id)
    finds = [whole, *regions_of(station, evidence_id)]
    spans = named_spans(finds, Export(destination.parent, station.taxonomy, {}, finds, tentative))
    with explained(destination.parent), written_whole(destination) as partial:
        text = SPAN_FORMATS[format_name].table_text(spans, whole.evidence)
        partial.write_text(text, "utf-8", newline="")
    return len(spans)
