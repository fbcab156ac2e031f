"""A list model that holds ids, and reads the rows that are looked at a page at a time."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QListView

from pestloupe.gui.operations import Operations
from pestloupe.gui.theme import set_style
from pestloupe.gui.widgets.drawing import Index
from pestloupe.gui.widgets.text import tooltip

Item = TypeVar("Item")
_PAGE = 40
_MOST_KEPT = 600
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class LazyList(QStandardItemModel, Generic[Item]):
    """`read` runs on a worker. `describe` gives a row's tooltip and what a screen reader says.

    Qt holds no items, only their count, which a view asks for twice for every row.
    """

    updated = Signal()
    """Connect it to the viewport's `update`: `dataChanged` would have every row measured."""

    def __init__(
        self,
        parent: QObject,
        operations: Operations,
        read: Callable[[list[str]], Mapping[str, Item]],
        describe: Callable[[Item], str],
    ) -> None:
        super().__init__(0, 1, parent)
        self.ids: list[str] = []
        self._operations = operations
        self._read = read
        self._describe = describe
        self._items: OrderedDict[str, Item] = OrderedDict()
        self._fresh: set[str] = set()
        self._wanted: dict[str, None] = {}
        self._is_reading = False

    def set_ids(self, ids: Sequence[str]) -> None:
        """Rows that only join at the end leave the view's selection and position alone."""
        known = len(self.ids)
        if not known or list(ids[:known]) != self.ids:
            self.clear()
            self.setColumnCount(1)
        self.ids = list(ids)
        self.setRowCount(len(ids))

    def row_of(self, item_id: str | None) -> int | None:
        return self.ids.index(item_id) if item_id and item_id in self.ids else None

    def item(self, row: int) -> Item | None:  # type: ignore[override]
        """None until it has been read. An outdated row stays until its successor comes."""
        item_id = self.ids[row]
        if item_id not in self._fresh:
            start = row - row % _PAGE
            self._wanted.update(dict.fromkeys(self.ids[start : start + _PAGE]))
            self._read_wanted()
        if item_id in self._items:
            self._items.move_to_end(item_id)
        return self._items.get(item_id)

    def refresh(self, ids: Iterable[str] | None = None) -> None:
        """Read these again, or all, when they are next looked at."""
        before = len(self._fresh)
        self._fresh = set() if ids is None else self._fresh.difference(ids)
        if len(self._fresh) < before:
            self.updated.emit()

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        item = self.item(index.row())
        text = "" if item is None else self._describe(item)
        return tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text

    def _read_wanted(self) -> None:
        if self._is_reading:
            return
        # The pages asked for last are the ones in view.
        ids = [one for one in self._wanted if one not in self._fresh][-4 * _PAGE :]
        self._wanted.clear()
        if ids:
            self._is_reading = True
            self._fresh.update(ids)
            self._operations.run(lambda: self._read(ids), self._keep, failed=self._fail, owner=self)

    def _keep(self, items: Mapping[str, Item]) -> None:
        self._is_reading = False
        for item_id, item in items.items():
            self._items[item_id] = item
            self._items.move_to_end(item_id)
        while len(self._items) > _MOST_KEPT:
            self._fresh.discard(self._items.popitem(last=False)[0])
        self._read_wanted()
        self.updated.emit()

    def _fail(self, message: str) -> None:
        self._is_reading = False
        self._operations.failed.emit(message)


def lazy_view(model: LazyList[Item], name: str) -> QListView:
    """A frameless list whose rows are all one size, so that none is read just to be measured."""
    view = QListView()
    view.setAccessibleName(name)
    set_style(view, role="flat")
    view.setUniformItemSizes(True)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setModel(model)
    model.updated.connect(view.viewport().update)
    return view
