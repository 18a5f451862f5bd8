"""How well the built-in values do on the public rows that are set aside."""

from bench.experiments.runs import print_table
from tests.value_rows import LANGUAGES, reader_of, share_wrong, shares_right, value_rows


def row(code):
    engine = reader_of(code)
    rows = value_rows(code, set_aside=True)
    shares = [*shares_right(engine, rows), share_wrong(engine, rows)]
    return [code, len(rows), *(f"{100 * share:.1f}" for share in shares)]


def main():
    header = ["Language", "Rows", "Numbers and ordinals", "Times, dates and durations", "Wrong"]
    print_table(header, map(row, LANGUAGES))


if __name__ == "__main__":
    main()
