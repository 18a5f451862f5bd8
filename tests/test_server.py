import re
import subprocess

import httpx
import pytest

import pyslu
from pyslu.serve.app import MAX_BODY_BYTES
from pyslu.serve.rasa import rasa_reply
from tests.helpers import FOREIGN, NOW, PYSLU
from tests.test_readers import RASA


@pytest.fixture(scope="module")
def client(demo, tmp_path_factory):
    """Of a real `pyslu serve`, on a port that the system chose."""
    model = tmp_path_factory.mktemp("served") / "demo.slu"
    demo.save(model)
    with subprocess.Popen(
        [PYSLU, "serve", model, "--port", "0"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(
                filter(None, (re.search(r"http://\S+", line) for line in server.stderr))
            )[0]
            assert address.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=address, trust_env=False) as client:
                yield client
        finally:
            server.terminate()


def test_health(client):
    assert client.get("/health").json()["status"] == "ok"


def test_the_native_endpoint(client, demo):
    text = "flights between miami and new york tomorrow at 7 am"
    options = {
        "user": {"location": [40.65, -73.95]},
        "intents": ["find_flight"],
        "threshold": 0.1,
        "expect": "origin",
    }
    reply = client.post("/parse", json={"text": text, "now": NOW.isoformat(), **options})
    assert reply.json() == demo.parse(text, now=NOW, **options).to_dict()
    body = {
        "text": text,
        "now": "2027-03-13T22:30",
        "timezone": "America/New_York",
        "explain": True,
    }
    reply = client.post("/parse", json=body).json()
    assert reply["slots"][-1]["value"]["value"] == "2027-03-14T07:00:00-04:00"
    assert len(reply["rules"]) == 3


def test_all_commands_and_the_previous_frame(client, demo):
    text = "book a flight to Rome and cancel my flight"
    frames = client.post("/parse_all", json={"text": text}).json()
    assert frames == [frame.to_dict() for frame in demo.parse_all(text)]
    assert [frame["missing"] for frame in frames] == [["origin", "departure"], []]
    reply = client.post("/parse", json={"text": "Boston", "previous": frames[0]}).json()
    assert (reply["intent"], reply["missing"]) == ("book_flight", ["departure"])
    assert client.post("/parse", json={"text": "Boston", "previous": [1]}).status_code == 400
    assert client.post("/parse_all", json={"text": text, "explain": True}).status_code == 400


def test_rasas_endpoint(client):
    reply = client.post("/model/parse", json={"text": "flights to NYC", "message_id": "1"}).json()
    (entity,) = reply["entities"]
    assert reply["intent"] == reply["intent_ranking"][0]
    assert reply["intent"]["name"] == "find_flight"
    assert [entity[key] for key in ("entity", "start", "end", "value")] == [
        "destination",
        11,
        14,
        "New York",
    ]
    assert entity["confidence"] == entity["confidence_entity"]
    assert (
        client.post("/model/parse", json={"text": FOREIGN[0]}).json()["intent"]["name"]
        == "nlu_fallback"
    )


def test_roles_and_unclaimed_builtins(write):
    engine = pyslu.train(write("nlu.yml", RASA), "successive")
    reply = rasa_reply(engine, "$20 from Rome to Oslo", engine.info)
    assert [(e["entity"], e.get("role"), e["value"]) for e in reply["entities"]] == [
        ("amount-of-money", None, 20),
        ("city", "from", "Rome"),
        ("city", "to", "Oslo"),
    ]
    assert reply["intent"]["name"] == "faq"
    assert reply["response_selector"]["faq"]["response"]["intent_response_key"] == "faq/trip"


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (b"[" * 60_000, 400),
        (b'{"text": 3}', 400),
        (b'{"text": "\\ud800"}', 400),
        (b'{"text": "a", "\\ud800": 1}', 400),
        (b'{"text": "a", "intents": 3}', 400),
        (b'{"text": "a", "user": [null]}', 400),
        (b'{"text": "a", "timezone": "Mars/Olympus"}', 400),
        (b" " * (MAX_BODY_BYTES + 1), 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors(client, body, status):
    reply = client.post("/parse", content=body)
    assert reply.status_code == reply.json()["code"] == status
    assert set(reply.json()) == {"version", "status", "reason", "message", "code"}
