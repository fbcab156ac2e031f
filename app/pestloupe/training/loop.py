"""The one training loop, for every recipe and bundled network."""

import math
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, Literal

import torch
from pydantic import BaseModel, ConfigDict, Field
from torch import Tensor, nn

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import tr
from pestloupe.domain.training import Step
from pestloupe.store.durable import written_whole
from pestloupe.store.errors import explained
from pestloupe.training.batches import Batch, Batches, Examples
from pestloupe.training.devices import devices
from pestloupe.workflows.parallel import worker_count

_SECONDS_BETWEEN_REPORTS = 2
_SECONDS_BETWEEN_CHECKPOINTS = 60


class Schedule(BaseModel):
    """A recipe's settings extend this. Each field's docstring is shown to users."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )

    epochs: int = Field(default=10, ge=1, le=100_000)
    """Passes over the training examples."""
    batch_size: int = Field(default=32, ge=2, le=65_536)
    """Examples in each step, for each process."""
    learning_rate: float = Field(default=1e-3, gt=0, le=10)
    """The highest. It rises to this, then falls along a cosine."""
    warm_up: float = Field(default=0.05, ge=0, lt=1)
    """The share of the steps over which the learning rate rises."""
    final_rate: float = Field(default=0.01, ge=0, le=1)
    """The last learning rate, as a share of the highest."""
    optimizer: Literal["adamw", "adam", "sgd"] = "adamw"
    weight_decay: float = Field(default=0.01, ge=0, le=1)
    sgd_momentum: float = Field(default=0.9, ge=0, lt=1)
    averaging: float = Field(default=0, ge=0, lt=1)
    """The decay of a moving average of the weights, which is then the result. 0 is none."""
    gradient_limit: float = Field(default=10, gt=0)
    """Longer gradients are cut to this length."""
    seed: int = Field(default=0, ge=0, lt=2**31)


class Trainee(nn.Module):
    """A network with its losses."""

    def forward(self, batch: Batch) -> Mapping[str, Tensor]:
        """Named losses, already weighted. Their sum is minimised."""
        raise NotImplementedError

    def rate_of(self, parameter_name: str) -> float:
        """Its share of the learning rate: less for pretrained parts, say."""
        return 1

    def after_step(self, share_done: float) -> None:
        """For what no gradient moves, such as a momentum encoder."""


def _ignore(step: Step) -> None:
    pass


def print_step(step: Step) -> None:
    """For the commands that build bundled packs and compare recipes."""
    print(step, flush=True)


@dataclass(frozen=True)
class Run:
    folder: Path | None = None
    """For checkpoints. A fit that finds its own there goes on from it."""
    report: Callable[[Step], None] = _ignore

    def made_folder(self) -> Path:
        """For a run's other files."""
        if self.folder is None:
            return Path(tempfile.gettempdir())
        with explained(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        return self.folder


def fit(
    network: Trainee,
    examples: Examples,
    schedule: Schedule,
    run: Run | None = None,
    *,
    stage: str = "training",
    validate: Callable[[], Mapping[str, float]] | None = None,
) -> None:
    """Trains in place, and leaves the network on its device, in evaluation mode.

    `validate` runs after each epoch, in evaluation mode and without gradients. Seed torch before
    building the network. `stage` names the checkpoint, so each fit of a run needs its own.
    """
    fabric, run = devices(), run or Run()
    batches = Batches(
        examples,
        schedule.batch_size,
        schedule.seed,
        rank=fabric.global_rank,
        processes=fabric.world_size,
    )
    steps = schedule.epochs * batches.per_epoch
    network.to(fabric.device)
    optimizer = _optimizer(network, schedule)
    parallel, stepper = fabric.setup(network, optimizer)
    average = _Average(network, schedule.averaging)
    state = {"network": network, "optimizer": optimizer, "average": average}
    checkpoint = _Checkpoint(run.folder, stage, state, f"{schedule!r} {len(examples)} {steps}")
    first = checkpoint.restore()
    meter = _Meter(stage, schedule.epochs, first, steps, batches.per_epoch)
    # On a CPU, loaders would only take cores from the network.
    workers = 0 if fabric.device.type == "cpu" else worker_count() - 1

    network.train()
    for done, batch in enumerate(batches.between(first, steps, workers), first + 1):
        torch.manual_seed(hash((schedule.seed, done, fabric.global_rank)))
        for group in optimizer.param_groups:
            group["lr"] = group["highest"] * _rate_at((done - 0.5) / steps, schedule)
        losses = parallel(fabric.to_device(batch))
        fabric.backward(torch.stack(list(losses.values())).sum())
        fabric.clip_gradients(
            parallel, stepper, max_norm=schedule.gradient_limit, error_if_nonfinite=False
        )
        stepper.step()
        optimizer.zero_grad()
        network.after_step(done / steps)
        average.update(done)
        meter.add(losses)

        ends_epoch = done % batches.per_epoch == 0
        if done == steps:
            average.apply()
        if fabric.is_global_zero and (ends_epoch or meter.is_due):
            run.report(meter.step(done, _validated(network, validate) if ends_epoch else {}))
        checkpoint.save(done, is_last=done == steps)
    network.eval()


def _rate_at(share_done: float, schedule: Schedule) -> float:
    if share_done < schedule.warm_up:
        return share_done / schedule.warm_up
    fallen = (share_done - schedule.warm_up) / (1 - schedule.warm_up)
    return schedule.final_rate + (1 - schedule.final_rate) * (1 + math.cos(math.pi * fallen)) / 2


def _optimizer(network: Trainee, schedule: Schedule) -> torch.optim.Optimizer:
    """Biases and the scales of normalisation don't decay."""
    alike: dict[tuple[float, bool], list[nn.Parameter]] = defaultdict(list)
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            alike[network.rate_of(name), parameter.ndim > 1].append(parameter)
    groups = [
        {
            "params": parameters,
            "highest": share * schedule.learning_rate,
            "weight_decay": schedule.weight_decay * decays,
        }
        for (share, decays), parameters in alike.items()
    ]
    if schedule.optimizer == "sgd":
        return torch.optim.SGD(groups, momentum=schedule.sgd_momentum)
    adam = torch.optim.AdamW if schedule.optimizer == "adamw" else torch.optim.Adam
    return adam(groups, foreach=True)


def _validated(
    network: Trainee, validate: Callable[[], Mapping[str, float]] | None
) -> dict[str, float]:
    if validate is None:
        return {}
    network.eval()
    with torch.no_grad():
        figures = {key: float(value) for key, value in validate().items()}
    network.train()
    return figures


class _Average:
    """A moving average of the weights and of batch normalisation's statistics."""

    def __init__(self, network: nn.Module, decay: float) -> None:
        self._decay = decay
        self._live = [x for x in network.state_dict().values() if decay and x.is_floating_point()]
        self._means = [x.clone() for x in self._live]

    def update(self, done: int) -> None:
        if self._decay:
            # At first it follows closely, so that a short run isn't held at its start.
            torch._foreach_lerp_(self._means, self._live, 1 - min(self._decay, done / (done + 9)))

    def apply(self) -> None:
        _copy(self._means, self._live)

    def state_dict(self) -> list[Tensor]:
        return self._means

    def load_state_dict(self, means: list[Tensor]) -> None:
        _copy(means, self._means)


def _copy(sources: Iterable[Tensor], targets: Iterable[Tensor]) -> None:
    for source, target in zip(sources, targets, strict=True):
        target.copy_(source)


class _Checkpoint:
    """Only the first process reads and writes it, so hosts need no shared disk."""

    def __init__(
        self, folder: Path | None, stage: str, state: Mapping[str, Any], identity: str
    ) -> None:
        self._path = folder / f"{stage}.pt" if folder else None
        self._state, self._identity = state, identity
        self._saved_at = time.monotonic()

    def restore(self) -> int:
        """Returns the steps that are done already."""
        stored = None
        if devices().is_global_zero and self._path and self._path.exists():
            # It lies in the cache, so a damaged one costs only the time.
            with suppress(
                OSError, RuntimeError, EOFError, ValueError, LookupError, UnpicklingError
            ):
                stored = torch.load(self._path, map_location="cpu", weights_only=True)
        stored = devices().broadcast(stored)
        if stored is None or stored["identity"] != self._identity:
            return 0
        for name, part in self._state.items():
            part.load_state_dict(stored[name])
        return int(stored["done"])

    def save(self, done: int, *, is_last: bool) -> None:
        is_due = is_last or time.monotonic() - self._saved_at > _SECONDS_BETWEEN_CHECKPOINTS
        if self._path and is_due and devices().is_global_zero:
            stored = {name: part.state_dict() for name, part in self._state.items()}
            # Written by torch, a full disk would be reported as a fault of its own.
            torch.save({**stored, "identity": self._identity, "done": done}, content := BytesIO())
            with explained(self._path.parent):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with written_whole(self._path) as partial:
                    partial.write_bytes(content.getbuffer())
            self._saved_at = time.monotonic()


class _Meter:
    def __init__(self, stage: str, epochs: int, first: int, steps: int, per_epoch: int) -> None:
        self._stage, self._epochs, self._per_epoch = stage, epochs, per_epoch
        self._first, self._steps = first, steps
        self._started = self._reported = time.monotonic()
        self._losses: dict[str, list[float]] = defaultdict(list)

    def add(self, losses: Mapping[str, Tensor]) -> None:
        for name, loss in losses.items():
            self._losses[name].append(value := loss.item())
            if not math.isfinite(value):
                message = tr("Training diverged. Try again with a lower learning rate.")
                raise PestloupeError(message)

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._reported > _SECONDS_BETWEEN_REPORTS

    def step(self, done: int, figures: dict[str, float]) -> Step:
        losses = {name: sum(values) / len(values) for name, values in self._losses.items()}
        self._losses.clear()
        self._reported = time.monotonic()
        pace = (self._reported - self._started) / (done - self._first)
        return Step(
            stage=self._stage,
            epoch=-(-done // self._per_epoch),
            epochs=self._epochs,
            step=done,
            steps=self._steps,
            losses=losses,
            seconds_left=pace * (self._steps - done),
            figures=figures,
        )
