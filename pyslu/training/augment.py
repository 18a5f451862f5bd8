"""What training adds to the examples: other values, real speech, and text outside the domain."""

from collections import Counter, defaultdict
from random import Random

from pyslu import _core
from pyslu.training.corpus import Corpus
from pyslu.training.negation import Negations
from pyslu.training.pretrained import Pretrained
from pyslu.training.recipe import Recipe
from pyslu.training.samples import Fill, Sample
from pyslu.training.templates import made_up_word

_COMMON_WORDS = 12_000  # a pretrained table has the commonest first


class Augmenter:
    def __init__(self, corpus: Corpus, recipe: Recipe, pretrained: Pretrained) -> None:
        self._corpus, self._recipe = corpus, recipe
        self.random = Random(recipe.seed)
        language, samples = corpus.language, corpus.samples
        self._fillers = [corpus.split(filler) for filler in language.fillers]
        self._common = set(language.common)

        self._values: dict[int, list[tuple[str, ...]]] = defaultdict(list)
        one_offs = Counter[int]()
        self._vocabularies: dict[int, set[str]] = defaultdict(set)  # by class, outside slots
        counts = Counter[str]()
        for sample in samples:
            words = corpus.words(sample.text)
            counts.update(words)
            self._vocabularies[sample.label].update(
                words[i] for i in sample.outside() if i < len(words)
            )
            for fill in sample.fills:
                self._values[fill.slot].append(sample.pieces[fill.begin : fill.end])
                one_offs[fill.slot] += corpus.is_one_off(sample, fill)
        # By Good and Turing, the chance that a slot's next value is a new one.
        self._openness = {
            slot: one_offs[slot] / len(values) for slot, values in self._values.items()
        }
        if not self._common:
            self._common = {word for word, _ in counts.most_common(min(30, len(counts) // 10))}
        self._foreign = [word for word in pretrained.words[:_COMMON_WORDS] if word not in counts]
        self._characters = [word for word in counts if len(word) == 1 and not word.isascii()]
        self._sentences = [
            corpus.split(text) for text in language.background if self._is_foreign(text)
        ]
        self._negations = Negations(corpus, self._vocabularies, self._common)

    def _is_foreign(self, sentence: str) -> bool:
        content = set(self._corpus.words(sentence)) - self._common
        shared = (
            len(content & words)
            for label, words in self._vocabularies.items()
            if label != self._corpus.null
        )
        return 2 * max(shared, default=0) < len(content)

    def is_open(self, slot: int) -> bool:
        """Whether the slot mostly holds names, rather than a few fixed words."""
        return self._openness.get(slot, 0) > 0.3

    def stranger(self) -> str:
        """A word that the domain does not use."""
        if self._foreign and self.random.random() < 0.8:
            return self.random.choice(self._foreign)
        if len(self._characters) > 50:
            return chr(ord(self.random.choice(self._characters)) ^ self.random.randrange(1, 16))
        return made_up_word(self.random)

    def vary(self, sample: Sample) -> Sample:
        """The same frame, with other slot values and perhaps as someone would really say it."""
        varied, random = sample, self.random
        for index in range(len(sample.fills) if not sample.user else 0):
            if random.random() < self._recipe.swap:
                fill = varied.fills[index]
                varied = varied.splice(fill.begin, fill.end, self._other_value(sample, fill))
        if random.random() < self._recipe.disfluency:
            for _ in range(random.choice((1, 1, 2, 2, 3))):
                varied = self.disfluent(varied)
        text = varied.text
        intact = len(text) <= _core.MAX_CHARACTERS and len(
            self._corpus.tokenizer.words(text)
        ) == len(varied.pieces)
        return varied if varied is sample or intact else sample

    def _other_value(self, sample: Sample, fill: Fill) -> tuple[str, ...]:
        corpus = self._corpus
        concept = corpus.concept(sample, fill)
        if corpus.schema.is_declared(concept) and self.random.random() < 0.7:
            text = corpus.sampler.value(concept)
            if pieces := corpus.split(text[: _core.MAX_CHARACTERS]):
                return pieces
        values = self._values.get(fill.slot) or [sample.pieces[fill.begin : fill.end]]
        return self.random.choice(values)

    def disfluent(self, sample: Sample) -> Sample:
        """With one filler, repeated word, restart, courtesy or stray word more."""
        random, outside = self.random, sample.outside()
        courtesies = self._corpus.language.courtesies
        between = [
            i
            for i in range(len(sample.pieces) + 1)
            if not any(f.begin < i < f.end for f in sample.fills)
        ]
        kind = random.choices(
            ("filler", "repeat", "restart", "courtesy", "stray"), (8, 7, 2, 2, 1)
        )[0]
        if kind == "repeat" and outside:
            at = random.choice(outside)
            return sample.splice(at, at, sample.pieces[at : at + 1])
        if kind == "restart" and outside:
            at = random.choice(outside)
            size = next(n for n in range(1, 4) if n == 3 or at + n not in outside)
            filler = random.choice([(), *self._fillers[:1]])
            return sample.splice(
                at, at, (*sample.pieces[at : at + size], *(" " + piece for piece in filler))
            )
        if kind == "courtesy" and courtesies:
            return self._corpus.wrap(sample, random.choice(courtesies))
        at = random.choice(between)
        if kind == "stray" or not self._fillers:
            # Next to a slot, a stray word would be as likely a part of the name.
            alone = not any(at in (fill.begin, fill.end) for fill in sample.fills)
            return sample.splice(at, at, [self.stranger()]) if alone else sample
        at = at if random.random() < 0.9 else random.randrange(len(sample.pieces))
        return sample.splice(at, at, random.choice(self._fillers))

    def hidden(self, sample: Sample) -> list[tuple[int, int]]:
        """Spans for the chart to treat as unlisted, so that the learner also finds new names."""
        corpus, draw = self._corpus, self.random.random
        return [
            (fill.begin, fill.end)
            for fill in sample.fills
            if draw() < (0.85 if corpus.is_one_off(sample, fill) else self._recipe.unlist)
        ]

    def disguised(self, sample: Sample, rate: float) -> list[Fill]:
        """Slots whose words to replace with strangers, so that only lists and context tell."""
        corpus, chosen = self._corpus, []
        for fill in sample.fills:
            concept = corpus.concept(sample, fill)
            listed = concept in corpus.dataset.concepts
            if self.random.random() < rate * max(self._openness.get(fill.slot, 0), listed, 0.1):
                chosen.append(fill)
        return chosen

    def outsiders(self, size: int) -> list[Sample]:
        """The background and negated samples to go with `size` real ones."""
        corpus, recipe, random = self._corpus, self._recipe, self.random
        if not corpus.intents:
            return []
        # A small domain needs a larger share, or it would see too little of the world outside.
        boost = max(1.0, min(6.0, (2000 / len(corpus.samples)) ** 0.5))
        samples = [self._background() for _ in range(round(size * boost * recipe.background))]
        samples += self._negations.draw(round(size * boost**2 * recipe.negation), random)
        return [s for s in samples if len(s.text) <= _core.MAX_CHARACTERS and corpus.split(s.text)]

    def _background(self) -> Sample:
        random, corpus = self.random, self._corpus
        model = random.choice(corpus.samples)
        own = corpus.words(model.text)[:40]
        if self._sentences and random.random() < 0.6:
            words = [piece.strip() for piece in random.choice(self._sentences)]
            words = [
                w if w in self._common or random.random() < 0.7 else self.stranger() for w in words
            ]
        else:
            words = [word if word in self._common else self.stranger() for word in own]
            if self._common.issuperset(own) or random.random() < 0.1:
                words = [self.stranger() for _ in range(random.randint(1, 5))]
        if len(words) >= 5 and len(own) >= 2 and random.random() < 0.3:
            # One word of the domain does not make a long sentence part of it.
            words.insert(random.randrange(len(words)), random.choice(own))
        return Sample(corpus.split(" ".join(words)), corpus.background, tagged=False)
