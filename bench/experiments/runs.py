"""Runs that are done once, and tables of their results."""

import fcntl
import json
import logging
import statistics
import sys
import time

import pyslu
from bench.corpora import WORK
from pyslu.files import write_atomically

logging.getLogger("pyslu").setLevel(logging.ERROR)


def run_all(experiment, jobs):
    """Calls each job that has no result yet, and returns the results there are, by name.

    Several copies of a script share the work. Arguments on the command line choose the jobs whose
    names contain one of them.
    """
    folder = WORK / experiment
    folder.mkdir(parents=True, exist_ok=True)
    for name, job in jobs.items():
        path = folder / f"{name}.json"
        if not any(part in name for part in sys.argv[1:] or [""]):
            continue
        with path.with_suffix(".lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            if not path.exists():
                start = time.perf_counter()
                write_atomically(path, json.dumps(job()).encode())
                print(f"{name}: {time.perf_counter() - start:.0f} s", file=sys.stderr, flush=True)
    paths = {name: folder / f"{name}.json" for name in jobs}
    return {name: json.loads(path.read_text()) for name, path in paths.items() if path.exists()}


def scores(engine, data, threshold=0.0):
    """Percentages, by the names that `Evaluation` gives them."""
    summary = pyslu.evaluate(engine, data, threshold=threshold).summary()
    return {name: 100 * value for name, value in summary.items() if value is not None}


def spread(values, digits=1):
    """The mean, with the standard deviation if there are several."""
    values = list(values)
    if not values:
        return "-"
    mean = f"{statistics.mean(values):.{digits}f}"
    return f"{mean} ± {statistics.stdev(values):.{digits}f}" if len(values) > 1 else mean


def print_table(header, rows):
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |")
