"""Compiles a built-in rule's arithmetic, `n=a*100+b if b<100`, for the core's stack machine."""

import ast
import re
from collections.abc import Mapping
from string import ascii_lowercase

from pyslu.errors import DataError
from pyslu.model_format import REGISTERS, Field, Instruction, Operation
from pyslu.tensors import Tensors, offsets, pack, strings

_REGISTERS = ascii_lowercase[:REGISTERS]
_BINARY: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.Div: "divide",
    ast.Mod: "modulo",
    ast.Pow: "power",
    ast.Lt: "less",
    ast.LtE: "at_most",
    ast.Eq: "equal",
    ast.And: "and",
    ast.Or: "or",
}
_MIRRORED: dict[type, str] = {ast.Gt: "less", ast.GtE: "at_most"}

type Code = list[tuple[int, int, int]]


def _step(operation: str, operand: int = 0, field: str = "n") -> Code:
    return [
        Instruction(
            operation=Operation.number(operation), operand=operand, field=Field.number(field)
        )
    ]


class Actions:
    def __init__(self, regional: Mapping[str, str]) -> None:
        """`regional` has the units that a rule may name by what they are in the region."""
        self._regional = regional
        self._programs: dict[tuple[tuple[int, int, int], ...], int] = {}
        self._constants: dict[float, int] = {}
        self._units: dict[str, int] = {}

    def add(self, source: str, registers: int, where: str) -> int:
        """The action's number. Every register is merged, unless `ref` or `take` names it."""
        assignments, _, condition = f" {source}".partition(" if ")
        try:
            if registers > len(_REGISTERS):
                raise ValueError(f"it names more than {len(_REGISTERS)} concepts")
            code: Code = []
            if condition:
                code += self._expression(ast.parse(condition.strip(), mode="eval").body)
                code += _step("require")
            for register in range(registers):
                if not re.search(rf"(ref|take)\({_REGISTERS[register]}\b", assignments):
                    code += _step("merge", register)
            call = ast.parse(f"f({assignments})", mode="eval").body
            if not isinstance(call, ast.Call) or call.args:
                raise ValueError("write field=value")
            for keyword in call.keywords:
                code += self._expression(keyword.value) + _step("store", 0, keyword.arg or "")
        except (SyntaxError, ValueError, KeyError) as error:
            raise DataError(f'{where}: cannot compile "{source.strip()}": {error}') from None
        return self._programs.setdefault(tuple(code), len(self._programs))

    def _constant(self, value: float) -> Code:
        return _step("constant", self._constants.setdefault(value, len(self._constants)))

    def _binary(self, operator: ast.AST, left: ast.expr, right: ast.expr) -> Code:
        first, second = self._expression(left), self._expression(right)
        if type(operator) in _MIRRORED:
            return second + first + _step(_MIRRORED[type(operator)])
        if isinstance(operator, ast.NotEq):
            return first + second + _step("equal") + self._constant(0) + _step("equal")
        return first + second + _step(_BINARY[type(operator)])

    def _expression(self, node: ast.expr) -> Code:
        match node:
            case ast.Constant(str(unit)):
                unit = self._regional.get(unit, unit)
                return self._constant(self._units.setdefault(unit, len(self._units)))
            case ast.Constant(int(value) | float(value)):
                return self._constant(value)
            case ast.Name(register):
                return _step("load", _REGISTERS.index(register))
            case ast.Attribute(ast.Name(register), field):
                return _step("load", _REGISTERS.index(register), field)
            case ast.Call(ast.Name("has"), [ast.Attribute(ast.Name(register), field)]):
                return _step("has", _REGISTERS.index(register), field)
            case ast.Call(ast.Name("take"), [ast.Name() | ast.Attribute() as taken]):
                return self._expression(taken)
            case ast.Call(ast.Name("ref"), [ast.Name(register)]):
                return _step("refer", _REGISTERS.index(register))
            case ast.UnaryOp(ast.USub(), operand):
                return self._binary(ast.Sub(), ast.Constant(0), operand)
            case ast.UnaryOp(ast.Not(), operand):
                return self._binary(ast.Eq(), operand, ast.Constant(0))
            case ast.BinOp(left, operator, right):
                return self._binary(operator, left, right)
            case ast.BoolOp(connective, [left, *rest]):
                return self._binary(
                    connective, left, ast.BoolOp(connective, rest) if rest[1:] else rest[0]
                )
            case ast.Compare(left, [test, *tests], [right, *others]):
                code = self._binary(test, left, right)
                if tests:
                    code += self._expression(ast.Compare(right, tests, others)) + _step("and")
                return code
        raise ValueError(f"{ast.unparse(node)} is not supported")

    def tensors(self) -> Tensors:
        return pack("grammar", units=strings(self._units)) | pack(
            "actions",
            code=[step for code in self._programs for step in code],
            offsets=offsets(map(len, self._programs)),
            constants=list(self._constants),
        )
