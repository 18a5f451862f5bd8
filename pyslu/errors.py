"""Everything that pyslu raises on purpose."""


class Error(Exception):
    """The base of pyslu's errors."""


class ModelError(Error):
    """A model file cannot be read or written."""


class DataError(Error):
    """Training or test data is wrong. The message starts with the file and line."""


class InputError(Error, ValueError):
    """An utterance, an option or a value is not acceptable."""


class needs_extra:
    """Turns a missing optional dependency into advice."""

    def __init__(self, extra: str) -> None:
        self._extra = extra

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, ModuleNotFoundError):
            raise Error(
                f'{error.name} is not installed; in the checkout: pip install ".[{self._extra}]"'
            ) from error
