"""How well the built-in values do on the public rows that are set aside."""

import pyslu
from bench.experiments.runs import print_table
from tests.value_rows import shares_right, value_rows


def row(code):
    engine = pyslu.train([{"text": "x", "intent": "a"}], "successive", language=code)
    rows = value_rows(code, set_aside=True)
    return [code, len(rows), *(f"{100 * share:.1f}" for share in shares_right(engine, rows))]


def main():
    header = ["Language", "Rows", "Numbers and ordinals", "Times, dates and durations"]
    print_table(header, map(row, ("en", "zh")))


if __name__ == "__main__":
    main()
