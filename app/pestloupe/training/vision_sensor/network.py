"""The paper's network, whole: scales, the sensor gate, the collaborative head and a perceptron."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pestloupe.inference.sensor_scale import SCALE
from pestloupe.training.classifier.backbones import freeze_first_layers, timm_backbone
from pestloupe.training.classifier.network import Classifier, normalised
from pestloupe.training.vision_sensor.scales import (
    CHANNELS,
    SCALE_CHANNELS,
    MultiScale,
    PlainBackbone,
    pooled,
)
from pestloupe.training.vision_sensor.sensing import (
    CONDITION_CHANNELS,
    Collaboration,
    sensor_encoder,
    sensor_gate,
)
from pestloupe.training.vision_sensor.settings import OWN_BACKBONE, VisionSensorSettings

_HIDDEN = 128
_QUICK_RATE = 5
"""For the few weights of the readings and the fusion, which would lag behind the photo's."""


class VisionSensor(Classifier):
    """Without sensors, it has no part that would take them."""

    def __init__(self, labels: int, settings: VisionSensorSettings) -> None:
        super().__init__()
        self.settings, sensors = settings, settings.sensors
        self.label_smoothing = settings.label_smoothing
        self._is_pretrained = settings.pretrained and settings.backbone != OWN_BACKBONE
        self._count = len(SCALE_CHANNELS) if settings.multi_scale else 1
        self.backbone: nn.Module
        if settings.backbone == OWN_BACKBONE:
            self.backbone, channels = PlainBackbone(), list(SCALE_CHANNELS[-self._count :])
        else:
            self.backbone, channels = timm_backbone(
                settings.backbone, self._count, settings.side, pretrained=settings.pretrained
            )
        self.frozen = freeze_first_layers(
            self.backbone, settings.frozen_share * self._is_pretrained
        )
        self.multi_scale = MultiScale(
            channels, attention=settings.channel_attention, relations=settings.relational_unit
        )
        self._gates = sensors and settings.collaboration == "gating"
        self._joins = sensors and settings.collaboration == "concatenation"
        self.sensor_gate = sensor_gate() if sensors and settings.sensor_gate else None
        self.sensor_encoder = sensor_encoder() if self._gates or self._joins else nn.Identity()
        self.collaboration = (
            None
            if settings.collaboration == "none"
            else Collaboration(self._count, gating=self._gates)
        )
        self.hidden = nn.Linear(CHANNELS + CONDITION_CHANNELS * self._joins, _HIDDEN)
        self.classifier = nn.Linear(_HIDDEN, labels)
        self.takes_readings = self._gates or self._joins or self.sensor_gate is not None
        self.map_inputs = ("pixels", SCALE) if self.takes_readings else ("pixels",)
        self.vector_inputs = (SCALE,) if self._joins else ()
        self.to(memory_format=torch.channels_last)

    def rate_of(self, parameter_name: str) -> float:
        if parameter_name.startswith(("sensor_", "multi_scale.preferences")):
            return _QUICK_RATE
        is_pretrained = self._is_pretrained and parameter_name.startswith("backbone")
        return self.settings.pretrained_rate if is_pretrained else 1

    def feature_map(self, *inputs: Tensor) -> Tensor:
        pixels, *readings = inputs
        fused: Tensor = self.multi_scale(self.backbone(normalised(pixels))[-self._count :])
        if self.sensor_gate is not None:
            fused = fused * self.sensor_gate(*readings)[:, :, None, None]
        if self.collaboration is None:
            return fused
        encoded = self.sensor_encoder(*readings) if self._gates else None
        return torch.as_tensor(self.collaboration(fused, encoded))

    def vector(self, feature_map: Tensor, *inputs: Tensor) -> Tensor:
        """Equation 16, up to its last layer."""
        parts = [pooled(feature_map), *(self.sensor_encoder(readings) for readings in inputs)]
        return functional.relu(self.hidden(torch.cat(parts, dim=1)))
