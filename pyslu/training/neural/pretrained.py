"""A transformer's word-piece table, compressed for the model file."""

from dataclasses import dataclass, field

import numpy as np

from pyslu import _core
from pyslu.grammar.characters import HAN_BLOCKS, blocks_of, classify
from pyslu.grammar.tokens import tokenize
from pyslu.model_format import CharClass
from pyslu.tensors import NIBBLE_STEP, Array, Tensors, nibble_rows, pack, table, to_raw
from pyslu.training.hub import fetch, fetching

_SCALE = 0.5  # of the vectors, beside the learned ones
_MOST_PIECES = 30_000
_LONGEST_PIECE = 20  # characters

type _Piece = tuple[str, bool]  # its folded text, and whether it continues a word


@dataclass
class Pretrained:
    """Frozen vectors of four bits a dimension. Training sees them exactly as the core will."""

    keys: list[int] = field(default_factory=list)
    levels: Array = field(default_factory=lambda: np.zeros((0, 0), np.uint8))
    words: list[str] = field(default_factory=list)  # whole words, roughly the commonest first

    def __post_init__(self) -> None:
        self._pieces = _core.Pieces(to_raw(pack("input", pieces=table(self.keys))))

    @property
    def width(self) -> int:
        return int(self.levels.shape[1])

    @property
    def scale(self) -> float:
        return NIBBLE_STEP * _SCALE

    def vector(self, word: str) -> Array:
        pieces = self._pieces.split(word)
        if not pieces:
            return np.zeros(self.width, np.float32)
        vector: Array = (self.levels[pieces].mean(0, dtype=np.float32) - 7.5) * self.scale
        return vector

    def tensors(self) -> Tensors:
        return pack("input", pieces=table(self.keys), piece_vectors=nibble_rows(self.levels))


def _read(name: str) -> tuple[list[str], Array]:
    from safetensors import safe_open

    with fetching(f'the word-piece vectors of "{name}"'):
        pieces = fetch(name, "vocab.txt").read_text("utf-8").rstrip("\n").split("\n")
        with safe_open(fetch(name, "model.safetensors"), "numpy") as file:
            key = next(key for key in file.keys() if key.endswith("word_embeddings.weight"))  # noqa: SIM118
            return pieces, file.get_tensor(key)


def load_pretrained(name: str, width: int, known: set[str]) -> Pretrained:
    """Keeps the pieces in the scripts of the `known` words, reduced to `width` by PCA."""
    if name == "none":
        return Pretrained()
    texts, vectors = _read(name)
    blocks = blocks_of(known)
    has_han = blocks >= HAN_BLOCKS
    rows = _usable_pieces(texts, blocks)
    kept = _likeliest_pieces(rows, known, _MOST_PIECES // 2 if has_han else _MOST_PIECES)

    def is_usual_word(text: str) -> bool:
        return text.isalpha() and (not text.isascii() if has_han else len(text) > 2)

    return Pretrained(
        keys=[_core.piece_key(_core.word_key(text), inner) for text, inner in kept],
        levels=_compress(vectors[[rows[piece] for piece in kept]].astype(np.float32), width),
        words=[text for text, inner in kept if not inner and is_usual_word(text)],
    )


def _usable_pieces(texts: list[str], blocks: set[int]) -> dict[_Piece, int]:
    """The row of each piece that is one token, with its characters in these blocks."""
    rows: dict[_Piece, int] = {}
    # In a cased table the lower-case form goes first, and a capitalised one fills in for none.
    for row in sorted(range(len(texts)), key=lambda row: texts[row] != texts[row].lower()):
        inner, text = texts[row].startswith("##"), texts[row].removeprefix("##")
        tokens = tokenize(text[:100])
        if len(tokens) != 1:
            continue
        word, start, end = tokens[0]
        can_occur = end - start == len(text) and not (inner and classify(text[0]) == CharClass.SOLO)
        if can_occur and all(ord(character) >> 8 in blocks for character in word):
            rows.setdefault((word, inner), row)
    return rows


def _likeliest_pieces(rows: dict[_Piece, int], known: set[str], most: int) -> list[_Piece]:
    """Single characters and parts of known words first, then the commonest; in table order."""
    parts = {
        word[begin:end]
        for word in known
        for begin in range(min(len(word), _LONGEST_PIECE))
        for end in range(begin + 1, min(len(word), begin + _LONGEST_PIECE) + 1)
    }

    def rank(piece: _Piece) -> tuple[bool, int]:
        is_needed = piece[0] in parts or len(piece[0]) == 1
        return not is_needed, rows[piece]

    return sorted(sorted(rows, key=rank)[:most], key=rows.__getitem__)


def _compress(vectors: Array, width: int) -> Array:
    """Levels of four bits, on the first `width` principal components."""
    vectors = vectors - vectors.mean(0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    variances, axes = np.linalg.eigh((vectors.T @ vectors).astype(np.float64))
    # Nearly whitened, so that the weaker directions survive four bits.
    scaled_axes = (axes * np.maximum(variances, 1e-9) ** -0.4)[:, ::-1]
    reduced = vectors @ scaled_axes[:, :width].astype(np.float32)
    reduced = np.pad(reduced, ((0, 0), (0, width - reduced.shape[1])))
    reduced /= np.sqrt((reduced**2).mean(1, keepdims=True)) + 1e-9
    levels: Array = np.clip(np.floor(reduced / NIBBLE_STEP) + 8, 0, 15).astype(np.uint8)
    return levels
