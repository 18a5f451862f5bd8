import subprocess
import sys
from datetime import datetime
from pathlib import Path

from tests.corpora import EXAMPLES

FLIGHTS, TRANSIT = EXAMPLES / "flights", EXAMPLES / "transit"
MODELS = Path(__file__).parent / "models"
NOW = datetime.fromisoformat("2027-03-09T22:30:00-05:00")  # a Tuesday
PYSLU = str(Path(sys.executable).with_name("pyslu"))
LEARNERS = ["successive", "fused"]
# No example, and no background sentence of training, has a content word of these.
FOREIGN = ["why are glaciers melting", "who composed this symphony", "when do tulips bloom"]


def spans(frame):
    return [(slot.name, slot.start, slot.end) for slot in frame.slots]


def outline(frame):
    return frame.intent, spans(frame)


def values(frame):
    return [(slot.name, slot.value) for slot in frame.slots]


def found(engine, text, name, now=NOW):
    return [concept.value for concept in engine.concepts(text, now=now) if concept.name == name]


def run(*arguments, stdin=b"", **options):
    return subprocess.run(
        [PYSLU, *map(str, arguments)], input=stdin, capture_output=True, **options
    )
