"""The default model: its encoder beside other runtimes, and what a parse costs beside `fused`."""

import time
from functools import cache

import numpy as np
import pytest
import torch

from bench import encoder_peers, peers, workloads
from bench.conftest import FIGURES, compare
from bench.workloads import MAIN
from pyslu.training.encoder.checkpoint import load_checkpoint
from pyslu.training.encoder.pruning import prune
from pyslu.training.encoder.transformer import Transformer, pack_sentences
from pyslu.training.probe import Probe
from pyslu.training.recipe import EncoderRecipe
from tests.encoders import ENGLISH, MULTILINGUAL

ENCODERS = {"clinc150-10": ENGLISH, "massive-zh-10": MULTILINGUAL}
RUNTIMES = ["ONNX Runtime", "ONNX Runtime fused", "OpenVINO f32", "OpenVINO bf16"]
BATCH_SIZES = {"parse": [1], "batch": [8, 32]}
TARGETS = {"parse": 2, "batch": 1.5}
UTTERANCES = 400

for corpus in ENCODERS:
    for mode, sizes in BATCH_SIZES.items():
        names = [f"{corpus}: {runtime}, batch {size}" for runtime in RUNTIMES for size in sizes]
        ours = f"{corpus} through the encoder: {mode}"
        compare(f"{corpus} encoder {mode} / the same encoder", names, ours, TARGETS[mode])


@cache
def unfamiliar(corpus):
    probe = Probe(workloads.engine(corpus, "cascade").to_bytes())
    return list(filter(probe.is_encoded, workloads.texts(corpus)))[:UTTERANCES]


@cache
def peer_inputs(corpus):
    """The published encoder, pruned as pyslu's is; and the pieces of each utterance."""
    torch.set_num_threads(1)
    checkpoint = load_checkpoint(ENCODERS[corpus])
    sentences = [one.ids for one in checkpoint.tokenizer.encode_batch(unfamiliar(corpus))]
    rows, numbers = np.unique(np.concatenate(sentences), return_inverse=True)
    sentences = [one.tolist() for one in np.split(numbers, np.cumsum([*map(len, sentences)])[:-1])]
    tables = checkpoint.tables._replace(pieces=checkpoint.tables.pieces[rows])
    transformer = Transformer(checkpoint.shape, tables, dropout=0)
    transformer.load_state_dict(checkpoint.weights)
    prune(transformer, EncoderRecipe().kept, [pack_sentences(sentences, torch.device("cpu"))])
    FIGURES[f"{corpus}: pieces in an utterance"] = len(numbers) / len(sentences)
    return transformer, sentences


def start(runtime, transformer, samples, folder):
    if runtime == "ONNX Runtime fused":
        return peers.onnx_runtime(encoder_peers.fused_graph(transformer), folder, int8=True)[0]
    graph = encoder_peers.plain_graph(transformer, samples[0])
    if runtime == "ONNX Runtime":
        return peers.onnx_runtime(graph, folder, int8=True)[0]
    return encoder_peers.openvino_int8(graph, samples, runtime.split()[1])[0]


@pytest.mark.parametrize("size", [size for sizes in BATCH_SIZES.values() for size in sizes])
@pytest.mark.parametrize("runtime", RUNTIMES)
@pytest.mark.parametrize("corpus", ENCODERS)
def test_runtime(measure, tmp_path, corpus, runtime, size):
    transformer, sentences = peer_inputs(corpus)
    samples = encoder_peers.feeds(sentences[:30], 1)
    run = start(runtime, transformer, samples, tmp_path)
    with torch.no_grad():
        expected = encoder_peers.Unmasked(transformer)(torch.from_numpy(samples[0]["pieces"]))
    assert torch.cosine_similarity(torch.tensor(run(samples[0])[0]), expected) > 0.8
    feeds = encoder_peers.feeds(sentences, size)
    name = f"{corpus}: {runtime}, batch {size}"
    measure(name, lambda: [run(feed) for feed in feeds], len(sentences), rounds=5)


@pytest.mark.parametrize("mode", BATCH_SIZES)
@pytest.mark.parametrize("corpus", ENCODERS)
def test_through_the_encoder(measure, corpus, mode):
    """From text to frame."""
    engine, texts = workloads.engine(corpus, "cascade"), unfamiliar(corpus)
    work = engine.parse_batch if mode == "batch" else lambda texts: list(map(engine.parse, texts))
    measure(f"{corpus} through the encoder: {mode}", lambda: work(texts), len(texts), rounds=9)


@pytest.mark.parametrize("corpus", dict.fromkeys([MAIN, "snips", "clinc150-10"]))
def test_beside_fused(benchmark, corpus):
    """In their natural mix, where the encoder pushes the network out of the caches."""
    texts = workloads.texts(corpus)
    engines = {model: workloads.engine(corpus, model) for model in ("fused", "cascade")}
    times = {model: [] for model in engines}

    def work():
        for model, engine in engines.items():
            for text in texts:
                began = time.perf_counter()
                engine.parse(text)
                times[model].append(1e6 * (time.perf_counter() - began))

    benchmark.pedantic(work, rounds=10)
    for model, taken in times.items():
        FIGURES[f"{corpus} {model}: median parse"] = np.median(taken)
        FIGURES[f"{corpus} {model}: mean parse"] = np.mean(taken)
    probe = Probe(engines["cascade"].to_bytes())
    FIGURES[f"{corpus} cascade: % that reach the encoder"] = 100 * np.mean(
        [*map(probe.is_encoded, texts)]
    )


def test_explain(measure):
    engine, texts = workloads.engine("clinc150-10", "cascade"), unfamiliar("clinc150-10")[:30]
    measure(
        "clinc150-10 cascade: explain", lambda: [*map(engine.explain, texts)], len(texts), rounds=3
    )
