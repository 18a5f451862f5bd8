# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "sju -> syv"
  - "tjue -> tyve"
  - "tretti -> tredve"
  - "én -> en"
respellings: ["æ ø å -> ae oe aa"]
compounds: [s, e]
