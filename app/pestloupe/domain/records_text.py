"""The words for the records' choices, the same on screen and in reports."""

from functools import lru_cache

from pestloupe.domain.activity import Activity
from pestloupe.domain.records import (
    Basis,
    Condition,
    Evidence,
    Name,
    Pathway,
    Priority,
    Role,
    Status,
)
from pestloupe.domain.regions import SOUND, Span
from pestloupe.domain.taxonomy import NO_INSECT, Taxonomy
from pestloupe.domain.text import Language, language, tr

_Choice = Role | Priority | Pathway | Basis | Condition | Status


def choice_name(choice: _Choice) -> str:
    return _choice_names(language())[choice]


@lru_cache(maxsize=4)
def _choice_names(_: Language) -> dict[_Choice, str]:
    """Cached, since a grid asks for each of its tiles."""
    return {
        Role.INSPECTOR: tr("Inspector"),
        Role.EXPERT: tr("Expert"),
        Priority.ROUTINE: tr("Routine"),
        Priority.URGENT: tr("Urgent"),
        Pathway.CARGO: tr("Cargo"),
        Pathway.BAGGAGE: tr("Baggage"),
        Pathway.MAIL: tr("Mail"),
        Pathway.FIELD_SURVEY: tr("Field survey"),
        Basis.PHOTO: tr("Photo"),
        Basis.RECORDING: tr("Recording"),
        Basis.MICROSCOPE: tr("Microscope"),
        Basis.MOLECULAR: tr("Molecular"),
        Condition.ALIVE: tr("Alive"),
        Condition.DEAD: tr("Dead"),
        Status.UNREVIEWED: tr("Unreviewed"),
        Status.TENTATIVE: tr("Tentative"),
        Status.CONFIRMED: tr("Confirmed"),
    }


def playing_time_text(seconds: float) -> str:
    """Rounded down: it says how long somebody listened."""
    if seconds < 10:
        return tr("{seconds:g} s").format(
            seconds=int(seconds * 10 + 1e-6) / 10 or round(seconds, 3)
        )
    minutes, rest = divmod(int(seconds + 1e-6), 60)
    if minutes < 2:
        return tr("{seconds:g} s").format(seconds=60 * minutes + rest)
    if minutes < 120:
        return tr("{minutes} min").format(minutes=minutes)
    return tr("{hours} h {minutes} min").format(hours=minutes // 60, minutes=minutes % 60)


def extent_text(evidence: Evidence) -> str:
    if evidence.media == SOUND:
        text = tr("{seconds:.2f} s at {rate:,} Hz, channels: {channels}")
        return text.format(seconds=evidence.seconds, rate=evidence.rate, channels=evidence.channels)
    return tr("{width} by {height} pixels").format(width=evidence.width, height=evidence.height)


def span_text(span: Span) -> str:
    text = tr("{start:.2f} to {end:.2f} s").format(start=span.start, end=span.end)
    if span.high is not None:
        return tr("{time}, {low:.0f} to {high:.0f} Hz").format(time=text, **span._asdict())
    return tr("{time}, above {low:.0f} Hz").format(time=text, low=span.low) if span.low else text


def activity_text(activity: Activity) -> str:
    text = tr("In {duration}: {impulses:.1f} impulses and {bursts:.1f} bursts a minute.")
    return text.format(
        duration=playing_time_text(activity.seconds),
        impulses=activity.impulses_a_minute,
        bursts=activity.bursts_a_minute,
    )


def label_text(label_id: str, taxonomy: Taxonomy, seconds: float) -> str:
    """As `Taxonomy.label_name`, for a find with this much sound."""
    if label_id == NO_INSECT and seconds:
        return tr("No activity heard in {duration}").format(duration=playing_time_text(seconds))
    return taxonomy.label_name(label_id)


def name_text(name: Name, taxonomy: Taxonomy) -> str:
    return taxonomy.label_name(name.id) if name.id else tr("Unknown")


def field_title(field: str) -> str:
    """The title of a field of `Case` or `FindDetails`."""
    return {
        "reference": tr("Reference"),
        "date": tr("Date"),
        "inspector": tr("Inspector"),
        "place": tr("Place"),
        "priority": tr("Priority"),
        "pathway": tr("Pathway"),
        "commodity": tr("Commodity or host"),
        "origin": tr("Origin"),
        "consignment_number": tr("Consignment number"),
        "certificate_number": tr("Certificate number"),
        "lot_size": tr("Lot size"),
        "sample_size": tr("Sample size"),
        "notes": tr("Notes"),
        "action_taken": tr("Action taken"),
        "stage": tr("Life stage"),
        "condition": tr("Alive or dead"),
        "count": tr("Count"),
        "specimen": tr("Specimen number"),
        "referred": tr("Referred to a laboratory"),
        "left_out": tr("Left out of teaching"),
    }[field]
