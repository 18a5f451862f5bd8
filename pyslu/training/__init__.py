"""Training. It needs the `train` extra, or for the model "templates" the extra of that name."""

from typing import Any

from pyslu.data import Data, load
from pyslu.engine import Engine
from pyslu.errors import needs_extra
from pyslu.training.observer import Observer
from pyslu.training.recipe import make_recipe


def train(
    data: Data,
    model: str | None = None,
    *,
    dev: Data | None = None,
    language: str | None = None,
    seed: int = 0,
    pretrained: str | None = None,
    encoder: str | None = None,
    observer: Observer | None = None,
    **options: Any,
) -> Engine:
    """Trains a model. The same data and seed give the same bytes on one machine.

    Args:
        data: files, folders or examples held in memory, in any mix.
        model: cascade, fused, successive, templates, prog-birnn, att-birnn or att-birnn-concat. The
            default is cascade, or fused if `pretrained` is "none" or a folder and there is no
            `encoder`.
        dev: examples to calibrate confidence on; by default some of `data` is held out for a while.
        language: a code such as "en", or a language file; by default the domain's, or detected.
        pretrained: a BERT-style model on the Hugging Face hub or in a folder, whose word pieces
            `fused` starts from; "none" trains offline. By default it suits the language.
        encoder: a BERT-style sentence encoder on the hub or in a folder, which `cascade`
            fine-tunes. By default it suits the language.
        observer: hears what was read and how training goes; by default warnings go to `logging`.
        options: `paper_regime`, and any option of `pyslu.training.recipe`, such as `epochs`.
    """
    recipe = make_recipe(model, seed=seed, pretrained=pretrained, encoder=encoder, **options)
    dataset, held_out = load(data), None if dev is None else load(dev)
    if recipe.model == "templates":
        with needs_extra("templates"):
            from pyslu.training.templates_only import build_from_templates

            return build_from_templates(dataset, recipe, language, observer or Observer())
    with needs_extra("train"):
        from pyslu.training.trainer import Trainer

        return Trainer(dataset, recipe, language, observer).run(held_out)
