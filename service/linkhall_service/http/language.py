"""The query `lang`. It is read before a route is chosen, so that every error is in its language."""

import asyncio

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import Language, either, say
from linkhall_service.http.decoding import LONGEST_QUERY, query_fields
from linkhall_service.languages import Languages


async def language_of(query: bytes, languages: Languages) -> Language | None:
    if len(query) > LONGEST_QUERY:  # the route refuses it
        return None
    code = query_fields(query).get("lang")
    if code is None:
        return None
    if code not in languages.codes:
        detail = say("lang must be {languages}.", languages=either(languages.codes))
        raise Refusal("invalid", detail, reason="no_such_language")
    return languages.if_loaded(code) or await asyncio.to_thread(languages.load, code)
