import errno
import hashlib
import json
import os
import random
import re
from datetime import datetime

import numpy as np
import pytest
import safetensors.numpy

import pyslu
from pyslu import _core
from pyslu.model_format import GROUPS, TENSORS, Arc, Field, TopicWeight, WordFlag
from pyslu.tensors import pack, to_raw
from tests.corpora import ROOT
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


def with_keys_of(old, new):
    """Without the fields that later releases have added."""
    if isinstance(old, dict):
        return {key: with_keys_of(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [with_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize(
    "path", sorted(MODELS.glob("v*/*.slu")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)
def test_released_models_still_answer_alike(path):
    engine = pyslu.Engine.load(path)
    for row in map(json.loads, path.with_suffix(".jsonl").read_text("utf-8").splitlines()):
        frame = engine.parse(
            row["frame"]["text"], now=datetime.fromisoformat(row["now"]), user=row["user"]
        )
        then = row["frame"] | {"ranking": []}
        assert with_keys_of(then, frame.to_dict() | {"ranking": []}) == rounded(then)


def test_every_released_version_is_frozen():
    is_released = "## Unreleased" not in (ROOT / "CHANGELOG.md").read_text("utf-8")
    released = range(1, _core.FORMAT_VERSION + is_released)
    assert [folder.name for folder in sorted(MODELS.glob("v*"))] == [f"v{n}" for n in released]


@pytest.mark.parametrize("path", sorted(MODELS.glob("v1/*.slu")), ids=lambda path: path.stem)
def test_version_1_is_upgraded_whole(path):
    engine, old = pyslu.Engine.load(path), safetensors.numpy.load_file(path)
    again, new = pyslu.Engine.from_bytes(engine.to_bytes()), tensors_of(engine)
    assert (engine.format_version, again.format_version) == (1, _core.FORMAT_VERSION)
    assert again.info == json.loads(old["info"].tobytes())
    texts = ["heat the attic at 7 pm", "go to Bergen with ticket XY9876", "打开厨房的灯"]
    assert again.parse_batch(texts, threshold=0) == engine.parse_batch(texts, threshold=0)

    parts = [new[f"intent.{name}"] for name in ("mix", "refusal", "right", "in_scope")]
    assert np.concatenate(parts).tolist() == old.pop("intent.settings").tolist()
    assert new["topic.settings"].tolist() == [*old.pop("topic.settings"), 0]
    renamed = {"info": "model.info", "patterns.0.concept": "patterns.0.symbol"}
    del old["checksum"]
    assert all(np.array_equal(new[renamed.get(name, name)], old[name]) for name in old)

    def is_defined(name):
        section, member, *part = re.sub(r"\.\d+", "", name).split(".")
        return (GROUPS[section, member], *part) in TENSORS if part else (section, member) in TENSORS

    assert all(map(is_defined, new))


@pytest.mark.parametrize("name", ["intent.settings", "topic.settings"])
def test_a_damaged_version_1_file_is_refused(name):
    tensors = safetensors.numpy.load_file(MODELS / "v1" / "successive.slu")
    del tensors["checksum"]

    def load(changes):
        data = _core.write_model(to_raw(tensors | changes))
        return pyslu.Engine.from_bytes(_core.seal(data.replace(b'"version":"2"', b'"version":"1"')))

    assert load({}).format_version == 1
    with pytest.raises(pyslu.ModelError, match=name):
        load({name: tensors[name][:-1]})


def test_features_have_the_keys_that_version_1_gave_them():
    """A file holds only these keys, so a change to any of them would spoil old models in silence.

    The digests come from the release that wrote version 1.
    """
    analyzer = _core.Analyzer(
        to_raw(tensors_of(pyslu.Engine.load(MODELS / "v1" / "successive.slu")))
    )
    text = "uh go from Oslo to 12 of the Station Road with my ticket AB1234 tomorrow evening"
    analysis = analyzer.analyze(text)
    features = {
        "topic": [analysis.topic_features(labels, True, 3, False) for labels in range(4)],
        "context": [
            analysis.context_features((begin, end), symbol)
            for begin, end, symbol in analysis.candidates()
        ],
        "tokens": analysis.token_features(1),
        "marks": analysis.marks({"location": "Oslo", "period": "evening"}),
        "affixes": [_core.affixes(word) for word in ("go", "tomorrow", "1234")],
        "keys": [
            _core.piece_key(_core.word_key("ing"), True),
            _core.rule_key(7, 1),
            _core.slot_context_feature(2, 3),
        ],
        "skips": analyzer.skip_cases(text, ()),
    }
    digests = {
        name: hashlib.sha256(repr(list(keys)).encode()).hexdigest()[:12]
        for name, keys in features.items()
    }
    assert digests == {
        "topic": "b50f932d29c9",
        "context": "bc467fa43bb3",
        "tokens": "062171c1931d",
        "marks": "7206dec16379",
        "affixes": "2dd2ddd2ac84",
        "keys": "872e98bec7ba",
        "skips": "642cadc09a01",
    }


def test_python_packs_tensors_by_the_cores_definition():
    assert (WordFlag.NEGATOR, Field.number("part_start")) == (4, 21)
    (arcs,) = pack("grammar", arcs=[Arc(label=3, symbol=1, target=2)]).values()
    assert (arcs.dtype, arcs.tolist()) == (np.int32, [[1, 2, 3]])
    (weights,) = pack("topic", weights=TopicWeight(value=[7, 8], label=[0, 1])).values()
    assert (weights.dtype, weights.tolist()) == (np.int16, [[0, 7], [1, 8]])
    assert list(pack("patterns", 3, symbol=1)) == ["patterns.3.symbol"]
    with pytest.raises(KeyError):
        pack("grammar", arks=[])


def test_it_is_a_safetensors_file(tiny):
    assert rebuilt(tensors_of(tiny)).to_bytes() == tiny.to_bytes()


def test_damage_is_named(demo, write):
    good = demo.to_bytes()
    flipped = good[:-5000] + bytes([good[-5000] ^ 1]) + good[-4999:]
    for data, cause in [
        (good[: len(good) // 2], "cut short"),
        (flipped, "checksum"),
        (good + b"x", "checksum"),
        (good.replace(b'"version":"2"', b'"version":"9"'), "format version 9.*upgrade"),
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
