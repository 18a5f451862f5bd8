"""What training tells the user about a language that pyslu knows only in part."""

from collections.abc import Iterator

from pyslu.domain.dataset import BUILTINS
from pyslu.grammar.builtins import builtin_names, builtins_of
from pyslu.grammar.cues import language_cues, roles
from pyslu.grammar.language import UNKNOWN, Language
from pyslu.model_format import CueRole
from pyslu.notes import Caution

_NEGATING = roles(CueRole.PROHIBITION, CueRole.DENIAL)
_ASKING = roles(CueRole.ASK_STATE, CueRole.ASK_FACT)


def language_notes(language: Language, is_detected: bool) -> Iterator[Caution]:
    """Nothing for a language that has everything."""
    if is_detected and language.code == UNKNOWN:
        yield Caution("could not tell the examples' language: name it, as in `language: de`")
    if gaps := list(_gaps(language)):
        yield Caution(f"for {_name(language)}, {'; '.join(gaps)}. See docs/languages.md")


def _name(language: Language) -> str:
    locale = language.region.locale
    return f"{locale.get_language_name('en')} ({language.tag})" if locale else f'"{language.tag}"'


def _gaps(language: Language) -> Iterator[str]:
    role_sets = language_cues(language).values()
    kinds = {"negations": _NEGATING, "questions": _ASKING}
    if unseen := [name for name, kind in kinds.items() if not any(s & kind for s in role_sets)]:
        yield f"{' and '.join(unseen)} are not refused, and may be carried out"
    if not any("joiner" in names for names in language.seams):
        yield "several commands and corrections are not told apart"
    if not language.complete:
        has_words = "spelt" in builtins_of(language).needed(["number"])
        known = "idioms for times are" if has_words else "numbers in words are"
        yield f"{known} not read, and a value near an unknown word stays unresolved"
    if lacking := [name for name in BUILTINS if name not in (*builtin_names(language), "text")]:
        yield f"there is no built-in {', '.join(lacking)}"
