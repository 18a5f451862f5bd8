"""The choices that make a model. One set of defaults serves every corpus.

Each field below is an option of `pyslu.train` by its own name, whatever its group. Those of the SVM
have "topic_" in front, and those of the sentence encoder "encoder_".
"""

import os
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple

from pyslu.domain.dataset import suggest
from pyslu.errors import InputError
from pyslu.model_format import TopicLabels, UserInput
from pyslu.training.options import (
    Check,
    Count,
    Flag,
    Name,
    Positive,
    Rate,
    RateBelowOne,
    Seed,
    Share,
    Size,
    SizeOrNone,
    Weight,
    Width,
    WidthOrZero,
    checks_of,
    one_of,
)


@dataclass(frozen=True)
class TopicRecipe:
    """The SVM."""

    labels: Annotated[str, one_of(TopicLabels.names)] = "added"  # how concepts are features
    pairs: Flag = True  # word pairs and stems are features too
    openers: Count = 0  # how many of the first content words are features of their own
    ending: Flag = False  # so is the last word
    rarity: Flag = True  # weigh features by inverse document frequency; else they are binary
    cost: Positive = 2.0
    balance: Rate = 0.0  # how far a rare intent weighs as much as a common one
    mix: Flag = True  # add its scores to the network's


@dataclass(frozen=True)
class RulesRecipe:
    """The decision lists."""

    smoothing: Weight = 0.1
    second_pass: Flag = True  # re-classify a slot that clashes
    unlisted_spans: Flag = True  # also find names that no list holds


@dataclass(frozen=True)
class NetworkRecipe:
    """The network's inputs and layers."""

    pretrained: Name = None  # None: the language's choice; "none": no download
    pretrained_width: Width = 96
    learned_width: Width = 64
    affixes: Flag = True  # add vectors for a word's beginning, endings and shape to its own
    marks_width: WidthOrZero = 32  # for the chart's concepts
    state_width: Width = 96
    attention_width: WidthOrZero = 0
    label_width: WidthOrZero = (
        0  # for the previous tag, fed back to the attention models' slot LSTM
    )
    user_input: Annotated[str, one_of(UserInput.names)] = "marks"
    density: Share = 1 / 3  # of the recurrent and attention weights, which pruning keeps
    crf: Flag = True
    intent_conditioning: Flag = True
    forget_bias: Weight = 1.0
    dropout: RateBelowOne = 0.3
    word_dropout: Rate = 0.1
    learned_dropout: Rate = 0.3  # of whole word and affix vectors, so that pretrained ones matter


@dataclass(frozen=True)
class FitRecipe:
    """The network's optimisation."""

    epochs: SizeOrNone = None  # None: as many as the amount of data calls for
    effort: Positive = 1.0  # scales that number
    tagging_epochs: Count = 0  # Prog-BiRNN's first phase
    batch_size: Size = 32
    learning_rate: Positive = 5e-3
    schedule: Annotated[str, one_of(("decaying", "constant"))] = "decaying"
    adam_beta2: RateBelowOne = 0.98
    weight_decay: Weight = 0.02
    intent_weight: Weight = 2.0
    slot_loss: Annotated[str, one_of(("sum", "mean"))] = "sum"  # over an utterance's tokens
    adversarial: Weight = 0.5  # how far each input vector is pushed toward a higher loss


@dataclass(frozen=True)
class EncoderRecipe:
    """The sentence encoder of a cascade."""

    name: Name = None  # the option `encoder`; None: the language's choice
    kept: Share = 2 / 3  # of the feed-forward neurons, which pruning keeps
    effort: Positive = 1.0  # scales the number of steps
    learning_rate: Positive = 1e-4  # for a width of 384; wider encoders take smaller steps
    variation: Rate = 0.3  # of the examples, which are varied as for the network
    tag_weight: Weight = 0.05  # of each token's loss, beside the intent's


@dataclass(frozen=True)
class AugmentRecipe:
    """What training adds to the examples."""

    swap: Rate = 0.3  # of slot values, exchanged for others
    unlist: Rate = 0.15  # of slot values, hidden from the lists
    disguise: Rate = 0.15  # of open slot values, replaced by arbitrary words
    synonym: Rate = 0.0  # of examples, given other words from the thesaurus
    disfluency: Rate = 0.2  # of examples, given fillers, repeats or restarts
    background: Weight = 0.08  # made-up examples outside the domain, for each real one
    negation: Weight = 0.02  # negated examples for each real one, in a small corpus
    user_absent: Rate = 0.25
    user_misleading: Rate = 0.12


@dataclass(frozen=True)
class Recipe:
    """All the choices. `make_recipe` gives one that has been checked."""

    model: str = "fused"
    seed: Seed = 0
    skipping: Annotated[str, one_of(("tree", "always", "never"))] = "tree"  # of noise, by the chart
    topic: TopicRecipe = field(default_factory=TopicRecipe)
    rules: RulesRecipe = field(default_factory=RulesRecipe)
    network: NetworkRecipe = field(default_factory=NetworkRecipe)
    fit: FitRecipe = field(default_factory=FitRecipe)
    encoder: EncoderRecipe = field(default_factory=EncoderRecipe)
    augment: AugmentRecipe = field(default_factory=AugmentRecipe)

    @property
    def is_neural(self) -> bool:
        """Whether the model has a network."""
        return self.model not in ("successive", "templates")


_ATTENTION: dict[str, Any] = {
    "pretrained": "none",
    "learned_width": 128,
    "marks_width": 0,
    "state_width": 128,
    "attention_width": 64,
    "density": 1.0,  # without a CRF and the chart, pruning costs accuracy
    "crf": False,
    "intent_conditioning": False,
    "topic_mix": False,
    "dropout": 0.5,
    "learned_dropout": 0.0,
    "adversarial": 0.0,
    "effort": 1.25,
    "user_absent": 0.3,
    "user_misleading": 0.15,
    "disguise": 0.05,
}
# Each model, as the options in which it differs from the defaults.
MODELS: dict[str, dict[str, Any]] = {
    "cascade": {"synonym": 0.4},
    "fused": {},
    "successive": {
        "topic_labels": "both",
        "topic_openers": 3,
        "topic_ending": True,
        "topic_rarity": False,
        "topic_balance": 0.4,
        "topic_cost": 6.0,
    },
    "templates": {},
    "prog-birnn": _ATTENTION | {"user_input": "progressive", "tagging_epochs": 3},
    "att-birnn": _ATTENTION | {"user_input": "ignored"},
    "att-birnn-concat": _ATTENTION | {"user_input": "concatenated"},
}

# Shen et al. 2018 train on the examples alone, always with matching user information.
_PAPER_DATA: dict[str, Any] = dict.fromkeys(
    ("swap", "disguise", "disfluency", "background", "negation", "user_absent", "user_misleading"),
    0.0,
)
# They take the hyperparameters of Liu and Lane 2016, and average their equation 7 over the tokens.
_PAPER_NETWORK: dict[str, Any] = {
    "affixes": False,
    "label_width": 32,
    "batch_size": 16,
    "learning_rate": 1e-3,
    "schedule": "constant",
    "adam_beta2": 0.999,
    "weight_decay": 0.0,
    "word_dropout": 0.0,
    "intent_weight": 1.0,
    "slot_loss": "mean",
}


class _Option(NamedTuple):
    group: str | None  # None for a field of the Recipe itself
    field: str
    check: Check


def _list_options() -> dict[str, _Option]:
    options = {name: _Option(None, name, check) for name, check in checks_of(Recipe).items()}
    for group in ("topic", "rules", "network", "fit", "encoder", "augment"):
        prefix = f"{group}_" if group in ("topic", "encoder") else ""
        for name, check in checks_of(type(getattr(Recipe(), group))).items():
            options[prefix + name] = _Option(group, name, check)
    options["encoder"] = options.pop("encoder_name")
    return options


_OPTIONS = _list_options()


def make_recipe(model: str | None, paper_regime: bool = False, **options: Any) -> Recipe:
    """A model's recipe with these options, where None is the default. Raises InputError."""
    if model is None:
        model = _default_model(options.get("pretrained"), options.get("encoder"))
    if model not in MODELS:
        raise InputError(f'unknown model "{model}"; choose from {", ".join(MODELS)}')
    if unknown := sorted(options.keys() - _OPTIONS):
        raise InputError(f'unknown training option "{unknown[0]}".{suggest(unknown[0], _OPTIONS)}')
    chosen = dict(MODELS[model])
    if paper_regime:
        chosen |= _PAPER_DATA | (_PAPER_NETWORK if "attention_width" in chosen else {})
    chosen |= {name: value for name, value in options.items() if value is not None}
    recipe = Recipe(model)
    for name, value in chosen.items():
        recipe = _with_option(recipe, name, value)
    _check_together(recipe)
    return recipe


def _default_model(pretrained: object, encoder: object) -> str:
    """Whoever trains offline gets a model that needs no download."""
    is_folder = isinstance(pretrained, str | os.PathLike) and os.path.isdir(pretrained)
    return "fused" if (pretrained == "none" or is_folder) and not encoder else "cascade"


def _with_option(recipe: Recipe, name: str, value: Any) -> Recipe:
    option = _OPTIONS[name]
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if not option.check.accepts(value):
        raise InputError(f"{name} must be {option.check.expected}, not {value!r}")
    changes = {option.field: value}
    if option.group:
        changes = {option.group: replace(getattr(recipe, option.group), **changes)}
    return replace(recipe, **changes)


def _check_together(recipe: Recipe) -> None:
    network, fit = recipe.network, recipe.fit
    if recipe.encoder.name and recipe.model != "cascade":
        raise InputError(f"only cascade has an encoder, and {recipe.model} does not")
    if recipe.model == "cascade" and network.pretrained == "none" and not recipe.encoder.name:
        raise InputError(
            "cascade needs a pretrained encoder: to train offline, "
            "give its folder as the encoder, or choose the model fused"
        )
    if not network.attention_width and network.user_input in ("concatenated", "progressive"):
        raise InputError(f'user_input="{network.user_input}" needs an attention_width above 0')
    if not network.attention_width and network.label_width:
        raise InputError("label_width needs an attention_width above 0")
    if fit.tagging_epochs and not network.attention_width:
        raise InputError("tagging_epochs needs an attention_width above 0")
