# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "tư -> bốn"
  - "lẻ -> linh"
  - "nghìn -> ngàn"
