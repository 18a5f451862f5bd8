# Read after month_first.yml, for a region where 27/5/12 is May the twelfth, 2027.
rules:
  numeric_date:
    - "({numeric_day} /|{dashed_day} (-|.)) {any_year} -> if c.digits==4"
    - "{digits} (-|/|.) {digits} (-|/|.) {digits} -> year=2000+a, month=b, day=c if a.digits==2 and 1<=b<=12 and 1<=c<=31 and c.digits<=2"
