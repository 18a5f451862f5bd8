"""What training adds to the examples: other values, real speech, and text outside the domain."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from random import Random

from pyslu import _core
from pyslu.grammar.tokens import split, words_of
from pyslu.model_format import BindingFlag
from pyslu.training.augment.disfluency import Disfluencies
from pyslu.training.augment.negation import Negations
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.rewording import Rewordings
from pyslu.training.corpus.sampler import made_up_word
from pyslu.training.corpus.samples import Fill, Sample
from pyslu.training.recipe import AugmentRecipe

_USUAL_WORDS = 12_000  # of a pretrained table, which has the commonest first
_OPEN_SLOT = 0.3  # the chance of a new value, past which a slot is taken to hold names
_LEAST_OPENNESS = 0.1  # so that every slot is disguised now and then
_HIDE_ONE_OFF = 0.85  # how often a value that one example alone lists is read as new
_DRAW_FROM_CONCEPT = 0.7  # how often a swapped value comes from the domain, not from the examples
_REAL_STRANGER = 0.8  # how often a stranger is a real word
_ANY_WORDS = 1.5  # how much likelier than a swap it is that free text becomes something else
_FEW_EXAMPLES = 15  # of an intent
_SMALL_CORPUS, _MOST_BOOST = 2000, 6.0


class Augmenter:
    """All its draws come from `random`, so their order is part of what a seed gives."""

    def __init__(
        self, corpus: Corpus, recipe: AugmentRecipe, seed: int, real_words: Sequence[str]
    ) -> None:
        """`real_words` are words of the language, roughly the commonest first."""
        self._corpus, self._recipe = corpus, recipe
        self.random = Random(seed)
        self._values, self._openness = _survey_slots(corpus)
        counts, vocabularies = _survey_words(corpus.samples)
        commonest = counts.most_common(min(30, len(counts) // 10))
        self._common = set(corpus.language.common) or {word for word, _ in commonest}
        self._foreign = [word for word in real_words[:_USUAL_WORDS] if word not in counts]
        self._characters = [word for word in counts if len(word) == 1 and not word.isascii()]
        intents = [words for label, words in vocabularies.items() if label != corpus.labels.null]
        self._sentences = [
            split(text) for text in corpus.language.background if self._is_foreign(text, intents)
        ]
        self._examples = Counter(corpus.labels.rows.get(one.intent) for one in corpus.dataset)
        self._negations = Negations(corpus, vocabularies, self._common)
        self._disfluencies = Disfluencies(corpus.language, self.random, self.stranger)

    @cached_property
    def _rewordings(self) -> Rewordings:
        return Rewordings(self._corpus.language, self._corpus.samples)

    @cached_property
    def _own_values(self) -> dict[tuple[int, int], list[tuple[str, ...]]]:
        """By class and slot."""
        values = defaultdict(list)
        for sample in self._corpus.samples:
            for fill in sample.fills:
                values[sample.label, fill.slot].append(sample.tokens[fill.begin : fill.end])
        return values

    def is_open(self, slot: int) -> bool:
        """Whether the slot mostly holds names, rather than a few fixed words."""
        return self._openness.get(slot, 0) > _OPEN_SLOT

    def stranger(self) -> str:
        """A word that the domain does not use."""
        if self._foreign and self.random.random() < _REAL_STRANGER:
            return self.random.choice(self._foreign)
        if len(self._characters) > 50:  # a script without spaces: take a neighbouring character
            return chr(ord(self.random.choice(self._characters)) ^ self.random.randrange(1, 16))
        return made_up_word(self.random)

    def vary(self, sample: Sample) -> Sample:
        """The same frame, with other slot values and perhaps as someone would really say it."""
        varied, random = self.reword(sample), self.random
        # The example's own user information may be about its very values.
        for index in range(0 if sample.user else len(sample.fills)):
            fill = varied.fills[index]
            if self._is_free(sample, fill) and random.random() < self._recipe.swap * _ANY_WORDS:
                varied = varied.splice(fill.begin, fill.end, self._any_words())
            elif random.random() < self._recipe.swap:
                varied = varied.splice(fill.begin, fill.end, self._other_value(sample, fill))
        if random.random() < self._recipe.disfluency:
            for _ in range(random.choice((1, 1, 2, 2, 3))):
                varied = self._disfluencies.add_one(varied)
        return varied if varied is sample or varied.is_intact() else sample

    def reword(self, sample: Sample) -> Sample:
        """Perhaps with synonyms, which an intent needs less the more examples it has."""
        rate = self._recipe.synonym * min(1, _FEW_EXAMPLES / max(1, self._examples[sample.label]))
        while rate and self.random.random() < rate:
            sample = self._rewordings.reword(sample, self.random)
            rate /= 2
        return sample

    def hidden(self, sample: Sample) -> list[tuple[int, int]]:
        """Spans for the chart to treat as unlisted, so that the learner also finds new names."""

        def rate(fill: Fill) -> float:
            return (
                _HIDE_ONE_OFF
                if self._corpus.lists.is_one_off(sample, fill)
                else self._recipe.unlist
            )

        return [fill.span for fill in sample.fills if self.random.random() < rate(fill)]

    def disguised(self, sample: Sample, rate: float) -> list[Fill]:
        """Slots whose words to replace with strangers, so that only lists and context tell."""

        def openness(fill: Fill) -> float:
            if self._corpus.schema.concept_of(sample, fill) in self._corpus.dataset.concepts:
                return 1  # a declared list may get any name at run time
            return max(self._openness.get(fill.slot, 0), _LEAST_OPENNESS)

        return [fill for fill in sample.fills if self.random.random() < rate * openness(fill)]

    def outsiders(self, size: int) -> list[Sample]:
        """The background and negated samples to go with `size` real ones."""
        corpus, recipe = self._corpus, self._recipe
        if not corpus.labels.intents:
            return []
        # A small domain needs a larger share, or it would see too little of the world outside.
        boost = max(1.0, min(_MOST_BOOST, (_SMALL_CORPUS / len(corpus.samples)) ** 0.5))
        samples = [self._background() for _ in range(round(size * boost * recipe.background))]
        # A large one needs no negated samples: the guard refuses those, and they cost it accuracy.
        negated = size * boost**2 * recipe.negation if boost > 1 else 0
        samples += self._negations.draw(round(negated), self.random)
        return [s for s in samples if len(s.text) <= _core.MAX_CHARACTERS and split(s.text)]

    def _is_foreign(self, sentence: str, vocabularies: list[set[str]]) -> bool:
        """Whether no intent uses as many as half of its content words."""
        content = set(words_of(sentence)) - self._common
        shared = max((len(content & words) for words in vocabularies), default=0)
        return 2 * shared < len(content)

    def _is_free(self, sample: Sample, fill: Fill) -> bool:
        row = self._corpus.labels.row(sample)
        return self._corpus.bindings.has_flag(row, fill.slot, BindingFlag.FREE)

    def _any_words(self) -> tuple[str, ...]:
        """Free text may be any command of the domain, negated or not, or talk of anything else."""
        random, language = self.random, self._corpus.language
        if self._sentences and random.random() < 0.4:
            return random.choice(self._sentences)
        command = random.choice(self._corpus.samples)._replace(fills=())
        if language.negations and random.random() < 0.25:
            command = command.wrapped(random.choice(language.negations))
        return command.tokens

    def _other_value(self, sample: Sample, fill: Fill) -> tuple[str, ...]:
        schema = self._corpus.schema
        concept = schema.concept_of(sample, fill)
        if schema.is_strict(schema.labels.row(sample)):  # not every value suits it
            return self.random.choice(self._own_values[sample.label, fill.slot])
        if schema.is_declared(concept) and self.random.random() < _DRAW_FROM_CONCEPT:
            text = self._corpus.sampler.value(concept)
            if tokens := split(text[: _core.MAX_CHARACTERS]):
                return tokens
        values = self._values.get(fill.slot) or [sample.tokens[fill.begin : fill.end]]
        return self.random.choice(values)

    def _background(self) -> Sample:
        random = self.random
        own = words_of(random.choice(self._corpus.samples).text)[:40]
        use_sentence = self._sentences and random.random() < 0.6
        words = self._foreign_sentence() if use_sentence else self._emptied(own)
        if len(words) >= 5 and len(own) >= 2 and random.random() < 0.3:
            # One word of the domain does not make a long sentence part of it.
            words.insert(random.randrange(len(words)), random.choice(own))
        return Sample(split(" ".join(words)), self._corpus.labels.background, tagged=False)

    def _foreign_sentence(self) -> list[str]:
        """One of the language's background sentences, with some content words replaced."""
        words = [token.strip() for token in self.random.choice(self._sentences)]
        return [
            word if word in self._common or self.random.random() < 0.7 else self.stranger()
            for word in words
        ]

    def _emptied(self, own: list[str]) -> list[str]:
        """An example's common words with strangers between them; or a few strangers alone."""
        words = [word if word in self._common else self.stranger() for word in own]
        if self._common.issuperset(own) or self.random.random() < 0.1:
            return [self.stranger() for _ in range(self.random.randint(1, 5))]
        return words


def _survey_slots(corpus: Corpus) -> tuple[dict[int, list[tuple[str, ...]]], dict[int, float]]:
    """Each slot's annotated values; and, by Good and Turing, the chance that its next is new."""
    values = defaultdict(list)
    one_offs = Counter[int]()
    for sample in corpus.samples:
        for fill in sample.fills:
            values[fill.slot].append(sample.tokens[fill.begin : fill.end])
            one_offs[fill.slot] += corpus.lists.is_one_off(sample, fill)
    return dict(values), {slot: one_offs[slot] / len(found) for slot, found in values.items()}


def _survey_words(samples: list[Sample]) -> tuple[Counter[str], dict[int, set[str]]]:
    """How often each word is said; and for each class, the words that it has outside slots."""
    counts = Counter[str]()
    vocabularies = defaultdict[int, set[str]](set)
    for sample in samples:
        words = words_of(sample.text)
        counts.update(words)
        vocabularies[sample.label].update(words[i] for i in sample.outside() if i < len(words))
    return counts, dict(vocabularies)
