"""Starts a fuzzer's corpus: `python -m tests.native.seeds TARGET FOLDER`."""

import sys
from pathlib import Path
from random import Random

from tests.models.freeze import CHINESE as CHINESE_SENTENCES
from tests.models.freeze import ENGLISH as ENGLISH_SENTENCES
from tests.test_values import CHINESE, ENGLISH


def seeds(target):
    if target == "loader":
        random = Random(0)
        return [
            bytes([model, tensor]) + random.randbytes(5)
            for model in range(4)
            for tensor in range(0, 100, 3)
        ] + [bytes([128 + model, 255]) + random.randbytes(5) for model in range(4)]
    english = [*ENGLISH_SENTENCES, *(row[0] for row in ENGLISH), "İİ 🎉 cafe\u0301 한국 रसोई ﷺ"]
    chinese = [*CHINESE_SENTENCES, *(row[0] for row in CHINESE)]
    empty = [
        bytes([model]) for model in (14, 15)
    ]  # for the networks, before any buffer is allocated
    return empty + [
        bytes([model]) + text.encode()
        for model, texts in enumerate((english, chinese))
        for text in texts
    ]


if __name__ == "__main__":
    for number, data in enumerate(seeds(sys.argv[1])):
        Path(sys.argv[2], f"seed-{number}").write_bytes(data)
