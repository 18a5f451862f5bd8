"""The choices that make a model. One set of defaults serves every corpus."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from pyslu.errors import InputError


@dataclass(frozen=True)
class Recipe:
    model: str = "fused"
    seed: int = 0

    # The chart parser
    skipping: Literal["tree", "always", "never"] = "tree"

    # The topic SVM
    topic_labels: Literal["none", "added", "replacing", "both"] = "added"
    topic_pairs: bool = True
    topic_openers: int = 0  # how many of the first content words are features of their own
    topic_rarity: bool = True  # weigh features by inverse document frequency; else they are binary
    topic_cost: float = 2.0
    topic_balance: float = 0.0  # from 0 to 1: how far a rare intent weighs as much as a common one
    topic_mix: bool = True  # add its scores to the network's

    # The decision lists
    smoothing: float = 0.1
    second_pass: bool = True
    unlisted_spans: bool = True

    # The network; widths are multiples of 32
    pretrained: str | None = None  # None: the language's choice; "none": no download
    pretrained_width: int = 96
    learned_width: int = 64
    marks_width: int = 32
    state_width: int = 96
    attention_width: int = 0
    user_input: Literal["ignored", "marks", "concatenated", "progressive"] = "marks"
    density: float = 1 / 3  # the share of the recurrent and attention weights that pruning keeps
    affixes: bool = True
    label_width: int = 0
    crf: bool = True
    intent_conditioning: bool = True
    teacher: str | None = None

    # Its optimisation
    epochs: int | None = None  # None: as many as the amount of data calls for
    effort: float = 1.0  # scales that number
    tagging_epochs: int = 0  # Prog-BiRNN's first phase
    batch_size: int = 32
    learning_rate: float = 5e-3
    schedule: Literal["decaying", "constant"] = "decaying"
    adam_beta2: float = 0.98
    slot_loss: Literal["sum", "mean"] = "sum"
    weight_decay: float = 0.02
    dropout: float = 0.3
    word_dropout: float = 0.1
    intent_weight: float = 2.0
    adversarial: float = 0.5  # how far each input vector is pushed toward a higher loss
    learned_dropout: float = (
        0.3  # of whole word and affix vectors, so that the pretrained ones matter
    )
    forget_bias: float = 1.0

    # What training adds to the examples, as rates
    swap: float = 0.3  # of slot values, exchanged for others
    unlist: float = 0.15  # of slot values, hidden from the lists
    disguise: float = 0.15  # of open slot values, replaced by arbitrary words
    disfluency: float = 0.2  # of examples, given fillers, repeats or restarts
    background: float = 0.08  # made-up examples outside the domain
    negation: float = 0.02  # negated examples that are out of scope
    user_absent: float = 0.25
    user_misleading: float = 0.12


_ATTENTION = Recipe(
    pretrained="none",
    learned_width=128,
    marks_width=0,
    state_width=128,
    attention_width=64,
    density=1.0,  # without a CRF and the chart, pruning costs accuracy
    crf=False,
    intent_conditioning=False,
    topic_mix=False,
    dropout=0.5,
    learned_dropout=0.0,
    adversarial=0.0,
    effort=1.25,
    user_absent=0.3,
    user_misleading=0.15,
    disguise=0.05,
)
MODELS = {
    "fused": Recipe(),
    "successive": Recipe(
        topic_labels="both", topic_openers=3, topic_rarity=False, topic_balance=0.4, topic_cost=6.0
    ),
    "prog-birnn": replace(_ATTENTION, user_input="progressive", tagging_epochs=3),
    "att-birnn": replace(_ATTENTION, user_input="ignored"),
    "att-birnn-concat": replace(_ATTENTION, user_input="concatenated"),
}
# Shen et al. train on the examples alone, always with matching user information.
PAPER_REGIME: dict[str, Any] = dict.fromkeys(
    (
        "swap",
        "disguise",
        "disfluency",
        "background",
        "negation",
        "user_absent",
        "user_misleading",
    ),
    0.0,
)
# Their hyperparameters are those of Liu and Lane 2016.
PAPER_NETWORK: dict[str, Any] = {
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


def make_recipe(model: str, paper_regime: bool = False, **changes: Any) -> Recipe:
    if model not in MODELS:
        raise InputError(f'unknown model "{model}"; choose from {", ".join(MODELS)}')
    if unknown := changes.keys() - Recipe.__dataclass_fields__.keys():
        raise InputError(f"unknown training options: {', '.join(sorted(unknown))}")
    given = {name: value for name, value in changes.items() if value is not None}
    if paper_regime:
        given = PAPER_REGIME | (PAPER_NETWORK if MODELS[model].attention_width else {}) | given
    recipe = replace(MODELS[model], model=model, **given)
    if not 0 <= recipe.seed < 2**32:
        raise InputError("the seed must be between 0 and 4294967295")
    if recipe.epochs is not None and recipe.epochs < 1:
        raise InputError("epochs must be at least 1")
    if any(value % 32 for name, value in vars(recipe).items() if name.endswith("_width")):
        raise InputError("a width must be a multiple of 32")
    if not 0 < recipe.density <= 1:
        raise InputError("the density must be above 0 and at most 1")
    if recipe.teacher and model == "successive":
        raise InputError("a teacher needs a neural model to teach")
    return recipe
