"""The paper's multi-scale module: from a photo to one fused map of 256 channels."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from pestloupe.training.detection.head import convolution

SCALE_CHANNELS = (64, 128, 192, 256)
"""At a quarter, an eighth, a sixteenth and a thirty-second of the photo's side."""
CHANNELS = 256
_SQUEEZE = 8
_KEY_CHANNELS = 8
_NEIGHBOURHOOD = 3


def enlarged(values: Tensor, like: Tensor) -> Tensor:
    if values.shape[2:] == like.shape[2:]:
        return values
    larger: Tensor = functional.interpolate(values, like.shape[2:], mode="bilinear")
    return larger


def pooled(values: Tensor) -> Tensor:
    """Each channel's mean, taken so that its gradient has the channels last, which is quick."""
    return values.permute(0, 2, 3, 1).mean(dim=(1, 2))


class PlainBackbone(nn.Module):
    """The paper's: only 3 by 3 convolutions, batch normalisation and rectifiers."""

    def __init__(self) -> None:
        super().__init__()
        widths = (32, *SCALE_CHANNELS)
        self.stem = convolution(3, widths[0], stride=2)
        self.stages = nn.ModuleList(
            nn.Sequential(convolution(before, after, stride=2), convolution(after, after))
            for before, after in zip(widths[:-1], SCALE_CHANNELS, strict=True)
        )

    def forward(self, pixels: Tensor) -> list[Tensor]:
        maps = [self.stem(pixels)]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


class GlobalContext(nn.Module):
    """Makes the last scale the global one: every cell also hears the mean of them all."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.mix = nn.Linear(channels, channels)

    def forward(self, values: Tensor) -> Tensor:
        context: Tensor = self.mix(pooled(values))
        return values + context[:, :, None, None]


class ChannelAttention(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.weights = nn.Sequential(
            nn.Linear(channels, channels // _SQUEEZE),
            nn.ReLU(),
            nn.Linear(channels // _SQUEEZE, channels),
            nn.Sigmoid(),
        )

    def forward(self, values: Tensor) -> Tensor:
        weights: Tensor = self.weights(pooled(values))
        return values * weights[:, :, None, None]


def _unit_length(values: Tensor) -> Tensor:
    values = values.float().contiguous()
    return values * (values.square().sum(dim=1, keepdim=True) + 1e-6).rsqrt()


class RelationalUnit(nn.Module):
    """How each cell of the fused map correlates with the nine around it, at every scale."""

    def __init__(self, scale_channels: Sequence[int]) -> None:
        super().__init__()
        self.queries = nn.Conv2d(CHANNELS, _KEY_CHANNELS, 1)
        self.keys = nn.ModuleList(nn.Conv2d(one, _KEY_CHANNELS, 1) for one in scale_channels)
        self.output = nn.Linear(len(scale_channels) * _NEIGHBOURHOOD**2, CHANNELS)

    def correlations(self, fused: Tensor, scales: Sequence[Tensor]) -> Tensor:
        """Cosines: [batch, neighbour and scale, row, column]."""
        rows, columns = fused.shape[2:]
        queries = _unit_length(self.queries(fused))[:, None]
        keys = [enlarged(key(one), fused) for key, one in zip(self.keys, scales, strict=True)]
        unit_keys = torch.stack([_unit_length(key) for key in keys], dim=1)
        around = functional.pad(unit_keys, (_NEIGHBOURHOOD // 2,) * 4)
        return torch.cat(
            [
                (queries * around[..., down : down + rows, across : across + columns]).sum(dim=2)
                for down in range(_NEIGHBOURHOOD)
                for across in range(_NEIGHBOURHOOD)
            ],
            dim=1,
        )

    def forward(self, fused: Tensor, scales: Sequence[Tensor]) -> Tensor:
        correlations = self.correlations(fused, scales).permute(0, 2, 3, 1)
        changes: Tensor = self.output(correlations).permute(0, 3, 1, 2)
        return fused + changes


class MultiScale(nn.Module):
    """Given one scale only, it is the paper's ablation: nothing is fused or related."""

    def __init__(self, backbone_channels: Sequence[int], *, attention: bool, relations: bool):
        super().__init__()
        widths = SCALE_CHANNELS[-len(backbone_channels) :]
        self.scales = nn.ModuleList(
            nn.Sequential(
                nn.Identity() if given == width else convolution(given, width, 1),
                GlobalContext(width) if width == SCALE_CHANNELS[-1] else nn.Identity(),
                ChannelAttention(width) if attention else nn.Identity(),
            )
            for given, width in zip(backbone_channels, widths, strict=True)
        )
        self.alignments = nn.ModuleList(nn.Conv2d(width, CHANNELS, 1) for width in widths)
        self.preferences = nn.Parameter(torch.zeros(len(widths)))
        self.relations = RelationalUnit(widths) if relations and len(widths) > 1 else None

    @property
    def fusion_weights(self) -> Tensor:
        """They add up to 1."""
        return self.preferences.softmax(dim=0)

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        scales = [scale(one) for scale, one in zip(self.scales, maps, strict=True)]
        weights = self.fusion_weights
        fused, *others = (
            enlarged(weights[place] * align(scales[place]), scales[0])
            for place, align in enumerate(self.alignments)
        )
        fused = sum(others, fused)
        return fused if self.relations is None else self.relations(fused, scales)
