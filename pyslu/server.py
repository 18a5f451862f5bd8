"""The HTTP service: a native endpoint, Rasa's, and a health check."""

import json
from collections.abc import Awaitable, Callable
from datetime import datetime
from http import HTTPStatus
from typing import Any
from zoneinfo import ZoneInfo

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

import pyslu
from pyslu.engine import Engine
from pyslu.errors import InputError
from pyslu.frame import Concept, Slot, value_to_dict

MAX_BODY_BYTES = 1 << 16
_OPTIONS = ("text", "user", "now", "timezone", "intents", "expect", "threshold", "explain")
_FALLBACK = "nlu_fallback"
# Rasa projects know these concepts by Duckling's names.
_DUCKLING = dict.fromkeys(("date", "datetime", "interval"), "time") | {"money": "amount-of-money"}


async def _body(request: Request) -> dict[str, Any]:
    data = b""
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > MAX_BODY_BYTES:
                raise HTTPException(413, f"the body is larger than {MAX_BODY_BYTES} bytes")
        body = json.loads(data)
    except (ValueError, RecursionError, ClientDisconnect):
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
    except (ValueError, TypeError, KeyError, OSError, OverflowError):
        raise InputError(
            '"now" must be an ISO 8601 time, and "timezone" a name such as Europe/Paris'
        ) from None


def _entity(found: Slot | Concept, name: str, confidence: float, now: datetime) -> dict[str, Any]:
    """As Duckling gives them, times are full timestamps and an interval has a from and a to."""
    about = value_to_dict(found.value)
    value = about.get("value")
    if about["kind"] == "interval":
        value = {"from": about["start"], "to": about["end"]}
    elif about["kind"] == "date":
        value = datetime.fromisoformat(str(value)).astimezone().isoformat()
    elif about["kind"] == "time":
        moment = datetime.fromisoformat(f"{now.date()}T{value}")
        days = moment.toordinal() + (moment < now)
        value = datetime.combine(datetime.fromordinal(days), moment.time()).astimezone().isoformat()
    return {
        "entity": name,
        "start": found.start,
        "end": found.end,
        "text": found.text,
        "value": value,
        "confidence": confidence,
        "confidence_entity": confidence,
        "additional_info": about,
        "extractor": "pyslu",
    }


def rasa_reply(engine: Engine, text: str, info: dict[str, Any]) -> dict[str, Any]:
    frame, now = engine.parse(text), datetime.now().replace(microsecond=0)
    entities = []
    for slot in frame.slots:
        name, role = info["roles"].get(slot.name, (slot.name, None))
        labels = {"role": role, "group": slot.group}
        entities.append(
            _entity(slot, name, slot.confidence, now) | {k: v for k, v in labels.items() if v}
        )
    # Built-ins that no slot claimed: the longest first, so "$20" is money and not also a number.
    for concept in sorted(engine.concepts(text), key=lambda concept: concept.start - concept.end):
        is_free = all(e["end"] <= concept.start or concept.end <= e["start"] for e in entities)
        if is_free and concept.name in info["builtins"]:
            entities.append(_entity(concept, _DUCKLING.get(concept.name, concept.name), 1.0, now))
    ranking = [{"name": name, "confidence": confidence} for name, confidence in frame.ranking]
    if frame.intent is None:
        ranking.insert(
            0, {"name": _FALLBACK, "confidence": max(frame.confidence, engine.threshold)}
        )
    reply = {
        "text": text,
        "intent": ranking[0],
        "intent_ranking": ranking[:10],
        "entities": sorted(entities, key=lambda entity: entity["start"]),
    }
    if "/" in (frame.intent or ""):
        # Rasa reports the retrieval intent "faq/hours" as "faq", with the response chosen apart.
        base, response = (
            str(frame.intent).split("/")[0],
            {"intent_response_key": frame.intent, "confidence": frame.confidence},
        )
        reply["intent"] = {"name": base, "confidence": frame.confidence}
        reply["response_selector"] = {
            "all_retrieval_intents": [base],
            "default": {"response": response},
            base: {"response": response},
        }
    return reply


def _error(status: int, message: str) -> Response:
    reason = HTTPStatus(status).phrase.replace(" ", "")
    fields = {
        "version": pyslu.__version__,
        "status": "failure",
        "reason": reason,
        "message": message,
        "code": status,
    }
    return Response(json.dumps(fields), status, media_type="application/json")


def create_app(engine: Engine) -> Starlette:
    """A parse is far shorter than a hop to a worker thread, so handlers run on the event loop."""
    info = engine.info

    async def native(request: Request) -> Response:
        body = await _body(request)
        if unknown := body.keys() - _OPTIONS:
            raise InputError(
                f'unknown field "{min(unknown)}"; the fields are {", ".join(_OPTIONS)}'
            )
        now = _clock(body.get("now"), body.get("timezone"))
        options = {key: body.get(key) for key in ("user", "intents", "expect", "threshold")}
        if body.get("explain"):
            return JSONResponse(engine.explain(body["text"], now=now, **options).to_dict())
        # The core writes JSON in a fraction of the time that Python takes.
        given = [options["user"]], now, options["intents"], options["expect"], options["threshold"]
        line = engine._native.parse_to_json([body["text"]], given, 1)
        return Response(line[:-1], media_type="application/json")

    async def rasa(request: Request) -> Response:
        return JSONResponse(rasa_reply(engine, (await _body(request))["text"], info))

    async def health(request: Request) -> Response:
        return JSONResponse({"status": "ok", "version": pyslu.__version__})

    async def refuse(request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return _error(error.status_code, error.detail)
        return _error(400, str(error))

    routes = [
        Route("/parse", native, methods=["POST"]),
        Route("/model/parse", rasa, methods=["POST"]),
        Route("/health", health),
    ]
    handlers: dict[Any, Callable[[Request, Exception], Awaitable[Response]]] = {
        InputError: refuse,
        HTTPException: refuse,
    }
    return Starlette(routes=routes, exception_handlers=handlers)
