"""What the examples teach the guard: each intent's words, and the forms that it is exempt for."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from pyslu import _core
from pyslu.grammar.cues import Cues, Phrase, cue_tensors, language_cues, roles, with_role
from pyslu.grammar.language import Language
from pyslu.grammar.tokens import words_of
from pyslu.model_format import CueRole
from pyslu.notes import Caution, Note
from pyslu.tensors import Tensors, pack, table, to_raw
from pyslu.training.corpus.form_words import form_facts
from pyslu.training.corpus.forms import Forms
from pyslu.training.corpus.habits import Habits
from pyslu.training.corpus.labels import Labels
from pyslu.training.corpus.samples import Sample
from pyslu.training.corpus.schema import Schema

_ASKING = 0.3  # of an intent's examples, for it to be a query that takes any question
_KEPT_SHARE, _KEPT_USES = 0.3, 3  # of an intent's examples, or in all: a courtesy is then learned
# The share of an intent's examples in which its free text must be found without a learner. With
# many examples the learner is good, and the words around the text must be better to overrule it.
_FEW, _FOUND_IN_FEW, _FOUND_IN_MANY = 30, 0.75, 0.98
_LONGEST_COURTESY = 10  # tokens
_COURTESIES = roles(CueRole.OPENER, CueRole.CLOSER, CueRole.PADDING, CueRole.PARTICLE)
_FORMS = {"negated": "negations", "question": "questions", "exclusion": "exceptions"}
_TIES_SHOWN = 10


class Usage(NamedTuple):
    """The sections "cues" and "usage" of a model, and what to tell the user about them."""

    tensors: Tensors
    notes: list[Note]


def learn_usage(
    schema: Schema, language: Language, samples: list[Sample], forms: Forms, model: Tensors
) -> Usage:
    """`model` has the chart parser, the schema and the templates."""
    labels = schema.labels
    commands = _commands(samples, labels)
    cues = with_role(language_cues(language), schema.dataset.skip_words, CueRole.PADDING)
    tensors = cue_tensors(cues, _kept_courtesies(cues, commands), language)

    facts, lessons = _learn_wording(model | tensors, commands, labels)
    licences, exempt = _exemptions(lessons, commands, labels)
    notes = [*_exemption_notes(exempt, labels), *_ties(lessons, schema, commands)]
    facts.update(form_facts(forms, schema, language, model | tensors))
    return Usage(tensors | _fact_tensors(facts | licences), notes)


def confirm_freedom(
    habits: Habits, schema: Schema, language: Language, samples: list[Sample], model: Tensors
) -> Habits:
    """Keeps a slot free only where the words around it tell its place in nearly all examples.

    `model` has the chart parser, and a schema that follows `habits`.
    """
    labels, rows = schema.labels, {row for row, _ in habits.freedom}
    commands = [s for s in _commands(samples, labels) if s.tagged and labels.row(s) in rows]
    cues = cue_tensors(language_cues(language), (), language)
    _, lessons = _learn_wording(model | cues, commands, labels)

    def is_found(sample: Sample, slot: int) -> bool:
        others = [fill for fill in sample.fills if fill.slot != slot]
        return lessons.with_free_text(sample.text, labels.row(sample), others) == list(sample.fills)

    def is_confirmed(row: int, slot: int) -> bool:
        found = [is_found(sample, slot) for sample in commands if labels.row(sample) == row]
        return fmean(found) >= (_FOUND_IN_FEW if len(found) <= _FEW else _FOUND_IN_MANY)

    freedom = {pair: kind for pair, kind in habits.freedom.items() if is_confirmed(*pair)}
    return habits._replace(freedom=freedom)


def _commands(samples: list[Sample], labels: Labels) -> list[Sample]:
    return [sample for sample in samples if 0 <= sample.label < labels.null or not labels.intents]


def _learn_wording(
    model: Tensors, commands: list[Sample], labels: Labels
) -> tuple[set[int], _core.Lessons]:
    """The facts, and the model with them."""
    lessons = _core.Lessons(to_raw(model))
    facts = {fact for s in commands for fact in lessons.wording(s.text, labels.row(s), s.fills)}
    return facts, _core.Lessons(to_raw(model | _fact_tensors(facts)))


def _fact_tensors(facts: set[int]) -> Tensors:
    return pack("usage", facts=table(sorted(facts), [0] * len(facts)))


def _kept_courtesies(cues: Cues, commands: list[Sample]) -> set[Phrase]:
    """Those that the learner had better see: it has met them often, or they mark an intent."""
    uses = defaultdict[Phrase, Counter[int]](Counter)
    for sample in commands:
        words = tuple(words_of(sample.text))
        sizes = range(1, min(len(words), _LONGEST_COURTESY) + 1)
        for phrase in {end for size in sizes for end in (words[:size], words[-size:])}:
            if cues.get(phrase, 0) & _COURTESIES:
                uses[phrase][sample.label] += 1
    examples = Counter(sample.label for sample in commands)

    def marks_an_intent(counts: Counter[int]) -> bool:
        label, count = counts.most_common(1)[0]
        return count >= _KEPT_SHARE * examples[label] and 2 * count > counts.total()

    return {
        phrase
        for phrase, counts in uses.items()
        if counts.total() >= _KEPT_USES or marks_an_intent(counts)
    }


def _exemptions(
    lessons: _core.Lessons, commands: list[Sample], labels: Labels
) -> tuple[set[int], dict[str, set[int]]]:
    """The licences that the examples give; and for each reason, the rows that have one."""
    licences, exempt = set[int](), defaultdict[str, set[int]](set)
    asking, examples = Counter[int](), Counter[int]()
    for sample in commands:
        row = labels.row(sample)
        objections, inquires = lessons.forms(sample.text, row, sample.fills)
        for reason, licence in objections:
            licences.add(licence)
            exempt[reason].add(row)
        examples[row] += 1
        # A complaint, such as "my card does not work", asks for help as a question does.
        of_queries = set(_core.question_licences(row))
        asking[row] += inquires or any(licence in of_queries for _, licence in objections)
    for row, count in asking.items():
        if count >= _ASKING * examples[row]:
            licences.update(_core.question_licences(row))
            exempt["question"].add(row)
    return licences, exempt


def _exemption_notes(exempt: dict[str, set[int]], labels: Labels) -> Iterator[Note]:
    for reason, forms in _FORMS.items():
        names = [labels.intents[row] for row in sorted(exempt[reason]) if row < labels.null]
        if names:
            shown = ", ".join(names)
            yield Note(f"{forms} like those in their examples are not refused for: {shown}")


def _ties(lessons: _core.Lessons, schema: Schema, commands: list[Sample]) -> Iterator[Caution]:
    """Among the examples, and the sentences that were drawn from the templates."""
    if sum(bool(spec.templates) for spec in schema.dataset.intents.values()) < 2:
        return
    ties: dict[tuple[int, int], str] = {}
    for sample in commands:
        if pair := lessons.tie(sample.text):
            ties.setdefault(pair, sample.text.strip())
    for pair, text in list(ties.items())[:_TIES_SHOWN]:
        first, second = (schema.labels.intents[intent] for intent in pair)
        yield Caution(
            f"{schema.dataset.intents[second].where}: templates of {first} and {second} both "
            f'match "{text}", which is therefore refused as ambiguous'
        )
