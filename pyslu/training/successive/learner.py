"""Shows each example to the decision lists and to the finder of unlisted names."""

from pyslu.tensors import Tensors
from pyslu.training.augment.augmenter import Augmenter
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Fill, Sample
from pyslu.training.recipe import Recipe
from pyslu.training.successive.rules import RuleCounts
from pyslu.training.successive.unlisted import SpanCases

_SMALL_CORPUS, _MOST_COPIES = 2000, 40  # it is filled up with variants of its examples


def train_successive(corpus: Corpus, augmenter: Augmenter, recipe: Recipe) -> Tensors:
    """The tensors that give the successive model its slots."""
    examples = _teaching_slots(corpus)
    copies = min(_MOST_COPIES, _SMALL_CORPUS // max(1, len(examples)))
    variants = [augmenter.vary(sample) for sample in examples for _ in range(copies)]
    rules, spans = RuleCounts(corpus, recipe.rules), SpanCases(corpus.labels)
    for number, sample in enumerate([*examples, *variants]):
        rules.observe_listed(sample, corpus.analyzer.analyze(sample.text))
        if not recipe.rules.unlisted_spans:
            continue
        if number < len(examples):
            hidden = _new_names(corpus, sample, augmenter, recipe)
        else:
            hidden = augmenter.hidden(sample)
            sample = _with_strangers(sample, augmenter, recipe)
        analysis = corpus.analyzer.analyze(sample.text, hidden)
        unlisted = rules.unmatched(sample, analysis)
        rules.observe_unlisted(sample, analysis, unlisted)
        spans.observe(sample, analysis, unlisted)
    is_large = len(examples) + len(variants) > _SMALL_CORPUS
    return rules.tensors(least=2 if is_large else 1) | spans.tensors(recipe.seed)


def _teaching_slots(corpus: Corpus) -> list[Sample]:
    """The null class has no slots, unless the model has no other."""
    labels = corpus.labels
    if not labels.slots:
        return []
    tagged = [sample for sample in corpus.samples if sample.tagged]
    return [sample for sample in tagged if sample.label != labels.null or not labels.intents]


def _new_names(
    corpus: Corpus, sample: Sample, augmenter: Augmenter, recipe: Recipe
) -> list[tuple[int, int]]:
    """Values that only this example lists, and some declared ones, as if they were new."""

    def is_new(fill: Fill) -> bool:
        if corpus.lists.is_one_off(sample, fill):
            return True
        is_declared = corpus.schema.is_declared(corpus.schema.concept_of(sample, fill))
        return is_declared and augmenter.random.random() < 2 * recipe.augment.unlist

    return [fill.span for fill in sample.fills if is_new(fill)]


def _with_strangers(sample: Sample, augmenter: Augmenter, recipe: Recipe) -> Sample:
    """With unknown words in some slots, and outside them too: not every unknown word is a name."""

    def disguise(sample: Sample, begin: int, end: int) -> Sample:
        other = sample.splice(begin, end, [" " + augmenter.stranger() for _ in range(begin, end)])
        return other if other.is_intact() else sample

    for fill in augmenter.disguised(sample, 2 * recipe.augment.disguise):
        sample = disguise(sample, fill.begin, fill.end)
    for at in sample.outside():
        if augmenter.random.random() < recipe.network.word_dropout:
            sample = disguise(sample, at, at + 1)
    return sample
