"""How a finder pack wants a photo shown to it."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from pestloupe.inference.tiling import GRAIN

FLOOR = 0.05
"""The least probability that is reported, so that a threshold can be lowered afterwards."""


class Plan(BaseModel):
    """The `settings` of a finder's manifest."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    tile: int = Field(default=1088, ge=64, le=2048, multiple_of=GRAIN)
    overlap: int = Field(default=128, ge=0, multiple_of=GRAIN)
    fixed_tile: bool = False
    """The graph takes one size only, so a smaller tile is padded."""
    whole_photo: bool = False
    """The photo is fitted into one tile. Otherwise every level of its pyramid is tiled."""
    largest: int = Field(default=176, ge=32, le=2048)
    """The longest box, in pixels, that the network was taught to find."""
    same_object: float = Field(default=0.4, gt=0, lt=1)
    """Boxes with a higher IoU are one object."""
    second_look_pixels: int = Field(default=0, ge=0, le=10**9)
    """The photo is searched again, resized towards this many pixels. 0 is one look."""

    @model_validator(mode="after")
    def _tiles_advance(self) -> Self:
        if 2 * self.overlap > self.tile:
            raise ValueError("overlap")
        return self
