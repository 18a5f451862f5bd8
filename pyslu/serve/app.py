"""The HTTP service: the native endpoints, Rasa's, and a health check."""

import json
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial
from http import HTTPStatus
from typing import Any
from zoneinfo import ZoneInfo

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pyslu.engine import Engine
from pyslu.errors import InputError
from pyslu.serve.rasa import rasa_reply
from pyslu.version import __version__

MAX_BODY_BYTES = 1 << 16
_PASSED_ON = ("user", "intents", "expect", "threshold", "previous", "context")
_OPTIONS = ("text", "now", "timezone", "explain", *_PASSED_ON)


async def _body(request: Request) -> dict[str, Any]:
    data = b""
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > MAX_BODY_BYTES:
                raise HTTPException(413, f"the body is larger than {MAX_BODY_BYTES} bytes")
        body = json.loads(data)
    except ValueError, RecursionError, ClientDisconnect:
        raise InputError("the body is not valid JSON") from None
    if not isinstance(body, dict) or "text" not in body:
        raise InputError('the body must be a JSON object with a "text"')
    return body


def _clock(now: Any, zone: Any) -> datetime | None:
    try:
        moment = None if now is None else datetime.fromisoformat(now)
        if zone is None:
            return moment
        if moment and not moment.tzinfo:
            return moment.replace(tzinfo=ZoneInfo(zone))
        return (moment or datetime.now()).astimezone(ZoneInfo(zone))
    except ValueError, TypeError, KeyError, OSError, OverflowError:
        raise InputError(
            '"now" must be an ISO 8601 time, and "timezone" a name such as Europe/Paris'
        ) from None


def _error(status: int, message: str) -> Response:
    reason = HTTPStatus(status).phrase.replace(" ", "")
    fields = {
        "version": __version__,
        "status": "failure",
        "reason": reason,
        "message": message,
        "code": status,
    }
    return Response(json.dumps(fields), status, media_type="application/json")


def create_app(engine: Engine) -> Starlette:
    """A parse is far shorter than a hop to a worker thread, so handlers run on the event loop."""
    info = engine.info

    async def native(request: Request, all_commands: bool) -> Response:
        body = await _body(request)
        if unknown := body.keys() - _OPTIONS:
            raise InputError(
                f'unknown field "{min(unknown)}"; the fields are {", ".join(_OPTIONS)}'
            )
        now = _clock(body.get("now"), body.get("timezone"))
        options = {key: body.get(key) for key in _PASSED_ON}
        if body.get("explain"):
            if all_commands:
                raise InputError('"explain" is about the first command, and so only for /parse')
            return JSONResponse(engine.explain(body["text"], now=now, **options).to_dict())
        # In a list of one, so that a list which the client gave as `user` is refused.
        options["user"] = [options["user"]]
        line = engine.parse_to_json(
            [body["text"]], threads=1, now=now, all_commands=all_commands, **options
        )
        return Response(line[:-1], media_type="application/json")

    async def rasa(request: Request) -> Response:
        return JSONResponse(rasa_reply(engine, (await _body(request))["text"], info))

    async def templates(request: Request) -> Response:
        return JSONResponse([template.to_dict() for template in engine.templates])

    async def health(request: Request) -> Response:
        return JSONResponse({"status": "ok", "version": __version__})

    async def refuse(request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return _error(error.status_code, error.detail)
        return _error(400, str(error))

    routes = [
        Route("/parse", partial(native, all_commands=False), methods=["POST"]),
        Route("/parse_all", partial(native, all_commands=True), methods=["POST"]),
        Route("/model/parse", rasa, methods=["POST"]),
        Route("/templates", templates),
        Route("/health", health),
    ]
    handlers: dict[Any, Callable[[Request, Exception], Awaitable[Response]]] = {
        InputError: refuse,
        HTTPException: refuse,
    }
    return Starlette(routes=routes, exception_handlers=handlers)
