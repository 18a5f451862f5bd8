"""The language of a dataset that does not name its own."""

import re
from collections.abc import Iterator
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from pyslu.domain.dataset import Dataset, Example
from pyslu.grammar.language import UNKNOWN

_MOST_TEXTS, _MOST_CHARACTERS = 2000, 200_000
# A few short commands say little, so the languages that most users write in start ahead.
_PRIORS = dict.fromkeys(("de", "es", "fr", "it", "ja", "nl", "pt", "zh"), 30) | {"en": 100}
# Short Chinese and English texts are often taken for these.
_NEAREST = {"yue": "zh", "wuu": "zh", "pcm": "en", "zxx": UNKNOWN}
_LEAST_SHARE = 0.3  # of all languages' weight
_SYNTAX = re.compile(r"\{[^{}]*\}|<[^<>]*>|[()\[\]|;]")


def detect_language(dataset: Dataset) -> str:
    """Its code, or "und". Slots are left out, since names come from any language."""
    texts = list(_own_words(dataset))
    text = "\n".join(texts[:: 1 + len(texts) // _MOST_TEXTS])[:_MOST_CHARACTERS]
    weights = {code: chance * _PRIORS.get(code, 1) for code, chance in _identifier().rank(text)}
    best = max(weights, key=weights.__getitem__)
    is_clear = weights[best] >= _LEAST_SHARE * sum(weights.values())
    return _NEAREST.get(best, best) if is_clear else UNKNOWN


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def _own_words(dataset: Dataset) -> Iterator[str]:
    yield from map(_without_slots, dataset)
    templates = (one.text for spec in dataset.intents.values() for one in spec.templates)
    for text in (*templates, *(rule.text for rule in dataset.rules.values())):
        yield _SYNTAX.sub(" ", text)


def _without_slots(example: Example) -> str:
    """All of the text, if it has nothing else."""
    text = example.text
    for slot in reversed(example.slots):
        text = f"{text[: slot.start]} {text[slot.end :]}"
    return text if text.strip() else example.text
