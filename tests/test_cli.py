import json
import os
import pty
import re
import subprocess

import pytest

from tests.helpers import FLIGHTS, MODELS, NOW, PYSLU, TRANSIT, run

HOME = MODELS / "v1" / "successive.slu"


def on_a_terminal(*arguments, typed=b""):
    lines = typed.splitlines(keepends=True)
    ours, theirs = pty.openpty()
    environment = os.environ | {"NO_COLOR": "1", "TERM": "dumb", "COLUMNS": "120"}
    with subprocess.Popen(
        [PYSLU, *map(str, arguments)], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as process:
        os.close(theirs)
        screen = b""
        try:
            while data := os.read(ours, 4096):
                screen += data
                if screen.endswith(b"> "):
                    os.write(ours, lines.pop(0) if lines else b"\x04")
        except OSError:
            pass  # the other end has closed
    os.close(ours)
    assert process.returncode == 0
    return screen.decode()


def test_json_into_a_pipe(demo):
    text = "flights between miami and new york tomorrow"
    for user in ("location=Brooklyn, NY", "location=40.65,-73.95", '{"location": "Brooklyn"}'):
        output = json.loads(run("demo", text, "--now", NOW.isoformat(), "--user", user).stdout)
        assert output == demo.parse(text, now=NOW, user={"location": "Brooklyn"}).to_dict()


def test_a_table_on_a_terminal():
    screen = on_a_terminal("demo", "flights from [red]Boston\x1b[2J to Denver", "--explain")
    assert all(word in screen for word in ("find_flight", "destination", "decided by"))
    assert "\x1b[2J" not in screen


def test_a_terminal_shows_why_and_what_was_left():
    assert "no intent (negated)" in on_a_terminal("demo", "don't cancel my flight")
    screen = on_a_terminal("demo", "zebra flights from Bostn to Lublin", "--explain")
    assert all(words in screen for words in ("learned", "(corrected)", "Dublin?", "unused: zebra"))


def test_the_prompt():
    assert "destination" in on_a_terminal("demo", typed=b"flights to Rome\n")


def test_the_prompt_asks_for_what_is_missing():
    typed = b"book a flight to Rome and cancel my flight\nwhy are glaciers melting\nBoston\ntomorrow\nno, Friday\n"
    screen = on_a_terminal("demo", "--now", NOW.isoformat(), typed=typed)
    assert re.findall(r"(\w+\? )?> ", screen) == ["", "origin? ", "origin? ", "departure? ", "", ""]
    assert "cancel_flight" in screen
    assert re.search("Rome.*Boston.*2027-03-12", screen.rpartition("no, Friday")[2], re.DOTALL)


def test_all_commands_and_the_previous_frame():
    text = "book a flight to Rome and cancel my flight"
    first, second = json.loads(run("demo", text, "--all").stdout)
    assert (first["missing"], second["intent"]) == (["origin", "departure"], "cancel_flight")
    lines = run("demo", "--all", stdin=f"{text}\nflights to Rome\n".encode()).stdout.splitlines()
    assert [len(json.loads(line)) for line in lines] == [2, 1]
    reply = json.loads(run("demo", "Boston", "--previous", json.dumps(first)).stdout)
    assert (reply["intent"], reply["missing"]) == ("book_flight", ["departure"])
    for wrong in (["--previous", "{"], ["--previous", "[]"], ["--all", "--explain"]):
        result = run("demo", "Boston", *wrong)
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)


def test_a_bad_line_loses_no_other():
    lines = [
        b"\xef\xbb\xbfheat the attic\r",
        b"\xff\xfe",
        b"",
        b"x" * 200_000,
        "heat the kitchen\u2028".encode(),
    ]
    result = run("parse", HOME, stdin=b"\n".join(lines))
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [row.get("text") for row in rows] == [
        "heat the attic",
        None,
        "",
        None,
        "heat the kitchen\u2028",
    ]
    assert rows[1] == {"error": "the utterance is not valid UTF-8", "line": 2}
    assert "longer than the limit" in rows[3]["error"]
    assert result.returncode == 1


def test_a_line_is_answered_before_the_next_arrives():
    with subprocess.Popen(
        [PYSLU, "demo"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        process.stdin.write(b"flights to Rome\n")
        assert json.loads(process.stdout.readline())["intent"] == "find_flight"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["parse", "missing.slu", "x"], "missing.slu: cannot read the model"),
        (["parse", HOME, "x", "--now", "soon"], "--now takes"),
        (["parse", HOME, "--intent", "nope"], "unknown intent"),
        (["train", "missing.yml", "-o", "m.slu"], "missing.yml: no such file"),
        (["train", FLIGHTS, "-o", "no/such/m.slu"], "no such folder"),
        (["convert", MODELS / "home.yml", "-o", MODELS / "home.yml"], "one of the inputs"),
        (["evaluate", HOME, HOME], "not training data"),
    ],
)
def test_an_error_is_one_line(arguments, cause):
    result = run(*arguments)
    (line,) = result.stderr.decode().splitlines()
    assert (result.returncode, result.stdout) == (1, b"")
    assert cause in line


def test_train_evaluate_inspect(tmp_path):
    model, held_out = tmp_path / "m.slu", TRANSIT / "en" / "held-out.yml"
    trained = run(
        "train",
        TRANSIT / "en" / "domain.yml",
        "--dev",
        held_out,
        "-o",
        model,
        "--model",
        "successive",
    )
    assert b"read as a domain file, 110 examples" in trained.stderr
    scores = json.loads(
        run("evaluate", model, held_out, "--threshold", 0, "--report", tmp_path / "r.html").stdout
    )
    assert scores["intent_accuracy"] > 0.8
    assert "Confusion matrix" in (tmp_path / "r.html").read_text("utf-8")
    assert "slot error rate" in on_a_terminal("evaluate", model, held_out)
    assert json.loads(run("inspect", model).stdout)["model"] == "successive"
    assert "ShowRoute" in on_a_terminal("inspect", model)
