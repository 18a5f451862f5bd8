"""Runs that are done once, and tables of their results."""

import json
import statistics
import sys
import time
from pathlib import Path

import pyslu
from bench.work import digest, folder, locked
from pyslu.files import write_atomically
from pyslu.training.probe import Probe
from tests.helpers import outline


def results_folder(experiment):
    """A change to the product, to the experiment's script or to what it uses starts a new one."""
    scripts = [Path(__file__).with_name(f"{name}.py") for name in (experiment, "runs", "noise")]
    return folder() / f"{experiment}-{digest(scripts)}"


def run_all(experiment, jobs):
    """Calls each job that has no result yet, and returns the results there are, by name.

    `experiment` is the script's name. Several copies of a script share the work. Arguments on the
    command line choose the jobs whose names contain one of them.
    """
    results = results_folder(experiment)
    results.mkdir(exist_ok=True)
    paths = {name: results / f"{name}.json" for name in jobs}
    for name, path in paths.items():
        if not any(part in name for part in sys.argv[1:] or [""]):
            continue
        with locked(path, wait=False) as is_ours:
            if is_ours and not path.exists():
                start = time.perf_counter()
                write_atomically(path, json.dumps(jobs[name]()).encode())
                print(f"{name}: {time.perf_counter() - start:.0f} s", file=sys.stderr, flush=True)
    return {name: json.loads(path.read_text()) for name, path in paths.items() if path.exists()}


def agreement(engine, reference, examples):
    """The percentage of examples on which the core and torch give the same frame."""
    probe = Probe(engine.to_bytes())
    return 100 * statistics.mean(
        outline(reference.parse(probe, e.text, e.user)) == outline(probe.parse(e.text, e.user))
        for e in examples
    )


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
