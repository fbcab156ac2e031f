"""`cases`, `finds` and `user`."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.unseen import diagnose_unseen
from pestloupe.cli.workspace import station_of
from pestloupe.domain.names import require_taxon
from pestloupe.domain.records import UNKNOWN, Find, Role, Status, User
from pestloupe.domain.records_rules import name_of_find
from pestloupe.domain.records_search import Extent, Filter, Order
from pestloupe.domain.records_text import field_title, name_text
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.domain.watch import WatchState
from pestloupe.workflows.cases import case_by_reference, get_cases
from pestloupe.workflows.counts import Measures, measures_of
from pestloupe.workflows.finds import get_finds
from pestloupe.workflows.search import case_summaries, search_cases, search_finds
from pestloupe.workflows.station import Station

_PAGE = 1000
_DAY = ["%Y-%m-%d"]

_Words = Annotated[list[str] | None, typer.Argument(help="Words that must all occur.")]
_Taxon = Annotated[
    str | None, typer.Option(metavar="NAME", help="This taxon, with its descendants.")
]
_From = Annotated[dt.datetime | None, typer.Option("--from", formats=_DAY, help="First case date.")]
_To = Annotated[dt.datetime | None, typer.Option("--to", formats=_DAY, help="Last case date.")]
_Origin = Annotated[str, typer.Option(metavar="TEXT", help="The case's origin.")]
_Statuses = Annotated[list[Status] | None, typer.Option("--status", help="May be repeated.")]
_Watch = Annotated[list[WatchState] | None, typer.Option("--watch", help="May be repeated.")]
_Disputed = Annotated[bool, typer.Option("--disputed", help="Only unsettled disagreements.")]
_Case = Annotated[str | None, typer.Option(metavar="REFERENCE", help="Only this case.")]
_Diagnose = Annotated[
    bool, typer.Option("--diagnose", help="First diagnose the finds that no model has seen.")
]
_Limit = Annotated[int | None, typer.Option(min=0, metavar="N", help="List at most this many.")]


def cases(
    ctx: typer.Context,
    words: _Words = None,
    taxon: _Taxon = None,
    date_from: _From = None,
    date_to: _To = None,
    origin: _Origin = "",
    statuses: _Statuses = None,
    watch_states: _Watch = None,
    disputed: _Disputed = False,
    case: _Case = None,
    limit: _Limit = None,
    diagnose: _Diagnose = False,
    as_json: JsonOption = False,
) -> None:
    """List cases, newest first. A case matches by itself or through one of its finds."""
    station, output = station_of(ctx), Output(as_json)
    wanted = _filter(ctx, station)
    diagnose_unseen(station, output, wanted, always=diagnose)
    summaries = case_summaries(station, search_cases(station, wanted)[:limit])
    if as_json:
        for summary in summaries:
            fields = asdict(summary)
            output.line(fields.pop("case") | fields, "")
        return output.finish()
    titles = map(field_title, ["reference", "date", "commodity", "origin"])
    rows = (
        [
            *(one.case.reference, one.case.date, one.case.commodity, one.case.origin),
            *(one.finds, one.confirmed, one.watch or ""),
        ]
        for one in summaries
    )
    output.table([*titles, tr("Finds"), tr("Confirmed"), tr("Watch list")], rows)
    return output.finish()


def finds(
    ctx: typer.Context,
    words: _Words = None,
    taxon: _Taxon = None,
    date_from: _From = None,
    date_to: _To = None,
    origin: _Origin = "",
    statuses: _Statuses = None,
    watch_states: _Watch = None,
    disputed: _Disputed = False,
    case: _Case = None,
    only: Annotated[
        Extent | None, typer.Option(help="Whole files, regions, or boxes not yet accepted.")
    ] = None,
    order: Annotated[Order, typer.Option(help="What comes first.")] = Order.NEWEST,
    limit: _Limit = None,
    diagnose: _Diagnose = False,
    as_json: JsonOption = False,
) -> None:
    """List finds, each with the name that stands or else the model's."""
    station, output = station_of(ctx), Output(as_json)
    wanted, is_ranked = _filter(ctx, station), order in (Order.LEAST_CERTAIN, Order.WATCH_FIRST)
    diagnose_unseen(station, output, wanted, always=diagnose or is_ranked)
    records = _find_records(station, search_finds(station, wanted, order)[:limit])
    if as_json:
        for record in records:
            output.line(record, "")
        return output.finish()
    columns = {
        "case": tr("Case"),
        "file": tr("File"),
        "name": tr("Name"),
        "status": tr("Status"),
        "watch": tr("Watch list"),
    }
    rows = [[*(record[key] or "" for key in columns), _measured_text(record)] for record in records]
    titles = [*columns.values(), *([tr("Measured")] if any(row[-1] for row in rows) else [])]
    output.table(titles, (row[: len(titles)] for row in rows))
    return output.finish()


def user(
    ctx: typer.Context,
    name: Annotated[str | None, typer.Argument(help="The name that signs your work.")] = None,
    role: Annotated[Role | None, typer.Option(help="An expert's names are confirmed.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show your name and role, or set them for every workspace."""
    station = station_of(ctx)
    if name is not None or role is not None:
        current = station.user
        station.set_user(User(current.name if name is None else name, role or current.role))
    Output(as_json).line(asdict(station.user), f"{station.user.name} ({station.user.role})")


def _filter(ctx: typer.Context, station: Station) -> Filter:
    """From the options that `cases` and `finds` share."""
    options = ctx.params
    return Filter(
        text=" ".join(options["words"] or ()),
        taxon=options["taxon"] and require_taxon(options["taxon"], station.taxonomy).id,
        date_from=options["date_from"] and options["date_from"].date(),
        date_to=options["date_to"] and options["date_to"].date(),
        origin=options["origin"],
        statuses=frozenset(map(Status, options["statuses"] or ())),
        watch_states=frozenset(map(WatchState, options["watch_states"] or ())),
        disputed=options["disputed"],
        extent=Extent(options["only"]) if options.get("only") else None,
        case_id=options["case"] and case_by_reference(station, options["case"]).id,
    )


def _find_records(station: Station, find_ids: list[str]) -> Iterator[dict[str, object]]:
    for start in range(0, len(find_ids), _PAGE):
        page, taxonomy = get_finds(station, find_ids[start : start + _PAGE]), station.taxonomy
        of_page = get_cases(station, {find.evidence.case_id for find in page})
        references = {case.id: case.reference for case in of_page}
        measures = measures_of(station, page)
        for find in page:
            record = _find_record(find, references.get(find.evidence.case_id), taxonomy)
            yield record | _measured(measures[find.id], taxonomy)


def _measured(measures: Measures, taxonomy: Taxonomy) -> dict[str, object]:
    rows = measures.tally.rows if measures.tally else ()
    counts = [
        {
            "name": row.name and name_text(row.name, taxonomy),
            **asdict(row.name or UNKNOWN),
            "count": row.total,
            "by_person": row.by_person,
            "by_model": row.by_model,
            "watch": row.watch,
        }
        for row in rows
    ]
    return {
        "counted": measures.count,
        "counted_unaccepted": measures.proposed,
        "counts": counts,
        "regions_watch": measures.tally and measures.tally.watch,
        "damage_percent": measures.damage_percent,
        "damage_checked_by": measures.damage_checked_by,
        "length_mm": measures.length_mm,
        "width_mm": measures.width_mm,
        "area_mm2": measures.area_mm2,
    }


def _measured_text(record: dict[str, object]) -> str:
    texts = {
        "proposed_by": tr("box not accepted"),
        "counted": tr("{counted:,} counted"),
        "regions_watch": tr("regions: {regions_watch}"),
        "damage_percent": tr("{damage_percent:.1f}% damaged"),
        "length_mm": tr("{length_mm:.3g} mm"),
    }
    return ", ".join(
        text.format(**record) for key, text in texts.items() if record[key] is not None
    )


def _find_record(find: Find, reference: str | None, taxonomy: Taxonomy) -> dict[str, object]:
    evidence, determination = find.evidence, find.determination
    name = name_of_find(find, taxonomy)
    return {
        "id": find.id,
        "case": reference,
        "file": evidence.name,
        "path": evidence.path,
        "sha256": evidence.sha256,
        "box": find.box,
        "proposed_by": find.proposed_by,
        "span": find.span and find.span._asdict(),
        "status": find.status,
        "disputed": find.disputed,
        "name": name and name_text(name, taxonomy),
        **asdict(name or UNKNOWN),
        "author": determination and determination.author,
        "verdict": find.suggestion and find.suggestion.verdict,
        "model": find.suggestion and find.suggestion.model,
        "watch": find.watch and find.watch.state,
        "taken_at": evidence.taken_at and evidence.taken_at.isoformat(),
        "latitude": evidence.latitude,
        "longitude": evidence.longitude,
        **asdict(find.details),
    }
