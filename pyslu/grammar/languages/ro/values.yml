# Usual spellings that CLDR's rules for numbers lack.
numerals:
  - "patru -> pai"
  - "şase -> (șase|șai|şai)"
  - "şapte -> șapte"
  - "şi -> și"
  - "mii -> de mii"
  - "milioane -> de milioane"
