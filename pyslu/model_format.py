"""The model format, as the core defines it in csrc/model/format_table.h.

Nothing about the format is decided here. `pyslu.tensors.pack` makes tensors by it.
"""

import re
from collections import namedtuple
from collections.abc import Callable
from typing import Any, NamedTuple

from pyslu import _core

_TABLE = _core.describe_format()


def _entries(kind: str) -> list[Any]:
    return [entry[1:] for entry in _TABLE if entry[0] == kind]


def _snake_case(constant: str) -> str:
    """From kPartStart to part_start."""
    return "_".join(re.findall("[A-Z][a-z]*", constant)).lower()


class Codes:
    """An enumeration of the core. Its kPartStart is `.PART_START`, or `.number("part_start")`."""

    def __init__(self, name: str) -> None:
        self._numbers: dict[str, int] = {}
        for position, enumerator in enumerate(dict(_entries("enum"))[name].split(",")):
            constant, _, value = enumerator.partition("=")
            self._numbers[_snake_case(constant)] = int(value) if value else position
        self.names = tuple(self._numbers)
        vars(self).update({name.upper(): number for name, number in self._numbers.items()})

    def __getattr__(self, name: str) -> int:
        raise AttributeError(f"the format has no {name}")

    def number(self, name: str) -> int:
        """Raises ValueError for an unknown name."""
        if name not in self._numbers:
            raise ValueError(f'"{name}" is none of {", ".join(self.names)}')
        return self._numbers[name]


class Layout(NamedTuple):
    """How a record is stored."""

    fields: dict[str, tuple[int, ...]]  # each one's shape, in order
    size: int  # in bytes


class Member(NamedTuple):
    """A tensor of a section."""

    type: str  # a record's name, if it holds records
    dtype: str  # as safetensors writes it


_CONSTANTS: dict[str, int] = dict(_entries("constant"))


def _layout(declarations: str, size: int) -> Layout:
    declared = re.findall(r"(\w+)(?:\[(\w+)\])?[,;]", declarations)
    return Layout({name: (_CONSTANTS[count],) if count else () for name, count in declared}, size)


LAYOUTS = {name: _layout(fields, size) for name, fields, size in _entries("record")}
TENSORS = {(section, name): Member(*about) for section, name, *about in _entries("tensor")}
GROUPS: dict[tuple[str, str], str] = {
    (section, name): parts for section, name, parts in _entries("group")
}


def _record(name: str) -> Callable[..., Any]:
    """A named tuple with the record's fields."""
    return namedtuple(name, LAYOUTS[name].fields)


BANK_NEIGHBOURS = _CONSTANTS["kBankNeighbours"]
CERTAIN_RULE = _CONSTANTS["kCertainRule"]
FIELD_SEPARATOR = _CONSTANTS["kFieldSeparator"]
FIRST_HAN = _CONSTANTS["kFirstHan"]
NUMERAL_COMMA = _CONSTANTS["kNumeralComma"]
FIRST_PART_MARK = _CONSTANTS["kFirstPartMark"]
LAST_NAMESAKE = _CONSTANTS["kLastNamesake"]
MAX_HAN_WORD = _CONSTANTS["kMaxHanWord"]
MAX_INTENTS = _CONSTANTS["kMaxIntents"]
MAX_PIECE_LENGTH = _CONSTANTS["kMaxPieceLength"]
MAX_PRIORITY = _CONSTANTS["kMaxPriority"]
MAX_SENTENCE_PIECES = _CONSTANTS["kMaxSentencePieces"]
MAX_SLOT_CONCEPTS = _CONSTANTS["kMaxSlotConcepts"]
MAX_SLOTS = _CONSTANTS["kMaxSlots"]
MAX_USER_KEYS = _CONSTANTS["kMaxUserKeys"]
NO_AREA = _CONSTANTS["kNoArea"]
REGISTERS = _CONSTANTS["kRegisters"]
RULE_SLOT_BITS = _CONSTANTS["kRuleSlotBits"]
STEPS_PER_DEGREE = _CONSTANTS["kStepsPerDegree"]

AcceptCue = Codes("AcceptCue")
BindingFlag = Codes("BindingFlag")
CharClass = Codes("CharClass")
CueRole = Codes("CueRole")
NumeralKind = Codes("NumeralKind")
PartFlag = Codes("PartFlag")
Field = Codes("Field")
Leaning = Codes("Leaning")
LearnerKind = Codes("LearnerKind")
Operation = Codes("Operation")
PieceChar = Codes("PieceChar")
PieceModel = Codes("PieceModel")
ProvisionKind = Codes("ProvisionKind")
RangeFlag = Codes("RangeFlag")
Root = Codes("Root")
SkipKind = Codes("SkipKind")
SkipLeaf = Codes("SkipLeaf")
SpecialPiece = Codes("SpecialPiece")
SpellingFlag = Codes("SpellingFlag")
StepCode = Codes("StepCode")
TopicLabels = Codes("TopicLabels")
UserInput = Codes("UserInput")
UserKind = Codes("UserKind")
ValueKind = Codes("ValueKind")
WordFlag = Codes("WordFlag")

Accept = _record("Accept")
Arc = _record("Arc")
Blank = _record("Blank")
Branches = _record("Branches")
CascadeWeights = _record("CascadeWeights")
CharProperties = _record("CharProperties")
Concept = _record("Concept")
CueNode = _record("CueNode")
EncoderShape = _record("EncoderShape")
Form = _record("Form")
Gate = _record("Gate")
HanReading = _record("HanReading")
InputScales = _record("InputScales")
Instruction = _record("Instruction")
Landmarks = _record("Landmarks")
Primitives = _record("Primitives")
NumeralPart = _record("NumeralPart")
Limits = _record("Limits")
NetworkShape = _record("NetworkShape")
NumberRange = _record("NumberRange")
PackedBinding = _record("PackedBinding")
PieceSettings = _record("PieceSettings")
Place = _record("Place")
Provision = _record("Provision")
Refusal = _record("Refusal")
Requirement = _record("Requirement")
ScoreMix = _record("ScoreMix")
Signals = _record("Signals")
SpanBias = _record("SpanBias")
SpanWeights = _record("SpanWeights")
TemplateRow = _record("TemplateRow")
TopicScales = _record("TopicScales")
TopicSettings = _record("TopicSettings")
TopicWeight = _record("TopicWeight")
UserKey = _record("UserKey")
WeightPlace = _record("WeightPlace")
