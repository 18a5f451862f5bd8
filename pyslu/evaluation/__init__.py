"""Measuring a model on annotated data."""

from collections import defaultdict
from random import Random
from typing import Any

from pyslu import _core
from pyslu.data import Data, Example, load, with_examples
from pyslu.engine import Engine
from pyslu.errors import DataError, InputError
from pyslu.evaluation.commands import pair_commands
from pyslu.evaluation.scores import Evaluation, judge
from pyslu.frame import Frame

__all__ = ["Evaluation", "cross_validate", "evaluate"]


def evaluate(engine: Engine, data: Data, *, threshold: float | None = None) -> Evaluation:
    """Parses each example, with its user information if the model takes any."""
    examples = load(data).examples
    if not examples:
        raise DataError("there are no examples to evaluate on")
    takes_user = bool(engine.info.get("user_info"))
    # First of all, so that a bad threshold is not blamed on an example.
    no_frame = engine.parse("", threshold=threshold)

    def fold(text: str) -> str:
        return "".join(word for word, _, _ in engine.tokens(text[: _core.MAX_CHARACTERS]))

    def pairs_of(example: Example) -> list[tuple[Example, Frame]]:
        options: dict[str, Any] = {"user": example.user if takes_user else None}
        if example.commands is None:
            return [(example, engine.parse(example.text, threshold=threshold, **options))]
        frames = engine.parse_all(example.text, threshold=threshold, **options)
        return pair_commands(example, frames, no_frame)

    judged = []
    for example in examples:
        try:
            judged.append([judge(command, frame, fold) for command, frame in pairs_of(example)])
        except InputError as error:
            raise DataError(f"{example.where}: {error}") from None
    return Evaluation(judged)


def cross_validate(
    data: Data, folds: int = 5, *, threshold: float | None = None, **options: Any
) -> Evaluation:
    """Scores each example with a model that did not train on it. `options` go to `pyslu.train`."""
    from pyslu.training import train

    dataset = load(data)
    if not 2 <= folds <= len(dataset):
        raise InputError(f"folds must be between 2 and the number of examples, {len(dataset)}")
    # Copies of one sentence stay together, and each intent is spread evenly over the folds.
    copies = defaultdict(list)
    for example in dataset:
        copies[" ".join(example.text.casefold().split())].append(example)
    groups = Random(options.get("seed", 0)).sample(list(copies.values()), len(copies))
    groups.sort(key=lambda group: group[0].intent or "")
    judged = []
    for fold in range(min(folds, len(groups))):
        rest = with_examples(
            dataset, (e for i, group in enumerate(groups) if i % folds != fold for e in group)
        )
        taught = {example.intent for example in rest}
        rest.intents = {
            name: spec for name, spec in dataset.intents.items() if name in taught or spec.templates
        }
        held_out = [example for group in groups[fold::folds] for example in group]
        judged += evaluate(train(rest, **options), held_out, threshold=threshold).judged
    return Evaluation(judged)
