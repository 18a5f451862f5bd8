"""Follows a Home Assistant's exposed entities, areas and floors over its websocket API."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from pyslu.data.home import Home, Named, Place
from pyslu.errors import Error, InputError

_LOG = logging.getLogger("pyslu")
_REGISTRIES = ("entity", "device", "area", "floor")
_EVENTS = ("state_changed", *(f"{registry}_registry_updated" for registry in _REGISTRIES))
_MALFORMED = ValueError, LookupError, TypeError, AttributeError  # what a strange message causes
_LARGEST_MESSAGE = 1 << 28
# In seconds. Exposing an entity that has no registry entry fires no event, so there is a poll too.
_RETRY, _LONGEST_RETRY, _ANSWER, _SETTLE, _POLL = 0.5, 10, 60, 0.2, 300


class _RefusedError(Error):
    """Home Assistant would not do as asked. The message holds nothing that it sent."""


def websocket_url(address: str) -> str:
    """From the address that a browser uses."""
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        scheme = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}[parts.scheme]
        if not parts.hostname or parts.username or parts.port == 0:
            raise ValueError
    except ValueError, KeyError:
        raise InputError(
            "Home Assistant's address is like http://homeassistant.local:8123"
        ) from None
    path = parts.path.rstrip("/").removesuffix("/api/websocket")
    return f"{scheme}://{parts.netloc}{path}/api/websocket"


async def follow_home(url: str, token: str, changed: Callable[[Home], None]) -> None:
    """Runs until it is cancelled. While Home Assistant is away, the last home stays as it was."""
    delay, last_cause = _RETRY, ""
    while True:
        try:
            async with connect(url, max_size=_LARGEST_MESSAGE, proxy=None) as socket:
                session = _Session(socket)
                await session.open(token)
                while True:
                    changed(await session.read_home())
                    delay, last_cause = _RETRY, ""
                    await session.wait_for_a_change()
        except (Error, OSError, WebSocketException, *_MALFORMED) as error:
            # Any other message might quote what was sent, and with it the token.
            cause = str(error) if isinstance(error, _RefusedError) else type(error).__name__
            if cause != last_cause:
                _LOG.warning("cannot follow Home Assistant at %s (%s); trying on", url, cause)
            last_cause = cause
        await asyncio.sleep(delay)
        delay = min(2 * delay, _LONGEST_RETRY)


class _Session:
    """One connection, which asks one thing at a time."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._ids = socket, count(1)
        self._is_stale = False

    async def open(self, token: str) -> None:
        await self._receive(_ANSWER)
        await self._socket.send(json.dumps({"type": "auth", "access_token": token}))
        if (await self._receive(_ANSWER))["type"] != "auth_ok":
            raise _RefusedError("it does not accept the token")
        for event in _EVENTS:
            await self._ask("subscribe_events", event_type=event)

    async def wait_for_a_change(self) -> None:
        deadline = time.monotonic() + _POLL
        try:
            while not self._is_stale:
                await self._receive(deadline - time.monotonic())
        except TimeoutError:
            return
        await asyncio.sleep(_SETTLE)

    async def read_home(self) -> Home:
        self._is_stale = False
        exposure = (await self._ask("homeassistant/expose_entity/list"))["exposed_entities"]
        exposed = [key for key, assistants in exposure.items() if assistants.get("conversation")]
        states = await self._ask("get_states")
        entries = await self._ask("config/entity_registry/get_entries", entity_ids=exposed)
        registries = [await self._ask(f"config/{name}_registry/list") for name in _REGISTRIES]
        return _home_of(
            [state for state in states if state["entity_id"] in entries], entries, *registries
        )

    async def _ask(self, kind: str, **fields: Any) -> Any:
        number = next(self._ids)
        await self._socket.send(json.dumps({"id": number, "type": kind} | fields))
        while True:
            message = await self._receive(_ANSWER)
            if message["type"] == "result" and message["id"] == number:
                break
        if not message["success"]:
            raise _RefusedError(f"it refuses {kind}; the token must be an administrator's")
        return message["result"]

    async def _receive(self, seconds: float) -> Any:
        async with asyncio.timeout(seconds):
            message = json.loads(await self._socket.recv())
        if message["type"] == "event":
            self._is_stale |= _changes_a_name(message["event"])
        return message


def _name_of(state: Any) -> str:
    fallback = state["entity_id"].partition(".")[2].replace("_", " ")
    return str(state["attributes"].get("friendly_name") or fallback)


def _changes_a_name(event: Any) -> bool:
    if event["event_type"] != "state_changed":
        return True
    old, new = event["data"]["old_state"], event["data"]["new_state"]
    return not old or not new or _name_of(old) != _name_of(new)


def _home_of(
    states: list[Any],
    entries: dict[str, Any],
    entities: list[Any],
    devices: list[Any],
    areas: list[Any],
    floors: list[Any],
) -> Home:
    """`states` and `entries` are those of the exposed entities."""
    by_id = {area["area_id"]: Place(area["name"], area["area_id"]) for area in areas}
    places = {one["id"]: by_id[one["area_id"]] for one in devices if one.get("area_id") in by_id}
    for device in devices:
        if place := places.get(device["id"]) or places.get(device.get("parent_device_id")):
            places[device["id"]] = place
    for entity in entities:
        if place := by_id.get(entity["area_id"]) or places.get(entity["device_id"]):
            places[entity["entity_id"]] = place

    def named(things: list[Any]) -> list[Named]:
        return [Named(one["name"], tuple(one.get("aliases") or ())) for one in things]

    names = [name for state in states for name in _names(state, entries, places)]
    return Home(names, named(areas), named(floors), places)


def _names(state: Any, entries: dict[str, Any], places: dict[str, Place]) -> list[Named]:
    """Each alias is a value of its own, since Home Assistant looks up the name that it is sent.

    An alias of null stands for the entity's name. Without it, a new release knows only the others.
    """
    key, name = state["entity_id"], _name_of(state)
    device_class = state["attributes"].get("device_class")
    context = {
        "domain": key.partition(".")[0],
        "device_class": device_class if isinstance(device_class, str) else None,
        "area": places[key].name if key in places else None,
    }
    entry = entries[key] or {}
    aliases = entry.get("aliases") or [None]
    first, *others = dict.fromkeys(name if alias is None else alias for alias in aliases)
    # The name that a user gave an entity may have its device's in front of it.
    own = filter(None, (name, entry.get("name")))
    synonyms = tuple(dict.fromkeys(text for text in own if text not in (first, *others)))
    return [Named(first, synonyms, context), *(Named(alias, (), context) for alias in others)]
