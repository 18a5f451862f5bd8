"""Training and test data: one reader for each format, one Dataset."""

from pyslu.data.loader import Data, load, with_examples
from pyslu.domain.dataset import Annotation, Dataset, Example

__all__ = ["Annotation", "Data", "Dataset", "Example", "load", "with_examples"]
