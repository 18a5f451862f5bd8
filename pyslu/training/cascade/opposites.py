"""The words that speak against each intent. Two classes in csrc/cascade look for them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from pyslu import _core
from pyslu.grammar.language import sides_of
from pyslu.grammar.tokens import phrase_key, words_of
from pyslu.model_format import Leaning
from pyslu.tensors import Tensors, pack, table
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Sample
from pyslu.training.encoder.fine_tuning import name_samples

_MARKING = 0.3  # of an intent's examples have a word of one side, if that side marks the intent

Pair = list[list[str]]  # the words on each side of a line's slash


def leaning_tensors(corpus: Corpus) -> Tensors:
    """A word is against an intent that its opposites mark, if no example has a word of its side."""
    pairs = [sides_of(line) for line in corpus.language.opposites]
    leanings: dict[int, int] = {}
    for intent, examples in _words_said(corpus, corpus.samples, pairs).items():
        for word, leaning in _leanings(examples, pairs).items():
            leanings[_core.combine(phrase_key(word), intent)] = leaning
    return pack("cascade", leanings=table(list(leanings), list(leanings.values())))


def special_verb_tensors(corpus: Corpus) -> Tensors:
    """An intent may have such a verb if its name or an example has a word of the verb's line."""
    pairs = [sides_of(line) for line in corpus.language.special_verbs]
    keys = {phrase_key(verb) for verbs, _ in pairs for verb in verbs}
    samples = corpus.samples + name_samples(corpus.labels)
    for intent, examples in _words_said(corpus, samples, pairs).items():
        said = set[str]().union(*examples)
        for verbs, related in pairs:
            if not said.isdisjoint(verbs + related):
                keys |= {_core.combine(phrase_key(verb), intent) for verb in verbs}
    return pack("cascade", special_verbs=table(sorted(keys), [0] * len(keys)))


def _words_said(
    corpus: Corpus, samples: Iterable[Sample], pairs: list[Pair]
) -> dict[int, list[set[str]]]:
    """For each intent, the words of the pairs that each of its examples has."""
    listed = {tuple(words_of(word)): word for pair in pairs for side in pair for word in side}
    said = defaultdict[int, list[set[str]]](list)
    for sample in samples:
        if 0 <= sample.label < corpus.labels.null:
            said[sample.label].append(_listed_words(sample, listed))
    return said


def _listed_words(sample: Sample, listed: dict[tuple[str, ...], str]) -> set[str]:
    """Those outside its slots. A phrase of two tokens hides the two."""
    words, outside, found = words_of(sample.text), sample.outside(), set()
    taken = -1
    for at in outside:
        phrases = (tuple(words[at : at + size]) for size in (2, 1))
        if at > taken and (phrase := next((one for one in phrases if one in listed), None)):
            found.add(listed[phrase])
            taken = at + len(phrase) - 1
    return found


def _leanings(examples: list[set[str]], pairs: list[Pair]) -> dict[str, int]:
    counts = Counter(word for words in examples for word in words)
    leanings: dict[str, int] = {}
    for pair in pairs:
        for side, other in (pair, pair[::-1]):
            uses = sum(not words.isdisjoint(side) for words in examples)
            if uses >= _MARKING * len(examples) and counts.keys().isdisjoint(other):
                leanings |= dict.fromkeys(side, Leaning.FOR) | dict.fromkeys(other, Leaning.AGAINST)
    return leanings
