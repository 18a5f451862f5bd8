"""CRFsuite for slots and fastText for the intent, from text to frame, in their fastest set-up:
eleven string features a token, an averaged perceptron, and 16 dimensions."""

import re
from pathlib import Path

import fasttext
import pycrfsuite

_TOKEN = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+")


def _features(words):
    around = ["^", "^", *words, "$", "$"]
    return [
        [
            "w" + word,
            "p" + word[:3],
            "s" + word[-3:],
            "t" + word[-2:],
            "d" if word.isdigit() else "a",
            "-2" + around[i],
            "-1" + around[i + 1],
            "+1" + around[i + 3],
            "+2" + around[i + 4],
            "l" + around[i + 1] + "|" + word,
            "r" + word + "|" + around[i + 3],
        ]
        for i, word in enumerate(words)
    ]


def train(examples, folder):
    trainer = pycrfsuite.Trainer("ap", {"max_iterations": 5}, verbose=False)
    lines = []
    for example in examples:
        tokens = list(_TOKEN.finditer(example.text.lower()))
        tags = [
            next(
                (
                    f"{'B' if s.start == t.start() else 'I'}-{s.name}"
                    for s in example.slots
                    if s.start <= t.start() < s.end
                ),
                "O",
            )
            for t in tokens
        ]
        trainer.append(_features([token[0] for token in tokens]), tags)
        lines.append(f"__label__{example.intent} {' '.join(token[0] for token in tokens)}\n")
    trainer.train(str(folder / "slots.crfsuite"))
    (folder / "intents.txt").write_text("".join(lines), "utf-8")
    options = {
        "dim": 16,
        "wordNgrams": 2,
        "bucket": 50_000,
        "epoch": 25,
        "lr": 0.5,
        "thread": 11,
        "verbose": 0,
    }
    fasttext.train_supervised(str(folder / "intents.txt"), **options).save_model(
        str(folder / "intents.bin")
    )


class Classic:
    def __init__(self, folder):
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open(str(Path(folder, "slots.crfsuite")))
        self._intents = fasttext.FastText._FastText(str(Path(folder, "intents.bin")))
        self._predict = self._intents.f.predict

    def parse(self, text):
        tokens = list(_TOKEN.finditer(text.lower()))
        words = [token[0] for token in tokens]
        ((_, label),) = self._predict(" ".join(words) + "\n", 1, 0.0, "strict")
        slots = []
        for token, tag in zip(tokens, self._tagger.tag(_features(words)), strict=True):
            if tag[0] == "I" and slots and slots[-1][0] == tag[2:]:
                slots[-1][2] = token.end()
            elif tag != "O":
                slots.append([tag[2:], token.start(), token.end()])
        return label[9:], slots
