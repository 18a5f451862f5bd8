# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "адзiн -> адзін"
  - "шэсцьдзесят -> шэсцьдзясят"
