"""The default model: which stage decides, and what the encoder adds."""

import json
import os
import pickle
import subprocess
import sys
from functools import cache
from random import Random

import numpy as np
import pytest
import safetensors.numpy

import pyslu
from pyslu import _core
from pyslu.data import load
from pyslu.tensors import to_raw
from pyslu.training.corpus.corpus import build_corpus
from pyslu.training.corpus.held_out import folds
from pyslu.training.corpus.rewording import Rewordings
from pyslu.training.observer import Observer
from pyslu.training.probe import Probe
from pyslu.training.recipe import make_recipe
from pyslu.training.trainer import Trainer
from tests.encoders import (
    ENGLISH,
    HOME,
    needs_cached,
    save_encoder,
    train_cascade,
    unigram,
    word_piece,
)
from tests.helpers import FOREIGN, MODELS, run, values
from tests.said_rows import outcomes, shares_right

WORDINGS = HOME.with_name("wordings.jsonl")
NEW_TEXTS = [json.loads(line)["text"] for line in WORDINGS.read_text("utf-8").splitlines()]
QUICK = {"epochs": 2, "encoder_effort": 0.2}


class Listener(Observer):
    def __init__(self):
        self.notes, self.stages = [], {}

    def note(self, text):
        self.notes.append(text)

    def progress(self, stage, done, total, loss):
        self.stages[stage] = done == total


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("encoder")
    save_encoder(path, word_piece(HOME.read_text("utf-8")))
    return path


@pytest.fixture(scope="module")
def trained(folder, tmp_path_factory):
    extra = tmp_path_factory.mktemp("domain") / "extra.yml"
    extra.write_text('intents:\n  party: {templates: ["start the party"]}', "utf-8")
    listener = Listener()
    return train_cascade([HOME, extra], folder, observer=listener, effort=0.5), listener


@pytest.fixture(scope="module")
def engine(trained):
    return trained[0]


@pytest.mark.parametrize(
    ("options", "model"),
    [
        ({}, "cascade"),
        ({"pretrained": "some/model"}, "cascade"),
        ({"pretrained": "none"}, "fused"),
        ({"pretrained": MODELS}, "fused"),
        ({"pretrained": "none", "encoder": "some/model"}, "cascade"),
    ],
)
def test_the_default_model(options, model):
    assert make_recipe(None, **options).model == model


@pytest.mark.parametrize(
    ("model", "options", "cause"),
    [
        ("fused", {"encoder": "some/model"}, "only cascade has an encoder"),
        ("cascade", {"pretrained": "none"}, "needs a pretrained encoder"),
    ],
)
def test_options_that_do_not_go_together(model, options, cause):
    with pytest.raises(pyslu.InputError, match=cause):
        make_recipe(model, **options)


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        ("start the party", "template"),
        ("turn off the kitchen lights", "learner"),
        ("remind me to oil the squeaky hinges", "learner"),
        ("turn off the kitchen dishwasher", "encoder"),
        ("turn off the zeppelin lights", "encoder"),
        (FOREIGN[0], "encoder"),
    ],
)
def test_the_encoder_reads_only_what_is_unfamiliar(engine, text, stage):
    assert engine.explain(text).stage == stage
    assert engine.explain(text, threshold=1).stage == stage


def test_the_encoders_intent_gets_the_networks_slots(engine):
    why = engine.explain("swiftly dim the bedroom lights to 35 percent", threshold=0)
    assert (why.stage, why.frame.intent) == ("encoder", "set_brightness")
    assert values(why.frame) == [("room", "bedroom"), ("level", pyslu.Quantity(35, "percent"))]


def test_the_guard_holds_behind_the_encoder(engine):
    why = engine.explain("don't lock the front door yet", threshold=0)
    assert (why.stage, why.frame.reason) == ("encoder", "negated")


def test_the_opposite_of_a_command_is_not_that_command(engine):
    only = {"intents": ["lock_door"], "threshold": 1e-9}
    assert engine.parse("swiftly lock the front door", **only).intent == "lock_door"
    assert engine.parse("swiftly unlock the front door", **only).reason == "out_of_scope"


def test_a_verb_for_another_deed_is_not_the_command(engine):
    def parse(text, intent):
        return engine.parse(text, intents=[intent], threshold=1e-9)

    assert parse("rename the front door", "lock_door").reason == "out_of_scope"
    assert parse("could you clean the kitchen blinds", "open_blinds").reason == "out_of_scope"
    assert parse("swiftly open the blinds to clean them", "open_blinds").intent == "open_blinds"
    assert parse("swiftly remind me to clean the oven", "set_reminder").intent == "set_reminder"


def test_explain_gives_the_nearest_examples(engine):
    why = engine.explain("Close the blinds!")
    assert why.nearest[0] == ("close the blinds", "close_blinds", 1)
    similarities = [similarity for _, _, similarity in why.nearest]
    assert len(similarities) == 5
    assert similarities == sorted(similarities, reverse=True)
    assert why.to_dict()["nearest"][0]["text"] == "close the blinds"
    assert engine.explain("").nearest == []


def test_a_model_without_an_encoder_explains_its_stage(demo):
    why = demo.explain("uh flights to Denver from Boston I guess")
    assert (why.stage, why.nearest) == ("learner", [])


def test_a_replaced_name_leaves_the_kept_examples(engine):
    assert b"nursery" in engine.to_bytes()
    saved = engine.with_values({"room": ["attic"]}, replace=True).to_bytes()
    assert b"nursery" not in saved.lower()
    assert pyslu.Engine.from_bytes(saved).explain("close the blinds").nearest[0][2] == 1


def test_batches_threads_and_copies_give_the_same_frames(engine):
    texts = [*NEW_TEXTS, "", "start the party", "open " * 400, "ﷺ" * 2000, "厨" * 2000]
    expected = [engine.parse(text).to_dict() for text in texts]
    for copy, threads in ((engine, 1), (pickle.loads(pickle.dumps(engine)), 2)):
        assert [frame.to_dict() for frame in copy.parse_batch(texts, threads)] == expected


@pytest.mark.parametrize("name", _core.instruction_sets())
def test_every_instruction_set_gives_the_same_cosines(engine, monkeypatch, name):
    def cosines():
        probe = Probe(engine.to_bytes())
        return np.array([probe.cosines(text) for text in NEW_TEXTS])

    expected = cosines()
    monkeypatch.setenv("PYSLU_ISA", name)
    assert np.abs(cosines() - expected).max() < 0.02
    assert np.abs(cosines() - expected).mean() < 0.001


def test_the_dialogues_options_reach_the_encoder(engine):
    frame = engine.parse("swiftly open the blinds", intents=["lock_door", "announce"])
    assert frame.intent is None
    assert {name for name, _ in frame.ranking} == {"lock_door", "announce"}
    answer = engine.parse("the hall", expect="room", intents=["lights_on"])
    assert (answer.intent, values(answer)) == ("lights_on", [("room", "hall")])


def test_parsing_needs_no_other_library(engine, tmp_path):
    engine.save(tmp_path / "m.slu")
    code = (
        "import sys, pyslu; stage = pyslu.Engine.load(sys.argv[1]).explain('a new one').stage;"
        "print(stage, *{'torch', 'numpy', 'tokenizers', 'onnxruntime'} & sys.modules.keys())"
    )
    output = subprocess.check_output([sys.executable, "-c", code, tmp_path / "m.slu"], text=True)
    assert output.split() == ["encoder"]


def test_training_shows_each_stage_and_names_no_path(trained, folder):
    engine, listener = trained
    assert all(listener.stages.values())
    assert {"training", "fine-tuning the encoder"} <= listener.stages.keys()
    assert sum(stage.startswith("cross-validating") for stage in listener.stages) == 3
    assert (engine.info["model"], engine.info["encoder"]) == ("cascade", folder.name)
    assert os.fsencode(folder.parent) not in engine.to_bytes()


def test_folds_hold_each_example_out_at_most_once():
    corpus = build_corpus(load(HOME))
    splits = folds(corpus, Random(0))
    held_out = [sample for _, held in splits for sample in held]
    assert len(held_out) == len(set(held_out)) > len(corpus.samples) / 2
    for kept, held in splits:
        assert sorted(kept + held) == sorted(corpus.samples)
        assert len({sample.label for sample in kept}) == len(corpus.labels.intents)


@pytest.mark.parametrize(
    ("tokenizer", "shape"),
    [
        (word_piece, {}),
        (unigram, {"kind": "mpnet", "width": 128}),
        (word_piece, {"kind": "distilbert", "width": 78, "heads": 3, "inner": 100}),
    ],
)
def test_the_core_computes_what_torch_does(tmp_path, tokenizer, shape):
    save_encoder(tmp_path, tokenizer(HOME.read_text("utf-8")), **shape)
    options = QUICK | {"encoder_learning_rate": 3e-3, "encoder_effort": 0.6}
    recipe = make_recipe("cascade", encoder=tmp_path, pretrained="none", **options)
    trainer = Trainer(load(HOME), recipe)
    probe, tuned = Probe(trainer.run(load(HOME)).to_bytes()), trainer.cascade.tuned
    texts = [*NEW_TEXTS[::4], " ".join(NEW_TEXTS)[:1900]]
    ours = np.array([probe.cosines(text) for text in texts])
    expected = tuned.cosines(texts)
    assert expected[:, :-2].std(0).min() > 0.02
    assert np.abs(ours - expected).mean() < 0.005
    assert np.abs(ours - expected).max() < 0.03


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes(folder, tmp_path):
    def train(hash_seed):
        options = "--encoder", folder, "--pretrained", "none", "--epochs", 1
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        result = run("train", MODELS / "home.yml", "-o", tmp_path / "m", *options, env=environment)
        assert b"fine-tuning the encoder: 100%" in result.stderr
        return (tmp_path / "m").read_bytes()

    assert train("1") == train("2")


def test_one_intent_with_one_example(folder):
    engine = train_cascade([{"text": "open the blinds", "intent": "open"}], folder, **QUICK)
    assert engine.parse("open the blinds").intent == "open"


def test_a_model_without_intents_needs_no_encoder(folder):
    slots = [{"name": "room", "start": 7, "end": 11}]
    engine = train_cascade([{"text": "in the hall", "slots": slots}], folder, **QUICK)
    assert engine.info["encoder"] is None


@pytest.mark.parametrize("prefix", ["pieces.", "encoder.", "layers.1.", "cascade.", "examples."])
def test_a_tensor_of_the_wrong_size_is_refused(engine, prefix):
    tensors = safetensors.numpy.load(engine.to_bytes())
    del tensors["checksum"]
    names = [name for name in tensors if name.startswith(prefix) and tensors[name].size]
    assert names
    for name in names:
        damaged = tensors | {name: tensors[name].ravel()[:0]}
        with pytest.raises(pyslu.ModelError):
            pyslu.Engine.from_bytes(_core.write_model(to_raw(damaged)))


def test_rewording_keeps_slots_and_never_borrows_another_intents_words():
    corpus = build_corpus(load(HOME))
    sample = next(s for s in corpus.samples if s.text == "switch the hall light on")
    rewordings, random = Rewordings(corpus.language, corpus.samples), Random(0)
    reworded = {rewordings.reword(sample, random) for _ in range(300)}
    assert {one.phrase(one.fills[0]) for one in reworded} == {" hall"}
    assert {"turn the hall light on", "activate the hall light"} <= {
        one.text.strip() for one in reworded
    }
    assert not any(" off" in one.text for one in reworded)


@cache
def published():
    """The default model, with one example under the wrong intent."""
    wrong = {"text": "please open the curtains in the bedroom", "intent": "lock_status"}
    listener = Listener()
    return pyslu.train([HOME, wrong], observer=listener), listener


@needs_cached(ENGLISH)
@pytest.mark.slow
def test_the_default_model_understands_new_wordings_and_refuses_near_misses():
    engine, _ = published()
    shares = shares_right(outcomes(engine, WORDINGS))
    assert shares["para"] >= 0.6  # fused has 0.43
    assert shares["near"] >= 0.4  # and 0.28
    assert [engine.parse(text).reason for text in FOREIGN] == ["out_of_scope"] * len(FOREIGN)
    assert len(engine.to_bytes()) <= 14e6
    assert f"{ENGLISH} at 1110a24" in engine.info["credits"]


@needs_cached(ENGLISH)
def test_training_points_at_a_mislabelled_example():
    first = next(note for note in published()[1].notes if "mislabelled" in note)
    assert '"please open the curtains in the bedroom"' in first
    assert "it is lock_status here, but reads like" in first
