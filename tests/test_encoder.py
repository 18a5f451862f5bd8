"""The sentence encoder: its tokenizers and its forward pass, each against the original."""

import unicodedata
from functools import cache
from random import Random

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models

import pyslu
from pyslu.data import load
from pyslu.model_format import MAX_SENTENCE_PIECES, SpecialPiece
from pyslu.training.encoder.checkpoint import load_checkpoint
from pyslu.training.encoder.pruning import prune
from pyslu.training.encoder.transformer import Transformer, pack_sentences, pool
from pyslu.training.encoder.vocabulary import build_vocabulary, check_tokenizer, prepare
from pyslu.training.hub import fetch
from tests.encoders import (
    ENGLISH,
    HOME,
    MULTILINGUAL,
    needs_cached,
    save_encoder,
    unigram,
    word_piece,
)

TEXTS = [
    *(example.text for example in load(HOME)),
    "Wie spät ist es in Köln? Schließ die Tür!",
    "¿Qué tal, señor? L'été à São Paulo",
    "把空调调到26度，然后打开Wi-Fi",
    "エアコンをつけてください ｶﾀｶﾅ ＡＢＣ",
    "거실 불 좀 켜 줘",
    "включи свет на кухне, ещё",
    "बत्ती जलाओ",
    "شغل الضوء",
    "เปิดไฟห้องนอน",
    "bật đèn phòng ngủ",
    "pay $3.50 (50%) to a@b.org 🎉🎉 now\tplease\u00a0ok",
    "a" * 101 + " " + "b" * 100,
]
ALPHABET = sorted(set("".join(TEXTS)))
CPU = torch.device("cpu")
TOKENIZERS = [
    "word piece",
    "unigram",
    pytest.param(ENGLISH, marks=needs_cached(ENGLISH, "tokenizer.json")),
    pytest.param(MULTILINGUAL, marks=needs_cached(MULTILINGUAL, "tokenizer.json")),
]


@cache
def both(name):
    """Hugging Face's tokenizer, and the core's with all of its pieces in these scripts."""
    made = {"word piece": word_piece, "unigram": unigram}.get(name)
    known = " ".join(TEXTS[:-4])
    theirs = made(known) if made else Tokenizer.from_file(str(fetch(name, "tokenizer.json")))
    check_tokenizer(theirs)
    theirs.enable_truncation(MAX_SENTENCE_PIECES)
    return theirs, build_vocabulary(theirs, TEXTS, [], 10**6)


def assert_same_pieces(name, text):
    theirs, ours = both(name)
    rows = [ours.rows[number] for number in ours.tokenizer.split(text)]
    assert rows == theirs.encode(prepare(text)).ids, text


@pytest.mark.parametrize("name", TOKENIZERS)
def test_pieces_equal_hugging_faces(name):
    for text in [*TEXTS, " ".join(TEXTS)[:2000], "", " "]:
        assert_same_pieces(name, text)


@pytest.mark.parametrize("name", TOKENIZERS)
def test_pieces_of_any_text_equal_hugging_faces(name):
    # Hugging Face's Unigram keeps only the start of a cluster that it normalises.
    letters = [c for c in ALPHABET if not unicodedata.category(c).startswith("M")]

    @given(st.text(letters + [" "] * 30, max_size=40))
    def check(text):
        assert_same_pieces(name, text)

    check()


@pytest.mark.parametrize("name", TOKENIZERS)
@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Turn ON the light, please!", "turn on the light please"),
        ("don’t", "don't"),
        ("Ko\u0308ln sen\u0303or", "köln señor"),
        ("打开 空调，好吗？", "打开空调好吗"),
    ],
)
def test_case_and_punctuation_leave_no_trace(name, written, plain):
    read = both(name)[1].tokenizer.read
    assert read(written) == read(plain)


def test_each_token_knows_its_piece():
    tokenizer = unigram("空调 lights")
    vocabulary = build_vocabulary(tokenizer, ["空调 lights"], [], 1000)
    pieces, places = vocabulary.tokenizer.read("空调 lights")
    held = [(vocabulary.texts[pieces[piece]], is_inner) for piece, is_inner in places]
    assert held[:2] == [("空调", False), ("空调", True)]
    assert held[2][0].startswith("l")

    pieces, places = vocabulary.tokenizer.read("x " * 200)
    assert (len(pieces), pieces[-1]) == (MAX_SENTENCE_PIECES, SpecialPiece.END)
    assert (len(places), places[-1]) == (200, (0, False))


def test_a_cut_vocabulary_keeps_what_the_domain_uses_and_spells_the_rest():
    tokenizer = word_piece("aardvark b bathroom c kitchen y zebra свет")
    whole = build_vocabulary(tokenizer, ["zebra"], [], 1000)
    cut = build_vocabulary(tokenizer, ["zebra"], ["kitchen"], len(whole.rows) - 2)
    assert {"zebra", "kitchen"} <= set(cut.texts)
    assert "с" not in whole.texts
    assert SpecialPiece.UNKNOWN not in cut.tokenizer.split("aardvark bathroom")


@pytest.mark.parametrize("kind", ["bert", "distilbert", "xlm-roberta", "mpnet"])
def test_the_transformer_computes_what_transformers_does(tmp_path, kind):
    original = save_encoder(tmp_path, unigram(" ".join(TEXTS)), kind)
    checkpoint = load_checkpoint(str(tmp_path))
    ours = Transformer(checkpoint.shape, checkpoint.tables, dropout=0.1).eval()
    ours.load_state_dict(checkpoint.weights)
    sentences = [
        Random(size).choices(range(4, 100), k=size) for size in (3, 12, MAX_SENTENCE_PIECES)
    ]
    with torch.no_grad():
        expected = [original(torch.tensor([one])).last_hidden_state[0] for one in sentences]
        states = ours(pack_sentences(sentences, CPU))
    assert torch.allclose(states[: sum(map(len, sentences))], torch.cat(expected), atol=1e-4)


def test_pruning_drops_the_neurons_that_others_can_stand_in_for(tmp_path):
    save_encoder(tmp_path, word_piece(" ".join(TEXTS)), inner=128)
    checkpoint = load_checkpoint(str(tmp_path))
    for name, tensor in checkpoint.weights.items():
        if "expand" in name:
            tensor[64:] = tensor[:64]
        elif name.endswith("contract.weight"):
            tensor *= 10
    model = Transformer(checkpoint.shape, checkpoint.tables, dropout=0)
    model.load_state_dict(checkpoint.weights)
    sentences = [Random(seed).choices(range(4, 100), k=12) for seed in range(200)]
    seen, unseen = pack_sentences(sentences[:150], CPU), pack_sentences(sentences[150:], CPU)
    with torch.no_grad():
        before = pool(model(unseen), unseen)
        prune(model, 0.75, [seen])
        after = pool(model(unseen), unseen)
    assert [len(layer.expand.weight) for layer in model.blocks()] == [96, 96]
    assert (before * after).sum(1).min() > 0.995


def test_an_encoder_that_cannot_run_is_refused_before_training(tmp_path):
    def refusal():
        with pytest.raises(pyslu.Error) as error:
            pyslu.train(HOME, encoder=tmp_path, pretrained="none", epochs=10**6)
        return str(error.value)

    assert "--pretrained none" in refusal()
    save_encoder(tmp_path, word_piece("a"))
    Tokenizer(models.BPE()).save(str(tmp_path / "tokenizer.json"))
    assert "has a BPE tokenizer" in refusal()
    (tmp_path / "config.json").write_text('{"model_type": "t5"}')
    assert "has the kind t5" in refusal()
