"""DenseNet-121 with coordinate attention after each dense block, and two auxiliary heads."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pestloupe.training.batches import Batch
from pestloupe.training.classifier.network import Classifier, normalised
from pestloupe.training.densenet_csl.settings import DenseNetSettings
from pestloupe.training.pretrained import timm_network

_BACKBONE = "densenet121.ra_in1k"
_WIDTHS = (256, 512, 1024, 1024)
_SUPERVISED_BLOCKS = (2, 3)
_REDUCTION = 32


class CoordinateAttention(nn.Module):
    """Weighs each channel by row and by column, from its means along the other axis."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        narrow = max(8, channels // _REDUCTION)
        self.squeeze = nn.Sequential(
            nn.Conv2d(channels, narrow, 1, bias=False), nn.BatchNorm2d(narrow), nn.Hardswish()
        )
        self.by_row, self.by_column = nn.Conv2d(narrow, channels, 1), nn.Conv2d(narrow, channels, 1)
        for parameter in (*self.by_row.parameters(), *self.by_column.parameters()):
            nn.init.zeros_(parameter)

    def forward(self, features: Tensor) -> Tensor:
        height, width = features.shape[2:]
        means = torch.cat([features.mean(dim=3), features.mean(dim=2)], dim=2)
        rows, columns = self.squeeze(means[..., None]).split([height, width], dim=2)
        # Doubled, so that it starts by passing a pretrained block's output on unchanged.
        row_gate = 2 * self.by_row(rows).sigmoid()
        column_gate = 2 * self.by_column(columns).sigmoid().transpose(2, 3)
        return torch.as_tensor(features * row_gate * column_gate)


def _auxiliary_head(channels: int, labels: int) -> nn.Module:
    return nn.Sequential(
        nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.BatchNorm1d(channels), nn.Linear(channels, labels)
    )


class DenseNetCSL(Classifier):
    def __init__(self, labels: int, settings: DenseNetSettings) -> None:
        super().__init__()
        self.settings = settings
        self.backbone = timm_network(_BACKBONE, pretrained=settings.pretrained).features
        self.attention = nn.ModuleList(
            CoordinateAttention(width) if settings.coordinate_attention else nn.Identity()
            for width in _WIDTHS
        )
        supervised = _SUPERVISED_BLOCKS if settings.deep_supervision else ()
        self.auxiliary = nn.ModuleDict(
            {f"block_{block}": _auxiliary_head(_WIDTHS[block - 1], labels) for block in supervised}
        )
        self.classifier = nn.Sequential(nn.Dropout(settings.dropout), nn.Linear(1024, labels))
        self.frozen = self._first_layers(settings.frozen_blocks if settings.pretrained else 0)
        for layer in self.frozen:
            layer.requires_grad_(False)
        self.to(memory_format=torch.channels_last)

    def _first_layers(self, blocks: int) -> list[nn.Module]:
        """Up to and including that dense block. The attention after it still learns."""
        if not blocks:
            return []
        names = [name for name, _ in self.backbone.named_children()]
        layers = list(self.backbone)[: names.index(f"denseblock{blocks}") + 1]
        return [*layers, *self.attention[: blocks - 1]]

    def rate_of(self, parameter_name: str) -> float:
        is_pretrained = self.settings.pretrained and parameter_name.startswith("backbone")
        return self.settings.pretrained_rate if is_pretrained else 1

    def stages(self, pixels: Tensor) -> tuple[dict[str, Tensor], Tensor]:
        """Each block's output after its attention, and the last map."""
        features, blocks = normalised(pixels), dict[str, Tensor]()
        for name, layer in self.backbone.named_children():
            features = layer(features)
            if name.startswith("denseblock"):
                features = self.attention[len(blocks)](features)
                blocks[f"block_{len(blocks) + 1}"] = features
        return blocks, features

    def feature_map(self, *inputs: Tensor) -> Tensor:
        return self.stages(*inputs)[1]

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        """The paper's equations 1 to 3."""
        blocks, feature_map = self.stages(batch["pixels"])

        def loss(logits: Tensor) -> Tensor:
            smoothing = self.settings.label_smoothing
            return functional.cross_entropy(logits, batch["target"], label_smoothing=smoothing)

        losses = {"main": loss(self.classifier(self.vector(feature_map)))}
        for name, head in self.auxiliary.items():
            losses[name] = self.settings.auxiliary_weight * loss(head(blocks[name]))
        return losses
