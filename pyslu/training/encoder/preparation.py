"""From a published encoder to one that is ready to learn a domain: cut, rounded and pruned."""

from random import Random
from typing import NamedTuple

import torch

from pyslu.grammar.language import load_bank
from pyslu.model_format import SpecialPiece
from pyslu.training.corpus.corpus import Corpus
from pyslu.training.corpus.dictionary import usual_words
from pyslu.training.encoder.checkpoint import Checkpoint
from pyslu.training.encoder.heads import Reader
from pyslu.training.encoder.nibbles import NibbleTable, round_table
from pyslu.training.encoder.pruning import kept_neurons, prune
from pyslu.training.encoder.transformer import Shape, Transformer
from pyslu.training.encoder.vocabulary import Vocabulary, build_vocabulary
from pyslu.training.recipe import EncoderRecipe

_DROPOUT = 0.1
_LEAST_PIECES, _MOST_PIECES = 20_000, 52_000
_DICTIONARY_WORDS = 60_000
_TYPICAL_TEXTS = 500  # of the domain's, and as many of the bank's
# Bytes of a model file: for each piece beside its vector, and for all that is not counted.
_PIECE_OVERHEAD, _SMALL_PARTS = 18, 750_000


class Prepared(NamedTuple):
    """An encoder before fine-tuning."""

    reader: Reader
    vocabulary: Vocabulary
    table: NibbleTable
    typical_texts: list[str]  # on which rounding is to do least harm


def prepare_encoder(
    checkpoint: Checkpoint, corpus: Corpus, recipe: EncoderRecipe, room: float, random: Random
) -> Prepared:
    """The vocabulary is cut so that the encoder takes at most `room` bytes, if it can be."""
    own, bank = [sample.text for sample in corpus.samples], load_bank(corpus.language)
    others = bank + usual_words(corpus.language.code)[:_DICTIONARY_WORDS]
    most = _count_pieces(checkpoint.shape, recipe.kept, room - _head_bytes(checkpoint, corpus))
    vocabulary = build_vocabulary(checkpoint.tokenizer, own, others, most)

    exact = checkpoint.tables.pieces[vocabulary.rows]
    table = round_table(exact)
    pieces = table.vectors()  # training sees them as the core will
    pieces[: SpecialPiece.END + 1] = exact[: SpecialPiece.END + 1]
    transformer = Transformer(checkpoint.shape, checkpoint.tables._replace(pieces=pieces), _DROPOUT)
    transformer.load_state_dict(checkpoint.weights)

    labels = corpus.labels
    reader = Reader(transformer, vocabulary.tokenizer, labels.null + 1, labels.tag_count)
    reader.to("cuda" if torch.cuda.is_available() else "cpu")
    # What the whole bank needs is kept, since new wordings are the encoder's job.
    sample = random.sample(own, min(len(own), len(bank) // 2))
    prune(transformer, recipe.kept, reader.batches(sample + bank))
    typical = sample[:_TYPICAL_TEXTS] + random.sample(bank, _TYPICAL_TEXTS)
    return Prepared(reader, vocabulary, table, typical)


def _head_bytes(checkpoint: Checkpoint, corpus: Corpus) -> int:
    return checkpoint.shape.width * (corpus.labels.class_count + 2 * corpus.labels.tag_count)


def _count_pieces(shape: Shape, kept: float, room: float) -> int:
    inner = kept_neurons(shape.inner, kept)
    weights = shape.width * (4 * shape.width + 2 * inner)
    floats = 2 * (10 * shape.width + 2 * inner)  # two for each input, output and norm
    left = room - shape.layers * (weights / 2 + 4 * floats) - _SMALL_PARTS
    return int(min(max(left / (shape.width / 2 + _PIECE_OVERHEAD), _LEAST_PIECES), _MOST_PIECES))
