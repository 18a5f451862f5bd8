"""Dependencies point one way, in Python and in the core."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.corpora import ROOT


def modules_of(package):
    paths = (path.relative_to(ROOT) for path in (ROOT / package).rglob("*.py"))
    return {
        ".".join(path.with_suffix("").parts).removesuffix(".__init__"): ROOT / path
        for path in paths
    }


MODULES = modules_of("pyslu")


def imports(path):
    """Also those inside functions, and those for type checking."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in MODULES or name == "pyslu._core" else node.module


def find_cycle(edges):
    sorter = TopologicalSorter()
    for user, used in edges:
        if user != used:
            sorter.add(user, used)
    try:
        sorter.prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_a_cycle_is_found():
    assert set(find_cycle([("a", "b"), ("b", "c"), ("c", "a"), ("d", "d")])) == {"a", "b", "c"}


@pytest.mark.parametrize("depth", [2, 3, None], ids=["packages", "subpackages", "modules"])
def test_python_has_no_import_cycles(depth):
    def unit(module):
        return ".".join(module.split(".")[:depth])

    edges = [
        (unit(name), unit(used))
        for name, path in MODULES.items()
        for used in imports(path)
        if used in MODULES
    ]
    assert len(edges) > 100
    assert find_cycle(edges) is None


def test_the_cores_folders_have_no_cycles():
    edges = [
        (path.parent.relative_to(ROOT / "csrc").as_posix(), folder)
        for path in (ROOT / "csrc").rglob("*.*")
        for folder in re.findall(r'#include "(.+)/', path.read_text("utf-8"))
    ]
    assert ("engine", "frame") in edges
    assert find_cycle(edges) is None


def test_tests_do_not_import_the_benchmarks():
    used = {
        name.partition(".")[0] for path in modules_of("tests").values() for name in imports(path)
    }
    assert "pyslu" in used
    assert "bench" not in used


def test_only_the_engine_knows_its_native_half():
    users = [name for name, path in MODULES.items() if "._native" in path.read_text("utf-8")]
    assert users == ["pyslu.engine"]
