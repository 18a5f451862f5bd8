# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "i -> [i]"
  - "četiri -> četri"
  - "и -> [и]"
