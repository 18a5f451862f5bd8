"""Sets this build beside another: `python -m bench.against PYTHON MODEL DATA [MODEL DATA ...]`.

PYTHON is the interpreter of an environment that holds the other build. MODEL is a file that both
builds can open, or `THEIRS,OURS`, a file for each. For each model this counts the frames whose
intent or slots differ, and gives the ratio of the times of `parse`. The builds take turns, so that
a change in the machine's speed touches both alike.
"""

import json
import statistics
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from pyslu.data import load

PROCESSES = 9  # for each build, since where a process lies in memory can move its time by 2%
TURNS = 25

WORKER = """
import json, sys, time
from datetime import datetime
import pyslu

engine, texts = pyslu.Engine.load(sys.argv[1]), json.loads(input())
frames = engine.parse_batch(texts, now=datetime(2027, 3, 9), threshold=0)
outlines = [(f.intent, [(s.name, s.text, str(s.value)) for s in f.slots]) for f in frames]
print(json.dumps(outlines), flush=True)
for _ in sys.stdin:
    start = time.thread_time()
    for text in texts:
        for slot in engine.parse(text, threshold=0).slots:
            slot.name, slot.value
    print(1e6 * (time.thread_time() - start) / len(texts), flush=True)
"""


def ask(worker, line):
    print(line, file=worker.stdin, flush=True)
    return json.loads(worker.stdout.readline())


def take_turns(pythons, models, texts):
    """For each build, its frames and its best time in microseconds."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        workers = [
            stack.enter_context(subprocess.Popen([python, "-P", "-c", WORKER, model], **pipes))
            for python, model in zip(pythons, models, strict=True)
        ]
        frames = [ask(worker, json.dumps(texts)) for worker in workers]
        turns = [[ask(worker, "") for worker in workers] for _ in range(TURNS)]
    return frames, [min(times) for times in zip(*turns, strict=True)]


def main():
    other, *pairs = sys.argv[1:]
    print(f"{'':<32}{'differ':>8}{'other, µs':>12}{'this, µs':>12}{'ratio':>8}")
    for model, data in zip(pairs[::2], pairs[1::2], strict=True):
        texts = [example.text for example in load(data)]
        models = model.split(",") if "," in model else [model, model]
        runs = [take_turns([other, sys.executable], models, texts) for _ in range(PROCESSES)]
        differing = sum(theirs != ours for theirs, ours in zip(*runs[0][0], strict=True))
        theirs, ours = (statistics.median(times[i] for _, times in runs) for i in (0, 1))
        figures = f"{differing:>8}{theirs:>12.2f}{ours:>12.2f}{ours / theirs:>8.3f}"
        print(f"{Path(models[1]).stem:<32}{figures}", flush=True)


if __name__ == "__main__":
    main()
