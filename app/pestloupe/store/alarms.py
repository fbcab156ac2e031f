"""A watch state as the search table holds it: a number that sorts the most alarming first."""

from pestloupe.domain.records_rules import ALARM_ORDER
from pestloupe.domain.watch import WatchState


def alarm_of(state: WatchState | None) -> int:
    """A find that nothing has judged yet comes after `maybe`."""
    return 3 if state is None else 2 * ALARM_ORDER.index(state)


def state_of(alarm: int) -> WatchState | None:
    return None if alarm % 2 else ALARM_ORDER[alarm // 2]
