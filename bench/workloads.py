"""The models and utterances that the benchmarks time."""

from functools import cache
from pathlib import Path
from random import Random

import pytest
import safetensors.numpy

import pyslu
from bench import classic
from bench.work import Trained, digest, folder, locked
from pyslu import _core
from pyslu.data import load
from pyslu.data.home_package import load_home_assistant
from pyslu.model_format import Refusal
from pyslu.tensors import pack, to_raw
from pyslu.training.augment.synthesis import with_user_info
from tests.corpora import EXAMPLES, final_test, split

# The bundled example stands in for ATIS, so that the benchmarks run without the corpora.
MAIN = "atis" if split("atis", "train") else "flights"
UTTERANCES = 900


def _sources(corpus, name):
    if corpus == "flights":
        return [EXAMPLES / "flights"]
    if not split(corpus, "train"):
        pytest.skip(f"{corpus} is not in PYSLU_DATA")
    return [final_test(corpus) if name == "test" else split(corpus, name)]


@cache
def training_data(corpus):
    return load(_sources(corpus, "train"))


@cache
def examples(corpus):
    """Test utterances, which nothing was tuned on, in shuffled order."""
    found = load(_sources(corpus, "test")).examples
    return Random(0).sample(found, min(UTTERANCES, len(found)))


def texts(corpus):
    return [example.text for example in examples(corpus)]


@cache
def trained(corpus, model):
    _sources(corpus, "train")
    return Trained(corpus, model)


@cache
def model_path(corpus, model):
    """The fully trained model with its threshold at 0. A refusal would skip the slots, and this
    way every interface does all the work for every utterance."""
    tensors = safetensors.numpy.load(trained(corpus, model).engine.to_bytes())
    del tensors["checksum"]
    section = "cascade" if model == "cascade" else "intent"
    refusal = Refusal(*tensors[f"{section}.refusal"].flat)._replace(threshold=0)
    path = folder() / f"{corpus}-{model}-timed.slu"
    path.write_bytes(_core.write_model(to_raw(tensors | pack(section, refusal=refusal))))
    return path


@cache
def engine(corpus, model):
    return pyslu.Engine.load(model_path(corpus, model))


@cache
def torch_twin(corpus, model):
    """The float network behind the engine, and the examples with any user information."""
    prepared, reference = trained(corpus, model).reference()
    if prepared.user_info.keys and "birnn" in model:
        return reference, with_user_info(prepared, examples(corpus))
    return reference, examples(corpus)


@cache
def home_assistant(language, model):
    path = folder() / f"home-assistant-{language}-{model}.slu"
    with locked(path):
        if not path.exists():
            pyslu.train(load_home_assistant(language), model).save(path)
    return pyslu.Engine.load(path)


def classic_path(corpus):
    path = folder() / f"classic-{corpus}-{digest([Path(classic.__file__)])}"
    if not (path / "intents.bin").exists():
        path.mkdir(parents=True, exist_ok=True)
        classic.train(training_data(corpus), path)
    return path


def titles(count, seed=0):
    """Made-up names of two to four words, as in a music library."""
    random = Random(seed)
    words = [
        "".join(
            random.choice("bdfgklmnprstvz") + random.choice("aeiou")
            for _ in range(random.randint(2, 4))
        )
        for _ in range(20_000)
    ] + ["the", "of", "love", "night", "my", "to", "in", "new"] * 400
    return [" ".join(random.choices(words, k=random.randint(2, 4))) for _ in range(count)]
