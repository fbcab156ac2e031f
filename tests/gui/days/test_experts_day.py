"""A backlog named by keyboard, two taxa taught and a rollback. All suggestions are simulated."""

from pestloupe.domain.suggestion import Verdict
from pestloupe.workflows.packs import active_version
from pestloupe.workflows.station import Station
from tests.gui.driver import visible_text, wait_until
from tests.gui.reviewer import LANTERNFLY, Reviewer, add_suggested, simulate_looks
from tests.made_up_packs import BUNDLED_VERSION
from tests.stations import EXPERT, INSPECTOR, NOT_LISTED

NEW = {"Bactrocera nova": "bactrocera-nova", "Vespa nova": "vespa-nova"}


def test_a_backlog_is_named_two_taxa_are_taught_and_the_model_is_rolled_back(
    launch, workspace, is_full_day
):
    backlog = 490 if is_full_day else 20
    with Station(workspace) as station:
        station.set_user(INSPECTOR)
        strangers = add_suggested(station, [LANTERNFLY] * 10, verdict=Verdict.UNKNOWN)
        known = add_suggested(station, [NOT_LISTED] * backlog)
        simulate_looks(station, strangers[:5], strangers[5:], known)
    driver = launch()
    station = driver.station
    for key in ("Ctrl+U", "Ctrl+A"):
        driver.press(key)
    driver.type(EXPERT.name)
    for key in ("Tab", "Down", "Return"):
        driver.press(key)
    assert station.user == EXPERT

    expert = Reviewer(driver)
    for name in NEW:
        expert.press(*["Shift+Right"] * 4, "R")
        expert.answer_dialog(name)
        expert.answer_dialog()
    assert expert.names(strangers) == [label for label in NEW.values() for _ in range(5)]
    expert.press("Return", "U", "Ctrl+Z", *["Return"] * (backlog - 19))
    expert.press("F5", "Ctrl+A", "Return", "F5")
    assert expert.names(known) == [NOT_LISTED] * backlog and not expert.sitting.ids

    driver.press("Ctrl+3")
    teach = driver.screen("teach")
    assert teach.title.text() == f"{backlog + 10} examples to teach"
    driver.press("T", settle=False)
    wait_until(lambda: teach.candidate)
    driver.press("Escape")
    proof = {name: (old, new) for name, _, old, new, _ in teach.proof_page.by_label.rows}
    for name in NEW:
        assert proof[name] == ("Does not know it", "5 of 5 right: 100% (57% to 100%)")
    assert active_version(station) == BUNDLED_VERSION
    driver.press("Ctrl+Return")
    assert active_version(station) != BUNDLED_VERSION

    driver.press("Ctrl+4")
    assert "Grew from Identifier 1" in visible_text(driver.screen("models"))
    driver.press("Ctrl+Backspace")
    assert active_version(station) == BUNDLED_VERSION
    assert expert.names(known) == [NOT_LISTED] * backlog
