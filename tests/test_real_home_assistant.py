"""A real Home Assistant, with its demo entities, talks to `pyslu wyoming`. See .ci/home-assistant."""

import json
import os
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.helpers import PYSLU, run
from tests.processes import free_port, running, wait_until

HASS = os.environ.get("PYSLU_HASS")
pytestmark = pytest.mark.skipif(not HASS, reason="PYSLU_HASS does not name a Home Assistant")

CONFIGURATION = """
http: {{server_host: 127.0.0.1, server_port: {port}}}
api:
config:
onboarding:
conversation:
demo:
"""
FIRST_START = 180  # seconds


class Hass:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=FIRST_START, trust_env=False)
        self.token = None
        (folder / "configuration.yaml").write_text(CONFIGURATION.format(port=self.port))

    @contextmanager
    def started(self):
        with running(
            [HASS, "--skip-pip", "-c", self.folder], self.port, self.folder / "output", FIRST_START
        ):
            self.token = self.token or self._onboard()
            self.http.headers["Authorization"] = f"Bearer {self.token}"

            def is_running():
                reply = self.http.get("/api/config")
                return reply.is_success and reply.json()["state"] == "RUNNING"

            wait_until(is_running, FIRST_START)
            yield

    def _onboard(self):
        wait_until(lambda: self.http.get("/api/onboarding").is_success, FIRST_START)
        client = {"client_id": self.url}
        owner = {"name": "Test", "username": "test", "password": "test", "language": "en"}
        code = self.post("/api/onboarding/users", owner | client)["auth_code"]
        grant = {"grant_type": "authorization_code", "code": code} | client
        return self.http.post("/auth/token", data=grant).json()["access_token"]

    def post(self, path, body):
        return self.http.post(path, json=body).raise_for_status().json()

    def ask(self, kind, **fields):
        with connect(f"ws://127.0.0.1:{self.port}/api/websocket", proxy=None) as socket:
            socket.recv()
            socket.send(json.dumps({"type": "auth", "access_token": self.token}))
            socket.recv()
            socket.send(json.dumps({"id": 1, "type": kind} | fields))
            reply = json.loads(socket.recv())
        assert reply["success"], reply
        return reply["result"]

    def state(self, entity):
        return self.http.get(f"/api/states/{entity}").json().get("state")

    def add_wyoming(self, port):
        flow = self.post("/api/config/config_entries/flow", {"handler": "wyoming"})
        address = {"host": "127.0.0.1", "port": port}
        done = self.post(f"/api/config/config_entries/flow/{flow['flow_id']}", address)
        assert done["type"] == "create_entry"
        wait_until(lambda: self.state("conversation.pyslu"))

    def say(self, text, **fields):
        """The reply, or None if there was an error."""
        body = {"text": text, "agent_id": "conversation.pyslu", "language": "en"} | fields
        result = self.ask("conversation/process", **body)
        return None if result["response"]["response_type"] == "error" else result


def speech(result):
    return result["response"]["speech"]["plain"]["speech"]


def test_home_assistant_carries_out_what_is_said(tmp_path):
    model, log, port = tmp_path / "en.slu", tmp_path / "pyslu.log", free_port()
    assert run("home-assistant", "en", "--model", "templates", "-o", model).returncode == 0
    hass = Hass(tmp_path)
    light, lock = "light.kitchen_lights", "lock.front_door"

    with hass.started():
        hass.ask(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=[light, lock],
            should_expose=True,
        )
    command = [PYSLU, "wyoming", model, "--port", port, "--url", hass.url]
    with running(command, port, log, env=os.environ | {"HASS_TOKEN": hass.token}):
        with hass.started():
            hass.add_wyoming(port)
            wait_until(lambda: hass.say("unlock the front door"), 60)
            wait_until(lambda: hass.state(lock) == "unlocked")
            assert hass.state(light) == "on"

            assert hass.say("turn off the kitchen lights and lock the front door")
            wait_until(lambda: (hass.state(light), hass.state(lock)) == ("off", "locked"))
            asked = hass.say("is the kitchen lights on")
            assert "off" in speech(asked)
            assert hass.say("turn it on", conversation_id=asked["conversation_id"])
            assert hass.state(light) == "on"
            assert not hass.say("don't unlock the front door")

            assert not hass.say("turn off the lighthouse")
            hass.ask("config/entity_registry/update", entity_id=light, name="Lighthouse")
            wait_until(lambda: hass.say("turn off the lighthouse"))
            assert hass.state(light) == "off"

            area = hass.ask("config/area_registry/create", name="Scullery", aliases=["back room"])
            entry = hass.ask("config/entity_registry/get", entity_id=light)
            device = {"device_id": entry["device_id"]}
            hass.ask("config/device_registry/update", area_id=area["area_id"], **device)
            wait_until(lambda: hass.say("turn on the lights", **device))
            assert hass.state(light) == "on"
            assert hass.say("turn off the lights in the back room")
            assert hass.state(light) == "off"

        with hass.started():
            hass.ask("config/entity_registry/update", entity_id=light, name="Beacon")
            wait_until(lambda: hass.say("turn off the beacon"), 60)
            assert hass.state(light) == "off"
    assert hass.token not in log.read_text()
