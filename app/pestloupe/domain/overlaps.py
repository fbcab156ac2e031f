"""Whether two regions are on one insect, though they were drawn apart from each other."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Mapping, Sequence

from pestloupe.domain.outlines import Corner, Point
from pestloupe.domain.regions import Box

# A box drawn by hand around a small insect can be two and a half times as wide as the finder's.
_LEAST_SHARE_OF_AREA = 0.15
# A click near a box's edge is more likely on its neighbour.
_REACH_OF_A_CLICK = 1 / 3


def on_the_same_insect(boxes: Sequence[Box], others: Sequence[Box | Point]) -> list[bool]:
    """For each box, whether one of the others is on its insect."""
    return [next(found, None) is not None for found in _on_each(boxes, others)]


def nearest_on_one_insect(
    some: Mapping[str, Box], others: Mapping[str, Box], clicks: Container[str]
) -> list[tuple[str, str]]:
    """Every such pair of ids, the nearest first. The box of a click is the frame around it."""

    def held(frames: Mapping[str, Box], inner: Mapping[str, Box]) -> Iterator[tuple[str, str]]:
        ids = list(inner)
        places = [Point(*_centre(inner[one])) if one in clicks else inner[one] for one in ids]
        for frame, found in zip(frames, _on_each(list(frames.values()), places), strict=True):
            for other in map(ids.__getitem__, found):
                # Each pair is judged one way round, whichever station asks.
                if (frame in clicks, frame) < (other in clicks, other):
                    yield frame, other

    def distance(pair: tuple[str, str]) -> tuple[float, list[str]]:
        return math.dist(_centre(some[pair[0]]), _centre(others[pair[1]])), sorted(pair)

    pairs = {*held(some, others), *((one, other) for other, one in held(others, some))}
    return sorted(sorted(pairs), key=distance)


def pairs_on_one_insect(
    some: Mapping[str, Box], others: Mapping[str, Box], clicks: Container[str]
) -> Iterator[tuple[str, str]]:
    """No region is in two pairs, so two clicks in one box still stand for two insects."""
    taken: set[str] = set()
    for pair in nearest_on_one_insect(some, others, clicks):
        if taken.isdisjoint(pair):
            taken.update(pair)
            yield pair


def _on_each(boxes: Sequence[Box], others: Sequence[Box | Point]) -> Iterator[Iterator[int]]:
    """For each box, the positions of the others that are on its insect."""
    placed = sorted((*_centre(other), position) for position, other in enumerate(others))
    xs = [x for x, _, _ in placed]

    def on(box: Box) -> Iterator[int]:
        for _, y, position in placed[bisect_left(xs, box.x0) : bisect_right(xs, box.x1)]:
            if box.y0 <= y <= box.y1 and _is_same(box, others[position]):
                yield position

    return map(on, boxes)


def _is_same(box: Box, other: Box | Point) -> bool:
    """The other's centre is known to be in the box."""
    x, y = _centre(box)
    if isinstance(other, Point):
        return max(abs(other.x - x) / box.width, abs(other.y - y) / box.height) <= _REACH_OF_A_CLICK
    smaller, larger = sorted(one.width * one.height for one in (box, other))
    holds_centre = other.x0 <= x <= other.x1 and other.y0 <= y <= other.y1
    return holds_centre and smaller >= _LEAST_SHARE_OF_AREA * larger


def _centre(place: Box | Point) -> Corner:
    if isinstance(place, Point):
        return place.x, place.y
    return (place.x0 + place.x1) / 2, (place.y0 + place.y1) / 2
