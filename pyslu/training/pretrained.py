"""A transformer's word-piece table, compressed for the model file."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pyslu import _core
from pyslu.errors import Error
from pyslu.grammar.characters import CharClass, classify
from pyslu.tensors import Array, Tensors, table, to_raw

_STEP = 0.335  # between the 16 levels that best cover a unit normal distribution
_SCALE = 0.5  # of the vectors, beside the learned ones
_MOST_PIECES = 30_000
_NEIGHBOURS = 16


@dataclass
class Pretrained:
    """Frozen vectors of four bits a dimension. Training sees them exactly as the core will."""

    keys: list[int] = field(default_factory=list)
    levels: Array = field(default_factory=lambda: np.zeros((0, 0), np.uint8))
    words: list[str] = field(default_factory=list)  # whole words, roughly the commonest first

    def __post_init__(self) -> None:
        self._pieces = _core.Pieces(to_raw({"input.pieces": table(self.keys)}))

    @property
    def width(self) -> int:
        return int(self.levels.shape[1])

    @property
    def scale(self) -> float:
        return _STEP * _SCALE

    def vector(self, word: str) -> Array:
        pieces = self._pieces.split(word)
        if not pieces:
            return np.zeros(self.width, np.float32)
        vector: Array = (self.levels[pieces].mean(0, dtype=np.float32) - 7.5) * self.scale
        return vector

    def neighbours(self, words: list[str]) -> dict[str, list[str]]:
        """For each word, the whole words of the table that are nearest to it."""
        if not words or len(self.words) <= _NEIGHBOURS:
            return {}
        targets = np.stack([self.vector(word) for word in self.words])
        found: dict[str, list[str]] = {}
        for first in range(0, len(words), 512):
            part = words[first : first + 512]
            similarity = np.stack([self.vector(word) for word in part]) @ targets.T
            nearest = np.sort(np.argpartition(-similarity, _NEIGHBOURS)[:, :_NEIGHBOURS])
            found |= {
                word: [self.words[i] for i in row] for word, row in zip(part, nearest, strict=True)
            }
        return found

    def tensors(self) -> Tensors:
        low, high = np.hsplit(self.levels, 2)
        return {"input.pieces": table(self.keys), "input.piece_vectors": low | high << 4}


def _fetch(name: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if Path(name).is_dir():
        return Path(name, file)
    cached = try_to_load_from_cache(name, file)
    return Path(cached if isinstance(cached, str) else hf_hub_download(name, file))


def _read(name: str) -> tuple[list[str], Array]:
    from safetensors import safe_open

    try:
        pieces = _fetch(name, "vocab.txt").read_text("utf-8").rstrip("\n").split("\n")
        with safe_open(_fetch(name, "model.safetensors"), "numpy") as file:
            key = next(key for key in file.keys() if key.endswith("word_embeddings.weight"))  # noqa: SIM118
            return pieces, file.get_tensor(key)
    except Exception as error:  # the hub's clients raise many kinds
        cause = " ".join(str(error).split())[:160] or type(error).__name__
        raise Error(
            f'cannot get the word-piece vectors of "{name}" ({cause}). '
            'To train offline, pass --pretrained none, or pretrained="none" in Python.'
        ) from None


def load_pretrained(
    name: str, width: int, known: set[str], tokenizer: _core.Tokenizer
) -> Pretrained:
    """Keeps the pieces in the scripts of the `known` words, reduced to `width` by PCA."""
    if name == "none":
        return Pretrained()
    pieces, vectors = _read(name)
    blocks = {0} | {ord(character) >> 8 for word in known for character in word}
    has_han = any(0x4E <= block < 0xA0 for block in blocks)
    blocks |= set(range(0x4E, 0xA0)) if has_han else set()
    own = {
        word[i:k]
        for word in known
        for i in range(min(len(word), 20))
        for k in range(i + 1, min(len(word), i + 20) + 1)
    }

    chosen: dict[tuple[str, bool], int] = {}
    # In a cased table the lower-case form goes first, and a capitalised one fills in for none.
    for row in sorted(range(len(pieces)), key=lambda row: pieces[row] != pieces[row].lower()):
        inner, text = pieces[row].startswith("##"), pieces[row].removeprefix("##")
        words = tokenizer.words(text[:100])
        if len(words) != 1 or words[0][2] - words[0][1] != len(text):
            continue
        word = words[0][0]
        if all(ord(c) >> 8 in blocks for c in word) and not (
            inner and classify(text[0]) == CharClass.SOLO
        ):
            chosen.setdefault((word, inner), row)
    most = _MOST_PIECES // 2 if has_han else _MOST_PIECES
    kept = sorted(
        chosen, key=lambda piece: (piece[0] not in own and len(piece[0]) > 1, chosen[piece])
    )[:most]
    kept.sort(key=chosen.__getitem__)

    matrix = vectors[[chosen[piece] for piece in kept]].astype(np.float32)
    matrix -= matrix.mean(0)
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True) + 1e-9
    variances, axes = np.linalg.eigh((matrix.T @ matrix).astype(np.float64))
    # Nearly whitened, so that the weaker directions survive four bits.
    reduced = matrix @ (axes * np.maximum(variances, 1e-9) ** -0.4)[:, ::-1][:, :width].astype(
        np.float32
    )
    reduced = np.pad(reduced, ((0, 0), (0, width - reduced.shape[1])))
    reduced /= np.sqrt((reduced**2).mean(1, keepdims=True)) + 1e-9
    levels = np.clip(np.floor(reduced / _STEP) + 8, 0, 15).astype(np.uint8)

    usual = [
        w
        for w, inner in kept
        if not inner and w.isalpha() and (not w.isascii() if has_han else len(w) > 2)
    ]
    keys = [_core.piece_key(_core.word_key(word), inner) for word, inner in kept]
    return Pretrained(keys, levels, usual)
