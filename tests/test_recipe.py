"""The options of training."""

from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

import pyslu
from pyslu.training.options import checks_of
from pyslu.training.recipe import MODELS, Recipe, make_recipe

# Each with a value that it takes.
RELEASED = {
    **dict.fromkeys(
        [
            "topic_pairs",
            "topic_rarity",
            "topic_mix",
            "second_pass",
            "unlisted_spans",
            "crf",
            "intent_conditioning",
        ],
        False,
    ),
    **dict.fromkeys(["seed", "topic_openers", "epochs", "tagging_epochs", "batch_size"], 5),
    **dict.fromkeys(
        ["pretrained_width", "learned_width", "marks_width", "state_width", "attention_width"], 160
    ),
    **dict.fromkeys(
        [
            "topic_cost",
            "topic_balance",
            "smoothing",
            "density",
            "effort",
            "learning_rate",
            "weight_decay",
        ],
        0.25,
    ),
    **dict.fromkeys(
        [
            "dropout",
            "word_dropout",
            "intent_weight",
            "adversarial",
            "learned_dropout",
            "forget_bias",
        ],
        0.25,
    ),
    **dict.fromkeys(
        [
            "swap",
            "unlist",
            "disguise",
            "disfluency",
            "background",
            "negation",
            "user_absent",
            "user_misleading",
        ],
        0.75,
    ),
    "skipping": "never",
    "topic_labels": "none",
    "user_input": "ignored",
    "pretrained": "some/model",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_option_keeps_its_name(name):
    base = {"attention_width": 32, "topic_mix": True}
    recipe = make_recipe("fused", **base | {name: RELEASED[name]})
    assert recipe != make_recipe("fused", **base)
    groups = [recipe, recipe.topic, recipe.rules, recipe.network, recipe.fit, recipe.augment]
    field = name.removeprefix("topic_")
    assert [vars(group)[field] for group in groups if field in vars(group)] == [RELEASED[name]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"skipping": "nevr"}, "skipping must be one of tree, always, never, not 'nevr'"),
        ({"topic_labels": "all"}, "one of none, added, replacing, both"),
        ({"epoch": 3}, 'Did you mean "epochs"'),
        ({"epochs": 2.5}, "whole number"),
        ({"epochs": True}, "whole number"),
        ({"crf": "no"}, "true or false"),
        ({"dropout": 1}, "below 1"),
        ({"swap": float("nan")}, "from 0 to 1"),
        ({"learning_rate": "0.1"}, "above 0"),
        ({"state_width": 0}, "a multiple of 32 from 32 to 1024"),
        ({"seed": -1}, "from 0 to"),
        ({"user_input": "progressive"}, "needs an attention_width"),
        ({"label_width": 32}, "needs an attention_width"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    with pytest.raises(pyslu.InputError, match=cause):
        make_recipe("fused", **options)


def test_every_option_has_a_check_that_its_default_passes():
    for group in filter(is_dataclass, vars(Recipe()).values()):
        checks = checks_of(type(group))
        assert list(checks) == [field.name for field in fields(group)]
        assert all(
            value is None or checks[name].accepts(value) for name, value in vars(group).items()
        )


def test_a_folder_may_be_a_path():
    assert make_recipe("fused", pretrained=Path("bert")).network.pretrained == "bert"


@pytest.mark.parametrize("model", MODELS)
def test_the_papers_regime(model):
    recipe = make_recipe(model, paper_regime=True, swap=0.5)
    assert (recipe.augment.disfluency, recipe.augment.swap, recipe.network.forget_bias) == (
        0,
        0.5,
        1,
    )
    assert (recipe.fit.batch_size == 16) == ("birnn" in model)
