# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "šimtas -> vienas šimtas"
  - "tūkstantis -> vienas tūkstantis"
