import errno
import json
import os
import random
from datetime import datetime

import numpy as np
import pytest
import safetensors.numpy

import pyslu
from pyslu import _core
from pyslu.tensors import to_raw
from tests.helpers import MODELS


def tensors_of(engine):
    tensors = safetensors.numpy.load(engine.to_bytes())
    return {name: array.copy() for name, array in tensors.items() if name != "checksum"}


def rebuilt(tensors):
    return pyslu.Engine.from_bytes(_core.write_model(to_raw(tensors)))


def rounded(value):
    """Confidences may differ a little between instruction sets."""
    if isinstance(value, dict):
        return {
            k: pytest.approx(v, abs=0.02) if k == "confidence" else rounded(v)
            for k, v in value.items()
        }
    return list(map(rounded, value)) if isinstance(value, list) else value


@pytest.mark.parametrize(
    "path", sorted(MODELS.glob("v*/*.slu")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)
def test_released_models_still_answer_alike(path):
    engine = pyslu.Engine.load(path)
    for row in map(json.loads, path.with_suffix(".jsonl").read_text("utf-8").splitlines()):
        frame = engine.parse(
            row["frame"]["text"], now=datetime.fromisoformat(row["now"]), user=row["user"]
        )
        assert frame.to_dict() | {"ranking": []} == rounded(row["frame"] | {"ranking": []})


def test_the_current_version_is_frozen():
    assert (MODELS / f"v{_core.FORMAT_VERSION}").is_dir()


def test_it_is_a_safetensors_file(tiny):
    assert rebuilt(tensors_of(tiny)).to_bytes() == tiny.to_bytes()


def test_damage_is_named(demo, write):
    good = demo.to_bytes()
    flipped = good[:-5000] + bytes([good[-5000] ^ 1]) + good[-4999:]
    for data, cause in [
        (good[: len(good) // 2], "cut short"),
        (flipped, "checksum"),
        (good + b"x", "checksum"),
        (good.replace(b'"version":"1"', b'"version":"9"'), "format version 9.*upgrade"),
        (b"", "not a pyslu model"),
        (safetensors.numpy.save({"a": np.zeros(3)}), "not a pyslu model"),
    ]:
        with pytest.raises(pyslu.ModelError, match=f"bad.slu: .*{cause}"):
            pyslu.Engine.load(write("bad.slu", data))


@pytest.mark.parametrize("name", ["missing.slu", "."])
def test_unreadable(tmp_path, name):
    with pytest.raises(pyslu.ModelError, match="cannot read"):
        pyslu.Engine.load(tmp_path / name)


def test_no_number_in_the_file_is_trusted(tiny):
    """Behind a valid checksum, each damaged tensor is refused or does no harm."""
    original, chance, refused = tensors_of(tiny), random.Random(0), 0
    for name, array in sorted(original.items()):
        damaged = array.copy().ravel()
        for at in chance.sample(range(damaged.size), min(3, damaged.size)):
            damaged[at] = (
                np.inf
                if damaged.dtype.kind == "f"
                else np.iinfo(damaged.dtype).max - chance.randrange(2)
            )
        for variant in (damaged, array.ravel()[:-1]):
            try:
                engine = rebuilt(original | {name: variant})
            except pyslu.ModelError:
                refused += 1
            else:
                assert engine.explain(
                    "heat the attic at 7 pm, 12 Station Road", threshold=0
                ).frame.text
    assert refused > len(original)


def test_weights_that_could_saturate_are_refused(demo):
    tensors = tensors_of(demo)
    tensors["network.forward.weights"].flat[:2] = 100
    with pytest.raises(pyslu.ModelError, match=r"network\.forward\.weights"):
        rebuilt(tensors)


def test_a_block_past_the_inputs_is_refused(demo):
    tensors = tensors_of(demo)
    tensors["network.forward.columns"].flat[0] = 96 - 7
    with pytest.raises(pyslu.ModelError, match=r"network\.forward\.columns"):
        rebuilt(tensors)


def test_a_full_disk_leaves_the_old_file(demo, write, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = write("model.slu", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(pyslu.ModelError, match="No space left"):
        demo.save(path)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


def test_overwriting_the_file_does_not_reach_a_loaded_engine(demo, write):
    path = write("model.slu", demo.to_bytes())
    engine = pyslu.Engine.load(path)
    path.write_bytes(b"\0" * 100)
    assert engine.parse("flights to Rome") == demo.parse("flights to Rome")
