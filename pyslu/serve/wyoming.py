"""Serves an agent over the Wyoming protocol, as Home Assistant speaks it."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, cast

from wyoming.asr import Transcript
from wyoming.event import Event, Eventable
from wyoming.handle import Handled
from wyoming.info import Attribution, Describe, Info, IntentModel, IntentProgram
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized, Recognize
from wyoming.ping import Ping, Pong
from wyoming.server import AsyncEventHandler, AsyncTcpServer

from pyslu.serve.agent import Agent
from pyslu.version import __version__

_LOG = logging.getLogger("pyslu")
MAX_EVENT_BYTES = 1 << 16


class _LimitedReader:
    """The library reads as many bytes as a header announces. A ValueError ends the connection."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self.readline, self.feed_eof = reader.readline, reader.feed_eof

    async def readexactly(self, count: int) -> bytes:
        if count > MAX_EVENT_BYTES:
            raise ValueError("the event is too large")
        return await self._reader.readexactly(count)


class _Handler(AsyncEventHandler):
    """A parse takes microseconds, so it runs on the event loop."""

    def __init__(self, agent: Agent, reader: asyncio.StreamReader, writer: asyncio.StreamWriter):
        super().__init__(cast(asyncio.StreamReader, _LimitedReader(reader)), writer)
        self._agent = agent

    async def run(self) -> None:
        """What is no event, and a client that goes away, only close the connection."""
        with suppress(OSError, EOFError, LookupError, TypeError, AttributeError, RecursionError):
            await super().run()

    async def handle_event(self, event: Event) -> bool:
        replies: list[Eventable] = []
        if Describe.is_type(event.type):
            replies = [_info(self._agent)]
        elif Ping.is_type(event.type):
            replies = [Pong(Ping.from_event(event).text)]
        elif Transcript.is_type(event.type) or Recognize.is_type(event.type):
            replies = self._replies(event.data if isinstance(event.data, dict) else {})
        for reply in replies:
            await self.write_event(reply.event())
        return True

    def _replies(self, data: dict[str, Any]) -> list[Eventable]:
        text, context = data.get("text"), data.get("context")
        calls, question = self._agent.answer(
            text if isinstance(text, str) else "", context if isinstance(context, dict) else {}
        )
        if question:
            return [Handled(question, continue_conversation=True)]
        intents: list[Eventable] = [
            Intent(intent, [Entity(*slot) for slot in slots.items()], response)
            for intent, slots, response in calls
        ]
        if len(intents) > 1:
            return [IntentsStart(), *intents, IntentsStop()]
        return intents or [NotRecognized(self._agent.info.get("refusal_response"))]


def _info(agent: Agent) -> Info:
    """A model of no known language lists none, which Home Assistant takes for all."""
    language = agent.info.get("locale") or agent.info["language"]
    about: dict[str, Any] = {
        "attribution": Attribution(name="pyslu", url=""),
        "installed": True,
        "version": __version__,
    }
    model = IntentModel(
        name=agent.info["model"],
        description=agent.info.get("credits"),
        languages=[] if language == "und" else [language],
        **about,
    )
    description = "Intents and slots, on the device"
    return Info(
        intent=[IntentProgram(name="pyslu", description=description, models=[model], **about)]
    )


async def serve(
    agent: Agent, host: str, port: int, follower: Coroutine[Any, Any, None] | None = None
) -> None:
    """Runs until it is stopped. `follower` keeps the agent's home up to date meanwhile."""
    task = asyncio.create_task(follower) if follower else None
    _LOG.info("listening on %s, port %d", host, port)
    try:
        await AsyncTcpServer(host, port).run(partial(_Handler, agent))
    finally:
        if task:
            task.cancel()
