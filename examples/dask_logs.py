"""Counts the intents in a large log of utterances on a Dask cluster.

python examples/dask_logs.py MODEL LOG...
"""

import sys
from collections import Counter

import dask.bag
from distributed import Client, LocalCluster

import pyslu


def parse_lines(lines, engine):
    # Frames pickle too, so a partition can return them whole.
    return engine.parse_batch(line.rstrip("\n") for line in lines)


def count_intents(client, model, logs):
    # Each worker receives and loads the engine once, however many partitions it parses.
    engine = client.scatter(pyslu.Engine.load(model), broadcast=True)
    lines = dask.bag.read_text(logs, blocksize="4MiB")
    frames = lines.map_partitions(parse_lines, engine)
    return Counter(dict(frames.map(lambda frame: frame.intent).frequencies().compute()))


if __name__ == "__main__":
    with (
        LocalCluster(host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        for intent, count in count_intents(client, sys.argv[1], sys.argv[2:]).most_common():
            print(count, intent)
