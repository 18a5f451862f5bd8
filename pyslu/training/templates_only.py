"""The model "templates", which has no learner and answers only what a template matches."""

import copy
from dataclasses import replace

from pyslu.domain.dataset import Dataset, Example, IntentSpec
from pyslu.domain.syntax import escape
from pyslu.domain.templates import Template
from pyslu.engine import Engine
from pyslu.errors import DataError
from pyslu.grammar.tokens import phrase_key
from pyslu.model_format import (
    LearnerKind,
    Refusal,
    ScoreMix,
    Signals,
    TopicLabels,
    TopicScales,
    TopicSettings,
)
from pyslu.notes import Caution
from pyslu.tensors import Tensors, offsets, pack, table
from pyslu.training.corpus.corpus import build_corpus
from pyslu.training.info import info_tensors, summary
from pyslu.training.observer import Observer
from pyslu.training.recipe import Recipe


def build_from_templates(
    dataset: Dataset, recipe: Recipe, language: str | None, observer: Observer
) -> Engine:
    """Each example serves as a template too."""
    corpus = build_corpus(_with_examples_as_templates(dataset), language, "noise", recipe.seed)
    if not corpus.labels.intents:
        raise DataError('the model "templates" needs intents, and the data has none')
    notes = [*dataset.notes, *corpus.notes, summary(corpus, recipe)]
    if unused := [example for example in dataset if not example.intent]:
        cause = "have no intent, and so give no template"
        notes.append(Caution(f"{len(unused)} examples {cause}; the first is at {unused[0].where}"))
    for note in notes:
        observer.note(note)
    tensors = corpus.tensors | _no_learner(corpus.labels.class_count) | info_tensors(corpus, recipe)
    return Engine.from_bytes(corpus.model_file(tensors))


def _with_examples_as_templates(dataset: Dataset) -> Dataset:
    other = copy.copy(dataset)
    other.intents = {
        name: replace(spec, templates=list(spec.templates))
        for name, spec in dataset.intents.items()
    }
    known = set[tuple[str, str]]()
    for example in dataset:
        if not example.intent or example.has_several_commands or not phrase_key(example.text):
            continue
        if (key := (example.intent, _as_template(example))) not in known:
            known.add(key)
            spec = other.intents.setdefault(example.intent, IntentSpec(where=example.where))
            spec.templates.append(Template(key[1], example.where))
    return other


def _as_template(example: Example) -> str:
    text, position = "", 0
    for slot in example.slots:
        text += escape(example.text[position : slot.start]) + f"{{{slot.name}}}"
        position = slot.end
    return text + escape(example.text[position:])


def _no_learner(class_count: int) -> Tensors:
    """An SVM without features, and a decision that is never asked."""
    topic = pack(
        "topic",
        settings=TopicSettings(TopicLabels.ADDED, pairs=False, openers=0, ending=False),
        scales=TopicScales(weight=1, rarity=1, unknown=1),
        bias=[0] * class_count,
        weights=[],
        offsets=offsets([]),
        rarities=[],
        rows=table([]),
    )
    signals = Signals(lead=0, familiarity=0, topic=0, novelty=0, bias=0)
    intent = pack(
        "intent",
        mix=ScoreMix(learner=0, topic=0),
        refusal=Refusal(has_null=False, has_negated_null=False, threshold=0.5),
        right=signals,
        in_scope=signals,
    )
    return topic | intent | pack("model", learner=LearnerKind.NONE)
