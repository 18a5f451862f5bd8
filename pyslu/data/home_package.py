"""The sentences that Home Assistant ships, with a user's own."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from pyslu.data.loader import load
from pyslu.domain.dataset import Dataset
from pyslu.errors import InputError, needs_extra

_CREDIT = "Sentences: the Home Assistant community, CC BY 4.0"


def package_files() -> dict[str, Path]:
    """The file of each language in `home-assistant-intents`."""
    with needs_extra("home-assistant"):
        folder = Path(str(files("home_assistant_intents"))) / "data"
    paths = sorted(folder.glob("*.json"))
    return {path.stem: path for path in paths if len(path.stem.partition("-")[0]) <= 3}


def load_home_assistant(language: str, own: Iterable[Path] = ()) -> Dataset:
    """Of a folder such as `custom_sentences`, only the language's own subfolder is read."""
    by_tag = {tag.lower(): path for tag, path in package_files().items()}
    tag = language.lower().replace("_", "-")
    path = by_tag.get(tag) or by_tag.get(tag.partition("-")[0])
    if not path:
        known = ", ".join(package_files())
        raise InputError(f'Home Assistant has no sentences for "{language}"; it has: {known}')
    sources = [one / path.stem if (one / path.stem).is_dir() else one for one in own]
    dataset = load([path, *sources])
    dataset.credits.append(_CREDIT)
    return dataset
