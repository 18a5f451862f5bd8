"""The worked examples of Wu et al. 2006."""

import pytest

import pyslu
from tests.corpora import needs, split
from tests.helpers import TRANSIT, values

SENTENCE = "Please tell me how can I go from the people's square to the bund by bus?"


def test_figure_1(transit):
    frame = transit.parse(SENTENCE)
    assert frame.intent == "ShowRoute"
    assert values(frame) == [
        ("route.origin", "People's Square"),
        ("route.destination", "the Bund"),
        ("route.transport_type", "bus"),
    ]
    assert [slot.concept for slot in frame.slots] == ["location", "location", "transport"]


def test_explain(transit):
    why = transit.explain(SENTENCE)
    assert why.frame == transit.parse(SENTENCE)
    assert "from" in why.rules[0]
    assert "to" in why.rules[1]
    assert "[location]" in dict(why.topic_features)
    assert [weight for _, weight in why.topic_features] == sorted(
        dict(why.topic_features).values(), reverse=True
    )
    assert [c.text for c in why.concepts if c.name == "location"] == [
        "the people's square",
        "the bund",
    ]


TRIP = """
language: en
concepts: {city: [Oslo, Bergen, Bodø, Molde]}
intents:
  go:
    slots: {origin: city, destination: city}
    examples:
      - from [Oslo](origin) to [Bergen](destination)
      - leave from [Molde](origin) and go to [Oslo](destination)
      - to [Bodø](destination) from [Molde](origin)
      - a trip from [Bergen](origin)
      - from [Bodø](origin) please
"""
FAR_APART = "from Oslo via no fewer than seven other long stops Bergen"


def test_the_slot_context_settles_a_clash(build):
    why = build(TRIP).explain(FAR_APART, threshold=0)
    assert values(why.frame) == [("origin", "Oslo"), ("destination", "Bergen")]
    assert why.frame.clashes == []
    assert why.rules[1] == "origin within 2 concepts"


def test_without_the_second_pass_that_clash_stays(write):
    engine = pyslu.train(write("trip.yml", TRIP), "successive", second_pass=False)
    frame = engine.parse(FAR_APART, threshold=0)
    assert [[slot.value for slot in clash] for clash in frame.clashes] == [["Oslo", "Bergen"]]


def test_what_still_clashes_is_reported(build):
    frame = build(TRIP).parse("from Oslo from Bergen to Molde", threshold=0)
    assert [[slot.value for slot in clash] for clash in frame.clashes] == [["Oslo", "Bergen"]]
    assert frame.to_dict()["clashes"] == [[0, 1]]


def test_saying_it_twice_is_no_clash(build):
    assert build(TRIP).parse("from Oslo from Oslo to Molde", threshold=0).clashes == []


def test_an_unlisted_name_is_found(transit):
    slot = transit.parse("how do I get from Xujiahui to Zhujiajiao").slots[-1]
    assert (slot.name, slot.value, slot.resolved) == ("route.destination", "Zhujiajiao", False)


def test_the_papers_annotation(write):
    path = write(
        "corpus.txt",
        f"""{SENTENCE}
FRAME: ShowRoute
SLOTS: [route].[origin].[location].(the people's square)
       [route].[destination].[location].(the bund) [route].[transport_type].[by_bus].(bus)
""",
    )
    frame = pyslu.train(path, "successive").parse(
        "how can I go from the bund to the people's square"
    )
    assert [(s.name, s.concept) for s in frame.slots] == [
        ("route.origin", "location"),
        ("route.destination", "location"),
    ]


@pytest.mark.parametrize("code", ["en", "zh"])
def test_the_transit_examples(code):
    engine = pyslu.train(TRANSIT / code / "domain.yml", "successive")
    result = pyslu.evaluate(engine, TRANSIT / code / "held-out.yml", threshold=0)
    assert len(engine.intents) == 10
    assert result.intent_accuracy > 0.8
    assert result.slot_f1 > 0.85


@needs("atis")
def test_atis():
    engine = pyslu.train(split("atis", "train"), "successive")
    result = pyslu.evaluate(engine, split("atis", "dev"), threshold=0)
    assert result.intent_accuracy > 0.965
    assert result.slot_f1 > 0.935
