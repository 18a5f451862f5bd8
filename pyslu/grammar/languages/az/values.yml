# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "atmış -> altmış"
  - "səqsən -> səksən"
