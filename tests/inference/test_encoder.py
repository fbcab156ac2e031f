import numpy as np
import pytest
import timm
import torch

from installer.dinov2_graph import IMAGENET_DEVIATION, IMAGENET_MEAN, dinov2_graph
from installer.pretrained import BLOCKS, published_weights
from pestloupe.bundled import MODELS, PHOTO_ENCODER, PHOTO_ENCODER_SIDE, PRETRAINED
from pestloupe.domain.errors import PestloupeError
from pestloupe.inference.arrays import unit_length
from pestloupe.inference.encoder import Encoder, pretrained_encoder
from pestloupe.inference.pack import Pack
from pestloupe.inference.photo_embedder import PhotoEmbedder, encoder_input
from pestloupe.media.photos import load_picture
from tests.creatures import SPECIES, creature

RENAMED = {
    "embeddings.patch_embeddings.projection": "patch_embed.proj",
    "embeddings.position_embeddings": "pos_embed",
    "embeddings.": "",
    "encoder.layer": "blocks",
    "attention.output.dense": "attn.proj",
    "layer_scale": "ls",
    "lambda1": "gamma",
    "layernorm": "norm",
}


@pytest.fixture(scope="module")
def weights():
    return published_weights()


@pytest.fixture(scope="module")
def float_encoder(weights):
    return Encoder(
        dinov2_graph(
            weights, side=PHOTO_ENCODER_SIDE, blocks=BLOCKS, int8=False
        ).SerializeToString()
    )


def timm_network(weights):
    state = {}
    for name, array in weights.items():
        for old, new in RENAMED.items():
            name = name.replace(old, new)
        state[name] = torch.tensor(array)
    for name in [name for name in state if ".query." in name]:
        parts = [state.pop(name.replace("query", part)) for part in ("query", "key", "value")]
        state[name.replace("attention.attention.query", "attn.qkv")] = torch.cat(parts)
    del state["mask_token"]
    table = state["pos_embed"][:, 1:].reshape(1, 37, 37, -1).permute(0, 3, 1, 2)
    table = torch.nn.functional.interpolate(table, size=PHOTO_ENCODER_SIDE // 14, mode="bicubic")
    state["pos_embed"] = torch.cat([state["pos_embed"][:, :1], table.flatten(2).mT], dim=1)
    network = timm.create_model("vit_small_patch14_dinov2", img_size=PHOTO_ENCODER_SIDE).eval()
    network.load_state_dict(state)
    return network


def test_the_graph_computes_what_timm_does(weights, float_encoder):
    pixels = encoder_input(creature("striped", 0), PHOTO_ENCODER_SIDE)
    batch = torch.tensor((pixels / np.float32(255) - IMAGENET_MEAN) / IMAGENET_DEVIATION)
    with torch.no_grad():
        blocks = timm_network(weights).get_intermediate_layers(
            batch.permute(2, 0, 1)[None],
            [n - 1 for n in BLOCKS],
            return_prefix_tokens=True,
            norm=True,
        )
    expected = torch.cat([torch.cat([first, patches], 1) for patches, first in blocks], 2)[0]
    np.testing.assert_allclose(float_encoder.tokens(pixels), expected, atol=5e-3)


@pytest.mark.parametrize("species", SPECIES)
def test_int8_gives_nearly_the_embedding_of_float32(float_encoder, species):
    embedder = PhotoEmbedder(Pack(MODELS / "identifier-1"))
    shipped = embedder.look_at(creature(species, 1)).embedding
    embedder.network.encoder = float_encoder
    assert shipped @ embedder.look_at(creature(species, 1)).embedding > 0.97


def test_int8_stays_close_to_float32_in_every_block_on_real_photos(float_encoder, shared):
    for path in sorted(shared.glob("corpus/photos/train/*/*"))[::900]:
        pixels = encoder_input(load_picture(path).image, PHOTO_ENCODER_SIDE)
        exact, shipped = (
            unit_length(encoder.tokens(pixels).reshape(-1, len(BLOCKS), 384))
            for encoder in (float_encoder, pretrained_encoder(PHOTO_ENCODER))
        )
        assert (exact * shipped).sum(axis=2).mean(axis=0).min() > 0.97, path


def test_the_path_for_processors_without_vnni_gives_the_same_tokens(monkeypatch):
    pixels = encoder_input(creature("checked", 0), PHOTO_ENCODER_SIDE)
    usual = pretrained_encoder(PHOTO_ENCODER).tokens(pixels)
    monkeypatch.setattr("pestloupe.inference.graph.signed_bytes_overflow", lambda: True)
    unsigned = Encoder(PRETRAINED / f"{PHOTO_ENCODER}.onnx").tokens(pixels)
    assert (unit_length(usual) * unit_length(unsigned)).sum(axis=1).mean() > 0.999


def test_a_missing_encoder_is_named():
    with pytest.raises(PestloupeError, match="no-such-encoder"):
        pretrained_encoder("no-such-encoder")
