"""What a model file says about itself."""

import json
from collections.abc import Iterable

import numpy as np

from pyslu.notes import Note
from pyslu.tensors import Tensors, pack
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.recipe import Recipe
from pyslu.version import __version__


def info_tensors(
    corpus: Corpus,
    recipe: Recipe,
    pretrained: str | None = None,
    encoder: str | None = None,
    credits: Iterable[str] = (),
) -> Tensors:
    """For `Engine.info`."""
    dataset, symbols = corpus.dataset, corpus.symbols
    places = ["Places: GeoNames, CC BY 4.0"] * corpus.user_info.has_places
    info = {
        "model": recipe.model,
        "pyslu": __version__,
        "language": corpus.language.code,
        "locale": corpus.language.tag,
        "examples": len(dataset),
        "seed": recipe.seed,
        "pretrained": pretrained,
        "encoder": encoder,
        "concepts": list(symbols.visible),
        "builtins": [
            name for name, symbol in symbols.visible.items() if symbols.is_builtin(symbol)
        ],
        "user_info": {key.name: key.kind for key in corpus.user_info.keys},
        "roles": dataset.roles,
        "refusal_response": dataset.refusal_response,
        "credits": "; ".join([*credits, *dataset.credits, *places]) or None,
    }
    return pack(
        "model", info=np.frombuffer(json.dumps(info, ensure_ascii=False).encode(), np.uint8)
    )


def summary(corpus: Corpus, recipe: Recipe) -> Note:
    """What is about to be trained."""
    labels = corpus.labels
    return Note(
        f"training {recipe.model} on {corpus.dataset.summary()}: "
        f"{len(labels.intents)} intents, {len(labels.slots)} slots, "
        f"language {corpus.language.code}"
    )
