"""Negated examples, which show a learner that a command's words alone do not make the command.

A negation has no intent only where training is silent about it. Where training has a negated
example, as "do not wake me" under cancel_alarm, that is said in the language's other ways instead.
"""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from pyslu.grammar.tokens import words_of
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Sample

_NEGATED_SHARE = 0.01  # of an intent's examples, past which it is taken to allow negation
_LONGEST = 40  # tokens


class _Said(NamedTuple):
    sample: Sample
    words: list[str]
    content: set[str]  # the words outside slots that are not common ones


class Negations:
    """The commands of a corpus, ready to be negated."""

    def __init__(
        self, corpus: Corpus, vocabularies: Mapping[int, set[str]], common: set[str]
    ) -> None:
        """`vocabularies` has the words outside slots, for each class."""
        language = corpus.language
        self._frames = language.negations
        negated, plain = [], []
        for sample in corpus.samples if self._frames and corpus.labels.intents else ():
            words = words_of(sample.text)
            content = {words[i] for i in sample.outside() if i < len(words)} - common
            line = f" {' '.join(words)} "
            if any(f" {negator} " in line for negator in language.negators):
                negated.append(_Said(sample, words, content))
            else:
                plain.append(_Said(sample, words, content))
        self._pool = _to_refuse(corpus, plain, negated, vocabularies) + self._without_opening(
            negated
        )

    def draw(self, count: int, random: Random) -> list[Sample]:
        """Negated samples; none if nothing can be negated."""
        if not self._pool:
            return []
        return [
            random.choice(self._pool).wrapped(random.choice(self._frames)) for _ in range(count)
        ]

    def _without_opening(self, negated: list[_Said]) -> list[Sample]:
        """Those that open with a negation, without it. They keep their intent."""
        openings = [words_of(frame.split("{}")[0]) for frame in self._frames]
        samples = []
        for sample, words, _ in negated:
            size = max(
                (len(opening) for opening in openings if opening == words[: len(opening)]),
                default=0,
            )
            if 0 < size < len(words) - 1 and all(fill.begin >= size for fill in sample.fills):
                samples.append(sample.splice(0, size, ()))
        return samples


def _to_refuse(
    corpus: Corpus, plain: list[_Said], negated: list[_Said], vocabularies: Mapping[int, set[str]]
) -> list[Sample]:
    """The commands whose negation training says nothing about, as samples with no intent."""
    null = corpus.labels.null
    sizes = Counter(sample.label for sample in corpus.samples)
    counts = Counter(said.sample.label for said in negated)
    exempt = {label for label, count in counts.items() if count >= _NEGATED_SHARE * sizes[label]}
    # A command is akin to a negated example if they share a word that few intents use.
    spread = Counter(word for words in vocabularies.values() for word in words)
    few = max(3, null // 10)
    telling = {word for said in negated for word in said.content if spread[word] <= few}

    def is_refused(said: _Said) -> bool:
        label = said.sample.label
        is_command = 0 <= label < null and bool(said.content) and len(said.words) < _LONGEST
        return is_command and label not in exempt and said.content.isdisjoint(telling)

    return [Sample(said.sample.tokens, null, tagged=False) for said in plain if is_refused(said)]
