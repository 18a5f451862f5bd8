"""Tables 1 to 3 of Wu et al. 2006 on other corpora, word skipping, and near matches."""

import time
from collections import Counter
from functools import cache, partial

import pyslu
from bench.experiments.noise import with_fillers
from bench.experiments.runs import print_table, run_all, scores
from pyslu.data import load, with_examples
from pyslu.domain.dataset import SlotSpec
from pyslu.evaluation import Evaluation
from pyslu.evaluation.scores import judge
from tests.corpora import DATA, EXAMPLES, split

# title: (corpus, test set, with the place list)
SETS = {
    "ATIS": ("atis", "test", False),
    "SNIPS": ("snips", "test", False),
    "smp2020": ("smp2020", "test", False),
    "catslu-map, transcribed": ("catslu-map", "test", False),
    "catslu-map, recognised": ("catslu-map", "test-asr", False),
    "catslu-map with its list, transcribed": ("catslu-map", "test", True),
    "catslu-map with its list, recognised": ("catslu-map", "test-asr", True),
}
train = partial(pyslu.train, model="successive")


def training_data(corpus, listed):
    dataset = load(split(corpus, "train"))
    if listed:
        # The list serves each slot that takes most of its values from it.
        places = (DATA / corpus / "poi_name.txt").read_text("utf-8").split()
        known, balance = set(places), Counter()
        for example in dataset:
            for slot in example.slots:
                balance[slot.name] += 1 if example.text[slot.start : slot.end] in known else -1
        dataset.concept("place", "").values = [[name] for name in places]
        dataset.slots = {name: SlotSpec("place") for name, lead in balance.items() if lead > 0}
    return dataset


@cache
def fused_with_list(corpus):
    return pyslu.train(training_data(corpus, listed=True))


def error_on_found_concepts(engine, test):
    """The share of annotated slots that are missed although the chart found their words."""
    missed = total = 0
    for example, frame, _ in pyslu.evaluate(engine, test, threshold=0).outcomes:
        found = {(concept.start, concept.end) for concept in engine.concepts(example.text)}
        said = {(slot.name, slot.start, slot.end) for slot in frame.slots}
        for slot in example.slots:
            total += slot[1:3] in found
            missed += slot[1:3] in found and slot[:3] not in said
    return 100 * missed / total


def near_match_gain(engine, test):
    """Slot F1 by value, with each slot's value and with only its words."""
    outcomes = pyslu.evaluate(engine, test, threshold=0)
    resolved = 100 * outcomes.slot_f1
    for outcome in outcomes.outcomes:
        for slot in outcome.frame.slots:
            slot.value = slot.text

    def fold(text):
        return "".join(word for word, _, _ in engine.tokens(text))

    return 100 * Evaluation(
        [[judge(e, f, fold)] for e, f, _ in outcomes.outcomes]
    ).slot_f1, resolved


def paper_tables(corpus, name, listed):
    dataset, test = training_data(corpus, listed), load(split(corpus, name)).examples
    start = time.process_time()
    engine = train(dataset)
    result = {"seconds": time.process_time() - start, "default": scores(engine, test)}
    result["found"] = error_on_found_concepts(engine, test)
    result["one pass"] = scores(train(dataset, second_pass=False), test)
    for labels in ("none", "replacing"):
        # The paper's features: no pairs, stems, or first and last words.
        plain = train(
            dataset, topic_labels=labels, topic_pairs=False, topic_openers=0, topic_ending=False
        )
        result[labels] = scores(plain, test)
    # The tree needs cases, so half the training rows get fillers too.
    noisy = with_fillers(dataset.examples[::2], engine, 1)
    for skipping in ("never", "always", "tree"):
        learned = train(
            with_examples(dataset, [*dataset.examples[1::2], *noisy]), skipping=skipping
        )
        result[skipping] = scores(learned, with_fillers(test, engine))
    if listed:
        fused = fused_with_list(corpus)
        result["near"] = {
            "successive": near_match_gain(engine, test),
            "fused": near_match_gain(fused, test),
        }
    return result


def rules_against_learners(code):
    folder = EXAMPLES / "transit" / code
    test, both = folder / "held-out.yml", load([folder / "domain.yml", folder / "templates.yml"])
    return {
        # Only a template gives a confidence of 1.
        "Templates alone": scores(train(with_examples(both, [])), test, threshold=1),
        "Successive learners": scores(train(folder / "domain.yml"), test),
        "Both": scores(train(both), test),
    }


def main():
    jobs = {title: partial(paper_tables, *about) for title, about in SETS.items()}
    jobs |= {f"transit-{code}": partial(rules_against_learners, code) for code in ("en", "zh")}
    results = run_all("successive", jobs)
    done = {title: results[title] for title in SETS if title in results}

    def table(header, cells):
        print_table(
            ["Test set", *header],
            [[title, *(f"{x:.1f}" for x in cells(run))] for title, run in done.items()],
        )

    measures = "intent_accuracy", "slot_f1", "frame_accuracy"
    table(
        ["Intent", "Slot F1", "Frame", "Training, s"],
        lambda run: [*map(run["default"].get, measures), run["seconds"]],
    )
    table(
        ["Words alone", "Labels replace words", "The default"],
        lambda run: [run[k]["topic_error_rate"] for k in ("none", "replacing", "default")],
    )
    table(
        ["One pass", "Two passes", "On concepts that the chart found"],
        lambda run: [*(run[k]["slot_error_rate"] for k in ("one pass", "default")), run["found"]],
    )
    table(
        ["No skipping", "Any skip", "Skips pruned by the tree"],
        lambda run: [run[k]["slot_error_rate"] for k in ("never", "always", "tree")],
    )
    print_table(
        ["Test set", "Model", "Words as said", "With near matches"],
        [
            [title, model, *(f"{x:.1f}" for x in pair)]
            for title, run in done.items()
            for model, pair in run.get("near", {}).items()
        ],
    )
    print_table(
        ["Language", "Parser", "Topic error", "Slot error"],
        [
            [code, parser, f"{run['topic_error_rate']:.1f}", f"{run['slot_error_rate']:.1f}"]
            for code in ("en", "zh")
            for parser, run in results.get(f"transit-{code}", {}).items()
        ],
    )


if __name__ == "__main__":
    main()
