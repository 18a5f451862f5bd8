# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "cent -> cents"
