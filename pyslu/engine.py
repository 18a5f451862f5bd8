"""A loaded model."""

from __future__ import annotations  # or `help` would look up names that are never imported

import os

from pyslu import _core
from pyslu.errors import InputError, ModelError
from pyslu.files import write_atomically
from pyslu.frame import Explanation, Frame, Template

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from datetime import datetime
    from typing import Any

    from pyslu.frame import Concept

    type User = Mapping[str, str | Sequence[float] | Mapping[str, float] | None]
    type Context = Mapping[str, str | None]
    type Listed = str | Sequence[str] | Mapping[str, Any]
    type Previous = Frame | Mapping[str, Any]


def _for_the_core(previous: Previous | None) -> Frame | str | None:
    """It takes a frame, or a frame's JSON."""
    if previous is None or isinstance(previous, Frame):
        return previous
    import json

    try:
        return json.dumps(previous)
    except TypeError, ValueError, RecursionError:
        raise InputError("previous is not a frame") from None


def _templates_in(description: bytes) -> tuple[Template, ...]:
    import json

    try:
        fields = json.loads(description or b'{"templates": []}')
        return tuple(
            Template(intent, text, where, fields["responses"][response], metadata)
            for intent, text, where, response, metadata in fields["templates"]
        )
    except ValueError, TypeError, LookupError, RecursionError:
        raise ModelError("the model is damaged: invalid list of templates") from None


class Engine:
    """Immutable: any number of threads may share one."""

    __slots__ = ("_native", "_parse", "_templates")

    def __init__(self, native: _core.Engine) -> None:
        """Use `Engine.load` or `pyslu.train` instead."""
        self._native = native
        self._parse = native.parser()
        self._templates: tuple[Template, ...] | None = None

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Engine:
        """Reads the whole file, so later changes to it do not affect the engine."""
        try:
            return cls(_core.Engine.open(os.fsencode(path)))
        except ModelError as error:
            raise ModelError(f"{os.fspath(path)}: {error}") from None

    @classmethod
    def from_bytes(cls, data: bytes) -> Engine:
        """From the contents of a model file, which are copied."""
        return cls(_core.Engine.from_bytes(bytes(data)))

    @classmethod
    def demo(cls) -> Engine:
        """The bundled flight-booking model."""
        return cls.load(os.path.join(os.path.dirname(__file__), "demo.slu"))

    def parse(
        self,
        text: str,
        *,
        user: User | None = None,
        now: datetime | None = None,
        intents: Iterable[str] | None = None,
        expect: str | None = None,
        threshold: float | None = None,
        previous: Previous | None = None,
        context: Context | None = None,
    ) -> Frame:
        """The frame of the utterance's first command. The words of any others are unused.

        Args:
            user: what is known about the speaker, by the keys of the domain's `user_info`.
            now: the caller's clock and time zone; by default, the host's.
            intents: the only intents that the dialogue allows at this point.
            expect: the slot that the dialogue just asked for, so that a bare answer fills it.
            threshold: the confidence below which there is no intent; by default, the model's.
            previous: the frame of the turn before, or its `to_dict()`, to answer or amend.
            context: what templates may require or take a slot from, such as the speaker's area.
        """
        earlier = None if previous is None else _for_the_core(previous)
        return self._parse(text, user, now, intents, expect, threshold, earlier, context)

    def parse_all(
        self,
        text: str,
        *,
        user: User | None = None,
        now: datetime | None = None,
        intents: Iterable[str] | None = None,
        expect: str | None = None,
        threshold: float | None = None,
        previous: Previous | None = None,
        context: Context | None = None,
    ) -> list[Frame]:
        """A frame for each command in the utterance, in order. There is always at least one."""
        return self._native.parse_all(
            text, (user, now, intents, expect, threshold, _for_the_core(previous), context)
        )

    def parse_batch(
        self,
        texts: Iterable[str],
        threads: int = 1,
        *,
        user: User | Sequence[User | None] | None = None,
        now: datetime | None = None,
        intents: Iterable[str] | None = None,
        expect: str | None = None,
        threshold: float | None = None,
        previous: Previous | None = None,
        context: Context | None = None,
    ) -> list[Frame]:
        """Equal to `parse` on each text, but faster. `user` may be a list, one for each text."""
        return self._native.parse_batch(
            texts,
            (user, now, intents, expect, threshold, _for_the_core(previous), context),
            threads,
        )

    def parse_to_json(
        self,
        texts: Iterable[str],
        threads: int = 1,
        *,
        user: User | Sequence[User | None] | None = None,
        now: datetime | None = None,
        intents: Iterable[str] | None = None,
        expect: str | None = None,
        threshold: float | None = None,
        previous: Previous | None = None,
        context: Context | None = None,
        all_commands: bool = False,
    ) -> bytes:
        """The frames of `parse_batch` as lines of JSON, in a fraction of `to_dict`'s time.

        With `all_commands`, each line is the list that `parse_all` gives.
        """
        options = user, now, intents, expect, threshold, _for_the_core(previous), context
        return self._native.parse_to_json(texts, options, threads, all_commands)

    def tokens(self, text: str) -> list[tuple[str, int, int]]:
        """Each token as the model reads it, with its start and end in the text."""
        return self._native.words(text)

    def concepts(self, text: str, *, now: datetime | None = None) -> list[Concept]:
        """What the chart parser finds: for each concept its longest matches, in reading order."""
        return self._native.concepts(text, now)

    def explain(
        self,
        text: str,
        *,
        user: User | None = None,
        now: datetime | None = None,
        intents: Iterable[str] | None = None,
        expect: str | None = None,
        threshold: float | None = None,
        previous: Previous | None = None,
        context: Context | None = None,
    ) -> Explanation:
        """The frame that `parse` gives, with the reasons for it."""
        return Explanation(
            *self._native.explain(
                text, (user, now, intents, expect, threshold, _for_the_core(previous), context)
            )
        )

    def with_values(
        self, values: Mapping[str, Iterable[Listed]], *, replace: bool = False
    ) -> Engine:
        """A new engine whose lists have these values too, or with `replace` only these.

        A key names a concept or a slot. A value is a string, a list of its canonical form and its
        synonyms, or a dict with "value" and any of "synonyms" and "context". If any value is
        refused, none is added.
        """
        return Engine(self._native.with_values(dict(values), replace))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replaces the file in one step: if saving fails, the old one is intact."""
        try:
            write_atomically(path, self.to_bytes())
        except OSError as error:
            raise ModelError(
                f"{os.fspath(path)}: cannot save the model: {error.strerror}"
            ) from None

    def to_bytes(self) -> bytes:
        """The model file, with any added values."""
        return self._native.to_bytes()

    @property
    def intents(self) -> tuple[str, ...]:
        return self._native.intents()

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._native.slots()))

    @property
    def templates(self) -> tuple[Template, ...]:
        """What `Frame.template` counts in. A model of format version 1 lists none."""
        if self._templates is None:
            self._templates = _templates_in(self._native.templates())
        return self._templates

    @property
    def threshold(self) -> float:
        """The confidence below which `parse` gives no intent, unless told otherwise."""
        return round(self._native.threshold(), 4)

    @property
    def format_version(self) -> int:
        """The version of the file that was loaded. Saving always writes the current one."""
        return self._native.format_version()

    @property
    def instruction_set(self) -> str:
        """The name of the kernels that this engine runs on."""
        return self._native.instruction_set()

    @property
    def info(self) -> dict[str, Any]:
        """How the model was trained and what it holds. None of it affects a parse."""
        import json

        try:
            return dict(json.loads(self._native.info()))
        except ValueError, TypeError, RecursionError:
            raise ModelError("the model is damaged: invalid info") from None

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return Engine.from_bytes, (self.to_bytes(),)

    def __repr__(self) -> str:
        return f"<pyslu.Engine with {len(self.intents)} intents and {len(self.slots)} slots>"
