"""A dataset with synthesized user information, for experiments and for `pyslu synthesize`."""

from dataclasses import replace
from random import Random

from pyslu.data import Example
from pyslu.errors import DataError
from pyslu.training.corpus import Corpus


def with_user_info(
    corpus: Corpus, examples: list[Example], misleading: bool = False, seed: int = 0
) -> list[Example]:
    """Examples that carry no information get some that matches their `near` slot, or another slot.

    It is made from the gold slots, so matching information gives part of the answer away.
    """
    if not corpus.user_info.keys:
        raise DataError('no domain file declares "user_info", so there is nothing to synthesize')
    random, result = Random(seed), []
    for example in examples:
        user = example.user
        for sample in corpus.align([example] if user is None else []):
            corpus.preprocessor.read(sample.text, ())
            user = corpus.user_info.synthesize(sample, corpus.preprocessor, random, 0, misleading)
        result.append(replace(example, user=user or None))
    return result
