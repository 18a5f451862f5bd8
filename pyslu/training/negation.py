"""Negated examples, so that "do not unlock the shed" never unlocks it.

A negation is out of scope only where training is silent about it. Where training has a negated
example, as "do not wake me" under cancel_alarm, that is said in the language's other ways instead.
"""

from collections import Counter
from collections.abc import Mapping
from random import Random

from pyslu.training.corpus import Corpus
from pyslu.training.samples import Sample

_NEGATED_SHARE = 0.01  # of an intent's examples, past which it is taken to allow negation
_LONGEST = 40  # tokens


class Negations:
    def __init__(
        self, corpus: Corpus, vocabularies: Mapping[int, set[str]], common: set[str]
    ) -> None:
        """`vocabularies` has the words outside slots, for each class."""
        self._corpus, language = corpus, corpus.language
        openings = sorted(
            (corpus.words(frame.split("{}")[0]) for frame in language.negations),
            key=len,
            reverse=True,
        )
        self._counterparts: list[Sample] = []  # without their negation
        plain, negated = [], []
        for sample in corpus.samples if language.negations and corpus.intents else ():
            words = corpus.words(sample.text)
            content = {words[i] for i in sample.outside() if i < len(words)} - common
            line = f" {' '.join(words)} "
            if any(f" {negator} " in line for negator in language.negators):
                negated.append((sample, content))
                size = next((len(o) for o in openings if o == words[: len(o)]), 0)
                if 0 < size < len(words) - 1 and all(fill.begin >= size for fill in sample.fills):
                    self._counterparts.append(sample.splice(0, size, ()))
            elif 0 <= sample.label < corpus.null and content and len(words) < _LONGEST:
                plain.append((sample, content))

        sizes = Counter(sample.label for sample in corpus.samples)
        counts = Counter(sample.label for sample, _ in negated)
        exempt = {
            label for label, count in counts.items() if count >= _NEGATED_SHARE * sizes[label]
        }
        # A counterpart shares a word that is not widespread among the intents.
        spread = Counter(word for words in vocabularies.values() for word in words)
        telling = {
            word
            for _, content in negated
            for word in content
            if spread[word] <= max(3, corpus.null // 10)
        }
        self._refused = [
            Sample(sample.pieces, corpus.null, tagged=False)
            for sample, content in plain
            if sample.label not in exempt and not content & telling
        ]

    def draw(self, count: int, random: Random) -> list[Sample]:
        pool = self._refused + self._counterparts
        frames = self._corpus.language.negations
        return [
            self._corpus.wrap(random.choice(pool), random.choice(frames))
            for _ in range(count if pool else 0)
        ]
