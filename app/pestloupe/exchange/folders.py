"""Plain files, and `LABEL/file` folders as training tools keep them."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pestloupe.domain.names import names_a_stage
from pestloupe.domain.progress import Pause, no_pause
from pestloupe.domain.records import Name
from pestloupe.domain.records_text import name_text
from pestloupe.domain.taxonomy import slug
from pestloupe.domain.text import in_english, tr
from pestloupe.exchange.incoming import GivenName, IncomingCase, IncomingFile, IncomingFind, Reading
from pestloupe.exchange.outgoing import Export, safe_name
from pestloupe.media.files import find_files

UNLABELLED = "unlabelled"
NO_LABEL = frozenset({UNLABELLED, "unlabeled", "undetermined", "unsorted", ""})


def read_files(paths: Sequence[Path], pause: Pause = no_pause) -> Reading:
    return Reading([IncomingCase(files=[IncomingFile(path) for path in find_files(paths)])])


def read_folders(paths: Sequence[Path], pause: Pause = no_pause) -> Reading:
    reading = read_files(paths)
    files = reading.cases[0].files
    # Not `resolve`: a link's own folder names it, wherever it leads.
    folders = [Path(os.path.abspath(file.path)).parent for file in files]  # noqa: PTH100
    labels = {folder: _label_of(folder) for folder in set(folders)}
    # A folder that holds label folders is the collection, and its name is no taxon.
    collections = {
        above
        for folder in labels
        if not names_a_stage(folder.name)
        for above in folder.parents
        if above in labels
    }
    given = {Path(os.path.abspath(path)) for path in paths}  # noqa: PTH100
    loose = 0
    for file, folder in zip(files, folders, strict=True):
        if folder in collections and folder in given:
            loose += 1
        elif slug(labels[folder]) not in NO_LABEL:
            file.finds.append(IncomingFind(name=GivenName(texts=(labels[folder],))))
    if loose:
        note = tr("Files that lie beside the label folders were added with no name: {count}.")
        reading.notes.append(note.format(count=loose))
    return reading


def _label_of(folder: Path) -> str:
    return f"{folder.parent.name} {folder.name}" if names_a_stage(folder.name) else folder.name


def write_folders(export: Export) -> None:
    """Import takes these names as confirmed, so a tentative one isn't used unless asked for."""
    counts: Counter[str] = Counter()
    for find in export.finds:
        given = find.determination
        if find.region is not None:
            counts["regions"] += 1
            continue
        folder = UNLABELLED
        if given and (given.confirmed or export.tentative):
            folder = portable_name(given.name, export)
            counts["disputed"] += find.disputed
        else:
            counts["unlabelled"] += 1
        export.copy(find.evidence, folder)
        export.written += 1
    notes = {
        "unlabelled": tr("Files with no confirmed name are in “{folder}”: {count}."),
        "disputed": tr("Files that people disagree on are under the name that stands: {count}."),
        "regions": tr("Folders can't hold regions, so {count} were left out. CSV keeps them."),
    }
    export.notes += [notes[key].format(count=n, folder=UNLABELLED) for key, n in (+counts).items()]


def portable_name(name: Name, export: Export) -> str:
    """The label's id, unless that has a hash for some of the name and the name itself will do."""
    with in_english():
        label_id, shown = export.portable_id(name), name_text(name, export.taxonomy)
    has_hash = label_id == slug(shown) != "-".join(shown.casefold().split())
    return shown if has_hash and safe_name(shown) == shown else label_id
