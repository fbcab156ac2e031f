"""A model's file comes from someone else's stick."""

import io
import json
import pickle
import shutil
import struct
import zipfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.names import resolve_name
from pestloupe.exchange.pack_files import write_pack_file
from pestloupe.inference.pack import Pack, packed_arrays, write_pack
from pestloupe.inference.pack_checks import LARGEST_PACK_BYTES
from pestloupe.learning.lessons import Lessons
from pestloupe.workflows import models, models_files
from pestloupe.workflows.determine import determine
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.packs import active_version
from pestloupe.workflows.station import Station
from pestloupe.workflows.teach import activate_candidate, teach
from tests.made_up_packs import BUNDLED_VERSION, write_made_up_pack
from tests.stations import EXPERT, add_photos, bytes_in

NAME = "from the stick.pestloupe-model"


def saved(pack: Pack) -> Path:
    write_pack_file(pack, path := pack.folder.parent / NAME)
    return path


@pytest.fixture(scope="module")
def good(tmp_path_factory) -> Path:
    return saved(write_made_up_pack(tmp_path_factory.mktemp("stick"), "theirs"))


def repacked(good: Path, folder: Path, changes: dict[str, bytes | None]) -> Path:
    with zipfile.ZipFile(good) as old, zipfile.ZipFile(folder / NAME, "w") as new:
        for name, content in ({x: old.read(x) for x in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return folder / NAME


def manifest_with(good: Path, **fields: object) -> dict[str, bytes]:
    with zipfile.ZipFile(good) as archive:
        manifest = json.loads(archive.read("manifest.json"))
    return {"manifest.json": json.dumps(manifest | fields).encode()}


def with_file(good: Path, folder: Path, name: str, content: bytes) -> Path:
    """With hashes that agree, as only intent or a faulty program would give."""
    pack = Pack(good.parent / "theirs")
    files = {one: pack.read(one) for one in pack.manifest.files} | {name: content}
    return saved(write_pack(folder / "theirs", pack.manifest, files, ""))


def assert_refused(station: Station, path: Path, cause: str) -> None:
    with pytest.raises(PestloupeError, match=cause) as refusal:
        models_files.add_model(station, path)
    assert path.name in str(refusal.value)
    assert not station.folder.exists()


def test_an_added_model_brings_its_names_and_waits_to_be_activated(station, good):
    version, is_new = models_files.add_model(station, good)
    assert is_new and (version.version, version.author) == ("theirs", "expert-1")
    assert station.taxonomy.taxon("bactrocera-nova").parent == "bactrocera"
    assert active_version(station) == BUNDLED_VERSION and station.undo_title is None
    assert models.model_card(station, "theirs") == "# A made-up model"
    models.activate_model(station, "theirs")
    assert "bactrocera-nova" in diagnoser_for(station).labels


def test_adding_twice_adds_nothing(station, good):
    models_files.add_model(station, good)
    before = bytes_in(station.models_folder), station.database.value("SELECT count(*) FROM events")
    assert models_files.add_model(station, good)[1] is False
    after = bytes_in(station.models_folder), station.database.value("SELECT count(*) FROM events")
    assert after == before


def test_adding_again_mends_a_damaged_copy(station, good):
    models_files.add_model(station, good)
    (station.models_folder / "theirs" / "head.npz").write_bytes(b"")
    version, is_new = models_files.add_model(station, good)
    assert is_new and version.problem is None


@pytest.mark.parametrize("version", ["theirs", BUNDLED_VERSION])
def test_a_different_model_never_takes_the_place_of_one(station, good, tmp_path, version):
    models_files.add_model(station, good)
    before = bytes_in(station.models_folder)
    with pytest.raises(PestloupeError, match="a different model"):
        models_files.add_model(station, saved(write_made_up_pack(tmp_path, version, ["altera"])))
    assert bytes_in(station.models_folder) == before
    assert not station.taxonomy.has_taxon("bactrocera-altera")


def test_a_pack_can_not_rename_a_known_taxon(station, tmp_path):
    names = {"taxa": [{"id": "bactrocera-dorsalis", "name": "Harmless"}]}
    models_files.add_model(station, saved(write_made_up_pack(tmp_path, "theirs", [], names=names)))
    assert station.taxonomy.taxon("bactrocera-dorsalis").name == "Bactrocera dorsalis"


@pytest.mark.parametrize("kept", [2, 100, 1_000_000, -30, -1])
def test_a_cut_off_file(station, good, tmp_path, kept):
    (path := tmp_path / NAME).write_bytes(good.read_bytes()[:kept])
    assert_refused(station, path, "cut off")


def test_flipped_bytes(station, good, tmp_path):
    content = good.read_bytes()
    for place in np.random.default_rng(0).integers(100, len(content) - 1000, 8):
        flipped = bytearray(content)
        flipped[place] ^= 0x10
        (path := tmp_path / NAME).write_bytes(flipped)
        assert_refused(station, path, "damaged")


def test_what_is_no_model(station, tmp_path):
    path = tmp_path / NAME
    assert_refused(station, path, "no such file")
    path.write_bytes(b"")
    assert_refused(station, path, "empty")
    path.write_bytes(pickle.dumps({"weights": 1}))
    assert_refused(station, path, "not a Pestloupe model")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("photo.jpg", b"...")
    assert_refused(station, path, "not a Pestloupe model")
    assert_refused(station, tmp_path, "a folder")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"head.npz": b"other"}, "head.npz was altered"),
        ({"card.md": b"Perfect"}, "card.md was altered"),
        ({"head.npz": None}, "head.npz is missing"),
        ({"hashes.json": b"[1]"}, "hashes.json is missing or damaged"),
        ({"manifest.json": b"[" * 100_000}, "manifest.json is missing or damaged"),
        ({"start.py": b"print(1)"}, "start.py, which is no part"),
        ({"../outside": b"x"}, "leaves its folder"),
        ({"/outside": b"x"}, "leaves its folder"),
        ({"..\\outside": b"x"}, "leaves its folder"),
        ({"C:outside": b"x"}, "leaves its folder"),
        ({"head.npz": bytes(20_000_000)}, "past its stated size"),
    ],
)
def test_altered_contents(station, good, tmp_path, changes, cause):
    assert_refused(station, repacked(good, tmp_path, changes), cause)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"author": "expert-2"}, "manifest.json was altered"),
        ({"format": 99, "labels": None}, "newer Pestloupe"),
        ({"version": "../outside"}, "manifest.json is missing or damaged"),
        ({"files": {"../outside": {"size": 1, "sha256": ""}}}, "manifest.json is missing"),
        ({"title": "\ud800"}, "manifest.json is missing or damaged"),
        ({"created": "0001-01-01T00:00:00+12:00"}, "manifest.json is missing or damaged"),
    ],
)
def test_altered_manifest(station, good, tmp_path, fields, cause):
    assert_refused(station, repacked(good, tmp_path, manifest_with(good, **fields)), cause)


def test_a_stated_size_past_the_limit(station, good, tmp_path):
    content = bytearray(good.read_bytes())
    unpacked_size_of_last_member = content.rindex(b"PK\x01\x02") + 24
    struct.pack_into("<I", content, unpacked_size_of_last_member, LARGEST_PACK_BYTES + 1)
    (path := tmp_path / NAME).write_bytes(content)
    assert_refused(station, path, "more than 256 MB")


def test_arrays_that_unpack_past_the_limit(station, good, tmp_path):
    np.savez_compressed(bomb := io.BytesIO(), zeros=np.zeros(LARGEST_PACK_BYTES + 1, np.uint8))
    assert_refused(station, with_file(good, tmp_path, "head.npz", bomb.getvalue()), "256 MB")


def test_too_little_free_disk(station, good, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert_refused(station, good, "too full")


def test_a_pickle_is_not_run(station, good, tmp_path):
    class Trap:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    np.savez(trap := io.BytesIO(), prototypes=np.array([Trap()]))
    assert_refused(station, with_file(good, tmp_path, "head.npz", trap.getvalue()), "head.npz")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("part", "name", "spoil", "cause"),
    [
        ("head", "prototypes", lambda array: array * np.nan, "not numbers"),
        ("head", "prototypes", lambda array: array[:, :-1], "don't fit"),
        ("head", "prototypes", lambda array: np.full(array.shape, "x"), "don't fit"),
        ("head", "owners", lambda array: array + 1, "don't fit"),
        ("head", "offsets", lambda array: array[:1], "don't fit"),
        ("head", "typical", lambda array: array * 0, "don't fit"),
        ("projection", "centre", lambda array: array + np.inf, "not numbers"),
        ("projection", "centre", lambda array: array[:-1], "don't fit"),
        ("projection", "spread", lambda array: array * 0, "not numbers"),
        ("projection", "steps", lambda array: array[::-1], "claims the features"),
    ],
)
def test_arrays_that_are_wrong(station, tmp_path, part, name, spoil, cause):
    def alter(parts):
        parts[part][name] = spoil(parts[part][name])

    assert_refused(station, saved(write_made_up_pack(tmp_path, "theirs", alter=alter)), cause)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"names": {}}, "bactrocera-nova"),
        ({"names": {"taxa": [{"id": "bactrocera-nova", "name": 5}]}}, "manifest.json"),
        ({"names": {"taxa": [{"id": "../up", "name": "Up"}]}}, "../up"),
        (
            {"names": {"labels": [{"id": "bactrocera-nova", "kind": "animal", "taxon": "x"}]}},
            "nova",
        ),
        ({"task": "smell"}, "no task"),
    ],
)
def test_manifests_that_are_wrong(station, tmp_path, fields, cause):
    assert_refused(station, saved(write_made_up_pack(tmp_path, "theirs", **fields)), cause)


@pytest.mark.parametrize(
    "spoil", [{"embeddings": np.zeros((1, 3))}, {"ids": np.arange(1)}, {"x": 1}]
)
def test_lessons_that_would_break_the_next_teaching(station, good, tmp_path, spoil):
    width = Pack(good.parent / "theirs").manifest.features.dimensions
    lessons = Lessons.of(["find"], ["bactrocera-nova"], ["one"], np.ones((1, width), "f4"))
    content = packed_arrays({**lessons.to_arrays(), **spoil})
    assert_refused(station, with_file(good, tmp_path, "lessons.npz", content), "lessons.npz")


def test_a_gate_that_lacks_its_layers(station, good, tmp_path):
    content = packed_arrays({"channels": np.arange(2)})
    assert_refused(station, with_file(good, tmp_path, "gate.npz", content), "gate.npz")


def test_a_taught_model_works_at_another_station_and_its_lessons_last(station, tmp_path):
    with Station(tmp_path / "port" / "workspace") as port:
        port.set_user(EXPERT)
        determine(port, add_photos(port, 2), resolve_name("Bactrocera nova, larva", port.taxonomy))
        taught = activate_candidate(port, teach(port), force=True)
        path = models_files.save_model(port, taught.version, tmp_path)
    models.activate_model(station, models_files.add_model(station, path)[0].version)
    assert station.taxonomy.label_name(taught.labels[-1]) == "Bactrocera nova, larva"
    assert teach(station).head.labels == taught.labels
