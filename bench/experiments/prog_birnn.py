"""The experiment of Shen et al. 2018 on ATIS, and the same models under default training."""

from contextlib import suppress
from functools import partial
from random import Random

import numpy as np

from bench.experiments.runs import agreement, print_table, run_all, scores, spread
from bench.work import ATIS_USER, Trained
from pyslu.data import Dataset, load, with_examples
from pyslu.training.augment.synthesis import with_user_info
from pyslu.training.neural.reference import Reference
from pyslu.training.recipe import make_recipe
from pyslu.training.trainer import Trainer
from tests.corpora import ROOT, split

MODELS = ("att-birnn", "att-birnn-concat", "prog-birnn")
SEEDS = range(3)
SMALL, MOST, FULL = 2000, 3580, 4478  # utterances; the second is 80% of the last
PATIENCE = 15  # epochs in which no dev score has improved, after which a model has converged
MOST_EPOCHS = 150
MEASURES = "intent_accuracy", "slot_f1"
NEARLY = 0.5  # points of slot F1 below the baseline's best on dev, for the race by epochs


class Converged(Exception):
    """Ends a training from its callback."""


def tagging_accuracy(trainer, examples):
    right = total = 0
    reference = Reference(trainer.corpus, trainer.neural)
    for sample in trainer.corpus.align(examples):
        batch = reference.batch(sample.text)
        tags = trainer.corpus.user_info.tags(sample)
        right += int((batch.user_tags[0].numpy() == tags).sum())
        total += len(tags)
    return 100 * right / total


def paper_run(model, size, seed):
    """The dev and test scores after each epoch. Only the dev scores choose the epoch."""
    dataset = load([split("atis", "train"), ATIS_USER])
    dataset = with_examples(dataset, Random(seed).sample(dataset.examples, size))
    trainer = Trainer(dataset, make_recipe(model, paper_regime=True, seed=seed, epochs=MOST_EPOCHS))
    dev, test = (
        with_user_info(trainer.corpus, load(split("atis", name)).examples)
        for name in ("dev", "test")
    )
    result = {"dev": [], "test": []}

    def after_epoch(epoch):
        engine = trainer.engine()
        result["dev"].append(scores(engine, dev))
        result["test"].append(scores(engine, test))
        if epoch == trainer.neural.tagging_epochs:
            result["tagging"] = tagging_accuracy(trainer, test)
        intent = np.array([run["intent_accuracy"] for run in result["dev"]])
        slots = np.array([run.get("slot_f1", 0) for run in result["dev"]])
        result["epochs"] = int((intent + slots).argmax()) + 1
        if epoch >= max(result["epochs"], intent.argmax() + 1, slots.argmax() + 1) + PATIENCE:
            raise Converged

    with suppress(Converged):
        trainer.run(Dataset(), after_epoch)
    return result


def default_run(model):
    trained = Trained("atis", model)
    engine, (corpus, reference) = trained.engine, trained.reference()
    absent = load(split("atis", "test")).examples
    matching = with_user_info(corpus, absent)
    return {
        "matching": scores(engine, matching),
        "absent": scores(engine, absent),
        "misleading": scores(engine, with_user_info(corpus, absent, misleading=True)),
        "agreement": agreement(engine, reference, matching),
    }


def chosen(run):
    """The test scores of the epoch that was best on dev."""
    return run["test"][run["epochs"] - 1]


def dev_curve(runs):
    """The mean slot F1 by epoch, for as long as all the runs went on."""
    epochs = zip(*(run["dev"] for run in runs), strict=False)
    return np.array([np.mean([scores.get("slot_f1", 0) for scores in epoch]) for epoch in epochs])


def plot(runs):
    import matplotlib.pyplot as plt

    figure, axes = plt.subplots(1, 2, figsize=(9, 3.6), layout="constrained")
    for panel, size in zip(axes, (SMALL, FULL), strict=True):
        for model in MODELS:
            curve = dev_curve(runs[model, size])
            panel.plot(range(1, len(curve) + 1), curve, label=model)
        panel.set(xlabel="Epoch", title=f"Slot F1 on dev, {size:,} utterances", ylim=(85, 98))
    axes[0].legend()
    figure.savefig(ROOT / "docs" / "prog-birnn.png", dpi=90)


def print_paper_tables(runs):
    print_table(
        ["Utterances", "Model", "Intent accuracy", "Slot F1", "Best epoch"],
        [
            [
                f"{size:,}",
                model,
                *(spread((chosen(run)[measure] for run in found), 2) for measure in MEASURES),
                spread((run["epochs"] for run in found), 0),
            ]
            for (model, size), found in runs.items()
        ],
    )
    if not all(runs[model, size] for model in MODELS for size in (SMALL, FULL)):
        return
    curves = {model: dev_curve(runs[model, FULL]) for model in MODELS}
    goal = curves["att-birnn"].max() - NEARLY
    print_table(
        ["Model", f"First epoch with a dev slot F1 of {goal:.1f}"],
        [[model, np.flatnonzero(curve >= goal)[:1] + 1] for model, curve in curves.items()],
    )
    print(
        "\nTagging accuracy after 3 epochs:",
        spread(run["tagging"] for run in runs["prog-birnn", FULL]),
    )
    plot(runs)


def print_default_table(results):
    kinds = "matching", "absent", "misleading"
    print_table(
        ["Default training", *kinds, "Same frame as torch"],
        [
            [
                name.removeprefix("default-"),
                *(" / ".join(f"{run[kind][m]:.2f}" for m in MEASURES) for kind in kinds),
                f"{run['agreement']:.1f}",
            ]
            for name, run in results.items()
            if name.startswith("default-")
        ],
    )


def main():
    cells = [(model, size) for size in (SMALL, FULL) for model in MODELS] + [("prog-birnn", MOST)]
    names = {
        (model, size): [f"paper-{model}-{size}-{seed}" for seed in SEEDS] for model, size in cells
    }
    jobs = {
        f"default-{model}": partial(default_run, model) for model in ("prog-birnn", "att-birnn")
    }
    jobs |= {names[cell][seed]: partial(paper_run, *cell, seed) for seed in SEEDS for cell in cells}
    results = run_all("prog_birnn", jobs)
    print_paper_tables(
        {cell: [results[name] for name in names[cell] if name in results] for cell in cells}
    )
    print_default_table(results)


if __name__ == "__main__":
    main()
