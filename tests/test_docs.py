"""Runs each page's files, commands and Python sessions in order, in an empty folder."""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.corpora import ROOT
from tests.helpers import PYSLU

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
RUNNABLE = re.compile(r"^(?:printf .*\| )?pyslu .*", re.MULTILINE)


def has_something_to_run(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return any(
        kind == "pycon" or (kind == "sh" and RUNNABLE.search(body)) for kind, _, body in blocks
    )


@pytest.mark.parametrize(
    "page",
    list(filter(has_something_to_run, PAGES)),
    ids=lambda p: p.name,
)
def test_a_page_works_as_typed(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(PYSLU).parent}{os.pathsep}{os.environ['PATH']}")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    names, ran = {}, 0
    for kind, title, body in BLOCK.findall(page.read_text("utf-8")):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, "utf-8")
        elif kind == "sh":
            for command in RUNNABLE.findall(body):
                offline = command.replace("pyslu train ", "pyslu train --pretrained none ")
                result = subprocess.run(
                    ["bash", "-eo", "pipefail", "-c", offline], capture_output=True, text=True
                )
                assert result.returncode == 0, f"{command}\n{result.stderr}"
                ran += 1
        elif kind == "pycon":
            session = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            names, ran = session.globs, ran + 1
    assert ran


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
