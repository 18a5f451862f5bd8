"""Languages as a whole: their guards, compounds, files and detection."""

import logging
from datetime import date, timedelta

import pytest

import pyslu
from pyslu.data import load
from pyslu.errors import DataError
from pyslu.training.corpus.detection import detect_language
from tests.corpora import EXAMPLES
from tests.helpers import found, values
from tests.said_rows import outcomes, shares_right

ONE_EXAMPLE = [{"text": "x", "intent": "a"}]


@pytest.fixture(scope="module")
def german(build):
    return build((EXAMPLES / "said" / "home-de" / "domain.yml").read_text("utf-8"))


@pytest.mark.parametrize("name", ["home-de", "car-es"])
def test_hard_sentences(build, name):
    folder = EXAMPLES / "said" / name
    engine = build((folder / "domain.yml").read_text("utf-8"))
    judged = list(outcomes(engine, folder / "said.jsonl"))
    shares = shares_right(judged)
    assert shares["negation"] == shares["question"] == shares["except"] == 1
    assert min(shares.values()) >= 0.8
    assert sum(result == "wrong" for _, result in judged) <= 1


# The examples for switching a light on and off, and then what is said to them.
LIGHTS = {
    "fr": (
        "cuisine salon chambre",
        ["allume la lumière", "allume la lumière dans la [cuisine](r)", "allume le [salon](r)", "allumer la lampe de la [chambre](r)"],
        ["éteins la lumière", "éteins la lumière dans le [salon](r)", "éteins la [cuisine](r)", "éteindre la lampe de la [chambre](r)"],
        {
            "est-ce que tu peux allumer la lumière s'il te plaît": [("on",)],
            "n'oublie pas d'éteindre la lumière": [("off",)],
            "n'allume pas la lumière": [],
            "allume pas la lumière dans la cuisine": [],
            "est-ce que la lumière est allumée": [],
            "pourquoi la lumière du salon est éteinte": [],
            "éteins la lumière partout sauf dans la cuisine": [],
            "allume la cuisine et éteins le salon": [("on", "cuisine"), ("off", "salon")],
            "allume la cuisine, non, le salon": [("on", "salon")],
            "allume la lumière, non laisse tomber": [],
        },
    ),
    "it": (
        "cucina salotto camera",
        ["accendi la luce", "accendi la luce in [cucina](r)", "accendi il [salotto](r)", "accendere la lampada in [camera](r)"],
        ["spegni la luce", "spegni la luce in [salotto](r)", "spegni la [cucina](r)", "spegnere la lampada in [camera](r)"],
        {
            "potresti accendere la luce per favore": [("on",)],
            "non dimenticare di spegnere la luce": [("off",)],
            "non accendere la luce": [],
            "la luce in cucina è accesa": [],
            "chi ha spento la luce in salotto": [],
            "spegni tutte le luci tranne in cucina": [],
            "accendi la cucina e spegni il salotto": [("on", "cucina"), ("off", "salotto")],
            "accendi la luce in cucina, anzi in salotto": [("on", "salotto")],
            "accendi la luce, no lascia perdere": [],
        },
    ),
    "pt": (
        "cozinha sala quarto",
        ["acende a luz", "acende a luz da [cozinha](r)", "liga a luz da [sala](r)", "acender a lâmpada do [quarto](r)"],
        ["apaga a luz", "apaga a luz da [sala](r)", "desliga a luz da [cozinha](r)", "apagar a lâmpada do [quarto](r)"],
        {
            "você pode acender a luz por favor": [("on",)],
            "não esqueça de apagar a luz do quarto": [("off", "quarto")],
            "nao acende a luz": [],
            "a luz da cozinha está acesa": [],
            "quem apagou a luz da sala": [],
            "apaga todas as luzes menos a da cozinha": [],
            "acende a luz da cozinha e apaga a luz da sala": [("on", "cozinha"), ("off", "sala")],
            "acende a luz da cozinha, quer dizer, da sala": [("on", "sala")],
            "acende a luz, não, deixa pra lá": [],
        },
    ),
    "nl": (
        "keuken woonkamer slaapkamer",
        ["doe het licht aan", "doe het licht aan in de [keuken](r)", "zet de lamp in de [woonkamer](r) aan", "[slaapkamer](r) licht aan", "het licht aan doen"],
        ["doe het licht uit", "doe het licht uit in de [woonkamer](r)", "zet de lamp in de [keuken](r) uit", "[slaapkamer](r) licht uit"],
        {
            "kun je alsjeblieft het licht aan doen": [("on",)],
            "doe het keukenlicht uit": [("off", "keuken")],
            "doe het licht niet aan": [],
            "zet de lamp in de keuken nog niet uit": [],
            "is het licht in de keuken aan": [],
            "waarom is het licht uit": [],
            "alle lampen uit op de keuken na": [],
            "doe overal het licht uit behalve in de keuken": [],
            "doe het licht aan in de keuken en zet de lamp in de woonkamer uit": [("on", "keuken"), ("off", "woonkamer")],
            "doe het licht aan in de keuken, ik bedoel in de woonkamer": [("on", "woonkamer")],
            "doe het licht aan, nee laat maar": [],
        },
    ),
    "ja": (
        "台所 居間 寝室",
        ["電気をつけて", "[台所](r)の電気をつけて", "[居間](r)の照明をつけて", "[寝室](r)のライトをオンにして"],
        ["電気を消して", "[居間](r)の電気を消して", "[台所](r)の照明を消して", "[寝室](r)のライトをオフにして"],
        {
            "すみません、寝室の電気をつけてもらえませんか": [("on", "寝室")],
            "電気を消してください": [("off",)],
            "電気をつけないで": [],
            "電気をつけるのはやめて": [],
            "台所の電気は消さないでください": [],
            "台所の電気はついていますか": [],
            "どうして電気を消したの": [],
            "台所以外の電気を消して": [],
            "台所の電気をつけて、それから居間の電気を消して": [("on", "台所"), ("off", "居間")],
            "台所じゃなくて居間の電気をつけて": [("on", "居間")],
            "電気をつけて、やっぱりやめた": [],
        },
    ),
}  # fmt: skip


@pytest.mark.parametrize(
    ("code", "text"), [(code, text) for code, (*_, said) in LIGHTS.items() for text in said]
)
def test_the_guard_and_the_seams(build, code, text):
    rooms, on, off, said = LIGHTS[code]
    engine = build(
        f"language: {code}\nconcepts: {{r: {rooms.split()}}}\n"
        f"intents: {{'on': {{slots: {{r: r}}, examples: {on}}}, 'off': {{slots: {{r: r}}, examples: {off}}}}}"
    )
    frames = engine.parse_all(text, threshold=0.3)
    assert [(f.intent, *(s.value for s in f.slots)) for f in frames if f.intent] == said[text]


@pytest.mark.parametrize(
    "text",
    [
        "mach das Licht nicht an",
        "öffne die Rollläden nicht wieder",
        "weck mich morgen nicht um sieben",
        "mach das Licht nicht im Bad im Flur an",
    ],
)
def test_a_negation_after_its_verb(german, text):
    assert german.parse(text, threshold=0).reason == "negated"


@pytest.mark.parametrize(
    "text", ["mach das Licht an, aber nicht jetzt", "das Licht ist an oder", "Mama hat angerufen"]
)
def test_what_is_put_off_or_only_reported_is_not_done(german, text):
    assert [frame.intent for frame in german.parse_all(text)] == [None]


def test_a_negation_with_a_but_is_a_contrast(german):
    frame = german.parse("mach das Licht nicht im Bad sondern im Flur an")
    assert (frame.intent, values(frame)) == ("licht_an", [("raum", "Flur")])


def test_a_negated_example_permits_only_its_like(build):
    engine = build(
        "language: de\nintents:\n"
        "  an: [mach das Licht an, Licht einschalten, schalte die Lampe an]\n"
        "  aus: [mach das Licht aus, Licht ausschalten, lass das Licht nicht an]"
    )
    assert engine.parse("lass das Licht nicht an", threshold=0).intent == "aus"
    assert engine.parse("mach das Licht nicht aus", threshold=0).intent is None
    assert engine.parse("lass das Licht nicht aus", threshold=0).intent is None


@pytest.mark.parametrize(
    ("text", "words", "value"),
    [
        ("mach das Wohnzimmerlicht an", "Wohnzimmer", "Wohnzimmer"),
        ("mach die Küchenlampe an", "Küchen", "Küche"),
        ("mach das Kuechenlicht an", "Kuechen", "Küche"),
        ("mach das Licht im Buero an", "Buero", "Büro"),
        ("starte einen Zehnminutentimer", "Zehnminuten", timedelta(minutes=10)),
    ],
)
def test_a_value_inside_a_word_or_without_its_umlaut(german, text, words, value):
    (slot,) = german.parse(text).slots
    assert (slot.text, text[slot.start : slot.end], slot.value) == (words, words, value)


def test_an_unknown_name_inside_a_word_is_refused(german):
    assert german.parse("mach das Dachbodenlicht an").reason == "unknown_value"


def test_added_names_in_and_as_compounds(german):
    engine = german.with_values({"raum": ["Garage", "Großes Atelierlicht", "Gästebad"]})
    for said, room in [
        ("das Garagenlicht", "Garage"),
        ("das Licht im Großes Atelierlicht", "Großes Atelierlicht"),
        ("das Licht im Gaestebad", "Gästebad"),
    ]:
        assert values(engine.parse(f"mach {said} an")) == [("raum", room)]


@pytest.mark.parametrize("word", ["Annalena", "Lukasevangelium", "Badminton"])
def test_a_longer_word_holds_no_name(german, word):
    engine = german.with_values({"person": ["Lena"]})
    assert found(engine, word, "person") == []
    assert found(engine.with_values({"person": ["Bad"]}, replace=True), word, "person") == []


def test_examples_without_accents_still_have_their_values(build):
    engine = build(
        "language: es\nintents: {a: {slots: {d: date}, examples: "
        "['reserva para [manana](d)', 'reserva para el [miercoles](d)', 'una mesa para [hoy](d)']}}"
    )
    for text in ("reserva para el sabado", "reserva para el sábado"):
        assert engine.parse(text).slots[0].value.isoweekday() == 6


def test_a_file_extends_another_and_a_language(write):
    write("base/swiss.yml", "extends: de-CH\nrules: {holiday: ['bundesfeier -> month=8, day=1']}")
    own = write(
        "own.yml",
        "extends: base/swiss.yml\nwords: {minute: [minütli]}\n"
        "rules: {holiday: ['allerheiligen -> month=11, day=2']}",
    )
    engine = pyslu.train(ONE_EXAMPLE, "templates", language=str(own))
    assert found(engine, "Bundesfeier", "date") == [date(2027, 8, 1)]
    assert found(engine, "Allerheiligen", "date") == [date(2027, 11, 2)]
    assert found(engine, "zwölf Minütli", "duration") == [timedelta(minutes=12)]
    assert (engine.info["language"], engine.info["locale"]) == ("de", "de-CH")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: own.yml", r"own.yml:1: .*own.yml extends itself"),
        ("extends: german", r'own.yml:1: "german" is neither a language code'),
        ("extends:", 'own.yml:1: "" is neither'),
        ("extends: gone.yml", "gone.yml"),
        ("extends: de\nwords: {minuet: [x]}", r'own.yml:2: no rule has <minuet>. Did you mean "minute"'),
        ("extends: de\nrules: {date: ['<nxt> x']}", r'own.yml:2: "<nxt>" is not a rule'),
        ("extends: de\nrules: {date: ['{dya} x']}", r'own.yml:2: there is no rule "dya"'),
        ("extends: de\nrespellings: ['ä ö -> ae']", "own.yml:2: write letters and as many"),
        ("extends: de\nnumerals: ['zwie -> zwo']", 'own.yml:2: CLDR has no "zwie"'),
    ],
)  # fmt: skip
def test_errors_in_a_language_file(write, text, message):
    with pytest.raises(DataError, match=message):
        pyslu.train(ONE_EXAMPLE, "templates", language=str(write("own.yml", text)))


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", ["hello", "hi", "bye"]),
        ("en", ["lights on", "lights off"]),
        ("de", ["Licht an", "Licht aus"]),
        ("es", ["enciende la luz", "pon música"]),
        ("nl", ["doe het licht aan", "hoe laat is het"]),
        ("ja", ["電気をつけて", "音楽を再生"]),
        ("zh", ["开灯", "关灯"]),
        ("pl", ["włącz światło w kuchni", "jaka będzie jutro pogoda"]),
        ("und", ["123", "4 5"]),
    ],
)
def test_the_language_is_detected(code, texts):
    assert detect_language(load([{"text": text, "intent": "a"} for text in texts])) == code


def test_names_of_slots_and_their_values_do_not_sway_detection(write):
    template = "intents: {a: {templates: ['{start_time}把{the_room}调到{target_temperature}']}}"
    assert detect_language(load(write("zh.yml", template))) == "zh"
    songs = "intents: {a: ['spiel bitte [I will always love you](s)', 'ich möchte [the end of the world](s) hören']}"
    assert detect_language(load(write("de.yml", songs))) == "de"


@pytest.mark.parametrize(("setting", "code"), [("de", "de"), ("de_core_news_md", "de"), ("pt-BR", "pt-BR")])  # fmt: skip
def test_a_rasa_project_names_its_language(write, setting, code):
    write("bot/config.yml", f"language: {setting}\npipeline: []")
    data = write("bot/data/nlu.yml", "nlu:\n- intent: a\n  examples: |\n    - hello\n")
    assert load(data.parent.parent).language == code


@pytest.mark.parametrize(
    ("code", "lacks"),
    [
        ("de", []),
        ("ja", []),
        ("pl", ["Polish", "negations and questions are not refused", "no built-in yes_no"]),
        ("xx", ["numbers in words are not read", "no built-in ordinal, duration"]),
    ],
)
def test_training_says_what_a_language_lacks(caplog, code, lacks):
    with caplog.at_level(logging.WARNING, logger="pyslu"):
        pyslu.train(ONE_EXAMPLE, "templates", language=code)
    assert [part for part in lacks if part in caplog.text] == lacks
    assert bool(caplog.text) == bool(lacks)


def test_an_idiom_that_no_rule_reads_leaves_a_value_unresolved(build):
    engine = build(
        "language: pl\nintents: {a: {slots: {t: time}, examples: "
        "['obudź mnie o [7:30](t)', 'ustaw budzik na [8:15](t)', 'budzik na [6:00](t)']}}"
    )
    assert [slot.resolved for slot in engine.parse("obudź mnie o 9:30").slots] == [True]
    assert not any(s.resolved for s in engine.parse("obudź mnie kwadrans przed 9:30").slots)


def test_a_name_with_an_ending_stays_whole_for_a_template(build):
    engine = build(
        "language: sv\nconcepts: {room: [garage], thing: [garagelampa, stora garagelampa]}\n"
        "intents: {a: {templates: ['tänd {thing}n']}, b: {templates: ['städa {room} lampan']}}",
        "templates",
    )
    for name in ("garagelampa", "stora garagelampa"):
        assert values(engine.parse(f"tänd {name}n")) == [("thing", name)]


@pytest.mark.parametrize(
    ("code", "yes", "no"),
    [
        ("de", "kein Problem", "lieber nicht"),
        ("es", "si", "claro que no"),
        ("fr", "pas de problème", "bien sûr que non"),
        ("it", "nessun problema", "certo che no"),
        ("pt", "sim", "nao"),
        ("nl", "geen probleem", "natuurlijk niet"),
        ("ja", "問題ない", "結構です"),
    ],
)
def test_yes_and_no(build, code, yes, no):
    domain = f"language: {code}\nintents: {{a: {{slots: {{ok: yes_no}}, examples: [qq]}}}}"
    engine = build(domain, "templates")
    replies = (engine.parse(text, previous=engine.parse("qq"), expect="ok") for text in (yes, no))
    assert list(map(values, replies)) == [[("ok", True)], [("ok", False)]]
