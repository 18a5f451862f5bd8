# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "sjó -> sjö"
  - "og -> [og]"
  - "hundrað -> hundruð"
