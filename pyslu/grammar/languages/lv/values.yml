# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "simt -> (simts|simtu|simti|i simti)"
  - "tūkstoš -> (tūkstotis|tūkstoši)"
