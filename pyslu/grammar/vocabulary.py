"""The words that a language's files name, and the table of other ways to type a word."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from pyslu import _core
from pyslu.domain.syntax import Group, Node
from pyslu.grammar.builtins import builtins_of
from pyslu.grammar.cues import language_cues, with_seams
from pyslu.grammar.language import Language
from pyslu.grammar.respelling import Respeller
from pyslu.grammar.tokens import run_together, words_of
from pyslu.tensors import Tensors, pack, strings, table

_MOST_RESPELT = 2000  # which come to about 50 kB


@cache
def language_words(language: Language) -> tuple[str, ...]:
    """Folded. The words for numbers are not among them, since numerals.py has those."""
    rules = (rule for own in builtins_of(language).rules.values() for rule in own)
    texts = [text for rule in rules for text in (*_literals(rule.node), *rule.cues)]
    texts += [*language.common, *language.noise, *language.fillers, *language.opposites]
    spellings = dict.fromkeys((*texts, *map(run_together, texts)))
    phrases = (*map(words_of, spellings), *with_seams(language_cues(language), language))
    return tuple(dict.fromkeys(word for phrase in phrases for word in phrase))


def _literals(node: Node) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    for part in node.parts if isinstance(node, Group) else ():
        yield from _literals(part)


def respelling_tensors(language: Language, texts: Iterable[str] = ()) -> Tensors:
    """For the language's words, and then those of a domain's texts.

    A word that is known is no other's spelling, unless the domain typed one of the language's so.
    """
    if not language.respellings:
        return {}
    respeller = Respeller(language.respellings)
    known, usual = dict[str, None](), dict[str, str]()
    own = (word for text in texts for word in words_of(text[: _core.MAX_CHARACTERS]))
    for words in map(dict.fromkeys, (language_words(language), own)):
        known |= words
        for word in words:
            for typed in () if word.isascii() else respeller.other_ways(word):
                if typed not in known:
                    usual.setdefault(typed, word)
    kept = dict(islice(usual.items(), _MOST_RESPELT))
    typed_keys = list(map(_core.word_key, kept))
    return pack("respellings", typed=table(typed_keys), words=strings(kept.values()))
