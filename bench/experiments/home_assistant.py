"""Home Assistant's own tests in each of its languages, and the default model on new wordings."""

import json
import logging
import time
from collections import Counter
from functools import partial

import pyslu
from bench import workloads
from bench.experiments.runs import print_table, run_all
from pyslu.data.home import read_home
from pyslu.data.home_package import load_home_assistant, package_files
from tests.corpora import DATA, EXAMPLES
from tests.home_rows import judge_natural, official_results, read_rows, with_home


def official(language):
    start = time.perf_counter()
    engine = pyslu.train(load_home_assistant(language), "templates")
    seconds = time.perf_counter() - start
    passes = [passes for _, passes in official_results(engine, language)]
    return {"passed": sum(passes), "tests": len(passes), "seconds": seconds}


def natural_outcomes(engine):
    homes = json.loads((DATA / "home-natural" / "homes.json").read_text("utf-8"))
    engines = {name: with_home(engine, home) for name, home in homes.items()}
    rows = [row for row in read_rows(DATA / "home-natural" / "test.jsonl") if row["accepted"]]
    return Counter(
        judge_natural(engines[row["home"]].parse_all(row["text"]), row["accepted"]) for row in rows
    )


def natural(model):
    engine = workloads.home_assistant("en", model)
    folder = EXAMPLES / "home-assistant"
    furnished = read_home(folder / "home.yml").furnish(engine)
    development = Counter(
        judge_natural(furnished.parse_all(row["text"]), row["accepted"])
        for row in read_rows(folder / "wordings.jsonl")
        if row["accepted"]
    )
    return {"development": development, "home-natural": natural_outcomes(engine)}


def main():
    logging.disable(logging.WARNING)
    jobs = {f"language {code}": partial(official, code) for code in package_files()}
    jobs |= {f"natural {model}": partial(natural, model) for model in ("templates", "cascade")}
    results = run_all("home_assistant", jobs)

    languages = {name.split()[1]: one for name, one in results.items() if "tests" in one}
    if languages:
        totals = {key: sum(one[key] for one in languages.values()) for key in ("passed", "tests")}
        short = {code: one for code, one in languages.items() if one["passed"] < one["tests"]}
        rows = (
            [code, one["passed"], one["tests"], f"{100 * one['passed'] / one['tests']:.2f}"]
            for code, one in (short | {f"all {len(languages)}": totals}).items()
        )
        print_table(["Language", "Passed", "Tests", "%"], rows)
        slowest = max(languages, key=lambda code: languages[code]["seconds"])
        print(f"\nThe slowest to build is {slowest}, in {languages[slowest]['seconds']:.1f} s.")
    kinds = ("right", "wrong", "missed")
    rows = (
        [name, data, *(f"{100 * counts.get(kind, 0) / sum(counts.values()):.1f}" for kind in kinds)]
        for name, one in results.items()
        if name.startswith("natural")
        for data, counts in one.items()
    )
    print_table(["Model", "Sentences", *kinds], rows)


if __name__ == "__main__":
    main()
