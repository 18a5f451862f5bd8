"""The training loop of the neural models."""

import math
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import torch
from torch.nn.functional import cross_entropy

from pyslu import _core
from pyslu.engine import Engine
from pyslu.frame import Frame
from pyslu.tensors import Tensors
from pyslu.training.augment import Augmenter
from pyslu.training.corpus import Corpus
from pyslu.training.crf import Crf
from pyslu.training.encoding import Batch, Encoded, Encoder
from pyslu.training.export import network_tensors, padded
from pyslu.training.network import Network, Scores, Sizes
from pyslu.training.pretrained import Pretrained
from pyslu.training.pruning import Pruner
from pyslu.training.recipe import Recipe
from pyslu.training.samples import NO_CLASS, Sample

if TYPE_CHECKING:
    from pyslu.training.teacher import Teacher

_LEAST_EPOCH = 512  # samples; a smaller corpus is gone through several times in an epoch
_POOL = 16  # batches that are sorted by length together, so that little of each is padding
_WARMUP = 0.04


class NeuralTrainer:
    def __init__(
        self, corpus: Corpus, recipe: Recipe, pretrained: Pretrained, augmenter: Augmenter
    ) -> None:
        self._corpus, self._recipe, self._pretrained, self._augmenter = (
            corpus,
            recipe,
            pretrained,
            augmenter,
        )
        self.encoder = Encoder(corpus, recipe, pretrained)
        self._open_to_prior = {sample[:3] for sample in corpus.user_info.left_open(corpus.samples)}
        self.teacher: Teacher | None = None
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        torch.manual_seed(recipe.seed)
        sizes = Sizes(
            words=len(self.encoder.vocabulary),
            affixes=self.encoder.affix_buckets,
            pretrained=pretrained.width,
            marks=_core.mark_count(len(corpus.grammar.visible), len(corpus.user_info.keys)),
            classes=corpus.class_count,
            tags=2 * len(corpus.slots) + 1,
            user_groups=tuple(corpus.user_info.groups),
        )
        self.network = Network(recipe, sizes).to(self.device)
        self._crf = Crf(recipe, corpus.tensors["schema.pairs"] >= 0).to(self.device)
        self._parameters = [
            p for p in (*self.network.parameters(), *self._crf.parameters()) if p.numel()
        ]
        self._optimizer = torch.optim.AdamW(
            self._parameters,
            betas=(0.9, recipe.adam_beta2),
            weight_decay=recipe.weight_decay,
            fused=True,
        )

        pruned = self.network.sparse_weights() if recipe.density < 1 else []
        self._pruners = [Pruner(weights, recipe.density) for weights in pruned]

        # Ten times the examples call for about three times the steps.
        size = len(corpus.samples)
        wanted = recipe.effort * 1400 * math.sqrt(size) / (size * math.ceil(_LEAST_EPOCH / size))
        self.tagging_epochs = recipe.tagging_epochs if corpus.user_info.keys else 0
        self.epochs = recipe.epochs or max(4, round(wanted)) + self.tagging_epochs

    def run_epoch(self, epoch: int, samples: list[Sample]) -> float:
        """Returns the mean loss."""
        self.network.train()
        total, steps = 0.0, 0
        for progress, items in self._batches(
            samples * math.ceil(_LEAST_EPOCH / len(self._corpus.samples))
        ):
            done = (epoch + progress) / self.epochs
            factor = min((done + 1e-3) / _WARMUP, 1, 1.4 * (1.01 - done))
            for group in self._optimizer.param_groups:
                constant = self._recipe.schedule == "constant"
                group["lr"] = self._recipe.learning_rate * (1 if constant else factor)
            loss = self._loss(items, tagging=epoch < self.tagging_epochs)
            self._optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(self._parameters, 5.0, foreach=True)
            self._optimizer.step()
            for pruner in self._pruners:
                pruner.step(done)
            total, steps = total + loss.item(), steps + 1
        return total / steps

    def _batches(self, samples: list[Sample]) -> Iterator[tuple[float, list[Encoded]]]:
        random, size = self._augmenter.random, self._recipe.batch_size
        order = [*samples, *self._augmenter.outsiders(len(samples))]
        random.shuffle(order)
        for first in range(0, len(order), _POOL * size):
            pool = sorted(
                map(self._prepare, order[first : first + _POOL * size]),
                key=lambda item: len(item.words),
            )
            count = math.ceil(len(pool) / size)
            for number, i in enumerate(random.sample(range(count), count)):
                yield (
                    (first + number * size) / len(order),
                    pool[i * len(pool) // count : (i + 1) * len(pool) // count],
                )

    def _prepare(self, sample: Sample) -> Encoded:
        corpus, augmenter, recipe = self._corpus, self._augmenter, self._recipe
        misleading = 0 if sample[:3] in self._open_to_prior else recipe.user_misleading
        sample = augmenter.vary(sample)
        if self.teacher:
            sample = self.teacher.paraphrase(sample)
        hidden, disguised = (
            augmenter.hidden(sample) if recipe.marks_width else [],
            augmenter.disguised(sample, recipe.disguise),
        )
        # Half of the disguised values stay listed, as a name added at run time would be.
        listed = [fill[1:] for fill in disguised if augmenter.random.random() < 0.5]
        size = corpus.preprocessor.read(
            sample.text, [span for span in hidden if span not in listed]
        )
        if size != len(sample.pieces):
            sample = sample._replace(pieces=corpus.split(sample.text), fills=(), tagged=False)
        user = sample.user
        if user is None and recipe.user_input != "ignored":
            rates = recipe.user_absent, misleading
            user = corpus.user_info.synthesize(
                sample, corpus.preprocessor, augmenter.random, *rates
            )
        elif user and augmenter.random.random() < recipe.user_absent:
            user = None
        item = self.encoder.encode(sample, user)
        for _, begin, end in disguised if sample.fills else ():
            item.words[begin:end] = [
                self.encoder.row(augmenter.stranger()) for _ in range(begin, end)
            ]
        return item

    def _loss(self, items: list[Encoded], tagging: bool) -> torch.Tensor:
        batch = self.encoder.batch(items).to(self.device)
        if tagging:
            return self._user_loss(self.network.tag_user(batch), batch) / len(items)
        inputs = self.network.embed(batch)
        if self._recipe.adversarial:
            # Miyato et al. 2017: learn from the nearby inputs that the network finds hardest.
            (slope,) = torch.autograd.grad(
                self._task_loss(self.network.score(inputs, batch), batch), inputs
            )
            lengths = batch.mask.sum(1).sqrt() / (slope.flatten(1).norm(dim=1) + 1e-9)
            inputs = inputs + self._recipe.adversarial * lengths[:, None, None] * slope
        scores = self.network.score(inputs, batch)
        loss = self._task_loss(scores, batch)
        if self.teacher:
            loss = loss + self.teacher.loss([item.sample for item in items], scores, batch)
        return loss / len(items)

    def _task_loss(self, scores: Scores, batch: Batch) -> torch.Tensor:
        loss = self._recipe.intent_weight * cross_entropy(
            scores.classes, batch.labels, reduction="sum"
        )
        if self._corpus.slots:
            null = self._corpus.null
            rows = torch.where(batch.labels == NO_CLASS, null, batch.labels.clamp(max=null))
            tags = batch.tags * batch.tagged[:, None]
            loss = loss + self._over_tokens(self._crf(scores.tags, tags, batch.mask, rows), batch)
        if scores.user_tags is not None:
            # The tags also decide the spans that distances are taken over, so they stay supervised.
            loss = loss + 0.3 * self._user_loss(scores.user_tags, batch)
        return loss

    def _over_tokens(self, losses: torch.Tensor, batch: Batch) -> torch.Tensor:
        if self._recipe.slot_loss == "mean":
            losses = losses / batch.mask.sum(1)
        return (losses * batch.tagged).sum()

    def _user_loss(self, scores: torch.Tensor, batch: Batch) -> torch.Tensor:
        """Equation 6."""
        targets = batch.user_tags.masked_fill(~(batch.mask & batch.tagged[:, None]), NO_CLASS)
        losses = cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="none")
        return self._over_tokens(losses.view_as(targets).sum(1), batch)

    def tensors(self) -> Tensors:
        return network_tensors(self.network, self._crf, self.encoder.vocabulary, self._pretrained)

    @torch.no_grad()
    def reference_batch(self, text: str, user: Mapping[str, Any] | None = None) -> Batch:
        """One utterance as the core would feed it, with distances over the predicted user tags."""
        self.network.eval()
        sample = Sample(self._corpus.split(text), NO_CLASS)
        self._corpus.preprocessor.read(sample.text, ())
        batch = self.encoder.batch([self.encoder.encode(sample, user)]).to(self.device)
        if self._recipe.user_input == "progressive":
            tags = self.network.tag_user(batch)[0].argmax(-1).tolist()
            batch = self.encoder.batch([self.encoder.encode(sample, user, tags)]).to(self.device)
        for _ in range(len(sample.pieces) if self._recipe.label_width else 0):
            earlier, batch.tags = batch.tags, self.network(batch).tags.argmax(-1)
            if batch.tags.equal(earlier):
                break
        return batch

    @torch.no_grad()
    def reference_parse(
        self, engine: Engine, text: str, user: Mapping[str, Any] | None = None
    ) -> Frame:
        """The frame with threshold 0, from torch's scores in place of the core's."""
        scores = self.network(self.reference_batch(text, user))
        width = scores.tags.shape[-1]
        tags = torch.nn.functional.pad(scores.tags, (0, padded(width + 1) - width))
        options = user, None, None, None, 0.0
        return engine._native.parse_scored(
            text, options, scores.classes[0].tolist(), tags.flatten().tolist()
        )
