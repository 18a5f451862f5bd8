import subprocess
import sys
from datetime import datetime
from pathlib import Path

from bench.corpora import EXAMPLES

FLIGHTS, TRANSIT = EXAMPLES / "flights", EXAMPLES / "transit"
MODELS = Path(__file__).parent / "models"
NOW = datetime.fromisoformat("2027-03-09T22:30:00-05:00")  # a Tuesday
PYSLU = str(Path(sys.executable).with_name("pyslu"))
LEARNERS = ["successive", "fused"]


def spans(frame):
    return [(slot.name, slot.start, slot.end) for slot in frame.slots]


def values(frame):
    return [(slot.name, slot.value) for slot in frame.slots]


def found(engine, text, name, now=NOW):
    return [concept.value for concept in engine.concepts(text, now=now) if concept.name == name]


def run(*arguments, stdin=b"", **options):
    return subprocess.run(
        [PYSLU, *map(str, arguments)], input=stdin, capture_output=True, **options
    )
