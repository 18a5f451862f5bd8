import logging
import os
import string

import numpy as np
import pytest
import safetensors.numpy
import torch

import pyslu
from pyslu import _core
from pyslu.data import load, with_examples
from pyslu.tensors import to_raw
from pyslu.training.augment.synthesis import with_user_info
from pyslu.training.corpus.corpus import build_corpus
from pyslu.training.neural.crf import Crf
from pyslu.training.neural.export import linear_parts
from pyslu.training.neural.pruning import Pruner
from pyslu.training.neural.reference import Reference
from pyslu.training.probe import Probe
from pyslu.training.recipe import NetworkRecipe, make_recipe
from pyslu.training.trainer import Trainer
from tests.corpora import needs, split
from tests.helpers import FLIGHTS, LEARNERS, MODELS, TRANSIT, outline, run, values


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    """A tiny BERT with random weights, in a folder, in place of one from the hub."""
    import transformers

    folder = tmp_path_factory.mktemp("bert")
    words = sorted(
        {
            word
            for example in load(FLIGHTS)
            for word in example.text.lower().split()
            if word.isalpha()
        }
    )
    letters = string.ascii_lowercase + string.digits
    pieces = list(
        dict.fromkeys(
            [
                "[PAD]",
                "[UNK]",
                "[CLS]",
                "[SEP]",
                *letters,
                *(f"##{c}" for c in letters),
                *words[::2],
            ]
        )
    )
    (folder / "vocab.txt").write_text("\n".join(pieces) + "\n", "utf-8")
    config = transformers.BertConfig(
        vocab_size=len(pieces),
        hidden_size=48,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=64,
    )
    torch.manual_seed(0)
    transformers.BertModel(config).save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize(
    ("model", "options"),
    [
        ("fused", {}),
        ("prog-birnn", {}),
        ("prog-birnn", {"label_width": 32}),
        ("att-birnn", {}),
        ("att-birnn-concat", {}),
    ],
)
def test_the_core_computes_what_torch_does(model, options, encoder):
    dataset = load(FLIGHTS)
    recipe = make_recipe(
        model, epochs=8, pretrained=encoder if model == "fused" else "none", **options
    )
    trainer = Trainer(with_examples(dataset, dataset.examples[::2]), recipe)
    engine = trainer.run()
    probe, reference = Probe(engine.to_bytes()), Reference(trainer.corpus, trainer.neural)
    same_frames, tag_errors = [], []
    for example in with_user_info(trainer.corpus, dataset.examples):
        text, user = example.text + " zyxwv", example.user
        ours, expected = probe.scores(text, user), reference.scores(text, user)
        tags = expected.tags[0].numpy()
        own_tags = ours.tags.reshape(len(tags), -1)[:, : tags.shape[1]]
        # Where tags are fed back, a near tie that falls the other way changes all later scores.
        if not options or (own_tags.argmax(1) == tags.argmax(1)).all():
            assert ours.learner == pytest.approx(expected.classes[0].numpy(), abs=0.35)
            tag_errors.append(np.abs(own_tags - tags).max())
        frame = probe.parse(text, user)
        same_frames.append(outline(reference.parse(probe, text, user)) == outline(frame))
    assert np.mean(same_frames) >= 0.97
    assert len(tag_errors) >= 0.97 * len(same_frames)
    assert max(tag_errors) < 0.35

    # Rounding in 16 bits must not build up over a long utterance.
    text = " ".join(example.text for example in dataset.examples[::3])[:1500]
    expected = reference.scores(text).classes[0].numpy()
    assert probe.scores(text).learner == pytest.approx(expected, abs=0.35)


def test_the_papers_regime_feeds_each_tag_back():
    engine = pyslu.train(MODELS / "chinese.yml", "att-birnn", paper_regime=True, epochs=2)
    tensors = safetensors.numpy.load(engine.to_bytes())
    del tensors["checksum"]
    assert not tensors["input.affix_vectors"].any()
    texts = ["把厨房的灯打开", "", "温度调到18度"]
    singles = [engine.parse(text, threshold=0) for text in texts]
    assert engine.parse_batch(texts, threshold=0) == singles

    # With the rows of all tags but O changed, scores stay the same up to the first other tag.
    rows = tensors["attention.label_rows"].copy()
    rows[1:] *= -1
    changed = _core.write_model(to_raw(tensors | {"attention.label_rows": rows}))
    before, after = (
        Probe(model).scores(texts[0]).tags.reshape(7, -1) for model in (engine.to_bytes(), changed)
    )
    first_slot = np.flatnonzero(before[:, : len(rows)].argmax(1))[0]
    assert (before[: first_slot + 1] == after[: first_slot + 1]).all()
    assert (before[first_slot + 1] != after[first_slot + 1]).any()


@pytest.mark.parametrize("code", ["en", "zh"])
@pytest.mark.slow
def test_the_default_model_on_held_out_sentences(code):
    engine = pyslu.train(TRANSIT / code / "domain.yml", pretrained="none")
    result = pyslu.evaluate(engine, TRANSIT / code / "held-out.yml")
    assert result.intent_accuracy > 0.8
    assert result.slot_f1 > 0.85
    assert result.frame_accuracy > 0.7


@needs("snips-70")
@pytest.mark.slow
def test_the_default_model_on_snips():
    engine = pyslu.train(split("snips-70", "train"), pretrained="none")
    result = pyslu.evaluate(engine, split("snips", "dev"))
    assert result.intent_accuracy > 0.95
    assert result.slot_f1 > 0.79
    assert result.frame_accuracy > 0.57


def test_an_analysis_outlives_the_next_one_and_its_analyzer():
    analyzer = build_corpus(load(MODELS / "chinese.yml")).analyzer
    first = analyzer.analyze("打开" + "厨房")
    before = first.words(), first.candidates()
    assert analyzer.analyze("温度调到18度").candidates() != before[1] != []
    del analyzer
    assert (first.words(), first.candidates()) == before


def test_pruning_keeps_the_largest_blocks_of_each_panel():
    sizes = torch.tensor([[1.0, 4, 2, 3], [9, 1, 8, 2]])
    weights = sizes.repeat_interleave(32, 0).repeat_interleave(8, 1)[:40]
    pruner = Pruner(weights, 0.5)
    pruner.step(0)
    assert weights.all()
    pruner.step(0.5)
    weights += 1  # as an update does, which must not bring a block back
    pruner.step(0.6)
    assert weights[::32, ::8].tolist() == [[0, 5, 0, 4], [10, 0, 9, 0]]
    tensors = linear_parts(weights.numpy())
    assert tensors["columns"].tolist() == [[8, 24], [0, 16]]


@pytest.mark.parametrize(
    ("model", "density", "layer", "shape"),
    [
        ("fused", None, "network.forward", (12, 4)),
        ("fused", 1, "network.forward", (12, 12)),
        ("prog-birnn", 0.25, "attention.slot_input", (16, 8 + 1)),  # the user's block stays
    ],
)
def test_the_model_file_holds_only_the_blocks_that_are_kept(model, density, layer, shape):
    engine = pyslu.train(FLIGHTS, model, pretrained="none", epochs=4, density=density)
    assert safetensors.numpy.load(engine.to_bytes())[f"{layer}.columns"].shape == shape


def test_the_crf_sums_over_all_paths():
    torch.manual_seed(0)
    crf = Crf(NetworkRecipe(), np.ones((1, 1), bool))
    torch.nn.init.normal_(crf.learned_transitions)
    paths = torch.cartesian_prod(*[torch.arange(3)] * 3)
    scores = torch.randn(1, 5, 3).expand(len(paths), -1, -1)
    mask = (torch.arange(5) < 3).expand(len(paths), -1)
    losses = crf(
        scores, torch.nn.functional.pad(paths, (0, 2)), mask, torch.zeros(len(paths), dtype=int)
    )
    assert (-losses).exp().sum().item() == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("model", LEARNERS)
@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes(tmp_path, model):
    def train(hash_seed, seed):
        options = "--model", model, "--pretrained", "none", "--epochs", 2, "--seed", seed
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        assert (
            run(
                "train", MODELS / "home.yml", "-o", tmp_path / "m.slu", *options, env=environment
            ).returncode
            == 0
        )
        return (tmp_path / "m.slu").read_bytes()

    assert train("1", 5) == train("2", 5) != train("1", 6)


@pytest.mark.parametrize("model", LEARNERS)
def test_slot_only_data(model):
    records = [
        {"text": f"fly to {city} soon", "slots": [{"name": "to", "value": city}]}
        for city in ("Rome", "Oslo", "Lima")
    ]
    engine = pyslu.train(records, model, pretrained="none")
    frame = engine.parse("fly to oslo")
    assert (frame.intent, values(frame)) == (None, [("to", "Oslo")])
    assert pyslu.evaluate(engine, records).intent_accuracy is None


@pytest.mark.parametrize("model", LEARNERS)
def test_held_out_examples_are_learned_in_the_end(model):
    words = [
        "".join(letters)
        for letters in zip(
            *(np.random.default_rng(i).choice(list("bdfgklmnprst"), 240) for i in range(6)),
            strict=True,
        )
    ]
    records = [{"text": word, "intent": "abc"[i % 3]} for i, word in enumerate(words)]
    engine = pyslu.train(records, model, pretrained="none")
    assert pyslu.evaluate(engine, records, threshold=0).intent_accuracy > 0.98
    assert engine.slots == ()


def test_missing_word_pieces_name_the_way_out(tmp_path):
    with pytest.raises(pyslu.Error, match="--pretrained none"):
        pyslu.train(MODELS / "chinese.yml", pretrained=str(tmp_path))


def test_inferred_concepts_and_builtins():
    trips = [
        ("Rome", "Oslo", "7 am", "02134"),
        ("Oslo", "Lima", "noon", "10115"),
        ("Lima", "Rome", "9:30", "94110"),
    ]
    names = "from", "to", "time", "zip"
    records = [
        {
            "text": "from {} to {} at {} zip {}".format(*trip),
            "intent": "go",
            "slots": [{"name": n, "value": v} for n, v in zip(names, trip, strict=True)],
        }
        for trip in trips
    ]
    slots = (
        pyslu.train(records, "successive", language="en")
        .parse("from Oslo to Rome at 5 pm zip 02134")
        .slots
    )
    assert slots[0].concept == slots[1].concept
    assert (slots[2].concept, slots[2].value.hour, slots[3].value) == ("time", 17, "02134")


def test_a_slot_takes_the_declared_list_that_holds_its_values(write):
    domain = write(
        "a.yml",
        "concepts: {town: [Rome, [Oslo, Christiania]]}\nintents: {go: ['go to [Rome](to)']}",
    )
    (slot,) = pyslu.train(domain, "successive").parse("go to christiania").slots
    assert (slot.concept, slot.value) == ("town", "Oslo")


def test_what_cannot_be_learned_is_reported(caplog):
    records = [
        {"text": "hello", "intent": "greet"},
        {"text": "Hello!", "intent": "leave"},
        {"text": "🎉", "intent": "Greet"},
        {"text": "bye", "intent": "leave", "slots": [{"name": "who", "value": "Ada"}]},
    ]
    with caplog.at_level(logging.WARNING, "pyslu"):
        pyslu.train(records, "successive")
    assert '"Hello!" is leave here, but greet at example 1' in caplog.text
    assert '"Greet" and "greet" look alike' in caplog.text
    assert "1 examples have no word in them" in caplog.text
    assert "1 slot values are not in their text" in caplog.text


def test_a_notes_level_does_not_depend_on_its_words(caplog, write, monkeypatch):
    folder = write("training data/a.yml", "intents: {greet: [hello]}").parent
    write("training data/picture.png", "")
    monkeypatch.chdir(folder.parent)
    with caplog.at_level(logging.INFO, "pyslu"):
        pyslu.train(folder.name, "successive")
    assert [(record.levelname, record.getMessage()[:25]) for record in caplog.records] == [
        ("INFO", "training data/a.yml: read"),
        ("WARNING", "training data/picture.png"),
        ("INFO", "training successive on 1 "),
    ]


@pytest.mark.parametrize(
    ("data", "options"),
    [
        ([], {}),
        ([{"text": "a", "intent": None}], {}),
        (FLIGHTS, {"model": "bert"}),
        (FLIGHTS, {"epoch": 3}),
        (FLIGHTS, {"density": 0}),
        (FLIGHTS, {"model": "prog-birnn", "epochs": 3}),
        (FLIGHTS, {"state_width": 20}),
        (FLIGHTS, {"language": "Klingon!"}),
    ],
)
def test_refusals(data, options):
    with pytest.raises(pyslu.Error):
        pyslu.train(data, **options)
