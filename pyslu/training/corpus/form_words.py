"""The words that go with each form, and those that speak against it."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from pyslu import _core
from pyslu.domain.templates import Demand
from pyslu.domain.tidy import spellings_of
from pyslu.grammar.cues import roles, with_seams
from pyslu.grammar.language import Language, sides_of
from pyslu.grammar.tokens import words_of
from pyslu.model_format import CueRole
from pyslu.tensors import Tensors, to_raw
from pyslu.training.corpus.alignment import align
from pyslu.training.corpus.forms import Forms
from pyslu.training.corpus.rewording import Rewordings
from pyslu.training.corpus.samples import Sample
from pyslu.training.corpus.schema import Schema


def form_facts(forms: Forms, schema: Schema, language: Language, model: Tensors) -> set[int]:
    """A form's words are those of its sentences, their synonyms, and any that the sample missed."""
    if not forms.sources:
        return set()
    lessons = _core.Lessons(to_raw(model))
    numbers = {shape: number for number, shape in enumerate(forms.sources)}
    rows = [schema.labels.rows[shape.intent] for shape in numbers]
    samples = [
        (sample, numbers[shape])
        for example, shape in forms.sentences
        for sample in align([example], schema.labels).samples
    ]
    rewordings = Rewordings(language, [sample for sample, _ in samples])
    phrases = [set(forms.literals.get(shape, ())) for shape in numbers]
    facts = set[int]()
    for sample, form in samples:
        facts.update(lessons.form_words(sample.text, sample.label, sample.fills, form))
        phrases[form] |= rewordings.synonyms(sample)

    # Only a whole sentence shows what a direction means: "take the lock off" is no turning off.
    seams = with_seams({}, language)
    directions = {phrase[0] for phrase, found in seams.items() if found & roles(CueRole.DIRECTION)}
    for form, texts in enumerate(phrases):
        for word in {word for text in texts for word in words_of(text)} - directions:
            facts.update(lessons.form_words(word, rows[form], [], form))

    def has(form: int, words: list[str]) -> bool:
        return any(_core.form_word(form, _core.word_key(word)) in facts for word in words)

    # A valve is opened, and also turned on.
    for verbs, others in map(sides_of, language.equivalents):
        users = {row for form, row in enumerate(rows) if all(has(form, [word]) for word in others)}
        for form, row in enumerate(rows):
            if row in users and has(form, verbs):
                facts.update(_core.form_word(form, _core.word_key(word)) for word in others)

    siblings = _sibling_facts([sample for sample, _ in samples], forms, schema)
    return facts | {*siblings, *_opposed_facts(rows, language, has)}


def _opposed_facts(
    rows: list[int], language: Language, has: Callable[[int, list[str]], bool]
) -> Iterator[int]:
    """Words are against a form if it, or its intent, has only their opposites."""
    for line in language.opposites:
        sides = sides_of(line)
        for words, opposites in (sides, sides[::-1]):
            marked = {row for form, row in enumerate(rows) if has(form, opposites)}
            marked -= {row for form, row in enumerate(rows) if has(form, words)}
            for form, row in enumerate(rows):
                if not has(form, words) and (row in marked or has(form, opposites)):
                    yield from (_core.opposed_word(form, _core.word_key(word)) for word in words)


def _sibling_facts(samples: list[Sample], forms: Forms, schema: Schema) -> Iterator[int]:
    """Intents that require the same of a context are about one kind of thing, and share its words.

    "Music" is at home in "set the music volume", though only "pause the music" has it.
    """
    kinds = defaultdict[int, set[Demand]](set)
    for intent, provisions, _ in forms.sources:
        kinds[schema.labels.rows[intent]].update(one for one in provisions.required if one.values)
    words = defaultdict[frozenset[Demand], set[str]](set)
    for sample in samples:
        said = words_of(sample.text)
        words[frozenset(kinds[sample.label])].update(said[at] for at in sample.outside())
    for row, kind in kinds.items():
        for word in words[frozenset(kind)] | _nouns_for(kind, schema) if kind else ():
            yield _core.sibling_word(row, _core.word_key(word))


def _nouns_for(kind: set[Demand], schema: Schema) -> set[str]:
    """If there is just one kind of thing, what such things are called: "speaker" or "radio"."""
    if sum(len(demand.values) for demand in kind) != 1:
        return set()
    fact = next((demand.key, demand.values[0]) for demand in kind)
    samples = (one for spec in schema.concepts.values() for one in spec.samples)
    names = (name for one in samples if fact in one.context for name in spellings_of(one))
    return {word for name in names for word in words_of(name)[-1:]}
