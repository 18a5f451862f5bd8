import pytest
from seqeval.metrics import f1_score, precision_score

import pyslu
from pyslu.data import load
from pyslu.data.writer import write as write_data
from pyslu.evaluation.report import write_report
from tests.helpers import FOREIGN, TRANSIT


def record(text, intent, **slots):
    return {
        "text": text,
        "intent": intent,
        "slots": [{"name": n, "value": v} for n, v in slots.items()],
    }


def test_slot_f1_agrees_with_seqeval(demo):
    """The flight model on transit sentences gets slots wrong in every way."""
    examples = load(TRANSIT / "en" / "domain.yml").examples
    records = [
        {
            "text": e.text,
            "slots": [
                {"name": s.name.split(".")[-1], "start": s.start, "end": s.end} for s in e.slots
            ],
        }
        for e in examples
    ]
    result = pyslu.evaluate(demo, records, threshold=0)

    def tags(text, slots):
        return [
            next(
                (f"{'B' if s.start == i else 'I'}-{s.name}" for s in slots if s.start <= i < s.end),
                "O",
            )
            for i in range(len(text))
        ]

    gold = [tags(o.example.text, o.example.slots) for o in result.outcomes]
    said = [tags(o.example.text, o.frame.slots) for o in result.outcomes]
    assert 0.05 < result.slot_f1 < 0.95
    assert result.slot_f1 == pytest.approx(f1_score(gold, said))
    assert result.slot_precision == pytest.approx(precision_score(gold, said))


def test_rates(demo):
    result = pyslu.evaluate(
        demo,
        [
            record(
                "flights from Boston to NYC", "find_flight", origin="boston", destination="New York"
            ),
            record(
                "flights from Boston to Denver",
                "book_flight",
                origin="Boston",
                destination="Dallas",
            ),
            record("flights to Denver", "find_flight"),
            record(FOREIGN[0], None),
        ],
    )
    assert (result.intent_accuracy, result.topic_error_rate, result.frame_accuracy) == (
        0.75,
        0.25,
        0.5,
    )
    assert result.slot_error_rate == 2 / 4  # one substitution and one insertion
    assert (result.slots["destination"].precision, result.slots["destination"].recall) == (
        1 / 3,
        1 / 2,
    )
    assert (result.intents["find_flight"].precision, result.out_of_scope_recall) == (2 / 3, 1)
    assert result.to_dict()["slots"]["origin"]["f1"] == 1


def test_the_report_keeps_text_as_text(demo, tmp_path):
    attack = "<script>alert(1)</script>"
    result = pyslu.evaluate(demo, [record(f"flights to Rome {attack}", attack, **{attack: "Rome"})])
    write_report(result, attack, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert "<mark" in page
    assert "src=" not in page


def test_cross_validation_scores_unseen_examples():
    path = TRANSIT / "en" / "domain.yml"
    result = pyslu.cross_validate(path, 3, model="successive", threshold=0)
    assert sorted(o.example.text for o in result.outcomes) == sorted(e.text for e in load(path))
    assert 0.6 < result.intent_accuracy < 1


def test_advice_names_confusions_suspects_and_needs(demo, tmp_path):
    rows = [
        ("flights from Boston to Denver", "find_flight"),
        ("cancel my flight", "find_flight"),
        ("cancel my <b>booking</b>", "find_flight"),
        ("show me flights to Miami", "cancel_flight"),
        ("when do tulips bloom", None),
    ]
    result = pyslu.evaluate(demo, [{"text": text, "intent": intent} for text, intent in rows])
    advice = result.to_dict()["advice"]
    assert advice["confused"] == [{"intents": ["cancel_flight", "find_flight"], "errors": 3}]
    assert advice["needs_examples"] == [
        {"intent": "find_flight", "missed": 2, "examples": 3},
        {"intent": "cancel_flight", "missed": 1, "examples": 1},
    ]
    suspects = {suspect["text"]: suspect["predicted"] for suspect in advice["mislabelled"]}
    assert suspects["cancel my flight"] == "cancel_flight"
    assert "flights from Boston to Denver" not in suspects

    write_report(result, "advice", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "may be mislabelled" in page
    assert "2 of 3 missed" in page
    assert "<b>booking" not in page


TWO = "flights to Rome and cancel my flight"
FIND = {"intent": "find_flight", "slots": {"destination": "Rome"}}
CANCEL = {"intent": "cancel_flight", "slots": []}
ROME = [{"name": "destination", "start": 11, "end": 15}]


@pytest.mark.parametrize(
    ("labels", "frames", "intents"),
    [
        ({"commands": [FIND, CANCEL]}, 1, 1),
        ({"commands": [CANCEL, FIND]}, 0, 0),
        ({"commands": [FIND]}, 0, 1 / 2),
        ({"commands": [FIND, CANCEL, CANCEL]}, 0, 2 / 3),
        ({"commands": [{"intent": "find_flight"}, CANCEL]}, 0, 1),
        ({"commands": []}, 0, 0),
        ({"intents": ["cancel_flight", "find_flight"], "slots": ROME}, 1, 1),
        ({"intents": ["cancel_flight", "find_flight"], "slots": []}, 0, 1),
        ({"intents": ["cancel_flight", "find_flight"]}, 1, 1),
        ({"intents": ["baggage", "find_flight"], "slots": ROME}, 0, 1 / 2),
    ],
)
def test_several_commands_are_scored(demo, tmp_path, labels, frames, intents):
    dataset = load({"text": TWO} | labels)
    result = pyslu.evaluate(demo, dataset)
    assert (result.frame_accuracy, result.intent_accuracy) == (frames, intents)
    assert result.to_dict()["examples"] == 1
    write_report(result, "two", tmp_path / "report.html")
    write_data(dataset, tmp_path / "two.jsonl")
    assert pyslu.evaluate(demo, tmp_path / "two.jsonl").summary() == result.summary()


def test_a_refused_frame_is_no_command(demo):
    rows = [
        {"text": "don't cancel my flight", "commands": []},
        {"text": "flights to Rome, and don't cancel my flight", "commands": [FIND]},
    ]
    assert pyslu.evaluate(demo, rows).frame_accuracy == 1


def test_training_says_that_it_ignores_several_commands(caplog):
    rows = [{"text": "hello", "intent": "greet"}, {"text": TWO, "commands": [FIND, CANCEL]}]
    with caplog.at_level("INFO", "pyslu"):
        assert pyslu.train(rows, "successive").intents == ("greet",)
    assert "ignored 1 examples with several commands, the first at example 2" in caplog.text
