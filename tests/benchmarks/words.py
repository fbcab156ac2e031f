"""The 8-bit sentence encoder against float32, which it downloads (90 MB)."""

from pathlib import Path

from huggingface_hub import hf_hub_download

from installer.pretrained import SENTENCE_REPOSITORY
from pestloupe.exchange.catalogue import bundled_descriptions
from pestloupe.inference.encoder import pretrained_file
from pestloupe.inference.sentences import SENTENCE_ENCODER, SentenceEncoder, sentence_encoder


def main() -> None:
    graph = Path(hf_hub_download(SENTENCE_REPOSITORY, "onnx/model.onnx"))
    exact = SentenceEncoder(graph, pretrained_file(SENTENCE_ENCODER, ".json"))
    texts = list(bundled_descriptions().values())[::8]
    cosines = (exact.vectors(texts) * sentence_encoder().vectors(texts)).sum(axis=1)
    print(
        f"Cosine of 8-bit to float32, on {len(texts)} descriptions: "
        f"mean {cosines.mean():.3f}, least {cosines.min():.3f} (goal 0.98)"
    )


if __name__ == "__main__":
    main()
