"""The response for a file that is made while it is sent."""

from functools import partial
from typing import Any, TypeVar

from litestar.response.base import ASGIResponse

from linkhall_domain.refusals import Refusal
from linkhall_service.application.reading.exports import Body
from linkhall_service.http.responses import Encoded

T = TypeVar("T")


class Download(Encoded[T]):
    """A small file goes out whole, with its length, and a large one in chunks.

    Until the first part, an error gets its status. After it, an error cuts the reply short.
    Litestar's `Stream` would send the status first, and leaves its iterator open on a hang-up.
    """

    def __init__(self, body: Body, headers: dict[str, str]) -> None:
        super().__init__(b"", headers=headers)
        self._body = body

    def to_asgi_response(self, *args: Any, **kwargs: Any) -> Any:
        return partial(self._reply, super().to_asgi_response(*args, **kwargs))

    async def _reply(self, empty: ASGIResponse, scope: Any, receive: Any, send: Any) -> None:
        headers = [each for each in empty.encode_headers() if each[0] != b"content-length"]
        start = {"type": "http.response.start", "status": empty.status_code, "headers": headers}
        begun = False

        async def send_part(part: bytes, *, last: bool = False) -> None:
            nonlocal begun
            if not begun:
                begun = True
                if last:
                    headers.append((b"content-length", b"%d" % len(part)))
                await send(start)
            await send({"type": "http.response.body", "body": part, "more_body": not last})

        try:
            await send_part(await self._body(send_part), last=True)
        except Refusal as refusal:
            # A caller may leave once it has the headers, as HEAD does.
            if not (begun and refusal.reason == "closed_before_reply"):
                raise
