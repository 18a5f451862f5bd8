"""A home's own names, which Home Assistant's sentences leave open."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pyslu import _core
from pyslu.data.source import (
    as_list,
    as_mapping,
    as_text,
    as_written,
    check_keys,
    is_null,
    read_json_as_yaml,
    read_yaml,
    where,
)
from pyslu.engine import Engine
from pyslu.errors import DataError, InputError

_CONTEXT_KEYS = ("domain", "device_class", "area")


class Named(NamedTuple):
    """An entity, an area or a floor."""

    name: str
    aliases: tuple[str, ...] = ()
    context: Mapping[str, str | None] = {}  # of an entity


class Place(NamedTuple):
    """The area that a satellite is in."""

    name: str
    id: str | None = None  # Home Assistant's


@dataclass(frozen=True)
class Home:
    entities: list[Named] = field(default_factory=list)
    areas: list[Named] = field(default_factory=list)
    floors: list[Named] = field(default_factory=list)
    satellites: Mapping[str, Place] = field(default_factory=dict)  # by entity or device id

    def furnish(self, engine: Engine) -> Engine:
        """The engine with these names too. One that no one can say, such as "★", is left out."""

        def can_be_said(text: str) -> bool:
            try:
                return 0 < len(engine.tokens(text)) <= _core.MAX_VALUE_TOKENS
            except InputError:
                return False

        def values(things: list[Named]) -> list[dict[str, Any]]:
            return [
                {"value": name, "synonyms": list(filter(can_be_said, aliases)), "context": context}
                for name, aliases, context in things
                if can_be_said(name)
            ]

        lists = {"name": self.entities, "area": self.areas, "floor": self.floors}
        known = engine.info["concepts"]
        return engine.with_values({key: values(lists[key]) for key in lists if key in known})


def read_home(path: Path) -> Home:
    """From YAML or JSON. An area that an entity or a satellite is in need not be listed."""
    documents = [read_json_as_yaml(path)] if path.suffix.lower() == ".json" else read_yaml(path)
    if len(documents) != 1:
        raise DataError(f"{path}:1: this must hold one document, with entities, areas and floors")
    fields = as_mapping(documents[0], "a home")
    check_keys(fields, ("entities", "areas", "floors", "satellites"), "a home")
    entities = [_entity(item) for item in as_list(fields.get("entities"), '"entities"')]
    areas = [_named(item) for item in as_list(fields.get("areas"), '"areas"')]
    floors = [_named(item) for item in as_list(fields.get("floors"), '"floors"')]

    spelt = {text.casefold(): area.name for area in areas for text in (*area.aliases, area.name)}

    def area_called(text: str) -> str:
        if text.casefold() not in spelt:
            areas.append(Named(text))
        return spelt.setdefault(text.casefold(), text)

    for number, entity in enumerate(entities):
        if area := entity.context.get("area"):
            entities[number] = entity._replace(
                context={**entity.context, "area": area_called(area)}
            )
    satellites = {
        str(key): Place(area_called(as_text(area, "an area")))
        for key, area in as_mapping(fields.get("satellites"), '"satellites"').items()
    }
    return Home(entities, areas, floors, satellites)


def _named(item: Any, other_keys: tuple[str, ...] = ()) -> Named:
    if not isinstance(item, dict):
        return Named(as_text(item, "a name"))
    check_keys(item, ("name", "aliases", *other_keys), "this")
    aliases = tuple(alias.text for alias in as_written(item.get("aliases"), "an alias"))
    context = {key: as_text(item[key], key) for key in other_keys if not is_null(item.get(key))}
    if is_null(item.get("name")) or not item["name"]:
        raise DataError(f'{where(item)}: this needs a "name"')
    return Named(as_text(item["name"], '"name"'), aliases, context)


def _entity(item: Any) -> Named:
    entity = _named(item, _CONTEXT_KEYS)
    if "domain" not in entity.context:
        raise DataError(f'{where(item)}: "{entity.name}" needs a "domain", such as light')
    kinds = {key: text.lower() for key, text in entity.context.items() if text and key != "area"}
    return entity._replace(context={**entity.context, **kinds})
