"""Test sets as people would say them."""

from dataclasses import replace
from random import Random

FILLERS = {"en": ["uh", "um", "er", "you know", "like"], "zh": ["嗯", "呃", "啊", "那个"]}


def insert(example, at, words):
    """A slot stretches over words that land inside it."""
    slots = tuple(
        slot._replace(
            start=slot.start + len(words) * (slot.start >= at),
            end=slot.end + len(words) * (slot.end > at),
        )
        for slot in example.slots
    )
    return replace(example, text=example.text[:at] + words + example.text[at:], slots=slots)


def disfluent(examples, engine, seed=0):
    """One filler and one repeated word, both outside the slots."""
    random, result = Random(seed), []
    for example in examples:
        for repeat in (True, False):
            words = engine.tokens(example.text)
            free = [
                w
                for w in words
                if not any(s.start < w[1 + repeat] and w[1] < s.end for s in example.slots)
            ]
            if free:
                _, start, end = random.choice(free)
                said = example.text[start:end] if repeat else random.choice(FILLERS["en"])
                example = insert(example, start, said + " ")
        result.append(example)
    return result


def with_fillers(examples, engine, seed=0):
    """Two fillers anywhere, inside slots too. Every row stays, and is scored as it was before."""
    random, language, result = Random(seed), engine.info["language"], []
    for example in examples:
        for _ in range(2):
            _, start, _ = random.choice(engine.tokens(example.text) or [("", 0, 0)])
            example = insert(
                example, start, random.choice(FILLERS[language]) + " " * (language == "en")
            )
        result.append(example)
    return result
