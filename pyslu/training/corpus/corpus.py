"""The stages from a Dataset to a Corpus. Each takes values and returns one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from pyslu import _core
from pyslu.domain.dataset import Dataset, Example
from pyslu.domain.tidy import spell_out
from pyslu.errors import DataError
from pyslu.grammar.characters import character_tensors
from pyslu.grammar.compiler import compile_grammar
from pyslu.grammar.language import Language, load_language
from pyslu.grammar.sounds import sound_tensors
from pyslu.grammar.symbols import Symbols
from pyslu.grammar.templates import compile_templates, no_templates
from pyslu.grammar.vocabulary import respelling_tensors
from pyslu.notes import Note
from pyslu.tensors import Tensors, to_raw
from pyslu.training.corpus.alignment import align
from pyslu.training.corpus.bindings import Bindings, bind_slots, number_templates, schema_tensors
from pyslu.training.corpus.compounds import Compounds
from pyslu.training.corpus.detection import detect_language
from pyslu.training.corpus.dictionary import dictionary_tensors
from pyslu.training.corpus.forms import find_forms
from pyslu.training.corpus.gaps import language_notes
from pyslu.training.corpus.habits import Habits, find_habits
from pyslu.training.corpus.labels import Labels, number_labels
from pyslu.training.corpus.lists import Lists, build_lists, without_samples
from pyslu.training.corpus.oddities import find_oddities
from pyslu.training.corpus.sampler import Sampler
from pyslu.training.corpus.samples import Sample
from pyslu.training.corpus.schema import Schema, complete_schema
from pyslu.training.corpus.skips import fixed_tree, learn_tree
from pyslu.training.corpus.usage import confirm_freedom, learn_usage
from pyslu.training.corpus.user_info import UserInfo, check_users, read_user_info, user_tensors


@dataclass(frozen=True)
class Corpus:
    """A dataset made ready for any learner: numbered, tokenized, and with its chart parser."""

    dataset: Dataset
    language: Language
    compounds: Compounds
    sampler: Sampler
    labels: Labels
    samples: list[Sample]  # the examples, and after them those drawn from templates
    schema: Schema
    user_info: UserInfo
    symbols: Symbols
    lists: Lists
    bindings: Bindings
    tensors: Tensors  # all of a model that comes before its learners
    last_tensors: Tensors  # what would change the samples' tokens, and so comes after training
    analyzer: _core.Analyzer  # runs `tensors`
    notes: list[Note]

    def align(self, examples: Iterable[Example]) -> list[Sample]:
        """Other examples as samples. An intent or slot that training lacks is left out."""
        singles = (example for example in examples if not example.has_several_commands)
        return align(map(self.compounds.cut, singles), self.labels).samples

    def model_file(self, tensors: Tensors) -> bytes:
        """A trained model, as it is saved."""
        return _core.write_model(to_raw(without_samples(tensors) | self.last_tensors))


def build_corpus(
    dataset: Dataset, language_code: str | None = None, skipping: str = "tree", seed: int = 0
) -> Corpus:
    """`skipping` is as in a Recipe, or "noise". Raises DataError for what cannot be trained."""
    named = language_code or dataset.language
    language = load_language(named or detect_language(dataset))
    domain = spell_out(dataset)
    dataset, sampler = domain.dataset, Sampler(domain, language, Random(seed))
    drawn = sampler.sentences()
    examples = [e for e in dataset if not e.has_several_commands]
    examples += dict.fromkeys(one.example for one in drawn)
    labels = number_labels(domain, examples)
    compounds = Compounds(language, dataset)
    samples, misfits = align(map(compounds.cut, examples), labels)
    if not samples:
        raise DataError("there is nothing to train on: no example or template has a word in it")
    schema = complete_schema(domain, labels, samples)
    user_info = read_user_info(dataset, labels)
    symbols = Symbols(language, schema.concepts, dataset.mentions("yes_no"))

    # A first chart parser, without lists and templates, tells which values have to be listed.
    base = (
        character_tensors()
        | respelling_tensors(language, _texts_of(samples, schema))
        | sound_tensors(language)
        | dictionary_tensors(language if schema.concepts else None)
        | user_tensors(dataset, user_info, language)
        | fixed_tree(skipping)
    )
    first_grammar = compile_grammar(language, schema.concepts, symbols)
    lists = build_lists(schema, symbols, samples, base | first_grammar)
    habits = _learn_habits(schema, language, symbols, samples, lists, base | first_grammar)
    bindings = bind_slots(schema, symbols, lists.builtins, habits, samples)
    grammar = compile_grammar(language, schema.concepts, symbols, bindings.used_symbols)
    forms = find_forms(schema, drawn)
    numbering = number_templates(schema, symbols, bindings, habits)
    templates = compile_templates(schema.patterns, forms.sources, numbering)

    tensors = base | grammar | templates | lists.tensors | schema_tensors(schema, bindings)
    if skipping == "tree":
        tensors = tensors | learn_tree(_core.Analyzer(to_raw(tensors)), samples, lists, seed)
    usage = learn_usage(schema, language, samples, forms, tensors)
    analyzer = _core.Analyzer(to_raw(tensors))
    check_users(dataset, analyzer)
    return Corpus(
        dataset=dataset,
        language=language,
        compounds=compounds,
        sampler=sampler,
        labels=labels,
        samples=samples,
        schema=schema,
        user_info=user_info,
        symbols=symbols,
        lists=lists,
        bindings=bindings,
        tensors=tensors | usage.tensors,
        last_tensors=compounds.tensors(examples, samples, schema, symbols.visible),
        analyzer=analyzer,
        notes=[
            *language_notes(language, is_detected=not named),
            *misfits,
            *lists.notes,
            *usage.notes,
            *find_oddities(dataset, labels),
        ],
    )


def _learn_habits(
    schema: Schema,
    language: Language,
    symbols: Symbols,
    samples: list[Sample],
    lists: Lists,
    parser: Tensors,
) -> Habits:
    """Slots that look like free text are tried as such on their own examples."""
    habits = find_habits(schema, language, samples, lists.builtins, _core.Analyzer(to_raw(parser)))
    if not habits.freedom:
        return habits
    trial = schema_tensors(schema, bind_slots(schema, symbols, lists.builtins, habits, samples))
    return confirm_freedom(
        habits, schema, language, samples, parser | lists.tensors | trial | no_templates()
    )


def _texts_of(samples: list[Sample], schema: Schema) -> Iterator[str]:
    yield from (sample.text for sample in samples)
    for spec in schema.concepts.values():
        yield from (text for value in spec.values for text in value)
