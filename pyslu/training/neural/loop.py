"""The training loop of the neural models."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from pyslu import _core
from pyslu.errors import InputError
from pyslu.tensors import Tensors
from pyslu.training.augment.augmenter import Augmenter
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.samples import NO_CLASS, Sample
from pyslu.training.neural.batches import Batch, Batcher, Encoded
from pyslu.training.neural.crf import Crf
from pyslu.training.neural.export import network_tensors
from pyslu.training.neural.network import Network, Scores, Sizes
from pyslu.training.neural.pretrained import Pretrained
from pyslu.training.neural.pruning import Pruner
from pyslu.training.neural.stream import SampleStream
from pyslu.training.recipe import Recipe

_LEAST_EPOCH = 512  # samples; a smaller corpus is gone through several times in an epoch
_LEAST_EPOCHS = 4
_SAMPLES_PER_ROOT = 1400  # so ten times the examples get about three times the steps
_WARMUP = 0.04  # of the training
_LONGEST_GRADIENT = 5.0
_USER_TAG_WEIGHT = 0.3  # the tags decide the spans that distances are over, so they stay supervised
_MOST_THREADS = 4  # more only slow these small products down


class NeuralTrainer:
    """A network and its optimiser. Make and run it inside `torch_settings`."""

    def __init__(
        self, corpus: Corpus, recipe: Recipe, pretrained: Pretrained, augmenter: Augmenter
    ) -> None:
        self._labels, self._fit, self._pretrained = corpus.labels, recipe.fit, pretrained
        self._repeats = math.ceil(_LEAST_EPOCH / len(corpus.samples))
        self.tagging_epochs = recipe.fit.tagging_epochs if corpus.user_info.keys else 0
        self.epochs = self._count_epochs(len(corpus.samples))
        self.batcher = Batcher(corpus, recipe.network, pretrained)
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")

        torch.manual_seed(recipe.seed)
        self.network = Network(recipe.network, self._sizes(corpus)).to(self.device)
        self._crf = Crf(recipe.network, corpus.bindings.pairs >= 0).to(self.device)
        self._stream = SampleStream(corpus, recipe, augmenter, self.batcher)

        parameters = *self.network.parameters(), *self._crf.parameters()
        self._parameters = [parameter for parameter in parameters if parameter.numel()]
        self._optimizer = torch.optim.AdamW(
            self._parameters,
            betas=(0.9, recipe.fit.adam_beta2),
            weight_decay=recipe.fit.weight_decay,
            fused=True,
        )
        density = recipe.network.density
        pruned = self.network.sparse_weights() if density < 1 else []
        self._pruners = [Pruner(weights, density) for weights in pruned]

    def run_epoch(self, epoch: int, samples: list[Sample]) -> float:
        """Returns the mean loss."""
        self.network.train()
        losses = []
        for progress, items in self._stream.batches(samples * self._repeats):
            done = (epoch + progress) / self.epochs
            for group in self._optimizer.param_groups:
                group["lr"] = self._learning_rate(done)
            loss = self._loss(items, tagging=epoch < self.tagging_epochs)
            self._optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(self._parameters, _LONGEST_GRADIENT, foreach=True)
            self._optimizer.step()
            for pruner in self._pruners:
                pruner.step(done)
            losses.append(loss.item())
        return sum(losses) / len(losses)

    def tensors(self) -> Tensors:
        """The network as it stands, for the model file."""
        return network_tensors(self.network, self._crf, self.batcher.vocabulary, self._pretrained)

    def _count_epochs(self, size: int) -> int:
        if self._fit.epochs is None:
            wanted = self._fit.effort * _SAMPLES_PER_ROOT * math.sqrt(size) / (size * self._repeats)
            return max(_LEAST_EPOCHS, round(wanted)) + self.tagging_epochs
        if self._fit.epochs <= self.tagging_epochs:
            raise InputError(
                f"epochs must be above {self.tagging_epochs}: "
                "so many learn only where user information applies, and no intent or slot"
            )
        return self._fit.epochs

    def _sizes(self, corpus: Corpus) -> Sizes:
        return Sizes(
            words=len(self.batcher.vocabulary),
            affixes=self.batcher.affix_buckets,
            pretrained=self._pretrained.width,
            marks=_core.mark_count(len(corpus.symbols.visible), len(corpus.user_info.keys)),
            classes=corpus.labels.class_count,
            tags=corpus.labels.tag_count,
            user_groups=tuple(corpus.user_info.groups),
        )

    def _learning_rate(self, done: float) -> float:
        if self._fit.schedule == "constant":
            return self._fit.learning_rate
        rising, falling = (done + 1e-3) / _WARMUP, 1.4 * (1.01 - done)
        return self._fit.learning_rate * min(rising, 1, falling)

    def _loss(self, items: list[Encoded], tagging: bool) -> Tensor:
        batch = self.batcher.batch(items).to(self.device)
        if tagging:
            return self._user_loss(self.network.tag_user(batch), batch) / len(items)
        inputs = self.network.embed(batch)
        if self._fit.adversarial:
            inputs = self._hardest_nearby(inputs, batch)
        return self._task_loss(self.network.score(inputs, batch), batch) / len(items)

    def _hardest_nearby(self, inputs: Tensor, batch: Batch) -> Tensor:
        """Miyato et al. 2017: the inputs, moved a little toward a higher loss."""
        loss = self._task_loss(self.network.score(inputs, batch), batch)
        (slope,) = torch.autograd.grad(loss, inputs)
        lengths = batch.mask.sum(1).sqrt() / (slope.flatten(1).norm(dim=1) + 1e-9)
        moved: Tensor = inputs + self._fit.adversarial * lengths[:, None, None] * slope
        return moved

    def _task_loss(self, scores: Scores, batch: Batch) -> Tensor:
        """Shen et al. 2018, equations 7 and 8."""
        loss = self._fit.intent_weight * cross_entropy(
            scores.classes, batch.labels, reduction="sum"
        )
        if self._labels.slots:
            null = self._labels.null
            rows = torch.where(batch.labels == NO_CLASS, null, batch.labels.clamp(max=null))
            tags = batch.tags * batch.tagged[:, None]
            loss = loss + self._total(self._crf(scores.tags, tags, batch.mask, rows), batch)
        if scores.user_tags is not None:
            loss = loss + _USER_TAG_WEIGHT * self._user_loss(scores.user_tags, batch)
        return loss

    def _user_loss(self, scores: Tensor, batch: Batch) -> Tensor:
        """Equation 6."""
        targets = batch.user_tags.masked_fill(~batch.mask, NO_CLASS)
        losses = cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="none")
        return self._total(losses.view_as(targets).sum(1), batch)

    def _total(self, losses: Tensor, batch: Batch) -> Tensor:
        """Of each utterance's loss over its tokens, where its slots are known."""
        if self._fit.slot_loss == "mean":
            losses = losses / batch.mask.sum(1)
        return (losses * batch.tagged).sum()


@contextmanager
def torch_settings() -> Iterator[None]:
    """Leaves the caller's settings and random state as they were."""
    threads = torch.get_num_threads()
    torch.set_num_threads(min(threads, _MOST_THREADS))
    torch.set_flush_denormal(True)
    if on_gpu := torch.cuda.is_available() and not torch.are_deterministic_algorithms_enabled():
        torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        with torch.random.fork_rng():
            yield
    finally:
        if on_gpu:
            torch.use_deterministic_algorithms(False)
        torch.set_flush_denormal(False)
        torch.set_num_threads(threads)
