"""Checking what a person or a table gives for a record's fields."""

import datetime as dt
import hashlib
import secrets
import unicodedata
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial
from typing import Any

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.records import Condition, Pathway, Priority
from pestloupe.domain.records_text import field_title
from pestloupe.domain.taxonomy import Stage
from pestloupe.domain.text import tr

LONGEST_TEXT = 20_000
LARGEST_COUNT = 10**15
# Without I, L, O and U, which are misread or misheard.
_REFERENCE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


class FieldError(PestloupeError):
    """A value was refused. `field` lets a form show the message in place."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"{field_title(field)}: {cause}")
        self.field = field


def new_reference(year: int, number: int) -> str:
    """The random ending keeps two stations apart, even if one began as a copy of the other."""
    ending = "".join(secrets.choice(_REFERENCE_ALPHABET) for _ in range(5))
    return f"{year}-{number:03}-{ending}"


def reference_apart(reference: str, case_id: str) -> str:
    """For a reference that two stations typed. The ending is the same wherever it is worked out."""
    digest = hashlib.sha256(case_id.encode()).digest()
    ending = "".join(_REFERENCE_ALPHABET[byte % len(_REFERENCE_ALPHABET)] for byte in digest[:5])
    return f"{reference}-{ending}"


def storable(text: str) -> str:
    """One spelling for accented letters, and nothing that UTF-8 or SQLite can't hold."""
    return unicodedata.normalize("NFC", text).replace("\0", "").encode(errors="replace").decode()


def folded(text: str) -> str:
    """For matching without regard to case, accents or character width."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", storable(text)).casefold()
    return "".join(part for part in parts if not unicodedata.combining(part))


def _text(value: object) -> str:
    text = "" if value is None else str(value).strip()
    if len(text) > LONGEST_TEXT:
        raise ValueError(tr("keep it under {limit:,} characters.").format(limit=LONGEST_TEXT))
    return storable(text)


def _count(value: object) -> int | None:
    text = _text(value)
    if text and not (text.isdecimal() and len(text) < 20 and int(text) <= LARGEST_COUNT):
        raise ValueError(tr("“{value}” is not a whole number of units.").format(value=text))
    return int(text) if text else None


def _date(value: object) -> str:
    try:
        return dt.datetime.fromisoformat(_text(value)).date().isoformat()
    except ValueError:
        message = tr("“{value}” is not a date. Write it as year-month-day.")
        raise ValueError(message.format(value=value)) from None


def _choice(choices: type[StrEnum], default: StrEnum | None, value: object) -> StrEnum | None:
    text = "-".join(_text(value).lower().split())
    if text and text not in list(choices):
        message = tr("“{value}” is not one of {choices}.")
        raise ValueError(message.format(value=value, choices=", ".join(choices)))
    return choices(text) if text else default


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"expected True or False, not {value!r}")
    return value


Checks = Mapping[str, Callable[[object], object]]

CASE_FIELDS: Checks = {
    "reference": _text,
    "date": _date,
    "inspector": _text,
    "place": _text,
    "priority": partial(_choice, Priority, Priority.ROUTINE),
    "pathway": partial(_choice, Pathway, None),
    "commodity": _text,
    "origin": _text,
    "consignment_number": _text,
    "certificate_number": _text,
    "lot_size": _count,
    "sample_size": _count,
    "notes": _text,
    "action_taken": _text,
}
FIND_FIELDS: Checks = {
    "stage": partial(_choice, Stage, None),
    "condition": partial(_choice, Condition, None),
    "count": _count,
    "specimen": _text,
    "referred": _switch,
    "notes": _text,
    "left_out": _switch,
}


def checked(values: Mapping[str, object], checks: Checks) -> dict[str, Any]:
    """The values as they are stored. Each may come as its own type or as text."""
    result = {}
    for field, value in values.items():
        try:
            result[field] = checks[field](value)
        except ValueError as error:
            raise FieldError(field, str(error)) from error
    return result
