"""What only shows once there are hundreds of finds and labels. Suggestions are simulated."""

from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.gui.teach.confusion import ConfusionMatrix
from pestloupe.workflows.review import Queue
from pestloupe.workflows.station import Station
from tests.gui.reviewer import Reviewer, add_suggested, simulate_looks
from tests.stations import EXPERT


def test_a_rows_mistakes_are_in_sight_among_hundreds_of_labels(qtbot):
    cells = {(f"label-{number:03}",) * 2: ["right"] for number in range(200)}
    cells["label-100", "label-199"] = ["wrong"]
    qtbot.addWidget(matrix := ConfusionMatrix())
    matrix.show_cells(cells, Taxonomy())
    model = matrix.counts
    assert [model.finds(model.index(0, column)) for column in (0, 1)] == [["right"], ["wrong"]]


def test_a_corrected_wing_stays_a_wing_and_the_models_queues_keep_no_old_count(launch, workspace):
    with Station(workspace) as station:
        station.set_user(EXPERT)
        finds = add_suggested(station, ["bactrocera-tryoni-wing"] * 2)
        simulate_looks(station, finds)
    expert = Reviewer(launch())
    expert.press("Alt+6", "Alt+1")
    assert expert.screen.browser.counts[Queue.LABEL_NEXT]

    expert.press("R")
    expert.answer_dialog("oriental fruit fly")

    assert expert.names(finds) == ["bactrocera-dorsalis-wing", None]
    assert Queue.LABEL_NEXT not in expert.screen.browser.counts
