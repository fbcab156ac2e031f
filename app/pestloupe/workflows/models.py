"""A station's models: listing, activating and rolling back."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import local_number, tr
from pestloupe.domain.training import OldAgainstNew
from pestloupe.exchange.annotations.classes import INSECT
from pestloupe.inference.manifest import Manifest
from pestloupe.inference.pack import Pack, PackError
from pestloupe.inference.pack_checks import check_pack, try_pack
from pestloupe.workflows.models_names import names_of
from pestloupe.workflows.packs import BUNDLED, PHOTO, active_version, pack_folder, pack_folders
from pestloupe.workflows.station import Station
from pestloupe.workflows.taxa import add_taxa

_LABELS_NAMED = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Version:
    """Where the manifest can't be read, only `version` and `problem` say anything."""

    version: str
    title: str
    task: str | None = None
    author: str = ""
    created: dt.datetime | None = None
    base: str | None = None
    labels: tuple[str, ...] = ()
    examples: int = 0
    scores: Mapping[str, float] = field(default_factory=dict)
    active: bool = False
    bundled: bool = False
    problem: str | None = None


class WorseModelError(PestloupeError):
    """The user must insist."""


def list_models(station: Station, task: str | None = None) -> list[Version]:
    """The newest first and the bundled last. An active one that has gone is listed as damaged."""
    active = {active_version(station, one): one for one in BUNDLED}
    versions = [
        describe_model(station, name, active.get(name))
        for name in {**pack_folders(station), **active}
    ]
    versions.sort(key=lambda one: -one.created.timestamp() if one.created else 0)
    versions.sort(key=lambda one: (one.bundled, one.bundled and one.version != BUNDLED[PHOTO]))
    return [one for one in versions if task is None or one.task in (task, None)]


def score_title(key: str) -> str:
    titles = {
        "accuracy": tr("Accuracy"),
        "macro_f1": tr("Macro F1"),
        "held_out_accuracy": tr("Accuracy on unseen examples"),
        "bundled_accuracy": tr("Accuracy on bundled labels"),
        "leaf_miou": tr("mIoU of backdrop, leaf and damage"),
        "lesion_miou": tr("mIoU of lesions and the rest"),
        "damage_error": tr("Error of the damaged share"),
        "ap50": "AP50",
        "map": "mAP",
        "named_ap50": tr("AP50 with names"),
        "precision": tr("Precision"),
        "recall": tr("Recall"),
        "count_error": tr("Error of the count"),
    }
    return titles.get(key, key.replace("_", " ").capitalize())


def figure_rows(proof: OldAgainstNew) -> list[tuple[str, str, str, str]]:
    def cell(value: float | None) -> str:
        return "-" if value is None else local_number(value, ".1%")

    return [
        (score_title(one.key), cell(one.old), cell(one.new), local_number(one.count))
        for one in proof.figures
    ]


def model_card(station: Station, version: str) -> str:
    """Markdown that a stranger may have written."""
    return Pack(pack_folder(station, version)).card


def dropped_labels(station: Station, version: str) -> list[str]:
    """The names of what the active model of its task can recognise and this one can't."""
    return _dropped_by(station, Pack(pack_folder(station, version)).manifest)


def _dropped_by(station: Station, new: Manifest) -> list[str]:
    taxonomy = station.taxonomy
    old = manifest_of(station, active_version(station, new.task)) if new.task in BUNDLED else None
    known = set(map(taxonomy.current_id, old.labels if old else ()))
    # Whatever a finder calls its boxes, they are insects.
    dropped = known - {INSECT, *map(taxonomy.current_id, new.labels)}
    return sorted(map(taxonomy.label_name, dropped))


def dropping_concern(station: Station, new: Manifest) -> str | None:
    if not (dropped := _dropped_by(station, new)):
        return None
    names = "; ".join(dropped[:_LABELS_NAMED])
    if len(dropped) > _LABELS_NAMED:
        more = len(dropped) - _LABELS_NAMED
        names = tr("{names} and {count:,} more").format(names=names, count=more)
    message = tr("“{title}” can't recognise labels that the active model knows: {names}.")
    return message.format(title=new.title, names=names)


def training_concern(station: Station, version: str) -> str | None:
    manifest = Pack(pack_folder(station, version)).manifest
    if manifest.worse_than is None:
        return None
    message = tr("When it was trained, “{title}” did worse than “{old}”. Its card has the figures.")
    return message.format(title=manifest.title, old=manifest.worse_than)


def activate_model(station: Station, version: str, *, force: bool = False) -> Version:
    """Suggestions made so far keep the version that made them."""
    pack = _working_pack(station, version)
    concerns = dropping_concern(station, pack.manifest), training_concern(station, version)
    if any(concerns) and not force:
        raise WorseModelError(" ".join(filter(None, concerns)))
    return _put_in_force(station, pack, rolls_back=False)


def activate_trained(station: Station, version: str) -> Version:
    """Training has just tried and judged it, so only the saved copy's hashes are left to check."""
    pack = _opened(station, version)
    check_pack(pack)
    return _put_in_force(station, pack, rolls_back=False)


def earlier_versions(station: Station, task: str = PHOTO) -> list[str]:
    """Where one rollback after another leads."""
    line = [BUNDLED[task]]
    query = "SELECT model, rolls_back FROM activations WHERE task = ? ORDER BY clock, id"
    for model, rolls_back in station.database.rows(query, [task]):
        version = model or BUNDLED[task]
        while rolls_back and version in line and line[-1] != version:
            line.pop()
        if line[-1] != version:
            line.append(version)
    return [version for version in reversed(line) if version != line[-1]]


def roll_back(station: Station, task: str = PHOTO) -> Version:
    """To the model that was active before this one, passing over any that no longer works."""
    problems = []
    for version in earlier_versions(station, task):
        try:
            pack = _working_pack(station, version)
        except PestloupeError as error:
            problems.append(str(error))
        else:
            return _put_in_force(station, pack, rolls_back=True)
    raise PestloupeError(" ".join([tr("There is no earlier model to go back to."), *problems]))


def manifest_of(station: Station, version: str) -> Manifest | None:
    try:
        return Pack(pack_folder(station, version)).manifest
    except PestloupeError:
        return None


def _opened(station: Station, version: str) -> Pack:
    pack = Pack(pack_folder(station, version))
    # Suggestions are stored under the manifest's version, and looked for under the folder's.
    if pack.manifest.version != version:
        cause = tr("its folder was renamed. Call it “{version}” again.")
        raise PackError(pack.folder, cause.format(version=pack.manifest.version))
    return pack


def _working_pack(station: Station, version: str) -> Pack:
    pack = _opened(station, version)
    try_pack(pack)
    return pack


def _put_in_force(station: Station, pack: Pack, *, rolls_back: bool) -> Version:
    task, version = pack.manifest.task, pack.manifest.version
    with station.change(tr("Roll back") if rolls_back else tr("Activate a model")):
        names = names_of(pack, station.taxonomy)
        add_taxa(station, names.taxa, names.labels)
        model = None if version == BUNDLED[task] else version
        station.set_active_model(task, model, rolls_back=rolls_back)
    return _as_version(station, version)


def describe_model(station: Station, version: str, active_for: str | None = None) -> Version:
    problem = None
    try:
        check_pack(_opened(station, version))
    except PestloupeError as error:
        problem = str(error)
    return _as_version(station, version, active_for, problem)


def _as_version(
    station: Station, version: str, active_for: str | None = None, problem: str | None = None
) -> Version:
    folder, manifest = pack_folders(station).get(version), manifest_of(station, version)
    bundled = folder.parent != station.models_folder if folder else version in BUNDLED.values()
    if manifest is None:
        return Version(
            version=version,
            title=version,
            task=active_for,
            active=active_for is not None,
            bundled=bundled,
            problem=problem,
        )
    return Version(
        version=version,
        title=manifest.title,
        task=manifest.task,
        author=manifest.author,
        created=manifest.created,
        base=manifest.base,
        labels=manifest.labels,
        examples=manifest.examples,
        scores=manifest.scores,
        active=manifest.task in BUNDLED and active_version(station, manifest.task) == version,
        bundled=bundled,
        problem=problem,
    )
