"""A language's cues, the phrases that have a role such as "don't" or "please", for the core."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import accumulate

from pyslu import _core
from pyslu.domain.dataset import suggest
from pyslu.domain.templates import Written
from pyslu.errors import DataError
from pyslu.grammar.builtins import builtins_of
from pyslu.grammar.language import Language
from pyslu.grammar.tokens import run_together, words_of
from pyslu.model_format import CueNode, CueRole
from pyslu.tensors import Tensors, pack, table

type Phrase = tuple[str, ...]
type Cues = Mapping[Phrase, int]  # each phrase's set of roles
type _Entry = tuple[list[str], int]  # texts, and a set of roles for each


def roles(*numbers: int) -> int:
    """The set of these CueRoles."""
    return sum(1 << number for number in set(numbers))


@cache
def language_cues(language: Language) -> Cues:
    """Those under `cues`, and those that the language's negations and courtesies imply."""
    entries = [*_written(language.cues, language), (language.negators, roles(CueRole.DENIAL))]
    for frames, role_before, role_after in (
        (language.negations, CueRole.PROHIBITION, CueRole.PROHIBITION),
        (language.courtesies, CueRole.OPENER, CueRole.CLOSER),
    ):
        for before, _, after in (frame.partition("{}") for frame in frames):
            entries += [([before], roles(role_before)), ([after], roles(role_after))]
    return _merged({}, entries)


def with_seams(cues: Cues, language: Language) -> Cues:
    """The cues, and those under `seams`. The guard never sees these, so they hide none from it."""
    return _merged(cues, _written(language.seams, language))


def _written(groups: Mapping[str, list[Written]], language: Language) -> Iterator[_Entry]:
    for names, lines in groups.items():
        for line in lines:
            yield builtins_of(language).phrases(line), _parse_roles(names, line.where)


def _merged(cues: Cues, entries: Iterable[_Entry]) -> Cues:
    merged = defaultdict[Phrase, int](int, cues)
    for texts, role_set in entries:
        for phrase in _phrases(texts):
            merged[phrase] |= role_set
    return dict(merged)


def with_role(cues: Cues, texts: Iterable[str], role: int) -> Cues:
    """The cues, and these phrases with this role and no other."""
    return {**cues, **dict.fromkeys(_phrases(texts), roles(role))}


def cue_tensors(cues: Cues, kept: Collection[Phrase], language: Language) -> Tensors:
    """`kept` are the courtesies that the examples give a meaning."""
    guard, seams = _trie(cues, kept), _trie(with_seams(cues, language), ())
    return pack("cues", guard=guard, seams=seams, incomplete=not language.complete)


def _trie(cues: Cues, kept: Collection[Phrase]) -> dict[str, object]:
    role_sets, followers = dict[int, int](), defaultdict[int, int](int)
    for phrase, role_set in cues.items():
        words = list(map(_core.word_key, phrase))
        _, *prefixes = accumulate(words, _core.combine, initial=0)
        role_sets[prefixes[-1]] = role_set | (roles(CueRole.KEPT) if phrase in kept else 0)
        for prefix, word in zip(prefixes, words[1:], strict=False):
            followers[prefix] |= 1 << word % 64
    keys = list(role_sets | followers)
    nodes = {CueNode(roles=0, followers=0): 0}
    places = [
        nodes.setdefault(CueNode(role_sets.get(key, 0), followers[key]), len(nodes)) for key in keys
    ]
    return {"phrases": table(keys, places), "nodes": list(nodes)}


def _phrases(texts: Iterable[str]) -> Iterator[Phrase]:
    for text in texts:
        for spelling in (text, run_together(text)):
            if phrase := tuple(words_of(spelling)):
                yield phrase


def _parse_roles(names: str, where: str) -> int:
    for name in names.split():
        if name not in CueRole.names:
            raise DataError(f'{where}: there is no role "{name}".{suggest(name, CueRole.names)}')
    return roles(*map(CueRole.number, names.split()))
