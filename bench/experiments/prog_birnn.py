"""The experiment of Shen et al. 2018 on ATIS, and the same models under default training."""

from functools import partial
from random import Random

import numpy as np

from bench.corpora import ATIS_USER, ROOT, WORK, split
from bench.experiments.runs import print_table, run_all, scores, spread
from pyslu.data import Dataset, load, with_examples
from pyslu.training.recipe import make_recipe
from pyslu.training.synthesis import with_user_info
from pyslu.training.trainer import Trainer

MODELS = ("att-birnn", "att-birnn-concat", "prog-birnn")
SIZES = {4978: 3, 2000: 3, 3000: 1, 4000: 1}  # utterances: seeds
EPOCHS = 12  # for prog-birnn, including its three of user-info tagging
INFORMATION = {"both": "Location and periods", "location": "Location alone"}


def tagging_accuracy(trainer, examples):
    right = total = 0
    for sample in trainer.corpus.align(examples):
        batch = trainer.neural.reference_batch(sample.text)
        tags = trainer.corpus.user_info.tags(sample)
        right += int((batch.user_tags[0].numpy() == tags).sum())
        total += len(tags)
    return 100 * right / total


def paper_run(model, information, size, seed):
    dataset = load([split("atis", "train"), split("atis", "dev"), ATIS_USER])
    dataset = with_examples(dataset, Random(seed).sample(dataset.examples, size))
    if information == "location":
        dataset.user_info = {"location": dataset.user_info["location"]}
    trainer = Trainer(dataset, make_recipe(model, paper_regime=True, seed=seed, epochs=EPOCHS))
    test = with_user_info(trainer.corpus, load(split("atis", "test")).examples)
    result = {"curve": []}

    def after_epoch(epoch):
        if size == max(SIZES):
            result["curve"].append(scores(trainer.engine(), test).get("slot_f1", 0))
            if epoch == trainer.neural.tagging_epochs:
                result["tagging"] = tagging_accuracy(trainer, test)

    return result | scores(trainer.run(Dataset(), after_epoch), test)


def default_run(model, seed):
    trainer = Trainer(load([split("atis", "train"), ATIS_USER]), make_recipe(model, seed=seed))
    engine = trainer.run(load(split("atis", "dev")))
    engine.save(WORK / f"atis-{model}-{seed}.slu")
    absent = load(split("atis", "test")).examples
    matching = with_user_info(trainer.corpus, absent)
    same = [
        outline(trainer.neural.reference_parse(engine, e.text, e.user))
        == outline(engine.parse(e.text, user=e.user, threshold=0))
        for e in matching
    ]
    return {
        "matching": scores(engine, matching),
        "absent": scores(engine, absent),
        "misleading": scores(engine, with_user_info(trainer.corpus, absent, misleading=True)),
        "agreement": 100 * np.mean(same),
    }


def outline(frame):
    return frame.intent, [(slot.name, slot.start, slot.end) for slot in frame.slots]


def name(model, information, size, seed):
    return f"paper-{model}-{'both' if model == 'att-birnn' else information}-{size}-{seed}"


def sizes(information):
    return sorted(size for size in SIZES if information == "both" or SIZES[size] > 1)


def plot(runs):
    import matplotlib.pyplot as plt

    figure, axes = plt.subplots(1, 3, figsize=(12, 3.6), layout="constrained")
    for model in MODELS:
        for panel, measure in zip(axes, ("intent_accuracy", "slot_f1"), strict=False):
            points = [[run[measure] for run in runs(model, "both", size)] for size in sizes("both")]
            errors = [np.std(values, ddof=len(values) > 1) for values in points]
            panel.errorbar(sizes("both"), list(map(np.mean, points)), errors, fmt="o-", capsize=3)
        curve = np.mean([run["curve"] for run in runs(model, "both", max(SIZES))], axis=0)
        axes[2].plot(range(1, EPOCHS + 1), curve, "o-", label=model)
    axes[0].set(xlabel="Training utterances", title="Intent accuracy")
    axes[1].set(xlabel="Training utterances", title="Slot F1")
    axes[2].set(xlabel="Epoch", title="Slot F1 on 4,978 utterances", ylim=(85, 97))
    axes[2].legend()
    figure.savefig(ROOT / "docs" / "prog-birnn.png", dpi=80)


def main():
    jobs = {
        name(model, information, size, seed): partial(paper_run, model, information, size, seed)
        for information in reversed(INFORMATION)
        for size in sizes(information)
        for seed in range(SIZES[size])
        for model in MODELS
    }
    defaults = {
        model: {f"default-{model}-0": partial(default_run, model, 0)}
        for model in ("prog-birnn", "att-birnn")
    }
    results = run_all("prog-birnn", defaults["prog-birnn"] | defaults["att-birnn"] | jobs)

    def runs(model, information, size):
        names = (name(model, information, size, seed) for seed in range(SIZES[size]))
        return [results[key] for key in names if key in results]

    def cell(found):
        return " / ".join(
            spread((run[m] for run in found), 2) for m in ("intent_accuracy", "slot_f1")
        )

    print_table(
        ["Information", "Utterances", *MODELS],
        [
            [title, size, *(cell(runs(model, information, size)) for model in MODELS)]
            for information, title in INFORMATION.items()
            for size in sizes(information)
        ],
    )
    kinds = "matching", "absent", "misleading"
    done = {
        model: [results[key] for key in keys if key in results] for model, keys in defaults.items()
    }
    print_table(
        ["Default training", *kinds, "Same frame as torch"],
        [
            [
                model,
                *(cell([run[kind] for run in found]) for kind in kinds),
                spread(run["agreement"] for run in found),
            ]
            for model, found in done.items()
        ],
    )
    if all(key in results for key in jobs):
        full = {model: runs(model, "both", max(SIZES)) for model in MODELS}
        print(
            "\nTagging accuracy after 3 epochs:",
            spread(run["tagging"] for run in full["prog-birnn"]),
        )
        for model, found in full.items():
            print(
                f"Slot F1 by epoch, {model}:", np.mean([run["curve"] for run in found], 0).round(1)
            )
        plot(runs)


if __name__ == "__main__":
    main()
