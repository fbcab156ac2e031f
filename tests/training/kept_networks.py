"""Training through the real trainer, while keeping the torch network that the pack was made of."""

import pytest
import torch
from pytorch_grad_cam import GradCAM
from torch import nn

from pestloupe.training import trainer
from pestloupe.workflows.models import activate_model


def trained_and_activated(station, name, recipe_module, data, **changes):
    """Returns the trainer's result, and the network."""
    kept, fitted_network = [], recipe_module.fitted_network

    def keeping(*arguments):
        kept.append(fitted_network(*arguments))
        return kept[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recipe_module, "fitted_network", keeping)
        settings = recipe_module.RECIPE.configured(changes)
        result = trainer.train(station, name, settings, data, lambda step: None)
    activate_model(station, result.version, force=True)
    return result, kept[0].cpu().eval()


class _Scorer(nn.Module):
    def __init__(self, network, weights, extras):
        super().__init__()
        self.network, self.weights, self.extras = network, weights, extras
        self.layer = nn.Identity()

    def forward(self, pixels):
        feature_map = self.layer(self.network.feature_map(pixels, *self.extras))
        return self.network.vector(feature_map) @ self.weights[:, None]


class _Unresized(GradCAM):
    def get_target_width_height(self, input_tensor):
        return self.activations_and_grads.activations[0].shape[:1:-1]


def package_grad_cam(network, gradient, pixels, *extras):
    """Of the score that has this gradient at the network's vector, with its negatives."""
    scorer = _Scorer(network, gradient, [torch.tensor(extra)[None] for extra in extras])
    with _Unresized(scorer, [scorer.layer]) as grad_cam:
        grad_cam(torch.tensor(pixels).float()[None], None)
        hooks = grad_cam.activations_and_grads
        seen = (x[0].detach().numpy() for x in (hooks.activations, hooks.gradients))
        return grad_cam.get_cam_image(None, scorer.layer, None, *seen)[0]


def at_vector(projection, at_embedding):
    return torch.tensor(at_embedding @ projection.rows / projection.spread)


def from_0_to_1(heat):
    heat = heat.clip(min=0)
    return (heat - heat.min()) / (heat.max() - heat.min())
