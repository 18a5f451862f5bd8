"""The stages from a Dataset to a Corpus. Each takes values and returns one."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from pyslu import _core
from pyslu.domain.dataset import Dataset, Example
from pyslu.domain.tidy import spell_out
from pyslu.errors import DataError
from pyslu.grammar.characters import character_tensors
from pyslu.grammar.compiler import compile_grammar
from pyslu.grammar.language import Language, detect_language, load_language
from pyslu.grammar.sounds import sound_tensors
from pyslu.grammar.symbols import Symbols
from pyslu.grammar.templates import compile_templates, no_templates
from pyslu.grammar.tokens import words_of
from pyslu.notes import Note
from pyslu.tensors import Tensors, to_raw
from pyslu.training.corpus.alignment import align
from pyslu.training.corpus.bindings import Bindings, bind_slots, number_templates, schema_tensors
from pyslu.training.corpus.dictionary import dictionary_tensors
from pyslu.training.corpus.forms import find_forms
from pyslu.training.corpus.habits import Habits, find_habits
from pyslu.training.corpus.labels import Labels, number_labels
from pyslu.training.corpus.lists import Lists, build_lists
from pyslu.training.corpus.oddities import find_oddities
from pyslu.training.corpus.sampler import Sampler
from pyslu.training.corpus.samples import Sample
from pyslu.training.corpus.schema import Schema, complete_schema
from pyslu.training.corpus.skips import fixed_tree, learn_tree
from pyslu.training.corpus.usage import confirm_freedom, learn_usage
from pyslu.training.corpus.user_info import UserInfo, check_users, read_user_info, user_tensors

_DETECTION_EXAMPLES = 2000


@dataclass(frozen=True)
class Corpus:
    """A dataset made ready for any learner: numbered, tokenized, and with its chart parser."""

    dataset: Dataset
    language: Language
    locale: str  # its code as the user gave it, with any region
    sampler: Sampler
    labels: Labels
    samples: list[Sample]  # the examples, and after them those drawn from templates
    schema: Schema
    user_info: UserInfo
    symbols: Symbols
    lists: Lists
    bindings: Bindings
    tensors: Tensors  # all of a model that comes before its learners
    analyzer: _core.Analyzer  # runs those tensors
    notes: list[Note]

    def align(self, examples: Iterable[Example]) -> list[Sample]:
        """Other examples as samples. An intent or slot that training lacks is left out."""
        return align((e for e in examples if not e.has_several_commands), self.labels).samples


def build_corpus(
    dataset: Dataset, language_code: str | None = None, skipping: str = "tree", seed: int = 0
) -> Corpus:
    """`skipping` is as in a Recipe, or "noise". Raises DataError for what cannot be trained."""
    code = language_code or dataset.language or _detect_language(dataset)
    language = load_language(code)
    domain = spell_out(dataset)
    dataset, sampler = domain.dataset, Sampler(domain, language, Random(seed))
    drawn = sampler.sentences()
    examples = [e for e in dataset if not e.has_several_commands]
    examples += dict.fromkeys(one.example for one in drawn)
    labels = number_labels(domain, examples)
    samples, misfits = align(examples, labels)
    if not samples:
        raise DataError("there is nothing to train on: no example or template has a word in it")
    schema = complete_schema(domain, labels, samples)
    user_info = read_user_info(dataset, labels)
    symbols = Symbols(language, schema.concepts, dataset.mentions("yes_no"))

    # A first chart parser, without lists and templates, tells which values have to be listed.
    base = (
        character_tensors()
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
        locale=language.code if code.endswith((".yml", ".yaml")) else code,
        sampler=sampler,
        labels=labels,
        samples=samples,
        schema=schema,
        user_info=user_info,
        symbols=symbols,
        lists=lists,
        bindings=bindings,
        tensors=tensors | usage.tensors,
        analyzer=analyzer,
        notes=[*misfits, *lists.notes, *usage.notes, *find_oddities(dataset, labels)],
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


def _detect_language(dataset: Dataset) -> str:
    step = 1 + len(dataset) // _DETECTION_EXAMPLES
    texts = [example.text for example in dataset.examples[::step]]
    texts += [template.text for spec in dataset.intents.values() for template in spec.templates]
    return detect_language(
        [word for text in texts for word in words_of(text[: _core.MAX_CHARACTERS])]
    )
