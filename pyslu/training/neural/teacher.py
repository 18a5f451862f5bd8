"""A fine-tuned transformer that scores augmented text for the small network to imitate."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, kl_div

from pyslu.errors import Error
from pyslu.grammar.tokens import words_of
from pyslu.training.augment.augmenter import Augmenter
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import Sample
from pyslu.training.neural.batches import Batch
from pyslu.training.neural.network import Scores
from pyslu.training.neural.pretrained import Pretrained

_TEMPERATURE = 2.0
_CLASS_WEIGHT, _TAG_WEIGHT = 2.0, 0.1
_BATCH = 32
_MOST_PIECES = 256
_LONGEST_PARAPHRASED = 250  # characters, so that the result stays within the limit
_PARAPHRASE = 0.25  # of the examples
_REPLACE_IN_NAMES, _REPLACE_ELSEWHERE = 0.5, 0.12  # of their words


class Teacher:
    """Has to be fine-tuned before it can teach."""

    def __init__(
        self,
        name: str,
        corpus: Corpus,
        augmenter: Augmenter,
        pretrained: Pretrained,
        device: torch.device,
    ) -> None:
        import transformers

        self._corpus, self._augmenter, self._device = corpus, augmenter, device
        transformers.utils.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        transformers.utils.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        try:
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
                name, add_prefix_space=True
            )
            self._encoder = transformers.AutoModel.from_pretrained(name, dtype=torch.float32).to(
                device
            )
        except (OSError, ValueError) as error:
            raise Error(
                f'cannot load the teacher "{name}": {" ".join(str(error).split())[:200]}'
            ) from None
        self._encoder.get_input_embeddings().weight.requires_grad_(False)
        words = {
            word for sample in corpus.samples for word in words_of(sample.text) if word.isalpha()
        }
        self._neighbours = pretrained.neighbours(sorted(words.difference(corpus.language.common)))
        self._width = self._encoder.config.hidden_size
        self._tagger = nn.Linear(self._width, corpus.labels.tag_count).to(device)
        self._classifier = nn.Linear(self._width, corpus.labels.class_count).to(device)

    def _score(self, samples: list[Sample]) -> tuple[Tensor, Tensor]:
        """Class scores, and tag scores for each of the core's tokens, from its first piece."""
        words = [[token.strip() for token in sample.tokens] for sample in samples]
        inputs = self._tokenizer(
            words,
            is_split_into_words=True,
            padding=True,
            truncation=True,
            max_length=_MOST_PIECES,
            return_tensors="pt",
        )
        firsts = [[0] * max(map(len, words)) for _ in samples]
        for row, positions in enumerate(firsts):
            for position, word in reversed(list(enumerate(inputs.word_ids(row)))):
                if word is not None:
                    positions[word] = position
        inputs = inputs.to(self._device)
        states, mask = (
            self._encoder(**inputs).last_hidden_state,
            inputs["attention_mask"][..., None],
        )
        rows = torch.arange(len(samples), device=self._device)[:, None]
        tokens = states[rows, torch.tensor(firsts, device=self._device)]
        return self._classifier((states * mask).sum(1) / mask.sum(1)), self._tagger(tokens)

    def fine_tune(
        self, samples: list[Sample], progress: Callable[[str, int, int, float], None]
    ) -> None:
        random = self._augmenter.random
        epochs = max(2, min(40, round(220 / math.sqrt(len(samples)))))
        heads = [*self._tagger.parameters(), *self._classifier.parameters()]
        body = [parameter for parameter in self._encoder.parameters() if parameter.requires_grad]
        rates = 2e-4 * (384 / self._width) ** 1.5, 3e-3  # wider encoders want smaller steps
        optimizer = torch.optim.AdamW([{"params": body}, {"params": heads}], fused=True)
        self._encoder.train()
        for epoch in range(epochs):
            varied = [self._augmenter.vary(sample) for sample in samples]
            varied += self._augmenter.outsiders(len(samples) // 3)
            varied.sort(key=lambda sample: len(sample.text) * random.uniform(0.85, 1.15))
            batches = [varied[first : first + _BATCH] for first in range(0, len(varied), _BATCH)]
            total = 0.0
            for step, chosen in enumerate(random.sample(batches, len(batches))):
                done = (epoch + (step + 1) / len(batches)) / epochs
                for group, rate in zip(optimizer.param_groups, rates, strict=True):
                    group["lr"] = rate * min(done / 0.08, 1.02 - done)
                loss = self._supervised_loss(chosen)
                optimizer.zero_grad()
                loss.backward()  # type: ignore[no-untyped-call]
                nn.utils.clip_grad_norm_([*body, *heads], 1.0)
                optimizer.step()
                total += loss.item()
            progress("fine-tuning the teacher", epoch + 1, epochs, total / len(batches))
        self._encoder.eval()

    def _supervised_loss(self, samples: list[Sample]) -> Tensor:
        classes, tags = self._score(samples)
        gold = torch.full(tags.shape[:2], -100)
        for row, sample in enumerate(samples):
            if sample.tagged:
                gold[row, : len(sample.tokens)] = torch.tensor(sample.tags())
        labels = torch.tensor([sample.label for sample in samples], device=self._device)
        loss = cross_entropy(classes, labels, reduction="sum")
        loss = loss + cross_entropy(
            tags.flatten(0, 1), gold.flatten().to(self._device), reduction="sum"
        )
        return loss / len(samples)

    def paraphrase(self, sample: Sample) -> Sample:
        """With some words replaced by near ones. The teacher tells where the meaning changed."""
        random, changed = self._augmenter.random, sample
        in_scope = sample.label < self._corpus.labels.null
        if (
            not in_scope
            or random.random() >= _PARAPHRASE
            or len(sample.text) > _LONGEST_PARAPHRASED
        ):
            return sample
        names = {
            i
            for fill in sample.fills
            if self._augmenter.is_open(fill.slot)
            for i in range(fill.begin, fill.end)
        }
        for i, word in enumerate(words_of(sample.text)[: len(sample.tokens)]):
            rate = _REPLACE_IN_NAMES if i in names else _REPLACE_ELSEWHERE
            if word in self._neighbours and random.random() < rate:
                changed = changed.splice(i, i + 1, [random.choice(self._neighbours[word])])
        return changed._replace(paraphrased=True)

    def loss(self, samples: list[Sample], student: Scores, batch: Batch) -> Tensor:
        """How far the student is from the teacher, summed over the batch's paraphrases.

        The other samples have labels that are sure, and scoring is most of the cost.
        """
        rows = [row for row, sample in enumerate(samples) if sample.paraphrased]
        if not rows:
            return student.classes.new_zeros(())
        with torch.no_grad():
            classes, tags = self._score([samples[row] for row in rows])

        def divergence(own: Tensor, taught: Tensor) -> Tensor:
            own, taught = ((scores / _TEMPERATURE).log_softmax(-1) for scores in (own, taught))
            return kl_div(own, taught, reduction="none", log_target=True).sum(-1) * _TEMPERATURE**2

        tokens = (batch.mask & batch.tagged[:, None])[rows, : tags.shape[1]]
        tag_loss = (divergence(student.tags[rows, : tags.shape[1]], tags) * tokens).sum()
        return (
            _CLASS_WEIGHT * divergence(student.classes[rows], classes).sum()
            + _TAG_WEIGHT * tag_loss
        )
