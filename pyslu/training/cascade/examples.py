"""What the user is shown of the training examples: some for `explain`, and any that look wrong."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

import torch
from torch.nn.functional import normalize

from pyslu.grammar.tokens import split
from pyslu.notes import Caution
from pyslu.tensors import Tensors, pack, strings
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.encoder.heads import Reader

_MOST_KEPT, _MOST_OF_AN_INTENT = 3000, 30  # `explain` encodes those of three intents
_LONGEST_KEPT = 200  # bytes
_LEAST_OTHERS = 3  # examples of its intent, for one to be judged against them
_SUSPICIOUS = 0.25  # how much nearer to another intent than to its own
_SUSPECTS_SHOWN = 10


def example_tensors(corpus: Corpus, random: Random) -> Tensors:
    """Written examples go before sentences that were drawn from templates."""
    as_written = {"".join(split(example.text)): example.text for example in corpus.dataset}
    by_intent = defaultdict[int, list[str]](list)
    for sample in random.sample(corpus.samples, len(corpus.samples)):
        if 0 <= sample.label < corpus.labels.null:
            by_intent[sample.label].append(sample.text)

    most = max(1, min(_MOST_OF_AN_INTENT, _MOST_KEPT // corpus.labels.null))
    kept = []
    for intent, texts in sorted(by_intent.items()):
        texts.sort(key=lambda text: text not in as_written)
        shown = dict.fromkeys(as_written.get(text, text) for text in texts)
        kept += [(text, intent) for text in shown if len(text.encode()) <= _LONGEST_KEPT][:most]
    return pack(
        "examples", texts=strings(text for text, _ in kept), intents=[intent for _, intent in kept]
    )


def find_suspects(corpus: Corpus, reader: Reader) -> Iterator[Caution]:
    """`reader` is not yet fine-tuned, or it would have learned the wrong labels too."""
    labels = corpus.labels
    examples = [example for example in corpus.dataset if example.intent and split(example.text)]
    if not examples:
        return
    vectors = reader.vectors([example.text for example in examples]).cpu()
    intents = torch.tensor([labels.rows[example.intent] for example in examples])
    sums = torch.zeros(labels.null, vectors.shape[1]).index_add(0, intents, vectors)

    own = (vectors * normalize(sums[intents] - vectors, dim=1)).sum(1)
    rival, rivals = (vectors @ normalize(sums, dim=1).T).scatter(1, intents[:, None], -1).max(1)
    doubts = (rival - own) * (intents.bincount()[intents] > _LEAST_OTHERS)
    for index in doubts.argsort(descending=True, stable=True)[:_SUSPECTS_SHOWN].tolist():
        if doubts[index] > _SUSPICIOUS:
            example = examples[index]
            yield Caution(
                f'{example.where}: "{example.text}" may be mislabelled: it is {example.intent} '
                f"here, but reads like {labels.intents[rivals[index]]}"
            )
