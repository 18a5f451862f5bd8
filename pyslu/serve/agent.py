"""A conversation agent for Home Assistant: from an utterance to the intents that it should run."""

import logging
import time
from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from pyslu.data.home import Home
from pyslu.engine import Engine
from pyslu.errors import InputError
from pyslu.frame import Frame, Slot, value_to_dict
from pyslu.questions import question_for

_LOG = logging.getLogger("pyslu")
_REMEMBERED_SECONDS = 300  # as long as Home Assistant keeps a conversation
_MOST_CONVERSATIONS = 1000
_MOST_CALLS = 64


class Call(NamedTuple):
    """One intent for Home Assistant to run."""

    intent: str
    slots: dict[str, Any]
    response: str | None  # it renders this as a template, so nothing that was said may get into it


class Answer(NamedTuple):
    """With neither calls nor a question, it is a refusal."""

    calls: list[Call]
    question: str = ""


class Agent:
    """Holds the home's names and each conversation's last frame. It is for one thread."""

    def __init__(self, engine: Engine) -> None:
        self._bare = self._engine = engine
        self._home = Home()
        self._last: OrderedDict[str, tuple[float, Frame]] = OrderedDict()
        self.info = engine.info

    def set_home(self, home: Home) -> None:
        if (home.entities, home.areas, home.floors) != self._names():
            self._engine = home.furnish(self._bare)
            sizes = map(len, (home.entities, home.areas, home.floors))
            _LOG.info("the home has %d names, %d areas and %d floors", *sizes)
        self._home = home

    def _names(self) -> tuple[object, ...]:
        return self._home.entities, self._home.areas, self._home.floors

    def answer(self, text: str, context: Mapping[str, Any]) -> Answer:
        """`context` is Home Assistant's. It runs all calls or none, so one refusal refuses all."""
        satellites = self._home.satellites
        ids = (str(context.get(key)) for key in ("satellite_id", "device_id"))
        place = next((satellites[key] for key in ids if key in satellites), None)
        conversation = str(context.get("conversation_id") or "")
        try:
            frames = self._engine.parse_all(
                text, previous=self._recall(conversation), context={"area": place and place.name}
            )
        except InputError:
            return Answer([])

        if any(frame.reason == "cancelled" for frame in frames):
            self._last.pop(conversation, None)
        if len(frames) == 1 and (question := question_for(frames[0])):
            self._remember(conversation, frames[0])
            return Answer([], question)
        if not all(map(_can_be_run, frames)):
            return Answer([])
        nearby = {"preferred_area_id": place.id} if place and place.id else {}
        calls = []
        for frame in frames:
            for slots in _slot_sets(frame):
                calls.append(Call(str(frame.intent), slots | nearby, self._response(frame)))
                if len(calls) > _MOST_CALLS:
                    return Answer([])
        self._remember(conversation, frames[-1])
        return Answer(calls)

    def _response(self, frame: Frame) -> str | None:
        return None if frame.template is None else self._bare.templates[frame.template].response

    def _recall(self, conversation: str) -> Frame | None:
        moment, frame = self._last.get(conversation, (0.0, None))
        return frame if time.monotonic() - moment < _REMEMBERED_SECONDS else None

    def _remember(self, conversation: str, frame: Frame) -> None:
        if not conversation:
            return
        self._last[conversation] = time.monotonic(), frame
        self._last.move_to_end(conversation)
        if len(self._last) > _MOST_CONVERSATIONS:
            self._last.popitem(last=False)


def _can_be_run(frame: Frame) -> bool:
    """Home Assistant's intents take no exceptions."""
    return bool(frame.intent) and not frame.excluded and not question_for(frame)


def _slot_sets(frame: Frame) -> Iterator[dict[str, Any]]:
    """A slot that is said twice takes two calls. Several values for the same words are a list."""
    mentions = defaultdict[str, defaultdict[int, list[Any]]](lambda: defaultdict(list))
    for slot in frame.slots:
        mentions[slot.name][slot.start].append(_plain_value(slot))
    choices = [
        [values if len(values) > 1 else values[0] for values in by_start.values()]
        for by_start in mentions.values()
    ]
    return (dict(zip(mentions, values, strict=True)) for values in product(*choices))


def _plain_value(slot: Slot) -> Any:
    fields = value_to_dict(slot.value)
    return fields.get("value", fields)
