"""Pan, zoom and drag with 200 regions on 5 megapixels, and with 2,000 on 50.

The real window runs off screen, on a simulated card. A frame is a mouse event and its paint.
"""

import math
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageDraw
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPointingDevice
from PySide6.QtWidgets import QApplication

from pestloupe.domain.outlines import Point, Polygon, Shape
from pestloupe.domain.regions import Box
from pestloupe.domain.suggestion import Candidate, Suggestion, Verdict
from pestloupe.gui.regions.canvas import Canvas
from pestloupe.workflows.background_diagnosis import store_suggestions
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.finds import finds_of_case
from pestloupe.workflows.packs import BUNDLED, PHOTO
from pestloupe.workflows.regions import add_regions
from pestloupe.workflows.regions_proposals import store_proposals
from pestloupe.workflows.station import Station
from tests.benchmarks import timing
from tests.benchmarks.table import WINDOW, Rows
from tests.benchmarks.window_session import Session, in_own_process

CELL_WIDTH, CELL_HEIGHT = 173, 144
GRIDS = ((16, 13), (50, 40))
FRAMES = 30
GOAL_SECONDS = 1 / 30
LEFT = Qt.MouseButton.LeftButton


def fill_workspace(folder: Path, columns: int, rows: int) -> None:
    """A tenth are points, 15% polygons of 24 corners and the rest suggested boxes, all named."""
    from tests.benchmarks.expert_help import simulate_features  # Not in the window's process.

    chance = random.Random(0)
    boxes = []
    for number in range(columns * rows):
        x = number % columns * CELL_WIDTH + chance.randrange(90)
        y = number // columns * CELL_HEIGHT + chance.randrange(60)
        boxes.append(Box(x, y, x + chance.randrange(30, 80), y + chance.randrange(30, 80)))
    chance.shuffle(boxes)
    card = Image.new("RGB", (columns * CELL_WIDTH, rows * CELL_HEIGHT), (240, 210, 20))
    for box in boxes:
        ImageDraw.Draw(card).ellipse(box, (40, 25, 15))
    card.save(folder / "card.jpg")
    tenth, quarter = len(boxes) // 10, len(boxes) // 4
    turns = [math.tau * step / 24 for step in range(24)]
    drawn: list[Shape] = [Point(box.x0 + 15, box.y0 + 15) for box in boxes[:tenth]]
    drawn += [
        Polygon.of(
            (x0 + (x1 - x0) * (1 + math.cos(turn)) / 2, y0 + (y1 - y0) * (1 + math.sin(turn)) / 2)
            for turn in turns
        )
        for x0, y0, x1, y1 in boxes[tenth:quarter]
    ]
    with Station(folder / "workspace") as station:
        [photo] = add_evidence(station, [folder / "card.jpg"])
        add_regions(station, photo.id, drawn)
        proposals = [(box, chance.uniform(0.5, 1)) for box in boxes[quarter:]]
        store_proposals(station, photo.id, proposals, model="simulated", threshold=0.5)
        # Made up, so that the identifier has nothing left to do in the background.
        labels = ("aglia-tau", "acari", "lantana", "aphididae")
        said = [
            Suggestion(BUNDLED[PHOTO], Verdict.IDENTIFIED, (Candidate(x, 0.9),)) for x in labels
        ]
        finds = finds_of_case(station, photo.case_id)
        store_suggestions(station, [(find, chance.choice(said)) for find in finds])
        simulate_features(station)


def send_mouse(canvas: Canvas, kind: QEvent.Type, place: QPointF, *, is_held: bool = True) -> None:
    none = Qt.MouseButton.NoButton
    button = none if kind == QEvent.Type.MouseMove else LEFT
    held, keys = LEFT if is_held else none, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(canvas, QMouseEvent(kind, place, place, button, held, keys))


def frame_seconds(name: str, canvas: Canvas, act: Callable[[int], object]) -> float:
    seconds = []
    for frame in range(FRAMES):
        start = time.perf_counter()
        act(frame)
        canvas.repaint()
        seconds.append(time.perf_counter() - start)
    frames = timing.Timing(tuple(seconds))
    timing.print_figure(name, frames)
    return frames.median


def drag_seconds(name: str, canvas: Canvas, start: QPointF) -> float:
    send_mouse(canvas, QEvent.Type.MouseButtonPress, start)
    step = QPointF(3, 2)
    seconds = frame_seconds(
        name, canvas, lambda n: send_mouse(canvas, QEvent.Type.MouseMove, start + step * (n + 2))
    )
    canvas.cancel_drag()
    send_mouse(canvas, QEvent.Type.MouseButtonRelease, start, is_held=False)
    return seconds


def pinch(canvas: Canvas, amount: float) -> None:
    place, kind = QPointF(canvas.rect().center()), Qt.NativeGestureType.ZoomNativeGesture
    device = QPointingDevice.primaryPointingDevice()
    event = QNativeGestureEvent(kind, device, 2, place, place, place, amount, QPointF())
    QApplication.sendEvent(canvas, event)


def time_frames(session: Session, screen) -> Iterator[float]:
    canvas, selection = screen.stage.photo, screen.regions.selection
    centre = QPointF(canvas.rect().center())

    def hover(frame: int) -> None:
        send_mouse(canvas, QEvent.Type.MouseMove, centre + QPointF(frame * 5, 0), is_held=False)

    yield frame_seconds("Point at regions, all in view", canvas, hover)
    yield drag_seconds("Draw a box, all in view", canvas, centre)
    yield frame_seconds("Zoom in from all in view", canvas, lambda _: pinch(canvas, 0.06))
    for times in (1.5, 4, 8):
        canvas.fit()
        pinch(canvas, times - 1)
        session.until(lambda: canvas.detail)
        session.rest()
        in_view = sum(canvas.visible_rect().intersects(one.rect) for one in canvas.figures)
        yield drag_seconds(f"Pan, {in_view:,} in view", canvas, centre)
    screen.commands["tones"].setChecked(True)
    screen.regions.tones.contrast.setValue(40)
    yield drag_seconds("The same with more contrast", canvas, centre)
    screen.commands["tones"].setChecked(False)
    canvas.fit()
    boxes = [one for one in canvas.figures if one.style.is_suggested]
    inner = [x for x in canvas.figures if x.rect.right() < 0.83 * canvas.photo_rect().width()]
    for name, figures in (("one region", boxes[:1]), (f"{len(inner):,} regions", inner)):
        selection.select([one.id for one in figures])
        session.rest()
        grip = canvas.to_view(figures[0].rect).center()
        yield drag_seconds(f"Drag {name}, all in view", canvas, grip)
    selection.select([])
    session.rest()
    slider = screen.regions.count.threshold
    slider.setSliderDown(True)
    yield frame_seconds("Move the threshold", canvas, lambda frame: slider.setValue(80 - frame))


def measure(folder: Path) -> None:
    session = Session(folder / "workspace")
    session.until(lambda: session.window.shell)
    screen = session.open("inspect")
    canvas = screen.stage.photo
    session.until(lambda: canvas.picture and canvas.figures)
    session.until_diagnosed()
    size = canvas.picture.full_size
    megapixels = size.width() * size.height() / 1e6
    rows = Rows(WINDOW, f"{len(canvas.figures):,} regions, {megapixels:.0f} megapixels")
    slowest = max(time_frames(session, screen))
    rows.time("A frame of the slowest way to pan, zoom or drag", slowest, goal=GOAL_SECONDS)
    session.rest()
    with session.stalls(rows, "store a threshold, step, and accept all"):
        screen.regions.count.threshold.setSliderDown(False)
        for command in ("next-region", "keep-all"):
            session.rest()
            screen.commands[command].trigger()
    assert not screen.regions.sheet.drawing.tally.proposed
    session.window.close()


def main() -> None:
    timing.print_heading("Regions on a simulated card, 1920 by 1080")
    for grid in GRIDS:
        with tempfile.TemporaryDirectory() as scratch:
            fill_workspace(Path(scratch), *grid)
            in_own_process(measure, Path(scratch))


if __name__ == "__main__":
    main()
