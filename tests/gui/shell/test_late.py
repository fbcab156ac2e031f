"""Parts of the window that come a moment after they are asked for."""

import gc
import subprocess
import sys
import threading
import types
import weakref

from PySide6.QtCore import QObject
from shiboken6 import delete

from pestloupe.gui import housekeeping, services
from pestloupe.gui.late import MOST_QT_CLASSES, in_steps, when_imported
from pestloupe.gui.operations import Lane
from pestloupe.gui.requests import Search
from pestloupe.workflows.finding import finder_for
from tests.gui.driver import wait_until

_COUNT_QT_CLASSES = """
import gc, importlib, pkgutil, shiboken6, pestloupe.gui.late
pestloupe.gui.late.make_room_for_qt_classes()
for module in pkgutil.walk_packages(pestloupe.gui.__path__, "pestloupe.gui."):
    importlib.import_module(module.name)
gc.collect()
print(sum(type(one) is type(shiboken6.Object) for one in gc.get_objects()))
"""


def test_the_room_made_for_qt_classes_holds_all_of_the_window():
    count = int(subprocess.check_output([sys.executable, "-c", _COUNT_QT_CLASSES]))
    assert MOST_QT_CLASSES // 2 < count < MOST_QT_CLASSES


def test_a_module_is_imported_on_a_worker_and_then_used_at_once(operations, tmp_path, monkeypatch):
    (tmp_path / "late_part.py").write_text("import threading\nBY = threading.current_thread()")
    monkeypatch.syspath_prepend(tmp_path)
    threads = []
    when_imported(operations, "late_part:BY", threads.append)
    wait_until(lambda: threads)
    when_imported(operations, "late_part:BY", threads.append)
    del sys.modules["late_part"]
    assert len(threads) == 2 and threads[0] is not threading.main_thread()


def test_steps_end_when_newer_ones_take_over_or_their_owner_goes(operations):
    done, owner, doomed = [], QObject(), QObject()

    def steps(name: str):
        yield None
        done.append(name)

    in_steps(operations, steps("older"), owner)
    in_steps(operations, steps("newer"), owner)
    in_steps(operations, steps("orphan"), doomed)
    delete(doomed)
    wait_until(lambda: operations.is_idle)
    assert done == ["newer"]


def test_keys_do_not_reach_the_old_screen_while_another_is_being_built(launch):
    driver, gate, new_cases = launch(), threading.Event(), []
    new_case = driver.screen("inspect").commands["new-case"]
    new_case.triggered.connect(lambda: new_cases.append(True))
    driver.window.operations.run(gate.wait, lane=Lane.CODE)
    try:
        driver.window.send(Search("mango"))
        driver.press(new_case.shortcut().toString(), settle=False)
    finally:
        gate.set()
    driver.settle()
    review = driver.window.built_screen("review")
    assert review.isVisible() and review.filters.text.text() == "mango" and not new_cases
    driver.press("Ctrl+1")
    driver.press(new_case.shortcut().toString())
    assert new_cases


def test_a_flood_of_results_is_delivered_in_order_with_other_events_between(operations, qapp):
    order = []
    for number in range(3):
        operations.call_soon(lambda n=number: (order.append(n), threading.Event().wait(0.01)))
    qapp.sendPostedEvents()
    assert order == [0]
    wait_until(lambda: operations.is_idle)
    assert order == [0, 1, 2]


def test_garbage_that_outlived_a_tick_is_collected_even_if_work_never_ends(qapp, monkeypatch):
    monkeypatch.setattr(housekeeping, "_MOST_BUSY_AT_REST", -1)
    monkeypatch.setattr(housekeeping, "_MOST_TICKS_WITHOUT_REST", 3)
    keeper = housekeeping.Housekeeping(qapp)
    try:
        keeper.timeout.emit()
        cycle = types.ModuleType("cycle")
        cycle.itself, watched = cycle, weakref.ref(cycle)
        keeper.timeout.emit()
        del cycle
        keeper.timeout.emit()
        assert watched() is not None
        keeper.timeout.emit()
        assert watched() is None
    finally:
        delete(keeper)
        gc.unfreeze()


def test_the_finder_is_let_go_a_while_after_the_last_job(launch, monkeypatch):
    monkeypatch.setattr(services, "_RELEASE_MILLISECONDS", 10)
    driver = launch()
    services.release_networks()  # An earlier test may still hold the one that is cached.
    finder = weakref.ref(finder_for(driver.station))
    assert finder() is finder_for(driver.station)
    driver.window.operations.run_job(lambda _: None, title="Finding insects")
    wait_until(lambda: finder() is None)
