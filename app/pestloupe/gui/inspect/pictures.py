"""Screen-sized pictures of the open photo and its neighbours."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pestloupe.domain.records import Evidence
from pestloupe.gui.images import Picture, load_evidence
from pestloupe.gui.operations import Lane, Operations


class Pictures(QObject):
    """Keeps only what was last asked for, so memory stays flat over any number of photos."""

    ready = Signal()

    def __init__(self, operations: Operations, parent: QObject) -> None:
        super().__init__(parent)
        self._operations = operations
        self._wanted: dict[Path, Picture | str | None] = {}

    def get(self, evidence: Evidence) -> Picture | str | None:
        """The picture, or why it cannot be read, or None while it is being decoded."""
        return self._wanted.get(evidence.path)

    def want(self, photos: Sequence[Evidence], side: int) -> None:
        """The most urgent first."""
        by_path = {photo.path: photo for photo in photos}
        for path in self._wanted.keys() - by_path.keys():
            self._operations.cancel((self, path))
            del self._wanted[path]
        for path, photo in by_path.items():
            if path not in self._wanted:
                self._wanted[path] = None
                self._operations.run(
                    partial(load_evidence, photo, side),
                    partial(self._keep, path),
                    failed=partial(self._keep, path),
                    lane=Lane.PHOTO,
                    key=(self, path),
                )

    def forget_failures(self) -> None:
        self._wanted = {path: one for path, one in self._wanted.items() if not isinstance(one, str)}

    def _keep(self, path: Path, result: Picture | str) -> None:
        self._wanted[path] = result
        self.ready.emit()
