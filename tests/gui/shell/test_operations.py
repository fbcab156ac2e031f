import itertools
import os
import sys
import threading
import types

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from pestloupe.domain.errors import PestloupeError
from pestloupe.gui import operations as running
from pestloupe.gui.operations import Lane
from pestloupe.workflows import priority
from tests.gui.driver import wait_until


def refuse() -> None:
    raise PestloupeError("The disk is full.")


def test_work_runs_on_a_worker_and_its_result_comes_back(operations):
    threads = []
    operations.run(
        threading.current_thread,
        lambda worker: threads.extend([worker, threading.current_thread()]),
    )
    wait_until(lambda: threads)
    assert threads[0] is not threading.main_thread()
    assert threads[1] is threading.main_thread()


def test_results_come_back_however_long_the_window_is_kept_from_running(operations, monkeypatch):
    seconds, results = itertools.count(), []
    monkeypatch.setattr(running, "time", types.SimpleNamespace(monotonic=lambda: next(seconds)))
    for number in range(3):
        operations.call_soon(lambda number=number: results.append(number))
    wait_until(lambda: results == [0, 1, 2])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere threads share one priority")
def test_drawing_and_sound_come_before_queries_and_those_before_jobs(operations, monkeypatch):
    own, niceness = os.nice(0), {}
    if own > 10:
        pytest.skip("there is no room for lower priorities")
    monkeypatch.setattr(priority, "_has_window", True)
    for lane in (Lane.SPEAKER, Lane.READ, Lane.JOB):
        operations.run(lambda lane=lane: niceness.update({lane: os.nice(0)}), lane=lane)
    wait_until(lambda: operations.is_idle)
    assert own == os.nice(0) == niceness[Lane.SPEAKER] < niceness[Lane.READ] < niceness[Lane.JOB]
    policies = []
    operations.run(lambda: os.sched_getscheduler(0), policies.append, lane=Lane.JOB)
    wait_until(lambda: policies)
    assert policies == [os.SCHED_BATCH]


def test_a_newer_operation_with_the_key_drops_the_older_result(operations):
    results, started, gate = [], threading.Event(), threading.Event()
    operations.run(lambda: (started.set(), gate.wait(), "old")[2], results.append, key="k")
    started.wait()
    operations.run(lambda: "new", results.append, key="k")
    wait_until(lambda: results)
    gate.set()
    wait_until(lambda: operations.is_idle)
    assert results == ["new"]


def test_a_deleted_owner_gets_no_result(operations):
    owner, results = QObject(), []
    operations.run(lambda: 1, results.append, owner=owner)
    delete(owner)
    wait_until(lambda: operations.is_idle)
    assert results == []


def test_writes_keep_their_order_and_outlive_closing(operations):
    written = []
    for number in range(200):
        operations.write(lambda number=number: written.append(number))
    operations.close()
    assert written == list(range(200))


def test_errors_go_to_their_place_and_a_failed_write_is_never_dropped(operations):
    here, anywhere = [], []
    operations.failed.connect(anywhere.append)
    operations.run(refuse, failed=here.append, lane=Lane.MODEL)
    operations.run(lambda: 1 / 0, failed=here.append, lane=Lane.MODEL)
    operations.write(refuse, failed=here.append).cancel()
    assert not operations.finish_writes()
    wait_until(lambda: operations.is_idle)
    assert here == ["The disk is full.", "Unexpected error (ZeroDivisionError): division by zero"]
    assert anywhere == ["The disk is full."]


def test_the_status_bar_shows_a_job_and_stops_it(launch):
    driver, calls = launch(), []

    def endless(progress) -> None:
        while True:
            progress(3, 10)
            threading.Event().wait(0.01)

    driver.shell.operations.run_job(
        endless, calls.append, title="Copying", ended=lambda: calls.append("ended")
    )
    wait_until(lambda: driver.shell.status.job_title.text() == "Copying: 30%")
    driver.shell.operations.jobs[-1].counts_files = True
    wait_until(lambda: driver.shell.status.job_title.text() == "Copying: 3 of 10")
    driver.press("Ctrl+Q", settle=False)
    assert driver.window.banner.message.text() == "Still running: Copying."
    driver.click(driver.shell.status.stop_button)
    assert calls == ["ended"]
    assert not driver.shell.status.job_title.isVisible()
