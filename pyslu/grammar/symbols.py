"""The numbers of a grammar's concepts."""

from collections.abc import Mapping

from pyslu.domain.dataset import BUILTINS, ConceptSpec, suggest
from pyslu.errors import DataError
from pyslu.grammar.builtins import builtins_of
from pyslu.grammar.language import Language
from pyslu.model_format import ValueKind

MAX_CONCEPTS = 3000


class Symbols:
    """The domain's concepts come first, then the built-ins, then the built-ins' helpers."""

    def __init__(
        self, language: Language, domain: Mapping[str, ConceptSpec], takes_yes_no: bool = False
    ) -> None:
        concepts = [name for name, spec in domain.items() if not spec.wildcard]
        self._wildcards = domain.keys() - concepts
        self._ranges = {name for name, spec in domain.items() if spec.numbers}
        if len(concepts) > MAX_CONCEPTS:
            raise DataError(f"there are {len(concepts)} concepts, and the limit is {MAX_CONCEPTS}")
        # In a domain that asks no such question, "no" and "right" are only words.
        wanted = [name for name in BUILTINS if takes_yes_no or name != "yes_no"]
        known = dict.fromkeys(["digits", "text", *builtins_of(language).needed(wanted)])
        # A domain's concept takes the name of a built-in for itself.
        shown = [name for name in BUILTINS if name in known and name not in concepts]
        helpers = [name for name in known if name not in shown]
        self._first_builtin = len(concepts)
        self.names = [*concepts, *shown, *helpers]
        self.visible = {name: symbol for symbol, name in enumerate([*concepts, *shown])}
        self.builtin = {
            name: symbol for symbol, name in enumerate(self.names) if self.is_builtin(symbol)
        }

    def is_builtin(self, symbol: int) -> bool:
        """Helpers are built-ins too."""
        return symbol >= self._first_builtin

    def symbol(self, name: str, where: str) -> int:
        """The visible concept that a domain names at `where`. Raises DataError if there is none."""
        if name in self._wildcards:
            return self.builtin["text"]
        if name in self.visible:
            return self.visible[name]
        if name in BUILTINS:
            raise DataError(f'{where}: this language has no built-in "{name}"')
        raise DataError(f'{where}: there is no concept "{name}".{suggest(name, self.visible)}')

    def loose(self, symbol: int) -> int:
        """The helper with readings that only a slot can vouch for, as "7" is a time; or -1."""
        if not self.is_builtin(symbol):
            return -1
        return self.builtin.get(f"loose_{self.names[symbol]}", -1)

    def kind(self, symbol: int) -> int:
        """The ValueKind of the concept's values."""
        name = self.names[symbol]
        if not self.is_builtin(symbol) and name in self._ranges:
            return ValueKind.NUMBER
        if not self.is_builtin(symbol) or name not in BUILTINS:
            return ValueKind.TEXT
        if name == "ordinal":
            return ValueKind.NUMBER
        if name == "yes_no":
            return ValueKind.BOOLEAN
        return ValueKind.number(name) if name in ValueKind.names else ValueKind.QUANTITY
