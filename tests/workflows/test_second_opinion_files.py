import pytest

from pestloupe.inference import photo_embedder
from pestloupe.workflows.diagnose_files import diagnose_files
from pestloupe.workflows.models import activate_model
from pestloupe.workflows.second_opinion import second_diagnoser
from tests.creatures import creature


@pytest.mark.parametrize(
    ("active", "size", "decodes"),
    [
        ("identifier-1", (4000, 3000), 1),
        ("identifier-1", (400, 300), 1),
        # Its picture has too few pixels for the identifier, which gives the second opinion.
        ("densenet-csl-1", (500, 375), 2),
    ],
)
def test_a_second_opinion_shares_the_decoding_and_gives_its_own_answer(
    station, tmp_path, monkeypatch, active, size, decodes
):
    creature("spotted", 0).resize(size).save(path := tmp_path / "photo.jpg")
    activate_model(station, active)
    alone = second_diagnoser(station).diagnose(path).suggestion
    load, loaded = photo_embedder.load_picture, []
    monkeypatch.setattr(
        photo_embedder, "load_picture", lambda *a, **k: loaded.append(a) or load(*a, **k)
    )
    [result] = diagnose_files(station, [path], second_opinion=True)
    assert (result.second, len(loaded)) == (alone, decodes)
