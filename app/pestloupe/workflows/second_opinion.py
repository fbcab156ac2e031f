"""What another network makes of a photo. It changes no verdict, and nothing of it is stored."""

from collections.abc import Sequence

from pestloupe.domain.progress import Pause, no_pause
from pestloupe.domain.records import Find, Name
from pestloupe.domain.records_rules import conflict
from pestloupe.domain.suggestion import Suggestion, Verdict
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.inference.looks import to_features
from pestloupe.media.files import FileError
from pestloupe.workflows.diagnose import Diagnoser, diagnoser_of
from pestloupe.workflows.features import read_features, write_features
from pestloupe.workflows.finds import get_finds
from pestloupe.workflows.packs import BUNDLED, PHOTO, SECOND_OPINION, active_version
from pestloupe.workflows.parallel import in_parallel
from pestloupe.workflows.station import Station

_MOST_ASKED_AT_ONCE = 200


def second_diagnoser(station: Station, *, threads: int = 0) -> Diagnoser:
    """Where the bundled second opinion is itself active, or taught on, the identifier gives it."""
    is_swapped = active_version(station).partition(".")[0] == SECOND_OPINION
    return diagnoser_of(station, BUNDLED[PHOTO] if is_swapped else SECOND_OPINION, threads=threads)


def disagree(
    first: Suggestion, second: Suggestion, second_labels: Sequence[str], taxonomy: Taxonomy
) -> bool:
    """Both have `identified` it, differently.

    A group doesn't contradict its member, and a model that lacks a taught label has no say on it.
    """
    if not first.verdict is second.verdict is Verdict.IDENTIFIED:
        return False
    ours, theirs = (taxonomy.current_id(one.candidates[0].label) for one in (first, second))
    return ours in second_labels and conflict(Name(label=ours), Name(label=theirs), taxonomy)


def contested_finds(station: Station, pause: Pause = no_pause) -> list[str]:
    """Unconfirmed photo finds on which the two disagree, the newest first.

    Each call asks about a few more of those that the second model has not seen.
    """
    first, second = active_version(station), second_diagnoser(station, threads=1)
    # In the index, a certainty from 4 to 5 is `identified`.
    ids = station.database.column(
        """SELECT id FROM find_index WHERE model = ? AND status != 'confirmed'
        AND certainty BETWEEN 4 AND 5 ORDER BY clock DESC, id""",
        [first],
    )
    features = read_features(station, second.feature_version, ids)
    unseen = get_finds(station, [one for one in ids if one not in features][:_MOST_ASKED_AT_ONCE])

    def features_of(find: Find) -> bytes | None:
        try:
            return to_features(second.loaded.embedder.look(find.evidence.path, find.box).embedding)
        except FileError:
            return None  # `check` reports it.

    new: dict[str, bytes] = {}
    try:
        for find, content in zip(unseen, in_parallel(features_of, unseen), strict=True):
            new |= {find.id: content} if content else {}
            pause()
    finally:
        write_features(station, second.feature_version, new)
    features |= new
    return [
        find.id
        for find in get_finds(station, (one for one in ids if one in features))
        if find.suggestion
        and disagree(
            find.suggestion, second.suggest(features[find.id]), second.labels, station.taxonomy
        )
    ]
