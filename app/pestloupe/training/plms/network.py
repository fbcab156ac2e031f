"""The front end's picture, augmented, through a backbone to the labels."""

import torch
from torch import Tensor, nn

from pestloupe.media.spectra import Hertz
from pestloupe.training.classifier.backbones import freeze_first_layers, timm_backbone
from pestloupe.training.classifier.network import Classifier
from pestloupe.training.plms.leaf import Leaf
from pestloupe.training.plms.masking import jittered, patched_out, spec_augmented
from pestloupe.training.plms.settings import OWN_BACKBONE, PlmsSettings
from pestloupe.training.plms.stages import CHANNELS, table_4
from pestloupe.training.plms.start import START, load_start

_TIMM_RATE = 0.2
"""Its weights were trained for far longer than ours, and have more to lose."""


class PlmsNetwork(Classifier):
    def __init__(self, labels: int, settings: PlmsSettings) -> None:
        super().__init__()
        self.settings, self.label_smoothing = settings, settings.label_smoothing
        self.leaf = Leaf(settings.front) if settings.front_end == "leaf" else None
        self._is_own = settings.backbone == OWN_BACKBONE
        self.backbone: nn.Module
        if self._is_own:
            self.backbone, channels = table_4(), CHANNELS
            if settings.pretrained:
                load_start(self.backbone, settings.start or START)
        else:
            self.backbone, (channels,) = timm_backbone(
                settings.backbone, 1, settings.side, pretrained=settings.pretrained
            )
        freeze_first_layers(self.backbone, settings.frozen_share * settings.pretrained)
        self.classifier = nn.Linear(channels, labels)
        self.to(memory_format=torch.channels_last)

    @property
    def frequencies(self) -> Hertz:
        return (self.leaf or self.settings.front).frequencies

    def rate_of(self, parameter_name: str) -> float:
        is_timms = not self._is_own and parameter_name.startswith("backbone")
        return _TIMM_RATE if is_timms and self.settings.pretrained else 1

    def feature_map(self, *inputs: Tensor) -> Tensor:
        pictures = self.leaf(*inputs) if self.leaf else inputs[0]
        for is_on, change in (
            (self.settings.jitter, jittered),
            (self.settings.spec_augment, spec_augmented),
            (self.settings.patchout, patched_out),
        ):
            pictures = change(pictures) if is_on and self.training else pictures
        # Grey, on the scale of the photos that the backbone was pre-trained on.
        maps = self.backbone(torch.stack([4 * pictures - 2] * 3, dim=3).permute(0, 3, 1, 2))
        return torch.as_tensor(maps if self._is_own else maps[-1])
