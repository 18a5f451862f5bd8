# For a region where 5/12 is May the twelfth. The day comes first only where it must.
rules:
  numeric_day:
    - "{digits} / {digits} -> month=a, day=b if 1<=a<=12 and 1<=b<=31"
    - "{digits} / {digits} -> month=b, day=a if 12<a<=31 and 1<=b<=12"
  dashed_day:
    - "{digits} (-|.) {digits} -> month=a, day=b if 1<=a<=12 and 1<=b<=31"
    - "{digits} (-|.) {digits} -> month=b, day=a if 12<a<=31 and 1<=b<=12"
  numeric_date:
    - "({numeric_day} /|{dashed_day} (-|.)) {any_year}"
