"""`pyslu wyoming`, with the library's own client and a mock of Home Assistant's websocket API."""

import asyncio
import json
import os
import socket
import threading
from contextlib import contextmanager

import pytest
from websockets.sync.server import serve
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.info import Describe, Info
from wyoming.intent import Intent, Recognize

import pyslu
from pyslu.data.home_package import load_home_assistant
from pyslu.serve.agent import Agent
from pyslu.serve.home_link import websocket_url
from tests.helpers import PYSLU, run
from tests.processes import free_port, running, wait_until

HOME = """
entities:
  - {name: Front Door, domain: lock}
  - {name: Desk Lamp, domain: light, area: Study, aliases: [reading light, "★"]}
  - {name: "★", domain: light}
areas: [Kitchen]
satellites: {assist_satellite.study: Study}
"""
TOKEN = "a-token-that-must-not-be-logged"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("wyoming") / "en.slu"
    pyslu.train(load_home_assistant("en"), "templates").save(path)
    return path


@pytest.fixture(scope="module")
def port(model):
    (home := model.with_name("home.yml")).write_text(HOME, "utf-8")
    port, log = free_port(), model.with_name("log")
    with running([PYSLU, "wyoming", model, "--port", port, "--home", home], port, log):
        yield port
    assert "listening on 127.0.0.1" in log.read_text()
    assert "Traceback" not in log.read_text()


def exchange(port, request):
    async def talk():
        async with AsyncTcpClient("127.0.0.1", port) as client:
            await client.write_event(request.event())
            events = [await client.read_event()]
            while events[0].type == "intents-start" and events[-1].type != "intents-stop":
                events.append(await client.read_event())
            return events

    return asyncio.run(asyncio.wait_for(talk(), 10))


def say(port, text, **context):
    events = exchange(port, Transcript(text, context=context))
    intents = [Intent.from_event(event) for event in events if event.type == "intent"]
    return [(one.name, {entity.name: entity.value for entity in one.entities}) for one in intents]


def test_it_describes_itself_as_an_intent_service(port):
    info = Info.from_event(exchange(port, Describe())[0])
    assert (info.intent[0].installed, info.intent[0].models[0].languages) == (True, ["en"])
    assert not info.satellite


def test_several_commands_are_run_together_or_not_at_all(port):
    assert say(port, "turn off the kitchen lights and lock the front door") == [
        ("HassTurnOff", {"area": "Kitchen", "domain": "light"}),
        ("HassTurnOn", {"name": "Front Door"}),
    ]
    for text in ("turn off the kitchen lights and unlock the safe", "", "x" * 3000):
        (event,) = exchange(port, Recognize(text))
        assert (event.type, event.data["text"][:5]) == ("not-recognized", "Sorry")


def test_a_follow_up_stays_in_its_conversation(port):
    assert say(port, "turn on the reading light", conversation_id="a")
    assert say(port, "turn it off", conversation_id="b") == []
    assert say(port, "turn it off") == []
    assert say(port, "turn it off", conversation_id="a") == [("HassTurnOff", {"name": "Desk Lamp"})]


def test_here_is_the_satellites_area(port):
    assert say(port, "turn on the lights") == []
    assert say(port, "turn on the lights", satellite_id="assist_satellite.study") == [
        ("HassTurnOn", {"area": "Study", "domain": "light"})
    ]


def test_what_was_said_is_never_part_of_a_reply_template(port):
    (plain,) = exchange(port, Transcript("add milk to my shopping list"))
    (hostile,) = exchange(port, Transcript("add a {{ states }} b to my shopping list"))
    assert hostile.data["entities"] == [{"name": "item", "value": "a {{ states }} b"}]
    assert hostile.data["text"] == plain.data["text"]


@pytest.mark.parametrize(
    "sent",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        b"[]\n",
        b"{}\n",
        b'{"type": "transcript", "data_length": 999999999}\n',
        b'{"type": "transcript", "data_length": "x"}\n',
        b"[" * 50000 + b"\n",
    ],
    ids=lambda sent: repr(sent[:24]),
)
def test_what_is_no_event_only_closes_its_connection(port, sent):
    with socket.create_connection(("127.0.0.1", port), 10) as connection:
        connection.sendall(sent)
        assert connection.recv(1) == b""
    assert say(port, "lock the front door")


def test_the_agent_asks_for_what_is_missing_and_splits_repeated_slots(build):
    domain = """
    concepts: {room: [hall, den]}
    intents:
      on:
        slots: {room: {concept: room, required: true, repeat: true}}
        templates: ["lights on [in the {room} [plus {room}]]"]
    """
    agent, context = Agent(build(domain, "templates")), {"conversation_id": "a"}
    assert agent.answer("lights on", context) == ([], "room?")
    assert [call.slots for call in agent.answer("the den", context).calls] == [{"room": "den"}]
    calls = agent.answer("lights on in the hall plus den", {}).calls
    assert [call.slots for call in calls] == [{"room": "hall"}, {"room": "den"}]


class MockHomeAssistant:
    def __init__(self):
        self.name, self.port, self.sockets = "Lamp", free_port(), []

    def results(self):
        attributes = {"light.a": {"friendly_name": self.name}, "light.hidden": {}}
        return {
            "subscribe_events": None,
            "homeassistant/expose_entity/list": {
                "exposed_entities": {"light.a": {"conversation": True}, "light.hidden": {"cloud.alexa": True}}
            },
            "get_states": [{"entity_id": key, "attributes": value} for key, value in attributes.items()],
            "config/entity_registry/get_entries": {"light.a": {"aliases": [None, "glow"]}},
            "config/entity_registry/list": [{"entity_id": "light.a", "area_id": None, "device_id": "d"}],
            "config/device_registry/list": [{"id": "d", "area_id": "den"}],
            "config/area_registry/list": [{"area_id": "den", "name": "Den", "aliases": ["snug"]}],
            "config/floor_registry/list": [{"name": "Loft", "aliases": []}],
        }  # fmt: skip

    def handle(self, connection):
        connection.send('{"type": "auth_required"}')
        token = json.loads(connection.recv())["access_token"]
        connection.send(
            json.dumps({"type": "auth_ok" if token == TOKEN else "auth_invalid", "message": token})
        )
        self.sockets.append(connection)
        for request in map(json.loads, connection):
            result = self.results()[request["type"]]
            connection.send(
                json.dumps(
                    {"id": request["id"], "type": "result", "success": True, "result": result}
                )
            )

    def rename(self, name):
        self.name = name
        self.sockets[-1].send(
            '{"type": "event", "event": {"event_type": "entity_registry_updated"}}'
        )

    @contextmanager
    def started(self):
        with serve(self.handle, "127.0.0.1", self.port) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield
        for connection in self.sockets:
            connection.close()


def test_it_follows_the_home_through_a_restart(model, tmp_path):
    hass, port, log = MockHomeAssistant(), free_port(), tmp_path / "log"
    (token := tmp_path / "token").write_text(f"\ufeff{TOKEN}\r\n", "utf-8")
    command = [PYSLU, "wyoming", model, "--port", port, "--url", f"127.0.0.1:{hass.port}"]
    with running([*command, "--token-file", token], port, log):
        assert say(port, "what time is it")
        with hass.started():
            assert wait_until(lambda: say(port, "turn on the glow")) == [
                ("HassTurnOn", {"name": "glow"})
            ]
            assert say(port, "turn on the lamp in the snug") == [
                ("HassTurnOn", {"name": "Lamp", "area": "Den"})
            ]
            assert say(port, "turn on the loft lights")[0][1]["floor"] == "Loft"
            assert (
                say(port, "turn on the lights", device_id="d")[0][1]["preferred_area_id"] == "den"
            )
            assert not say(port, "turn on hidden")
            hass.rename("Torch")
            wait_until(lambda: say(port, "turn on the torch"))
        assert say(port, "turn on the torch")
        hass.name = "Candle"
        with hass.started():
            wait_until(lambda: say(port, "turn on the candle"))
            assert not say(port, "turn on the torch")
    with hass.started(), running(command, port, log, env=os.environ | {"HASS_TOKEN": TOKEN + "x"}):
        wait_until(lambda: "does not accept the token" in log.read_text())
    assert TOKEN not in log.read_text()


def test_addresses_and_tokens_are_checked_at_the_start(model):
    assert websocket_url("https://home.example/ha/") == "wss://home.example/ha/api/websocket"
    for address in ("ftp://x", "http://", "http://me:secret@x", "http://x:port"):
        with pytest.raises(pyslu.InputError, match="is like"):
            websocket_url(address)
    result = run(
        "wyoming", model, "--url", f"127.0.0.1:{free_port()}", env=os.environ | {"HASS_TOKEN": ""}
    )
    assert b"needs an access token" in result.stderr
