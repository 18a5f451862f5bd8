"""Examples in other words, from the language's thesaurus."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pyslu.grammar.language import Language, load_thesaurus
from pyslu.grammar.tokens import split, words_of
from pyslu.training.corpus.samples import Sample

_GAP = "..."  # where the object of a split verb goes
_LONGEST_OBJECT = 5  # tokens


class _Phrase(NamedTuple):
    """Such as "turn ... off". Most have nothing after a gap."""

    text: str
    before: tuple[str, ...]
    after: tuple[str, ...]


class _Match(NamedTuple):
    phrase: _Phrase
    begin: int
    resumes: int  # where the part after the gap begins; or else the end of the phrase

    def positions(self) -> set[int]:
        before, after = len(self.phrase.before), len(self.phrase.after)
        return {*range(self.begin, self.begin + before), *range(self.resumes, self.resumes + after)}


class Rewordings:
    """The domain has the last word: a phrase that only other intents use is no synonym."""

    def __init__(self, language: Language, samples: list[Sample]) -> None:
        self._groups = defaultdict[_Phrase, list[list[_Phrase]]](list)
        self._by_first_word = defaultdict[str, list[_Phrase]](list)
        for texts in load_thesaurus(language):
            group = [_phrase(text) for text in texts]
            for phrase in group:
                self._groups[phrase].append(group)
        for phrase in sorted(self._groups, key=lambda one: -len(one.before + one.after)):
            self._by_first_word[phrase.before[0]].append(phrase)

        self._users = defaultdict[tuple[str, ...], Counter[int]](Counter)
        for sample in samples:
            for phrase, _, _ in self._matches(sample):
                self._users[phrase.before + phrase.after][sample.label] += 1

    def reword(self, sample: Sample, random: Random) -> Sample:
        """With one phrase outside its slots exchanged, if it has any that can be."""
        matches = self._matches(sample)
        if not matches:
            return sample
        match = random.choice(matches)
        choices = [
            phrase
            for phrase in self._likeliest_group(match.phrase, sample.label, random)
            if self._is_free_for(phrase, sample.label) and (match.phrase.after or not phrase.after)
        ]
        if not choices:
            return sample
        reworded = _exchange(sample, match, random.choice(choices))
        return reworded if reworded.is_intact() else sample

    def synonyms(self, sample: Sample) -> set[str]:
        """All that might take the place of any of its phrases."""
        return {
            phrase.text.replace(_GAP, " ")
            for match in self._matches(sample)
            for phrase in self._likeliest_group(match.phrase, sample.label, Random(0))
            if self._is_free_for(phrase, sample.label)
        }

    def _matches(self, sample: Sample) -> list[_Match]:
        """They do not overlap, and the longest at each place wins."""
        words, free = tuple(words_of(sample.text)), set(sample.outside())
        matches = []
        for at, word in enumerate(words):
            for match in _candidates(self._by_first_word.get(word, []), words, at):
                if match.positions() <= free:
                    matches.append(match)
                    free -= match.positions()
        return matches

    def _likeliest_group(self, phrase: _Phrase, label: int, random: Random) -> list[_Phrase]:
        """Of a phrase with several senses, the one whose other phrases the intent uses most."""

        def support(group: list[_Phrase]) -> float:
            uses = (self._users[other.before + other.after][label] > 0 for other in group)
            return sum(uses) + random.random()

        return max(self._groups[phrase], key=support)

    def _is_free_for(self, phrase: _Phrase, label: int) -> bool:
        users = self._users[phrase.before + phrase.after]
        return not users or label in users


def _phrase(text: str) -> _Phrase:
    before, _, after = text.partition(_GAP)
    return _Phrase(text, tuple(words_of(before)), tuple(words_of(after)))


def _candidates(phrases: list[_Phrase], words: tuple[str, ...], at: int) -> Iterator[_Match]:
    for phrase in phrases:
        end = at + len(phrase.before)
        if words[at:end] != phrase.before:
            continue
        places = range(end + 1, end + _LONGEST_OBJECT + 1) if phrase.after else [end]
        for resumes in places:
            if words[resumes : resumes + len(phrase.after)] == phrase.after:
                yield _Match(phrase, at, resumes)


def _exchange(sample: Sample, match: _Match, new: _Phrase) -> Sample:
    before, _, after = new.text.partition(_GAP)
    if match.phrase.after:
        sample = sample.splice(match.resumes, match.resumes + len(match.phrase.after), split(after))
    return sample.splice(match.begin, match.begin + len(match.phrase.before), split(before))
