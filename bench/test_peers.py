"""A whole parse from Python beside its peers, with one thread."""

from functools import cache

import numpy as np
import pytest
import torch

from bench import peers, workloads
from bench.classic import Classic
from bench.conftest import FIGURES, compare
from bench.workloads import MAIN

NETWORKS = [(MAIN, "fused"), (MAIN, "prog-birnn"), ("massive-zh", "fused")]
RUNTIMES = ["ONNX Runtime fp32", "ONNX Runtime int8", "OpenVINO"]
BATCH_SIZES = {"parse": [1], "batch": [16, 128]}
TARGETS = {
    (MAIN, "fused"): {"parse": 3.5, "batch": 2, "classic": 5},
    (MAIN, "prog-birnn"): {"parse": 5, "batch": 2.5},
    (MAIN, "successive"): {"classic": 20},
    ("snips", "fused"): {"classic": 4},
    ("snips", "successive"): {"classic": 12},
    ("massive-zh", "fused"): {},
    ("massive-zh", "successive"): {},
}

for (corpus, model), targets in TARGETS.items():
    ours = f"{corpus} {model}"
    for mode, sizes in BATCH_SIZES.items():
        names = [f"{ours}: {runtime}, batch {size}" for runtime in RUNTIMES for size in sizes]
        compare(f"{ours} {mode} / the same network", names, f"{ours}: {mode}", targets.get(mode))
    compare(f"{ours} parse / torch", [f"{ours}: torch"], f"{ours}: parse")
    compare(
        f"{ours} parse / text to frame",
        [f"{corpus}: CRFsuite + fastText"],
        f"{ours}: parse",
        targets.get("classic"),
    )
compare(
    f"{MAIN} fused parse / a transformer", [f"{MAIN}: DistilBERT int8"], f"{MAIN} fused: parse", 150
)


def with_users(corpus, model):
    return (
        workloads.torch_twin(corpus, model)[1]
        if (corpus, model) == (MAIN, "prog-birnn")
        else workloads.examples(corpus)
    )


@pytest.mark.parametrize("threshold", [0, None])
@pytest.mark.parametrize(("corpus", "model"), TARGETS)
def test_parse(measure, corpus, model, threshold):
    """The ratios are for threshold 0, where no refusal spares any work."""
    engine = (
        workloads.trained(corpus, model).engine
        if threshold is None
        else workloads.engine(corpus, model)
    )
    parse = engine.parse
    rows = [(example.text, example.user) for example in with_users(corpus, model)]

    def work():
        for text, user in rows:
            for slot in parse(text, user=user).slots:
                _ = slot.name, slot.value

    measure(f"{corpus} {model}: parse{' by default' * (threshold is None)}", work, len(rows))


@pytest.mark.parametrize(("corpus", "model"), TARGETS)
def test_parse_batch(measure, corpus, model):
    engine, texts = workloads.engine(corpus, model), workloads.texts(corpus)
    users = [example.user for example in with_users(corpus, model)]
    user = users if any(users) else None
    measure(f"{corpus} {model}: batch", lambda: engine.parse_batch(texts, user=user), len(texts))


@pytest.mark.parametrize("corpus", [MAIN, "snips", "massive-zh"])
def test_crfsuite_and_fasttext(measure, corpus):
    parse, examples = Classic(workloads.classic_path(corpus)).parse, workloads.examples(corpus)
    right = [parse(e.text) == (e.intent, [list(slot[:3]) for slot in e.slots]) for e in examples]
    assert np.mean(right) > 0.3
    FIGURES[f"{corpus}: CRFsuite + fastText, frame accuracy in %"] = 100 * np.mean(right)
    measure(
        f"{corpus}: CRFsuite + fastText", lambda: [parse(e.text) for e in examples], len(examples)
    )


@cache
def exported(corpus, model):
    torch.set_num_threads(1)
    twin, examples = workloads.torch_twin(corpus, model)
    sizes = [size for sizes in BATCH_SIZES.values() for size in sizes]
    feeds = {size: peers.network_inputs(twin, examples, size) for size in sizes}
    module = peers.Exportable(twin.network).eval()
    axes = {"inputs": {0: "length", 1: "batch"}, "user": {0: "batch", 1: "length"}}
    expected = twin.scores(examples[-1].text, examples[-1].user).classes
    return module, peers.to_onnx(module, feeds[1][0], axes), feeds, expected.numpy()


@pytest.mark.parametrize("size", [size for sizes in BATCH_SIZES.values() for size in sizes])
@pytest.mark.parametrize("runtime", RUNTIMES)
@pytest.mark.parametrize(("corpus", "model"), NETWORKS)
def test_runtime(measure, tmp_path, corpus, model, runtime, size):
    _, onnx, feeds, expected = exported(corpus, model)
    run, names = (
        peers.openvino(onnx)
        if runtime == "OpenVINO"
        else peers.onnx_runtime(onnx, tmp_path, "int8" in runtime)
    )
    assert np.abs(run({name: feeds[1][-1][name] for name in names})[0] - expected).max() < 1
    chosen = [{name: feed[name] for name in names} for feed in feeds[size]]
    measure(
        f"{corpus} {model}: {runtime}, batch {size}",
        lambda: [run(feed) for feed in chosen],
        len(feeds[1]),
        rounds=5,
    )


@pytest.mark.parametrize(("corpus", "model"), NETWORKS)
def test_torch(measure, corpus, model):
    module, _, feeds, _ = exported(corpus, model)
    arguments = [tuple(map(torch.from_numpy, feed.values())) for feed in feeds[1]]
    with torch.inference_mode():
        measure(
            f"{corpus} {model}: torch",
            lambda: [module(*pair) for pair in arguments],
            len(arguments),
            rounds=2,
        )


def test_distilbert(measure, tmp_path):
    """The encoder alone, with random weights, and one piece for each word."""
    import transformers

    class Encoder(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.bert = transformers.DistilBertModel(
                transformers.DistilBertConfig(attn_implementation="eager")
            )

        def forward(self, pieces):
            return self.bert(input_ids=pieces).last_hidden_state

    feeds = [
        {"pieces": np.arange(len(text.split()) + 2)[None]} for text in workloads.texts(MAIN)[:100]
    ]
    onnx = peers.to_onnx(Encoder(), feeds[0], {"pieces": {1: "length"}})
    run, _ = peers.onnx_runtime(onnx, tmp_path, int8=True)
    measure(f"{MAIN}: DistilBERT int8", lambda: [run(feed) for feed in feeds], len(feeds), rounds=3)
