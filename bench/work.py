"""Trained models and finished runs, kept for as long as the code that made them is unchanged."""

import fcntl
import hashlib
import json
import logging
import os
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import torch

import pyslu
from pyslu.data import load
from pyslu.training.neural.loop import NeuralTrainer
from pyslu.training.neural.reference import Reference
from pyslu.training.recipe import make_recipe
from pyslu.training.trainer import Trainer
from tests.corpora import EXAMPLES, ROOT, final_test, split

WORK = Path(os.environ.get("PYSLU_WORK", ROOT / "build" / "experiments"))
ATIS_USER = ROOT / "bench" / "atis-user.yml"
# About ten examples an intent. They are trained without their dev sets, as a user would.
FEW_EXAMPLES = ("banking77-10", "clinc150-10", "massive-en-10", "massive-zh-10", "near-banking")
_SOURCES = (".py", ".yml", ".txt", ".cc", ".h")

logging.getLogger("pyslu").setLevel(logging.ERROR)


def digest(paths):
    """Changes with any source file among these files and folders."""
    files = [file for path in paths for file in (path, *sorted(path.rglob("*")))]
    contents = (file.read_bytes() for file in files if file.suffix in _SOURCES)
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


@cache
def folder():
    """Any change to the package, the core or the examples starts a new one."""
    sources = [Path(pyslu.__file__).parent, ROOT / "csrc", EXAMPLES, ATIS_USER, Path(__file__)]
    path = WORK / digest(sources)
    path.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def locked(path, wait=True):
    """Lets one process at a time make `path`. Without waiting, it may yield False."""
    with path.with_suffix(".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            yield False
        else:
            yield True


class Trained:
    """A model with its full default training, which experiments and benchmarks share.

    The corpus "flights" is the bundled example.
    """

    def __init__(self, corpus, model, seed=0):
        self._corpus, self._recipe = corpus, make_recipe(model, seed=seed)
        self.path = folder() / f"{corpus}-{model}-{seed}.slu"
        with locked(self.path):
            if not self.path.exists():
                self._train()
        self.engine = pyslu.Engine.load(self.path)
        self.seconds = json.loads(self.path.with_suffix(".json").read_text())["seconds"]

    def reference(self):
        """The corpus, and the float network behind the engine."""
        trainer = self._trainer()
        neural = NeuralTrainer(
            trainer.corpus, trainer.recipe, trainer.pretrained, trainer.augmenter
        )
        neural.device = torch.device("cpu")
        neural.network.cpu().load_state_dict(torch.load(self.path.with_suffix(".pt"), "cpu"))
        return trainer.corpus, Reference(trainer.corpus, neural)

    def float_cosines(self):
        """What a cascade's encoder made of the test set in torch, before it was rounded."""
        return np.load(self.path.with_suffix(".npy"))

    def _trainer(self):
        sources = [
            EXAMPLES / "flights" if self._corpus == "flights" else split(self._corpus, "train")
        ]
        if self._corpus == "atis" and "birnn" in self._recipe.model:
            sources.append(ATIS_USER)
        return Trainer(load(sources), self._recipe)

    def _train(self):
        start = time.process_time()
        trainer = self._trainer()
        dev = None if self._corpus in FEW_EXAMPLES else split(self._corpus, "dev")
        engine = trainer.run(load(dev) if dev else None)
        self.path.with_suffix(".json").write_text(
            json.dumps({"seconds": time.process_time() - start})
        )
        if trainer.neural:
            torch.save(trainer.neural.network.state_dict(), self.path.with_suffix(".pt"))
        if trainer.cascade and (test := final_test(self._corpus)):
            texts = [example.text for example in load(test)]
            np.save(self.path.with_suffix(".npy"), trainer.cascade.tuned.cosines(texts))
        engine.save(self.path)
