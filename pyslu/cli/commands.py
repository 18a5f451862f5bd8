"""The commands. Each imports what it needs, so that `pyslu parse` starts at once."""

import json
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

import pyslu
from pyslu.cli.answers import Answerer
from pyslu.cli.building import build_model
from pyslu.cli.home_assistant import build_for_home, serve_home
from pyslu.cli.outputs import check_output, training_inputs
from pyslu.cli.parameters import (
    All,
    Context,
    Data,
    Encoder,
    Explain,
    HomeFile,
    Host,
    Json,
    Kind,
    Language,
    Model,
    Now,
    Output,
    Port,
    Pretrained,
    Previous,
    Report,
    Seed,
    Text,
    Threshold,
    User,
)
from pyslu.cli.stream import json_line
from pyslu.cli.text import printable
from pyslu.errors import InputError, needs_extra
from pyslu.notes import Caution, Note

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback(invoke_without_command=True)
def root(version: Annotated[bool, Option("--version", help="Show the version.")] = False) -> None:
    """Turns what a person said into an intent and its slots."""
    if version:
        print(f"pyslu {pyslu.__version__}")
        raise typer.Exit


@app.command()
def train(
    data: Data,
    output: Output,
    dev: Annotated[
        list[Path] | None, Option(help="Examples to calibrate on. By default, some are held out.")
    ] = None,
    model: Kind = None,
    language: Language = None,
    seed: Seed = 0,
    pretrained: Pretrained = None,
    encoder: Encoder = None,
    epochs: Annotated[int | None, Option(help="By default, as many as the data calls for.")] = None,
    paper_regime: Annotated[
        bool, Option("--paper-regime", help="Train as the Prog-BiRNN paper does.")
    ] = False,
) -> None:
    """Train a model."""
    from pyslu.data import load

    dataset, held_out = load(data), load(dev) if dev else None
    build_model(
        dataset,
        output,
        held_out,
        model=model,
        language=language,
        seed=seed,
        pretrained=pretrained,
        encoder=encoder,
        epochs=epochs,
        paper_regime=paper_regime,
    )


def _user(entries: list[str] | None) -> dict[str, Any] | None:
    user: dict[str, Any] = {}
    for entry in entries or ():
        key, equals, value = entry.partition("=")
        try:
            if entry.lstrip().startswith("{") or not equals:
                user |= json.loads(entry)
                continue
        except ValueError, TypeError:
            raise InputError(f'--user takes KEY=VALUE or a JSON object, not "{entry}"') from None
        user[key] = value
        with suppress(ValueError):
            user[key] = [float(number) for number in value.split(",")]
    return user or None


def _options(user: list[str] | None, now: str | None, **others: Any) -> dict[str, Any]:
    try:
        clock = datetime.fromisoformat(now) if now else None
    except ValueError:
        raise InputError(
            f'--now takes a time such as 2027-03-09T22:30-05:00, not "{now}"'
        ) from None
    return {"user": _user(user), "now": clock} | others


def _context(entries: list[str] | None) -> dict[str, str] | None:
    pairs = [entry.partition("=") for entry in entries or ()]
    if not all(equals for _, equals, _ in pairs):
        raise InputError("--context takes KEY=VALUE, such as area=Kitchen")
    return {key: value for key, _, value in pairs} or None


def _load(model: Path, home: Path | None) -> pyslu.Engine:
    engine = pyslu.Engine.load(model)
    if not home:
        return engine
    from pyslu.data.home import read_home

    return read_home(home).furnish(engine)


def _previous(written: str | None) -> Any:
    try:
        return None if written is None else json.loads(written)
    except ValueError, RecursionError:
        raise InputError("--previous takes a frame as JSON") from None


@app.command()
def parse(
    model: Model,
    text: Text = None,
    as_json: Json = False,
    explain: Explain = False,
    all_commands: All = False,
    previous: Previous = None,
    threshold: Threshold = None,
    user: User = None,
    now: Now = None,
    intent: Annotated[
        list[str] | None, Option(help="Allow only this intent; may be repeated.")
    ] = None,
    expect: Annotated[str | None, Option(help="The slot that a bare answer fills.")] = None,
    context: Context = None,
    home: HomeFile = None,
    threads: Annotated[int, Option(min=1, max=1024, help="For lines from standard input.")] = 1,
) -> None:
    """Parse an utterance, or each line of standard input."""
    options = _options(
        user,
        now,
        intents=intent or None,
        expect=expect,
        threshold=threshold,
        previous=_previous(previous),
        context=_context(context),
    )
    Answerer(_load(model, home), options, as_json, explain, all_commands, threads).run(text)


@app.command()
def demo(
    text: Text = None,
    as_json: Json = False,
    explain: Explain = False,
    all_commands: All = False,
    previous: Previous = None,
    user: User = None,
    now: Now = None,
) -> None:
    """Parse with the bundled flight-booking model."""
    options = _options(user, now, previous=_previous(previous))
    Answerer(pyslu.Engine.demo(), options, as_json, explain, all_commands).run(text)


def _present(result: Any, title: str, as_json: bool, report: Path | None) -> None:
    if as_json or not sys.stdout.isatty():
        sys.stdout.buffer.write(json_line(result.to_dict()))
    else:
        from pyslu.cli.render import show_evaluation

        show_evaluation(result)
    if report:
        with needs_extra("train"):
            from pyslu.evaluation.report import write_report

        write_report(result, title, report)


@app.command()
def evaluate(
    model: Model,
    data: Data,
    as_json: Json = False,
    threshold: Threshold = None,
    report: Report = None,
) -> None:
    """Score a model on annotated data."""
    from pyslu.data import load

    engine, dataset = pyslu.Engine.load(model), load(data)
    if report:
        check_output(report, [model, *dataset.files])
    result = pyslu.evaluate(engine, dataset, threshold=threshold)
    _present(result, f"{model.name} on {', '.join(path.name for path in data)}", as_json, report)


@app.command()
def cross_validate(
    data: Data,
    folds: Annotated[int, Option(help="How many models to train.")] = 5,
    model: Kind = None,
    language: Language = None,
    seed: Seed = 0,
    pretrained: Pretrained = None,
    encoder: Encoder = None,
    as_json: Json = False,
    threshold: Threshold = None,
    report: Report = None,
) -> None:
    """Score each example with a model that did not train on it, for want of a test set."""
    from pyslu.cli.progress import Display
    from pyslu.data import load

    dataset = load(data)
    if report:
        check_output(report, training_inputs(dataset, language, pretrained, encoder))
    display = Display()
    with display.bar:
        result = pyslu.cross_validate(
            dataset,
            folds,
            threshold=threshold,
            model=model,
            language=language,
            seed=seed,
            pretrained=pretrained,
            encoder=encoder,
            observer=display,
        )
    _present(
        result,
        f"{folds}-fold cross-validation on {', '.join(path.name for path in data)}",
        as_json,
        report,
    )


@app.command()
def inspect(
    model: Model,
    as_json: Json = False,
    templates: Annotated[
        bool, Option("--templates", help="List its templates as JSON; a frame gives a position.")
    ] = False,
) -> None:
    """Show what a model holds."""
    engine = pyslu.Engine.load(model)
    if templates:
        sys.stdout.buffer.write(json_line([template.to_dict() for template in engine.templates]))
        return
    info = engine.info | {
        "intents": engine.intents,
        "slots": engine.slots,
        "threshold": engine.threshold,
        "format_version": engine.format_version,
        "bytes": model.stat().st_size,
        "instruction_set": engine.instruction_set,
    }
    if as_json or not sys.stdout.isatty():
        sys.stdout.buffer.write(json_line(info))
    else:
        from pyslu.cli.render import show_info

        show_info(info)


def _write(dataset: Any, output: Path) -> None:
    from pyslu.data.writer import write

    lost = [Caution(f"{output} cannot hold {what}") for what in write(dataset, output)]
    for note in (*dataset.notes, *lost, Note(f"wrote {output}: {dataset.summary()}")):
        print(printable(note.labelled()), file=sys.stderr)


@app.command()
def convert(data: Data, output: Output) -> None:
    """Write any data as a domain file (.yml) or as JSON Lines (.jsonl)."""
    from pyslu.data import load

    dataset = load(data)
    check_output(output, training_inputs(dataset))
    _write(dataset, output)


@app.command()
def synthesize(
    data: Data,
    output: Output,
    misleading: Annotated[
        bool, Option("--misleading", help="Match a slot other than `near`.")
    ] = False,
    language: Language = None,
    seed: Seed = 0,
) -> None:
    """Write the examples with made-up user information, as the domain's `user_info` directs."""
    from pyslu.data import load

    with needs_extra("train"):
        from pyslu.training.augment.synthesis import with_user_info
        from pyslu.training.corpus.corpus import build_corpus

    dataset = load(data)
    check_output(output, training_inputs(dataset, language))
    corpus = build_corpus(dataset, language)
    dataset.examples = with_user_info(corpus, dataset.examples, misleading, seed)
    _write(dataset, output)


@app.command()
def serve(model: Model, host: Host = "127.0.0.1", port: Port = 5005, home: HomeFile = None) -> None:
    """Serve a model over HTTP, with an endpoint that answers as Rasa's does."""
    with needs_extra("serve"):
        import uvicorn

        from pyslu.serve.app import create_app

    uvicorn.run(
        create_app(_load(model, home)),
        host=host,
        port=port,
        access_log=False,
        proxy_headers=False,
    )


app.command("home-assistant")(build_for_home)
app.command("wyoming")(serve_home)
