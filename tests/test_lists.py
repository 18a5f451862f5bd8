"""Values added at run time, and near matches."""

import itertools
import threading

import pytest

import pyslu
from tests.helpers import LEARNERS, MODELS, found, values

MUSIC = """
language: en
concepts:
  song: [yellow moon, night train, river, paper planes, slow dance]
  speaker: {values: [kitchen, bedroom, garden], closed: true}
intents:
  play:
    slots: {song: song, speaker: speaker}
    examples:
      - play [yellow moon](song)
      - play [river](song) in the [kitchen](speaker)
      - put on [night train](song) in the [garden](speaker)
"""


def room(engine, name):
    return values(engine.parse(f"set the {name} to 20 degrees"))[0]


def test_added_values_work_in_every_model(tiny, tmp_path):
    extended = tiny.with_values({"room": [["wine cellar", "the vault"], "Zen den"]})
    assert room(extended, "zen den") == ("room", "Zen den")
    assert room(extended, "kitchen") == ("room", "kitchen")
    assert found(tiny, "zen den", "room") == []
    extended.save(tmp_path / "more.slu")
    assert found(pyslu.Engine.load(tmp_path / "more.slu"), "the vault", "room") == ["wine cellar"]


def test_replacing(tiny):
    replaced = tiny.with_values({"room": ["sauna"]}, replace=True).with_values({"room": ["porch"]})
    assert found(replaced, "kitchen sauna porch", "room") == ["sauna", "porch"]
    assert found(replaced, "Oslo", "town") == ["Oslo"]


def test_many_additions_merge_without_loss(tiny):
    engine = tiny.with_values({"room": ["first"]}).with_values({"room": ["second"]}, replace=True)
    for number in range(20):
        engine = engine.with_values({"room": [[f"cell {number}", f"box {number}"]]})
    engine = pyslu.Engine.from_bytes(engine.to_bytes())
    assert found(engine, "kitchen first second box 0 cell 19", "room") == [
        "second",
        "cell 0",
        "cell 19",
    ]


@pytest.mark.parametrize(
    "bad",
    [
        {"room": ["\t", "sauna"]},
        {"room": "sauna"},
        {"room": [3]},
        {"room": [[]]},
        {"nope": ["x"]},
        {"number": ["x"]},
    ],
)
def test_a_bad_addition_is_refused_whole(tiny, bad):
    with pytest.raises(pyslu.InputError):
        tiny.with_values(bad)
    assert found(tiny.with_values({"room": ["porch"]}), "sauna porch", "room") == ["porch"]


def test_a_slots_name_stands_for_its_inferred_list(build):
    engine = build('intents: {call: ["call [Ada](who.name)", "ring [Bo](who.name)"]}')
    assert values(engine.with_values({"who.name": [["Cyril", "Cy"]]}).parse("call cy")) == [
        ("who.name", "Cyril")
    ]


def test_adding_while_other_threads_parse(demo):
    texts = ["flights from Boston to Denver"] * 200
    expected, results = demo.parse_batch(texts), []
    threads = [
        threading.Thread(target=lambda: results.append(demo.parse_batch(texts))) for _ in range(3)
    ]
    for thread in threads:
        thread.start()
    for number in range(20):
        demo.with_values({"city": [f"town {number}"]}, replace=True)
    for thread in threads:
        thread.join()
    assert results == [expected] * 3


@pytest.mark.parametrize("model", LEARNERS)
def test_a_near_match_among_200_000_titles(build, model):
    words = [
        "".join(letters) for letters in itertools.product("bdgkmprstv", "aeiou", "lnrsx", "ao")
    ]
    titles = [" ".join(pair) for pair in itertools.islice(itertools.product(words, words), 200_000)]
    engine = build(MUSIC, model).with_values({"song": [*titles, "harbour lantern"]})
    (slot,) = engine.parse("play harbor lantern").slots
    assert (slot.text, slot.value, slot.resolved) == ("harbor lantern", "harbour lantern", True)


def heard(engine, said, *listed):
    (slot,) = engine.with_values({"song": listed}).parse(said, expect="song").slots
    return slot.value if slot.resolved else None


def test_any_one_edit_is_found(build):
    engine, name = build(MUSIC), "moonflower"
    for at in range(len(name) - 1):
        head, first, second, tail = name[:at], name[at], name[at + 1], name[at + 2 :]
        for middle in (second, "x" + second, first + "x" + second, second + first):
            assert heard(engine, head + middle + tail, name) == name


@pytest.mark.parametrize(
    ("said", "listed"),
    [
        ("symphony 8", ["symphony 9"]),
        ("opus eighty", ["opus eight"]),
        ("marlin", ["merlin", "martin"]),
        ("cat", ["cut"]),
    ],
)
def test_no_near_match_for_a_number_a_tie_or_a_short_name(build, said, listed):
    assert heard(build(MUSIC), said, *listed) is None


def test_the_same_pinyin():
    engine = pyslu.Engine.load(MODELS / "v1" / "chinese.slu")
    assert values(engine.parse("把厨芳的灯打开")) == [("room", "厨房")]
    assert values(engine.parse("三号会意室", expect="room")) == [("room", "三号会议室")]
    assert "三号会议室" not in dict(values(engine.parse("四号会议室", expect="room"))).values()


@pytest.mark.parametrize(
    ("said", "value"), [("三号会意室", "三号会议室"), ("四号会议室", "四号会议室")]
)
def test_the_same_pinyin_inside_a_sentence(build, said, value):
    engine = build((MODELS / "chinese.yml").read_text("utf-8"), "fused")
    assert values(engine.parse(f"把{said}的灯打开")) == [("room", value)]


@pytest.mark.parametrize("model", LEARNERS)
def test_a_closed_list_yields_only_its_own_values(build, model):
    engine = build(MUSIC, model)
    assert "speaker" not in dict(values(engine.parse("play river in the garage")))
    assert dict(values(engine.parse("play river in the bedrom")))["speaker"] == "bedroom"
