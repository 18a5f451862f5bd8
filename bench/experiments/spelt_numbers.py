"""How many of 1,000 random numbers up to a million are read, in each language that CLDR spells."""

from bench.experiments.runs import print_table
from tests.spelt_numbers import (
    IN_NUM2WORDS,
    SPELT,
    by_cldr,
    by_num2words,
    random_numbers,
    share_read,
)

NUMBERS = random_numbers(1000)


def main():
    for name, codes, spell in (("CLDR", SPELT, by_cldr), ("num2words", IN_NUM2WORDS, by_num2words)):
        shares = {code: 100 * share_read(code, spell(code, NUMBERS)) for code in codes}
        good = [code for code, share in shares.items() if share >= 99]
        print(f"\nAs {name} spells them, {len(good)} of {len(codes)} have 99%:", *good)
        short = ([code, f"{share:.1f}"] for code, share in shares.items() if code not in good)
        print_table(["Language", "Read"], short)


if __name__ == "__main__":
    main()
