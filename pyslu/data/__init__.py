"""Training and test data: one reader for each format, one Dataset."""

from pyslu.data.dataset import Annotation, Dataset, Example
from pyslu.data.loader import Data, load, with_examples

__all__ = ["Annotation", "Data", "Dataset", "Example", "load", "with_examples"]
