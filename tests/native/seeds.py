"""Starts a fuzzer's corpus: `python -m tests.native.seeds TARGET FOLDER`.

The target "models" trains the models that the fuzzers use beside the released ones.
"""

import json
import sys
from pathlib import Path
from random import Random

import pyslu
from tests import (
    assistant,
    test_free_text,
    test_guard,
    test_names,
    test_templates,
    test_whole_values,
)
from tests.corpora import EXAMPLES
from tests.encoders import save_encoder, train_cascade, unigram, word_piece
from tests.helpers import MODELS
from tests.models.freeze import CHINESE as CHINESE_SENTENCES
from tests.models.freeze import ENGLISH as ENGLISH_SENTENCES
from tests.test_language_values import SAID
from tests.test_values import CHINESE, ENGLISH

DOMAINS = {
    "en": [test_guard.HOUSE, test_free_text.PHONE, test_names.CALLS, test_whole_values.ENGLISH],
    "zh": [test_guard.CHINESE, test_names.CITIES, test_whole_values.CHINESE],
}
DIALOGUES = {"en": assistant.ENGLISH, "zh": assistant.CHINESE}  # for the cascades


def train_models(folder):
    for code, name in (("de", "home-de"), ("es", "car-es")):
        pyslu.train(EXAMPLES / "said" / name / "domain.yml", "successive").save(
            folder / f"{code}.slu"
        )
    for code, domains in DOMAINS.items():
        paths = [folder / f"{code}-{number}.yml" for number in range(len(domains))]
        for path, domain in zip(paths, domains, strict=True):
            path.write_text(domain, "utf-8")
        templates = [MODELS / "templates.yml"] if code == "en" else []
        pyslu.train([*paths, *templates], "successive").save(folder / f"{code}.slu")
        tokenizer = (word_piece if code == "en" else unigram)(DIALOGUES[code])
        save_encoder(folder / code, tokenizer, width=32, heads=1, inner=32, layers=1)
        paths[0].write_text(DIALOGUES[code], "utf-8")
        cascade = train_cascade(paths[0], folder / code, epochs=2, encoder_effort=0.2)
        cascade.save(folder / f"{code}-cascade.slu")


def hard_sentences(name):
    """Some come in pairs, as two turns of a dialogue."""
    paths = sorted((EXAMPLES / "said" / name).glob("[cs]*.jsonl"))
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    texts = [json.loads(line)["text"] for line in lines]
    return texts + [f"{text}\n{text[len(text) // 2 :]}" for text in texts[::3]]


def seeds(target):
    if target == "loader":
        random = Random(0)
        return [
            bytes([model, tensor]) + random.randbytes(5)
            for model in range(10)
            for tensor in range(0, 180, 4)
        ] + [bytes([128 + model, 255]) + random.randbytes(5) for model in range(6)]
    english = [*ENGLISH_SENTENCES, *(row[0] for row in ENGLISH), "İİ 🎉 cafe\u0301 한국 रसोई ﷺ"]
    chinese = [*CHINESE_SENTENCES, *(row[0] for row in CHINESE)]
    empty = [
        bytes([model]) for model in (12, 13, 14, 15)
    ]  # for the networks, before any buffer is allocated
    return empty + [
        bytes([model]) + text.encode()
        for model, texts in enumerate(
            (
                english,
                chinese,
                english + hard_sentences("home") + [row[0] for row in test_templates.MATCHES],
                chinese + hard_sentences("home-zh"),
                hard_sentences("home-de") + [row[0] for row in SAID["de"]],
                hard_sentences("car-es") + [row[0] for row in SAID["es"]],
            )
        )
        for text in texts
    ]


if __name__ == "__main__":
    target, folder = sys.argv[1], Path(sys.argv[2])
    if target == "models":
        train_models(folder)
    else:
        for number, data in enumerate(seeds(target)):
            (folder / f"seed-{number}").write_bytes(data)
