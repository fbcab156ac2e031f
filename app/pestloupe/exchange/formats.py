"""The formats of `import` and `export`. A new one is a reader, a writer and a line here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Pause
from pestloupe.domain.text import tr
from pestloupe.exchange.audacity import AUDACITY
from pestloupe.exchange.csv_reading import read_csv
from pestloupe.exchange.csv_writing import write_csv
from pestloupe.exchange.darwin_core import write_darwin_core
from pestloupe.exchange.folders import read_files, read_folders, write_folders
from pestloupe.exchange.incoming import Reading
from pestloupe.exchange.outgoing import Export
from pestloupe.exchange.raven import RAVEN

Reader = Callable[[Sequence[Path], Pause], Reading]
Writer = Callable[[Export], None]

PLAIN_FILES = "files"


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    title: str
    description: str
    read: Reader | None
    write: Writer | None
    annotates_photos: bool = False
    """It holds a photo's regions, and nothing of the photo as a whole."""


def _annotations(name: str, title: str, description: str) -> Format:
    # Imported late: they bring numpy, pydantic and PyYAML.
    def read(paths: Sequence[Path], pause: Pause) -> Reading:
        from pestloupe.exchange.annotations import records

        return records.read(name, paths, pause)

    def write(export: Export) -> None:
        from pestloupe.exchange.annotations import records

        records.write(name, export)

    return Format(name, title, description, read, write, annotates_photos=True)


def formats() -> tuple[Format, ...]:
    return (
        Format(
            PLAIN_FILES,
            tr("Plain files"),
            tr("Photos and recordings with no names."),
            read_files,
            None,
        ),
        Format(
            "folders",
            tr("A folder for each label"),
            tr("Original files in folders, each named for a confirmed label."),
            read_folders,
            write_folders,
        ),
        Format(
            "csv",
            tr("Table (CSV)"),
            tr("A row for each find, with its case and name, and the original files."),
            read_csv,
            write_csv,
        ),
        _annotations("coco", "COCO", tr("Photos, and one JSON file of boxes, polygons and masks.")),
        _annotations(
            "yolo",
            "YOLO (data.yaml)",
            tr("Photos, each with a text file of boxes or outlines, as Ultralytics keeps them."),
        ),
        _annotations(
            "darknet",
            "YOLO (Darknet)",
            tr("Photos, each with a text file of boxes, and obj.names."),
        ),
        _annotations("voc", "Pascal VOC", tr("Photos, each with an XML file of boxes.")),
        _annotations(
            "labelme",
            "LabelMe",
            tr("Photos, each with a JSON file of boxes, polygons, masks and points."),
        ),
        _annotations(
            "cvat", "CVAT", tr("Photos, and one XML file of boxes, polygons, masks and points.")
        ),
        Format(
            "raven",
            tr("Raven selection tables"),
            tr("Recordings, each with a table of its spans and their confirmed names."),
            RAVEN.read,
            RAVEN.write,
        ),
        Format(
            "audacity",
            tr("Audacity labels"),
            tr("Recordings, each with a label track of its spans and their confirmed names."),
            AUDACITY.read,
            AUDACITY.write,
        ),
        Format(
            "dwc",
            tr("Darwin Core Archive"),
            tr("Occurrences for biodiversity databases, with the original files."),
            None,
            write_darwin_core,
        ),
    )


def reader_of(name: str) -> Reader:
    readers = {one.name: one.read for one in formats() if one.read}
    if name.lower() not in readers:
        message = tr("“{name}” is not a format that can be imported. Choose from: {choices}.")
        raise PestloupeError(message.format(name=name, choices=", ".join(readers)))
    return readers[name.lower()]


def writer_of(name: str) -> Writer:
    writers = {one.name: one.write for one in formats() if one.write}
    if name.lower() not in writers:
        message = tr("“{name}” is not a format that can be exported. Choose from: {choices}.")
        raise PestloupeError(message.format(name=name, choices=", ".join(writers)))
    return writers[name.lower()]
