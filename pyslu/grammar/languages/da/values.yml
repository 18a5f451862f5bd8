# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "tres -> treds"
  - "hundrede -> (hundred|et hundrede)"
  - "tusind -> (tusinde|et tusind[e])"
  - "tusinde -> et tusinde"
respellings: ["æ ø å -> ae oe aa"]
compounds: [s, e]
