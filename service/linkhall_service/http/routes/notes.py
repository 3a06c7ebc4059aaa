"""Story notes, transcripts and the report."""

import re
from datetime import UTC, tzinfo

from litestar import Controller, Response, get
from litestar.di import Provide

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.application.departure import Departure
from linkhall_service.application.reading import exports
from linkhall_service.application.services import Services
from linkhall_service.http.decoding import decode_query
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.injection import AnyRequest
from linkhall_service.http.dependencies.inputs import MatchQuery
from linkhall_service.http.download import Download
from linkhall_service.http.responses import Encoded, download_headers
from linkhall_service.notes import Format, Notes, Style
from linkhall_service.notes.zones import zone_named

# The page holds what players typed, so it may run nothing and load nothing.
_INERT = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
_REFUSED = re.compile(r";\s*q=0(\.0*)?\s*(;|$)")


class NotesQuery(MatchQuery, frozen=True):
    #: The kind of file. Left out, it is `json` if `Accept` names JSON alone.
    format: Format = "markdown"
    #: `manuscript` is a story alone, as a book has it. A transcript has only one style.
    style: Style = "session"
    mechanics: bool = True  #: False leaves the story alone, without cards and clocks.
    markup: bool = False  #: True leaves the passages' own Markdown live, in Markdown only.
    #: True makes `*this*`, `_this_` and `**this**` emphasis in a story. All else stays text.
    emphasis: bool = False
    #: The time zone of dates and times in Markdown and HTML, such as `Europe/Rome`. Else UTC.
    time_zone: str | None = None


class JsonNotesQuery(NotesQuery, frozen=True):
    format: Format = "json"


class ReportQuery(MatchQuery, frozen=True):
    time_zone: str | None = None  #: That of its times, such as `Europe/Rome`. Else UTC.


async def provide_notes_query(request: AnyRequest) -> NotesQuery:
    accept = ",".join(request.headers.getall("accept", []))
    kind = JsonNotesQuery if _names_json_alone(accept) else NotesQuery
    return decode_query(request.scope["query_string"], kind)


class NotesController(Controller):
    path = "/v1/matches/{id:str}/notes"
    tags = ("history",)
    dependencies = {"params": Provide(provide_notes_query)}

    @get(opt={"media_types": ("text/markdown", "text/html", "application/epub+zip")})
    async def get_notes(
        self,
        params: Injected[NotesQuery],
        match_id: Injected[str],
        credential: Injected[Credential | None],
        departure: Injected[Departure],
        services: Injected[Services],
    ) -> Encoded[Notes]:
        """Download the notes.

        For RISE these are the story notes, and for the other games a transcript. They show only
        what the caller may see, and are there at any moment.
        """
        file, body = await exports.notes(
            services,
            match_id,
            credential,
            format=params.format,
            style=params.style,
            mechanics=params.mechanics,
            markup=params.markup,
            emphasis=params.emphasis,
            zone=_zone(params.time_zone),
            lang=params.lang or "en",
            departure=departure,
        )
        disposition = "attachment" if params.format in ("markdown", "epub") else "inline"
        name = download_headers(file.filename, disposition, file.own_filename)
        headers = {**name, **_INERT, "content-type": file.media_type, "vary": "Accept"}
        return Download(body, headers)


class ReportController(Controller):
    path = "/v1/matches/{id:str}/report"
    tags = ("history",)

    @get(media_type="text/html")
    async def get_report(
        self,
        params: Injected[ReportQuery],
        match_id: Injected[str],
        credential: Injected[Credential | None],
        departure: Injected[Departure],
        services: Injected[Services],
    ) -> Response[bytes]:
        """Download the report.

        It is one page for whoever must judge the match, with no script. Before the end it holds
        only what a spectator may know, and no verdict.
        """
        zone, lang = _zone(params.time_zone), params.lang or "en"
        body = await exports.report(services, match_id, credential, zone, lang, departure)
        name = download_headers(f"report-{match_id}.html", "inline")
        return Download(body, {**name, **_INERT, "content-type": "text/html; charset=utf-8"})


def _zone(name: str | None) -> tzinfo:
    if name is None:
        return UTC
    if (zone := zone_named(name)) is not None:
        return zone
    detail = say("There is no such time zone. Name one as in Europe/Rome.")
    raise Refusal("invalid", detail, reason="no_such_time_zone")


def _names_json_alone(accept: str) -> bool:
    """Many HTTP libraries send `application/json, */*` unasked, and their users expect Markdown."""
    ranges = [part for part in accept.lower().split(",") if not _REFUSED.search(part)]
    named = {part.partition(";")[0].strip() for part in ranges}
    return named - {"", "application/problem+json"} == {"application/json"}
