"""The station's own names, and its corrections to the taxonomy."""

from collections.abc import Iterable
from dataclasses import asdict

from pestloupe.domain.names import refuse_long_name
from pestloupe.domain.taxonomy import Label, Taxon
from pestloupe.domain.text import tr
from pestloupe.workflows.station import Station


def add_taxa(station: Station, taxa: Iterable[Taxon] = (), labels: Iterable[Label] = ()) -> None:
    """Those whose id is already known are left as they are."""
    with station.change(tr("Add a name")) as change:
        known = station.taxonomy
        for taxon in taxa:
            if not known.has_taxon(taxon.id):
                change.create("taxa", {"data": asdict(taxon)}, taxon.id)
        for label in labels:
            if not known.has_label(label.id):
                change.create("labels", {"data": asdict(label)}, label.id)


def rename_taxon(station: Station, taxon_id: str, name: str) -> None:
    """Records keep its id, and the old name still finds it."""
    refuse_long_name(name)
    with station.change(tr("Rename a taxon")) as change:
        taxonomy = station.taxonomy
        old, new = taxonomy.taxon(taxon_id), taxonomy.renamed(taxon_id, name).taxon(taxon_id)
        if new.name != old.name:
            change.create("taxon_edits", {"taxon": old.id, "new_name": new.name})


def merge_taxa(station: Station, source_id: str, target_id: str) -> None:
    """The source's finds count as the target's from now on. No determination is rewritten."""
    with station.change(tr("Merge taxa")) as change:
        taxonomy = station.taxonomy
        if taxonomy.merged(source_id, target_id) is not taxonomy:
            source, target = taxonomy.taxon(source_id), taxonomy.taxon(target_id)
            change.create("taxon_edits", {"taxon": source.id, "merged_into": target.id})
