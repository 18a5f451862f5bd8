"""Lists, rules, patterns and templates."""

import re
from datetime import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyslu
from pyslu.domain.patterns import compile_pattern
from pyslu.domain.templates import Written
from tests.helpers import LEARNERS, NOW, found, spans, values


def test_a_rule_skips_noise(transit):
    (address,) = [c for c in transit.concepts("1954 of the Huashan Road") if c.name == "address"]
    assert (address.start, address.end, address.skipped) == (0, 24, ["of", "the"])
    assert address.value == "1954 Huashan Road"


def test_a_rule_does_not_skip_other_words(transit):
    names = {concept.name for concept in transit.concepts("take bus 20 to Huashan Road")}
    assert {"number", "road"} <= names
    assert "address" not in names


def test_a_filler_inside_a_value(transit):
    assert found(transit, "Huashan uh Road", "road") == ["Huashan Road"]


def test_the_tree_learns_which_skips_are_right(build):
    lines = [f"go to [{n} north Elm Road](place)" for n in range(10, 20)]
    lines += [f"take {n} the [Elm Road](place) way" for n in range(10, 20)]
    engine = build(f"""
language: en
concepts:
  road: [Elm Road, Oak Road]
  place: {{rules: ["{{number}} {{road}}", "{{road}}"]}}
intents:
  go: {{slots: {{place: place}}, examples: {lines}}}
""")
    assert found(engine, "go to 7 north Oak Road", "place") == ["7 Oak Road"]
    assert found(engine, "take 7 the Oak Road way", "place") == ["Oak Road"]


SHOP = """
language: en
concepts:
  topping: [olives, red onion, basil, ham, corn]
  device: [fan, attic fan, pump, valve 2, valve 3, gate nine]
  room: [attic, cellar]
  size: [[large, L], [small, S]]
  unit: [[litre, L], [cup, C]]
  song: [ruby, please stay, by the river, blue]
  artist: [the tin owls, mira]
intents:
  locker:
    slots: {number: number}
    examples: ["open locker [4](number)", "unlock locker [twelve](number) please"]
  pizza:
    slots: {topping: topping}
    examples: ["a pizza with [ham](topping) [corn](topping)", "with [corn](topping) and [basil](topping)"]
  stop:
    slots: {device: device, room: room}
    examples:
      - stop the [pump](device)
      - stop the [cellar](room) [fan](device)
      - close [valve 2](device)
  shirt:
    slots: {size: size}
    examples: ["shirt in [small](size)", "a [large](size) shirt"]
  pour:
    slots: {amount: number, unit: unit}
    examples: ["pour [two](amount) [cup](unit)", "pour me [3](amount) [litre](unit)"]
  play:
    slots: {song: song, artist: artist}
    examples: ["play [blue](song) by [mira](artist)", "play [by the river](song)"]
"""


@pytest.fixture(params=LEARNERS)
def shop(request, build):
    return build(SHOP, request.param)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("with olives red onion basil", [("topping", v) for v in ("olives", "red onion", "basil")]),
        ("stop the attic fan", [("device", "attic fan")]),
        ("shirt in L", [("size", "large")]),
        ("pour one L", [("amount", 1), ("unit", "litre")]),
        ("close valve three", [("device", "valve 3")]),
        ("close gate 9", [("device", "gate nine")]),
        ("play ruby by the tin owls", [("song", "ruby"), ("artist", "the tin owls")]),
        ("play please stay", [("song", "please stay")]),
    ],
)
def test_learned_slots(shop, text, expected):
    frame = shop.parse(text)
    assert (values(frame), frame.clashes) == (expected, [])


def test_a_number_is_not_corrected(shop):
    assert not any(slot.resolved for slot in shop.parse("close valve 8").slots)


def test_words_after_a_value(shop):
    assert spans(shop.parse("open locker 58 for me")) == [("number", 12, 14)]


TEMPLATES = r"""
language: en
concepts:
  device: [%s]
  room: [attic, hall]
  song: [ruby, please stay, ruby by the tin]
  artist: [the tin owls, owls]
  polite: [kindly, if you would]
intents:
  stop:
    slots: {device: device, room: room}
    templates: ["[{polite}] (stop|halt) the [{room}] {device}", "lamp[s] off \\(now\\)"]
  locker: {templates: ["open locker {number}"]}
  play: {templates: ["play {song} [by {artist}]"]}
  wake: {templates: ["wake me (at {time}; [on] {date})"]}
  note: {templates: ["note that {memo} (ok|thanks)"]}
"""


@pytest.mark.parametrize("model", [*LEARNERS, "att-birnn"])
@pytest.mark.parametrize(
    ("text", "intent", "expected"),
    [
        ("stop the attic fan", "stop", [("device", "attic fan")]),
        ("if you would halt the hall fan", "stop", [("room", "hall"), ("device", "fan")]),
        ("um, Lamps off now!", "stop", []),
        ("open locker 58", "locker", [("number", 58)]),
        ("play please stay", "play", [("song", "please stay")]),
        ("play ruby by the tin owls", "play", [("song", "ruby"), ("artist", "the tin owls")]),
        (
            "wake me tomorrow at 7",
            "wake",
            [("date", NOW.date().replace(day=10)), ("time", time(7))],
        ),
        ("note that the Attic leaks thanks", "note", [("memo", "the Attic leaks")]),
    ],
)
def test_what_a_template_matches_parses_as_written(build, model, text, intent, expected):
    frame = build(TEMPLATES % "fan, attic fan", model).parse(text, now=NOW)
    assert (frame.intent, values(frame), frame.confidence) == (intent, expected, 1)


def test_the_order_of_a_list_does_not_matter(build):
    assert values(build(TEMPLATES % "attic fan, fan").parse("stop the attic fan")) == [
        ("device", "attic fan")
    ]


@pytest.mark.parametrize("model", LEARNERS)
def test_learning_adds_recall_to_templates(build, model):
    frame = build(TEMPLATES % "fan, attic fan", model).parse("open locker 58 for me")
    assert (frame.intent, spans(frame)) == ("locker", [("number", 12, 14)])


def test_templates_are_never_expanded(build):
    engine = build(f'intents: {{big: {{templates: ["go {" (a|b|c|d) [e]" * 30}"]}}}}')
    assert engine.parse("go" + " c e" * 30).confidence == 1


def test_one_endless_numeral_is_no_number(transit):
    assert transit.concepts("1," * 1000) == []


def test_patterns_match_across_tokens_and_ignore_case(build):
    engine = build(r"""
concepts:
  ticket: {pattern: '\b[A-Z]{2}-?\d{4}\b'}
  phone: {pattern: '\(\d{3}\) \d{4}'}
intents: {ask: ["about [AB1234](ticket)", "ring [(555) 0100](phone)"]}
""")
    assert values(engine.parse("about xy-9876.")) == [("ticket", "xy-9876")]
    assert values(engine.parse("ring (020) 7946")) == [("phone", "(020) 7946")]
    assert found(engine, "XAB1234 AB12345", "ticket") == []


def test_a_patterns_flags_and_boundaries_count(build):
    engine = build(r"""
concepts:
  airport: {pattern: '(?-i:[A-Z]{3})'}
  never: {pattern: 'a\bb'}
  either: {pattern: '^x1$|^y2$'}
intents: {go: ["fly to [JFK](airport)"]}
""")
    assert found(engine, "fly to LAX", "airport") == ["LAX"]
    assert found(engine, "ab a b", "never") == []
    assert found(engine, "x1 or Y2", "either") == ["x1", "Y2"]


ATOMS = st.sampled_from(
    ["a", "B", "é", r"\d", r"\w", "[^a]", ".", "[a-c1]", "(?-i:a)", r" \b\w", r".\b."]
)
PATTERNS = st.recursive(
    ATOMS,
    lambda inner: (
        st.builds("{}{}".format, inner, inner)
        | st.builds("({}|{})".format, inner, inner)
        | st.builds(
            "({}){}".format, inner, st.sampled_from(["*", "+", "?", "{2}", "{1,3}", "{2,}"])
        )
    ),
    max_leaves=5,
)


@given(PATTERNS, st.lists(st.text("abAÉ1 ", max_size=5), min_size=10))
def test_a_pattern_means_what_it_means_to_python(pattern, texts):
    dfa = compile_pattern(Written(pattern, "here"))
    for text in texts:
        state = 0
        for character in text:
            column = dfa.range_classes[
                sum(start <= ord(character) for start in dfa.range_starts) - 1
            ]
            state = dfa.transitions[state][column] if state >= 0 else state
        assert (state >= 0 and dfa.accepting[state]) == bool(
            re.fullmatch(pattern, text, re.IGNORECASE)
        )


@pytest.mark.parametrize(
    "text", ["the day after " * 60 + "tomorrow", "nine " * 400, "1, " * 666, "x " * 1000]
)
def test_the_chart_is_bounded(build, text):
    engine = build("""
language: en
concepts:
  one: [x]
  many: {rules: ["{one}", "{many} {many}", "{many} {many} {many}"]}
intents: {say: {templates: ["say {many}"]}}
""")
    concepts = engine.concepts(text)
    assert 0 < len(concepts) <= len(text)
    assert all(len(concept.text.split()) <= 32 for concept in concepts)


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (
            "concepts:\n  a: {rules: ['{b}']}\n  b: {rules: ['[x] {a}']}",
            2,
            "loops without consuming",
        ),
        (
            "concepts:\n  road: [x]\n  a: {rules: ['{raod}']}",
            3,
            'no concept "raod". Did you mean "road"',
        ),
        ("concepts:\n  a: {rules: ['(x|y']}", 2, r'"\)" is missing'),
        ("concepts:\n  a: {rules: ['[x]']}", 2, "without a single word"),
        ("concepts:\n  a: {pattern: '(?=x)y'}", 2, "lookaround"),
        ("concepts:\n  a: {pattern: '[ab]*a[ab]{20}'}", 2, "more than 2000 states"),
        ("concepts:\n  a: {pattern: 'x$y'}", 2, "elsewhere than at its start or end"),
        ("concepts:\n  a: {values: ['...']}", 2, "no word in it"),
        ("concepts:\n  a: {valeus: [x]}", 2, 'Did you mean "values"'),
        ("concepts:\n  a: {file: nothing.txt}", 2, "no list file"),
        ("slots:\n  s: nothing", 2, 'no concept "nothing"'),
        ("user_info:\n  home: {kind: place, slots: [z*]}", 2, 'no slot matches "z\\*"'),
    ],
)
def test_mistakes_get_file_line_and_cause(write, body, line, cause):
    path = write("bad.yml", body + "\nintents: {go: ['go [x](s)']}\n")
    with pytest.raises(pyslu.DataError, match=rf"bad\.yml:({line}|{line + 1}): .*{cause}"):
        pyslu.train(path, "successive")


def test_an_undeclared_slot(write):
    domain = "intents:\n  ShowRoute:\n    slots: {route: [origin]}\n    examples:\n      - from [x](route.orign)\n"
    with pytest.raises(pyslu.DataError) as raised:
        pyslu.train(write("transit.yml", domain), "successive")
    assert str(raised.value).endswith(
        'transit.yml:5: slot "route.orign" is not declared for ShowRoute. Did you mean "route.origin"?'
    )
