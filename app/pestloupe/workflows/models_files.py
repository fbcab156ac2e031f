"""Saving a model to a file, and checking and adding one that came from elsewhere."""

import shutil
import tempfile
from pathlib import Path

import numpy as np

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import tr
from pestloupe.exchange.pack_files import Unpacked, read_pack_file, write_pack_file
from pestloupe.inference.pack import Pack, PackError
from pestloupe.inference.pack_checks import MISFITS, check_pack, misfit, try_pack
from pestloupe.learning.lessons import Lessons
from pestloupe.store.errors import explained
from pestloupe.workflows.models import Version, describe_model, manifest_of
from pestloupe.workflows.models_names import Names, names_of
from pestloupe.workflows.packs import pack_folder, pack_folders
from pestloupe.workflows.station import Station
from pestloupe.workflows.taxa import add_taxa

SUFFIX = ".pestloupe-model"
_SAME_EMBEDDING = 0.999


def save_model(
    station: Station, version: str, destination: Path, *, overwrite: bool = False
) -> Path:
    """`destination` is a file, or a folder to put one in. Returns the file."""
    pack = Pack(pack_folder(station, version))
    check_pack(pack)
    destination = file_to_write(destination, version + SUFFIX, overwrite)
    write_pack_file(pack, destination)
    return destination


def file_to_write(destination: Path, name: str, overwrite: bool) -> Path:
    """`name` is for a `destination` that is a folder."""
    if destination.is_dir():
        destination /= name
    elif not destination.parent.is_dir():
        message = tr("There is no folder {folder}. Check the path.")
        raise PestloupeError(message.format(folder=destination.parent))
    if destination.exists() and not overwrite:
        raise PestloupeError(tr("{path} exists. Choose another name.").format(path=destination))
    return destination


def add_model(station: Station, source: Path) -> tuple[Version, bool]:
    """Also returns whether it is new here. It is not activated. A refusal changes nothing."""
    unpacked = read_pack_file(source)
    version = unpacked.manifest.version
    if (present := manifest_of(station, version)) and present != unpacked.manifest:
        cause = tr("a different model here has its version, “{version}”. Teach it again there.")
        raise PackError(source, cause.format(version=version))
    described = describe_model(station, version)
    if described.problem is None:
        return described, False
    if described.bundled:
        raise PackError(source, tr("it belongs to the installation. Install Pestloupe again."))
    folder = station.models_folder / version
    unpacked.require_room(folder)
    names = check_new_model(station, unpacked)
    # Not a step for Undo, which would leave the model without its names.
    with station.change(None):
        add_taxa(station, names.taxa, names.labels)
        _install(unpacked, folder)
    return describe_model(station, version), True


def check_new_model(station: Station, unpacked: Unpacked) -> Names:
    """Tries it out, away from the workspace. Returns the names that it would bring."""
    with tempfile.TemporaryDirectory() as scratch:
        # Under the file's name, so that a refusal names it.
        pack = unpacked.write(Path(scratch) / unpacked.source.name)
        names = names_of(pack, station.taxonomy)
        _check_features(station, pack)
        _check_lessons(pack)
    return names


def _install(unpacked: Unpacked, folder: Path) -> None:
    """In place of a damaged copy, if there is one."""
    if folder.exists():
        with explained(folder.parent):
            shutil.rmtree(folder)
    unpacked.write(folder)


def _check_features(station: Station, pack: Pack) -> None:
    """Packs with one version of features share a cache, so one that lied would spoil it."""
    embedding, features = try_pack(pack), pack.manifest.features
    if embedding is None:
        return
    for version in pack_folders(station):
        other = manifest_of(station, version)
        if other is None or other.features.version != features.version:
            continue
        try:
            theirs = try_pack(Pack(pack_folder(station, version)))
        except PackError:
            continue
        if (
            other.features != features
            or theirs is None
            or float(theirs @ embedding) < _SAME_EMBEDDING
        ):
            cause = tr("it claims the features of “{title}”, but works out others.")
            raise PackError(pack.folder, cause.format(title=other.title))
        return


def _check_lessons(pack: Pack) -> None:
    """The next model is taught from them too."""
    if not pack.has_arrays("lessons"):
        return
    try:
        lessons = Lessons.from_arrays(pack.arrays("lessons"))
        lessons.only(np.ones(len(lessons), dtype=bool))
    except MISFITS as error:
        raise misfit(pack, "lessons.npz") from error
    width = pack.manifest.features.dimensions
    if not (
        all(
            x.ndim == 1 and x.dtype.kind == "U"
            for x in (lessons.ids, lessons.labels, lessons.specimens)
        )
        and lessons.embeddings.shape[1:] == lessons.views.shape[1:] == (width,)
    ):
        raise misfit(pack, "lessons.npz")
