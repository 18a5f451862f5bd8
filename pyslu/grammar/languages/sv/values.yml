# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "fyrtio -> förtio"
  - "ettusen -> etttusen"
respellings: ["ä ö å -> ae oe aa"]
compounds: [s]
