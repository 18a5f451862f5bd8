"""Tiny encoders with random weights, in place of those on the hub; and those, if they are cached."""

import string

import pytest
import torch
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors

import pyslu
from pyslu.training.hub import fetch, is_at_hand
from tests.corpora import EXAMPLES

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
HOME = EXAMPLES / "said" / "home" / "domain.yml"
_LETTERS = string.ascii_lowercase + string.digits + "'-"


def needs_cached(name, file="model.safetensors"):
    """Marks a test that uses a published encoder, and downloads none."""
    return pytest.mark.skipif(not is_at_hand(name, file), reason=f"{name} is not in the cache")


def _words(text):
    return sorted(set("".join(c if c.isalpha() else " " for c in text.lower()).split()))


def word_piece(text):
    """Knows every second word of the text, and spells the others."""
    characters = sorted({*_LETTERS, *"".join(_words(text))})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *characters, *(f"##{c}" for c in characters)]
    pieces = dict.fromkeys([*pieces, "##ing", "##er", *_words(text)[::2]])
    tokenizer = Tokenizer(models.WordPiece({piece: i for i, piece in enumerate(pieces)}))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return tokenizer


def unigram(text):
    """Knows pairs of letters too, so that a word can be split in many ways."""
    words = _words(text)
    pairs = sorted({word[i : i + 2] for word in words for i in range(len(word))})
    pieces = [*_LETTERS, *"".join(words), "▁", *pairs, *(f"▁{word[:5]}" for word in words[::2])]
    scored = [(piece, -4 - i * 37 % 101 / 16) for i, piece in enumerate(dict.fromkeys(pieces))]
    specials = [(piece, 0.0) for piece in ("<s>", "<pad>", "</s>", "<unk>")]
    tokenizer = Tokenizer(models.Unigram(specials + scored, 3))
    tokenizer.normalizer = normalizers.Sequence(
        [normalizers.NFKC(), normalizers.Replace(Regex(r"\s"), " ")]
    )
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()]
    )
    tokenizer.post_processor = processors.BertProcessing(("</s>", 2), ("<s>", 0))
    return tokenizer


def save_encoder(folder, tokenizer, kind="bert", width=64, heads=2, inner=96, layers=2):
    """Returns the transformers model that it saved."""
    import transformers

    sizes = {"hidden_dim": inner} if kind == "distilbert" else {"intermediate_size": inner}
    config = transformers.AutoConfig.for_model(
        kind,
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=width,
        num_attention_heads=heads,
        num_hidden_layers=layers,
        **sizes,
    )
    torch.manual_seed(0)
    model = transformers.AutoModel.from_config(config).eval()
    with torch.no_grad():  # biases and norms start out alike, which would hide a mix-up
        for name, parameter in model.named_parameters():
            is_wide = parameter.dim() == 1 or "relative" in name or "word_emb" in name
            parameter += (0.2 if is_wide else 0.04) * torch.randn_like(parameter)
    model.save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return model


def train_cascade(data, folder, **options):
    """With the encoder in `folder`, whose random weights need large steps."""
    return pyslu.train(
        data, encoder=folder, pretrained="none", encoder_learning_rate=2e-3, **options
    )


if __name__ == "__main__":
    # Downloads what the tests of the published encoders need.
    for file in ("config.json", "tokenizer.json", "vocab.txt", "model.safetensors"):
        fetch(ENGLISH, file)
    fetch(MULTILINGUAL, "tokenizer.json")
