# For a region where 5/12 is the fifth of December. The month comes first only where it must.
rules:
  numeric_day:
    - "{digits} / {digits} -> day=a, month=b if 1<=a<=31 and 1<=b<=12"
    - "{digits} / {digits} -> month=a, day=b if 1<=a<=12 and 12<b<=31"
  dashed_day:
    - "{digits} (-|.) {digits} -> day=a, month=b if 1<=a<=31 and 1<=b<=12"
  numeric_date:
    - "({numeric_day} /|{dashed_day} (-|.)) {any_year}"
