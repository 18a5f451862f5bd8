import logging
import os
import string

import numpy as np
import pytest
import safetensors.numpy
import torch

import pyslu
from bench.experiments.prog_birnn import outline
from pyslu.data import load, with_examples
from pyslu.training.crf import Crf
from pyslu.training.export import linear_tensors
from pyslu.training.pruning import Pruner
from pyslu.training.recipe import Recipe, make_recipe
from pyslu.training.synthesis import with_user_info
from pyslu.training.trainer import Trainer
from tests.helpers import FLIGHTS, LEARNERS, MODELS, TRANSIT, run, values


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


@pytest.mark.parametrize("model", ["fused", "prog-birnn", "att-birnn", "att-birnn-concat"])
def test_the_core_computes_what_torch_does(model, encoder):
    dataset = load(FLIGHTS)
    recipe = make_recipe(model, epochs=8, pretrained=encoder if model == "fused" else "none")
    trainer = Trainer(with_examples(dataset, dataset.examples[::2]), recipe)
    engine = trainer.run()
    same = []
    for example in with_user_info(trainer.corpus, dataset.examples):
        text, user = example.text + " zyxwv", example.user
        with torch.no_grad():
            expected = trainer.neural.network(trainer.neural.reference_batch(text, user)).classes[0]
        assert engine._native.scores(text, user)[2] == pytest.approx(expected.tolist(), abs=0.35)
        reference = trainer.neural.reference_parse(engine, text, user)
        same.append(outline(reference) == outline(engine.parse(text, user=user, threshold=0)))
    assert np.mean(same) >= 0.97

    # Rounding in 16 bits must not build up over a long utterance.
    text = " ".join(example.text for example in dataset.examples[::3])[:1500]
    with torch.no_grad():
        expected = trainer.neural.network(trainer.neural.reference_batch(text)).classes[0]
    assert engine._native.scores(text, None)[2] == pytest.approx(expected.tolist(), abs=0.35)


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
    tensors = linear_tensors("layer", weights.numpy())
    assert tensors["layer.columns"].tolist() == [[8, 24], [0, 16]]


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
    crf = Crf(Recipe(), np.ones((1, 1), bool))
    torch.nn.init.normal_(crf.learned_transitions)
    paths = torch.cartesian_prod(*[torch.arange(3)] * 3)
    scores = torch.randn(1, 5, 3).expand(len(paths), -1, -1)
    mask = (torch.arange(5) < 3).expand(len(paths), -1)
    losses = crf(
        scores, torch.nn.functional.pad(paths, (0, 2)), mask, torch.zeros(len(paths), dtype=int)
    )
    assert (-losses).exp().sum().item() == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("model", LEARNERS)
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


def test_a_teacher_is_distilled_into_the_same_network(encoder):
    options = {"pretrained": encoder, "epochs": 6}
    taught, alone = (
        pyslu.train(TRANSIT / "en" / "domain.yml", teacher=name, **options)
        for name in (encoder, None)
    )
    assert taught.parse("how do I get to the Bund").intent == "ShowRoute"
    ours, theirs = (
        safetensors.numpy.load(e.to_bytes())["network.tagger.weights"] for e in (taught, alone)
    )
    assert ours.shape == theirs.shape
    assert (ours != theirs).any()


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


@pytest.mark.parametrize(
    ("data", "options"),
    [
        ([], {}),
        ([{"text": "a", "intent": None}], {}),
        (FLIGHTS, {"model": "bert"}),
        (FLIGHTS, {"epoch": 3}),
        (FLIGHTS, {"density": 0}),
        (FLIGHTS, {"state_width": 20}),
        (FLIGHTS, {"language": "Klingon!"}),
    ],
)
def test_refusals(data, options):
    with pytest.raises(pyslu.Error):
        pyslu.train(data, **options)
