"""The pieces that a report is made of. They say what is on the page, not how it looks."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Literal["plain", "italic", "strong", "quiet", "alarm", "caution", "code"] = "plain"


Line = list[Span]
Text = list[Line]


def lines(*parts: str | Span | Line | None) -> Text:
    """One line for each part that isn't empty."""
    spans = (Span(part) if isinstance(part, str) else part for part in parts if part)
    wrapped = ([part] if isinstance(part, Span) else part for part in spans)
    return [line for line in wrapped if any(span.text for span in line)]


@dataclass(frozen=True, slots=True)
class Heading:
    text: Line
    level: int = 1


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text


@dataclass(frozen=True, slots=True)
class Notice:
    text: Text
    alarming: bool


@dataclass(frozen=True, slots=True)
class Field:
    title: str
    value: Text
    wide: bool = False


@dataclass(frozen=True, slots=True)
class Fields:
    fields: list[Field]


@dataclass(frozen=True, slots=True)
class Table:
    titles: list[str]
    shares: list[float]
    """Of the page's width, in proportion."""
    rows: list[list[Text]]


@dataclass(frozen=True, slots=True)
class Outline:
    text: str
    fractions: tuple[float, float, float, float]
    """Left, top, right and bottom."""
    dashed: bool = False
    alarming: bool = False
    """These two are for the many outlines of a count, which have no text."""


@dataclass(frozen=True, slots=True)
class Picture:
    file: str
    """A JPEG in the folder that the report is typeset in."""
    width: int
    height: int
    caption: str
    outlines: tuple[Outline, ...] = ()


@dataclass(frozen=True, slots=True)
class Pictures:
    pictures: list[Picture]
    wide: bool = False
    """Each is as wide as the page."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Plot:
    """Places are fractions of its width and height, from the lower left."""

    title: str
    runs: list[list[tuple[float, float]]]
    """The line, broken at each gap."""
    levels: list[tuple[float, str]]
    limit: float | None
    marks: list[tuple[float, str]]
    ends: list[str]
    """Under its two ends, if any."""


@dataclass(frozen=True, slots=True)
class Signatures:
    statement: Text
    rows: list[list[str]]


@dataclass(frozen=True, slots=True)
class Section:
    """Kept on one page, unless it is long."""

    blocks: list["Block"]


Block = Heading | Paragraph | Notice | Fields | Table | Pictures | Plot | Signatures | Section


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    title: str
    reference: str
    author: str
    preliminary: bool
    mark: str
    """On every page."""
    footer: str
    page_text: str
    """With `{page}` and `{pages}` left to fill in."""
    blocks: list[Block]
