"""The models and utterances that the benchmarks time. Models are trained once and kept."""

import hashlib
import logging
import pickle
from functools import cache
from random import Random

import pytest
import torch

import pyslu
from bench import classic
from bench.corpora import ATIS_USER, EXAMPLES, ROOT, WORK, split
from pyslu.data import load
from pyslu.training.neural import NeuralTrainer
from pyslu.training.recipe import make_recipe
from pyslu.training.synthesis import with_user_info
from pyslu.training.trainer import Trainer

# The bundled example stands in for ATIS, so that the benchmarks run without the corpora.
MAIN = "atis" if split("atis", "train") else "flights"
UTTERANCES = 900

logging.getLogger("pyslu").setLevel(logging.ERROR)


def _sources(corpus, name):
    if corpus == "flights":
        return [EXAMPLES / "flights"]
    if not split(corpus, name):
        pytest.skip(f"{corpus} is not in PYSLU_DATA")
    return [split(corpus, name)]


@cache
def folder():
    """A change to training, or to the version of the model format, starts a new one."""
    sources = [
        *(ROOT / "pyslu" / "training").glob("*.py"),
        *(ROOT / "pyslu" / "grammar").rglob("*.yml"),
    ]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()
    path = WORK / f"bench-{pyslu._core.FORMAT_VERSION}-{digest[:8]}"
    path.mkdir(parents=True, exist_ok=True)
    return path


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
def _trainer(corpus, model):
    user_info = [ATIS_USER] if corpus == "atis" and "birnn" in model else []
    # A fifth of the usual training gives the same shapes, and scores nearly as decisive.
    recipe = make_recipe(model, effort=0.2 * make_recipe(model).effort)
    return Trainer(load(_sources(corpus, "train") + user_info), recipe)


def model_path(corpus, model):
    path = folder() / f"{corpus}-{model}.slu"
    if not path.exists():
        trainer = _trainer(corpus, model)
        engine = trainer.run()
        if trainer.neural:
            path.with_suffix(".weights").write_bytes(
                pickle.dumps(trainer.neural.network.cpu().state_dict())
            )
        engine.save(path)
    return path


@cache
def engine(corpus, model):
    return pyslu.Engine.load(model_path(corpus, model))


@cache
def torch_twin(corpus, model):
    """The float network behind the engine, and the examples with any user information."""
    weights = pickle.loads(model_path(corpus, model).with_suffix(".weights").read_bytes())
    trainer = _trainer(corpus, model)
    twin = NeuralTrainer(trainer.corpus, trainer.recipe, trainer.pretrained, trainer.augmenter)
    twin.device = torch.device("cpu")
    twin.network.cpu().load_state_dict(weights)
    return twin, with_user_info(trainer.corpus, examples(corpus)) if "birnn" in model else examples(
        corpus
    )


def classic_path(corpus):
    path = WORK / f"classic-{corpus}"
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
