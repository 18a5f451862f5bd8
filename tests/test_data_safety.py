"""No command loses data, or lets a test set into training."""

import os

import pytest

import pyslu
from pyslu.data import load
from tests.helpers import run

DOMAIN = "concepts: {city: {file: cities.txt}}\nintents: {go: ['go to [Rome](city)']}\n"
ROLES = """
nlu:
- intent: travel
  examples: |
    - from [Bern](town) to [Graz]{"entity": "town", "role": "to"}
"""


@pytest.fixture
def bot(write):
    write("bot/cities.txt", "Rome\nOslo\n")
    return write("bot/domain.yml", DOMAIN).parent


def refusal(*arguments, cwd):
    before = {path: path.read_bytes() for path in cwd.rglob("*") if path.is_file()}
    result = run(*arguments, cwd=cwd)
    assert result.returncode == 1
    assert before == {path: path.read_bytes() for path in cwd.rglob("*") if path.is_file()}
    return result.stderr.decode()


@pytest.mark.parametrize(
    "command",
    [
        "convert bot -o bot/domain.yml",
        "convert bot -o link.yml",
        "convert bot -o hard.yml",
        "train bot/domain.yml -o bot/cities.txt",
        "train bot --language eo.yml -o eo.yml",
        "train bot --dev tagged -o tagged/label",
        "cross-validate bot --report bot/../bot/cities.txt",
        "synthesize bot -o bot/domain.yml",
    ],
)
def test_no_command_overwrites_what_it_read(bot, write, command):
    (bot.parent / "link.yml").symlink_to(bot / "domain.yml")
    os.link(bot / "domain.yml", bot.parent / "hard.yml")
    write("eo.yml", "rules: {unsigned: ['{numeral}']}")
    write("tagged/seq.in", "go\n")
    write("tagged/label", "go\n")
    assert "one of the inputs" in refusal(*command.split(), cwd=bot.parent)


def test_converting_into_the_folder_twice(bot):
    assert run("convert", bot, "-o", bot / "all.jsonl").returncode == 0
    assert "one of the inputs" in refusal("convert", ".", "-o", "all.jsonl", cwd=bot)


def test_a_folder_with_nothing_to_read(write):
    folder = write("notes/readme.md", "hello").parent
    assert "holds nothing" in refusal("convert", ".", "-o", "out.yml", cwd=folder)


@pytest.mark.parametrize(
    "names",
    [
        ("home.yml", "test.yml"),
        ("home.yml", "home_test.yml"),
        ("home.yml", "TestData.yml"),
        ("home.yml", "held-out.yml"),
        ("atis_train/a.yml", "atis_test/a.yml"),
    ],
)
def test_a_test_set_beside_other_data_is_refused(write, tmp_path, names):
    for name in names:
        write(name, "intents: {go: [go]}")
    with pytest.raises(pyslu.DataError, match="both train and test"):
        load(tmp_path)


@pytest.mark.parametrize(
    "names", [("greet.yml", "book_test_drive.yml"), ("test_1.yml", "test_2.yml")]
)
def test_not_every_test_is_a_test_set(write, tmp_path, names):
    for name in names:
        write(name, "intents: {go: [go]}")
    assert len(load(tmp_path)) == 2


def test_a_domain_file_keeps_roles_and_limits(write, tmp_path):
    limits = "skip_words: [hey car]\nslots: {n: {concept: number, min: 0, max: 9.5, exclude: true}}"
    sources = [write("nlu.yml", ROLES), write("more.yml", limits)]
    assert run("convert", *sources, "-o", tmp_path / "out.yml").returncode == 0
    before, after = load(sources), load(tmp_path / "out.yml")
    assert after.roles == {"town.to": ("town", "to")}
    assert (after.examples, after.slots, after.skip_words) == (
        before.examples,
        before.slots,
        ["hey car"],
    )


def test_json_lines_say_what_they_lose(write, tmp_path):
    sources = [write("nlu.yml", ROLES), write("more.yml", "language: de")]
    said = run("convert", *sources, "-o", tmp_path / "out.jsonl").stderr.decode()
    assert all(f"cannot hold {what}" in said for what in ("roles", "the language", "slot types"))


def test_a_language_file_that_is_extended_is_not_overwritten(write):
    base, own = write("base.yml", "extends: de"), write("own.yml", "extends: base.yml")
    data = write("data.yml", "intents: {a: [Licht an]}")
    result = run("train", data, "--model", "templates", "--language", own, "-o", base)
    assert b"one of the inputs" in result.stderr
    assert base.read_text() == "extends: de"
