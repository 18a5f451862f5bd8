"""A frame as the reply of Rasa's /model/parse."""

from datetime import datetime
from typing import Any

from pyslu.engine import Engine
from pyslu.frame import Concept, Slot, value_to_dict

_FALLBACK = "nlu_fallback"
# Rasa projects know these concepts by Duckling's names.
_DUCKLING = dict.fromkeys(("date", "datetime", "interval"), "time") | {"money": "amount-of-money"}


def _entity(found: Slot | Concept, name: str, confidence: float, now: datetime) -> dict[str, Any]:
    """As Duckling gives them, times are full timestamps and an interval has a from and a to."""
    about = value_to_dict(found.value)
    value = about.get("value")
    if about["kind"] == "interval":
        value = {"from": about["start"], "to": about["end"]}
    elif about["kind"] == "date":
        value = datetime.fromisoformat(str(value)).astimezone().isoformat()
    elif about["kind"] == "time":
        moment = datetime.fromisoformat(f"{now.date()}T{value}")
        days = moment.toordinal() + (moment < now)
        value = datetime.combine(datetime.fromordinal(days), moment.time()).astimezone().isoformat()
    return {
        "entity": name,
        "start": found.start,
        "end": found.end,
        "text": found.text,
        "value": value,
        "confidence": confidence,
        "confidence_entity": confidence,
        "additional_info": about,
        "extractor": "pyslu",
    }


def rasa_reply(engine: Engine, text: str, info: dict[str, Any]) -> dict[str, Any]:
    frame, now = engine.parse(text), datetime.now().replace(microsecond=0)
    entities: list[dict[str, Any]] = []
    for slot in (*frame.slots, *frame.excluded):
        name, role = info["roles"].get(slot.name, (slot.name, None))
        labels = {"role": "excluded" if slot in frame.excluded else role, "group": slot.group}
        entities.append(
            _entity(slot, name, slot.confidence, now) | {k: v for k, v in labels.items() if v}
        )
    # Built-ins that no slot claimed: the longest first, so "$20" is money and not also a number.
    for concept in sorted(engine.concepts(text), key=lambda concept: concept.start - concept.end):
        is_free = all(e["end"] <= concept.start or concept.end <= e["start"] for e in entities)
        if is_free and concept.name in info["builtins"]:
            entities.append(_entity(concept, _DUCKLING.get(concept.name, concept.name), 1.0, now))
    ranking = [{"name": name, "confidence": confidence} for name, confidence in frame.ranking]
    if frame.intent is None:
        ranking.insert(
            0, {"name": _FALLBACK, "confidence": max(frame.confidence, engine.threshold)}
        )
    reply = {
        "text": text,
        "intent": ranking[0],
        "intent_ranking": ranking[:10],
        "entities": sorted(entities, key=lambda entity: entity["start"]),
    }
    if "/" in (frame.intent or ""):
        # Rasa reports the retrieval intent "faq/hours" as "faq", with the response chosen apart.
        base, response = (
            str(frame.intent).split("/")[0],
            {"intent_response_key": frame.intent, "confidence": frame.confidence},
        )
        reply["intent"] = {"name": base, "confidence": frame.confidence}
        reply["response_selector"] = {
            "all_retrieval_intents": [base],
            "default": {"response": response},
            base: {"response": response},
        }
    return reply
