"""Records a time for each piece of work, and ends the run with a table of ratios."""

import json

import pytest

TIMES = {}  # microseconds for each item
RATIOS = {}  # title: (the peers, ours, the target)
FIGURES = {}


@pytest.fixture
def measure(benchmark):
    """Times `work`, which handles `items` things, under a name that `compare` can refer to."""

    def measure(name, work, items=1, rounds=15):
        benchmark.pedantic(work, rounds=rounds, warmup_rounds=rounds > 1)
        if benchmark.stats:
            TIMES[name] = 1e6 * benchmark.stats.stats.median / items

    return measure


def compare(title, peers, ours, target=None):
    """The fastest of `peers` over `ours`. A row is shown if both were measured."""
    RATIOS[title] = peers, ours, target


def pytest_unconfigure(config):
    terminalreporter = config.pluginmanager.get_plugin("terminalreporter")
    if not TIMES:
        return
    from bench.work import folder  # which imports torch

    (folder() / "benchmarks.json").write_text(json.dumps(TIMES | FIGURES, indent=1))
    write = terminalreporter.write_line
    terminalreporter.section("microseconds for each item, and other figures")
    for name, value in (TIMES | FIGURES).items():
        write(f"{name:<70}{value:>14,.2f}")
    terminalreporter.section("ratios")
    write(f"{'':<56}{'peer':>12}{'pyslu':>12}{'ratio':>8}{'target':>8}  fastest peer")
    for title, (peers, ours, target) in RATIOS.items():
        measured = [peer for peer in peers if peer in TIMES]
        if measured and ours in TIMES:
            peer = min(measured, key=TIMES.get)
            figures = f"{TIMES[peer]:>12.1f}{TIMES[ours]:>12.1f}{TIMES[peer] / TIMES[ours]:>8.2f}"
            write(f"{title:<56}{figures}{target or '':>8}  {peer.rpartition(': ')[2]}")
