"""From readings to a trained network's input. Training and diagnosing share this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from pestloupe.domain.readings import Quantity, Reading
from pestloupe.domain.specimens import GateState
from pestloupe.inference.arrays import Flags, Floats
from pestloupe.inference.pack import Arrays, Pack, damaged
from pestloupe.inference.sensor_gate import ranges_of, sensor_vectors

SCALE = "readings"
"""The pack's part, and the name of its network's input."""

_OUTLIER_DEVIATIONS = 3
"""The paper's λ, which it leaves open."""
_LEAST_VALUES = 5


@dataclass(frozen=True)
class SensorScale:
    uses: Flags
    """For each quantity. A station may never measure light, or only ever at one level."""
    mean: Floats
    deviation: Floats
    least: Floats
    most: Floats

    @classmethod
    def fitted_to(cls, readings: Sequence[Reading]) -> Self:
        """The paper's equations 5 and 7: outliers are left out, and the rest standardised."""
        columns = []
        for values in sensor_vectors(readings).T:
            values = values[~np.isnan(values)]
            if len(values):
                values = values[abs(values - values.mean()) <= _OUTLIER_DEVIATIONS * values.std()]
            if len(values) >= _LEAST_VALUES and np.ptp(values) > 0:
                columns.append((1, values.mean(), values.std(), values.min(), values.max()))
            else:
                columns.append((0, 0, 1, 0, 0))
        uses, *figures = np.array(columns, np.float32).T
        return cls(uses.astype(bool), *figures)

    @classmethod
    def of_pack(cls, pack: Pack) -> Self | None:
        if not pack.has_arrays(SCALE):
            return None
        arrays = pack.arrays(SCALE)
        if (
            set(arrays) != set(cls.__dataclass_fields__)
            or any(x.shape != (len(Quantity),) or x.dtype.kind not in "bf" for x in arrays.values())
            or not (arrays["deviation"] > 0).all()
        ):
            raise damaged(pack.folder, f"{SCALE}.npz")
        return cls(**{**arrays, "uses": arrays["uses"].astype(bool)})

    def to_arrays(self) -> Arrays:
        return vars(self)

    def inputs(self, readings: Sequence[Reading]) -> Floats:
        """A value outside those that it was trained on counts as missing."""
        vectors = sensor_vectors(readings)
        counts = self._counts(vectors)
        values = np.where(counts, (vectors - self.mean) / self.deviation, 0)
        return np.hstack([values, ~counts]).astype(np.float32)

    def _counts(self, vectors: Floats) -> Flags:
        return np.asarray(self.uses & (self.least <= vectors) & (vectors <= self.most))

    def counted(self, reading: Reading) -> Reading:
        counts = self._counts(sensor_vectors([reading]))[0]
        return {one: reading[one] for one, does in zip(Quantity, counts, strict=True) if does}

    def state_for(self, reading: Reading) -> GateState:
        if self.counted(reading):
            return GateState.USED
        is_given = any(quantity in reading for quantity in self.ranges)
        return GateState.OUT_OF_RANGE if is_given else GateState.NO_READING

    @property
    def ranges(self) -> dict[Quantity, tuple[float, float]]:
        return ranges_of(self.uses, self.least, self.most)
