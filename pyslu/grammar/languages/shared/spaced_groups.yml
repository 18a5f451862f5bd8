# For a region that writes 12 500 or 12'500.
rules:
  numeral:
    - "{spaced_amount}"
