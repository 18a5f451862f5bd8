"""The two commands for Home Assistant: one builds a model, and one serves it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import pyslu
from pyslu.cli.building import build_model
from pyslu.cli.parameters import (
    Encoder,
    HomeFile,
    Host,
    Kind,
    Model,
    Output,
    Port,
    Pretrained,
    Seed,
)
from pyslu.errors import InputError, needs_extra

_TOKEN_VARIABLE = "HASS_TOKEN"


def build_for_home(
    language: Annotated[str, Argument(metavar="LANGUAGE", help="Such as en, de or zh-CN.")],
    output: Output,
    data: Annotated[
        list[Path] | None,
        Argument(metavar="[DATA...]", help="Your own sentences, such as custom_sentences/."),
    ] = None,
    model: Kind = None,
    seed: Seed = 0,
    pretrained: Pretrained = None,
    encoder: Encoder = None,
) -> None:
    """Build a model from Home Assistant's sentences for a language, and your own."""
    from pyslu.data.home_package import load_home_assistant

    dataset = load_home_assistant(language, data or ())
    build_model(dataset, output, model=model, seed=seed, pretrained=pretrained, encoder=encoder)


def serve_home(
    model: Model,
    host: Host = "127.0.0.1",
    port: Port = 10500,
    url: Annotated[
        str | None, Option(help="Home Assistant's address, to follow its names and areas.")
    ] = None,
    token_file: Annotated[
        Path | None, Option(help=f"Holds an access token for it. By default, ${_TOKEN_VARIABLE}.")
    ] = None,
    home: HomeFile = None,
) -> None:
    """Serve a model to Home Assistant, as a conversation agent over the Wyoming protocol."""
    import asyncio
    import logging

    with needs_extra("wyoming"):
        from pyslu.data.home import read_home
        from pyslu.serve import wyoming
        from pyslu.serve.agent import Agent
        from pyslu.serve.home_link import follow_home, websocket_url

    if url and home:
        raise InputError("the names come from --url or from --home, not both")
    # Only pyslu's own log is shown: that of the websocket library may hold the token.
    log = logging.getLogger("pyslu")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)

    agent = Agent(pyslu.Engine.load(model))
    if home:
        agent.set_home(read_home(home))
    elif not url:
        log.warning("without --url or --home, no entity or area is known but the model's own")
    follower = follow_home(websocket_url(url), _token(token_file), agent.set_home) if url else None
    with suppress(KeyboardInterrupt):
        asyncio.run(wyoming.serve(agent, host, port, follower))


def _token(file: Path | None) -> str:
    from pyslu.data.source import read_text

    token = (read_text(file) if file else os.environ.get(_TOKEN_VARIABLE, "")).strip()
    if not token:
        raise InputError(f"--url needs an access token, in ${_TOKEN_VARIABLE} or in --token-file")
    return token
