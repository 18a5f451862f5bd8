# Rules that many languages share. CLDR and a language's own files fill in the words, and a rule that
# needs a word which the language lacks is left out.
complete: false
samples:
  number: ["3", "12", "250", "40"]
  time: ["8:30", "17:45", "12:00"]
  money: ["20 €", "$5"]
  percentage: ["40%", "5%"]
  temperature: ["21°", "70 °F"]
words:
  and: []
  or: []
  of: []  # the 3rd OF May; a quarter OF an hour
  the: []  # before a date
  # Numbers and quantities
  minus: []
  point: []  # two POINT five
  half: []
  quarter: []
  dozen: []
  rank_prefix: []  # what makes digits an ordinal
  rank_suffix: []
  percent: []
  degree: []
  celsius: []
  fahrenheit: []
  kelvin: []
  below_zero: []
  cent: []
  # Lengths of time
  second: []
  minute: []
  hour: []
  day: []
  week: []
  month: []
  year: []
  few: []  # A FEW minutes
  whole: []  # ALL day
  for: []  # FOR two hours
  about: []
  in: []  # IN two hours
  later: []  # two hours LATER
  ago: []  # before the length of time
  ago_after: []  # after it
  # Times of day
  at: []
  hour_article: []  # Spanish LAS ocho
  oclock: []
  sharp: []
  noon: []
  midnight: []
  am: []
  pm: []
  past: []  # ten PAST six
  short_of: []  # ten TO six
  plus: []  # Spanish seis Y diez
  less: []  # Spanish seis MENOS diez
  half_to: []  # German HALB acht, which is 7:30
  in_part: []  # IN THE morning
  now: []
  # Dates
  "on": []
  day_mark: []  # after the number of a day
  year_mark: []  # after that of a year
  this: []
  next: []
  last: []
  next_after: []  # Spanish el lunes QUE VIENE
  last_after: []
  weekend: []
  year_quarter: []
  end_of: []
  # Ranges
  from: []
  to: []
  between: []
  before: []
  after: []
  since: []
  starting: []  # as `after`, but with that day itself
  until: []
  thanks: []
rules:
  # Numbers
  small:
    - "{spelt} -> if a<100"
    - "{digits} -> if a.digits<=2"
  decimals:  # after the point
    - "{digits}"
    - "{spelt} -> digits=1+(a>=10)+(a>=100) if a<1000"
    - "{spelt} {decimals} -> n=a*10**b.digits+b, digits=b.digits+1 if a<10 and b.digits<12"
  fraction:
    - "[{spelt}] <half> -> n=0.5 if a==has(a.n)"
    - "[{small}] <quarter> -> n=(a+(a==0))/4, digits=0 if a<4"
  group:  # what a scale word multiplies
    - "({spelt}|{numeral})"
    - "({spelt}|{digits}) <point> {decimals} -> n=a+b+c/10**c.digits, digits=0"
    - "({spelt}|{digits}) <and> {fraction} -> n=a+b+c, digits=0 if a+b<1000"
  scale: []
  unsigned:
    - "{group}"
    - "{group} {scale} [[<and>] {unsigned}] -> n=a*b+c, digits=0 if c<b and a<b*10 and (c>=1 or not has(c.n))"
    - "{group} {scale} <and> {fraction} -> n=(a+c)*b, digits=0"
    - "{spelt} <and> {fraction} -> n=a+b*10**(6+3*(a%1e9==0)+3*(a%1e12==0)) if a>0 and a%1e6==0"
    - "{fraction} [<of>] {scale} -> n=a*b"
    - "{numeral} k -> n=a*1e3, digits=0 if a<1000"
    - "{spelt} <and> {spelt} -> n=a+b if a>=100 and a%100==0 and 0<b<100"
    - "({group}|{fraction}) <dozen> -> n=12*(a+b), digits=0"
  number:
    - "{spelt_real}"
    - "<minus> {unsigned} -> n=-a"
  loose_number:
    - "{fraction}"
    - "<dozen> -> n=12"
  written_rank:
    - "{joined_digits} <rank_suffix>"
    - "<rank_prefix> {digits}"
  ordinal:
    - "({spelt_rank}|{written_rank})"

  # Quantities
  percentage:
    - "{number} <percent> -> unit='percent'"
  loose_percentage:
    - "{number} -> unit='percent'"
  temperature:
    - "{number} [<degree>|°] <celsius> -> unit='celsius'"
    - "{number} [<degree>|°] <fahrenheit> -> unit='fahrenheit'"
    - "{number} [<degree>] <kelvin> -> unit='kelvin'"
    - "{digits} k -> unit='kelvin' if a>=1000"
    - "{number} <degree> -> unit='degree'"
    - "{number} <degree> <and> {fraction} -> n=a+b, unit='degree' if a>0 and a%1==0"
    - "{temperature} <below_zero> -> n=-a if a>0"
    - "{unsigned} <below_zero> -> n=-a, unit='degree'"
  loose_temperature:
    - "{number} -> unit='degree'"
  currency: []
  currency_code: []
  money:
    - "({number}|{spaced_amount}) ({currency}|{currency_code}) -> n=a+b"
    - "{currency_code} ({number}|{spaced_amount}) -> n=b+c"
    - "{number} <of> {currency} -> if a>=1e6"
    - "{number} {currency} [<and>] {small} <cent> -> n=a+c/100 if a%1==0 and a>=0"
    - "{number} ({currency}|{currency_sign}) [<and>] {small} -> n=a+d/100 if a%1==0 and a>=0 and d>=10"
    - "{number} {currency} <and> {fraction} -> n=a+c if a%1==0 and a>=0"
    - "{number} <cent> -> n=a/100, unit='local'"

  # Durations
  unit:
    - "<second> -> seconds=1"
    - "<minute> -> seconds=60"
    - "<hour> -> seconds=3600"
    - "<day> -> days=1"
    - "<week> -> days=7"
    - "<month> -> months=1"
    - "<year> -> years=1"
  count:
    - "<few> -> n=3"
    - "{fraction} [<of>]"
  length:
    - "({unsigned}|{count}) {unit} [<and> {fraction}] -> years=(a+b+d)*c.years, months=(a+b+d)*c.months, days=(a+b+d)*c.days, seconds=(a+b+d)*c.seconds"
    - "{unit} <and> {fraction} -> years=(1+b)*a.years, months=(1+b)*a.months, days=(1+b)*a.days, seconds=(1+b)*a.seconds"
    - "{numeral} h -> seconds=a*3600"
  duration:
    - "{length}"
    - "{length} [<and>] {duration} -> if a.years*365+a.months*30+a.days+a.seconds/86400>b.years*365+b.months*30+b.days+b.seconds/86400"
    - "<whole> {unit}"
    - "{small} (<hour>|h) [<and>] {minutes} -> seconds=a*3600+b*60"
    - "{small} <minute> [<and>] {minutes} -> seconds=a*60+b"
  loose_duration:
    - "{unit}"
    - "{numeral} s -> seconds=a"
    - "{numeral} m -> seconds=a*60"
  backward:
    - "{duration} -> years=-a.years, months=-a.months, days=-a.days, seconds=-a.seconds"
  from_now:
    - "<in> [<about>] {duration} -> today=1"
    - "{duration} <later> -> today=1"
    - "(<ago> [<about>] {backward}|{backward} <ago_after>) -> today=1"

  # Times of day
  hour:
    - "{small} -> hour=a if a<=24"
  minutes:
    - "{small} -> if a<60 and (a>=10 or a.digits==2)"
    - "{spelt} {spelt} -> n=b if a==0 and b<10"
  offset:  # from the full hour
    - "{fraction} -> n=a*60"
    - "{small} <minute> -> if 0<a<60"
    - "{small} -> if 1<a<60"  # "one" may be an article
  landmark:
    - "<noon> -> hour=12, pm=1"
    - "<midnight> -> hour=24"
  half_hour:
    - "<half_to> {hour} [<oclock>] -> minute=-30"
  full_hour:
    - "([<hour_article>] {hour} [<oclock>]|{landmark})"
  dotted_time:
    - "{digits} . {digits} -> hour=a, minute=b if a<=24 and b.digits==2 and b<60"
  written_time:
    - "{written_clock} [<oclock>]"
    - "{dotted_time} <oclock>"
    - "{digits} <oclock> {digits} -> hour=a, minute=b if a<=24 and b.digits==2 and b<60"
  clock:  # unmistakable, but without a part of the day
    - "{written_time}"
    - "{hour} <oclock> [{small} <minute> [[<and>] {small} <second>]] -> minute=b, second=c if b<60 and c<60"
    - "{hour} <oclock> ({small}|{minutes}) -> minute=b+c if 1<b<60 or c"
    - "({hour} <oclock>|{landmark}) <plus> {offset} -> minute=c"
    - "({hour} <oclock>|{landmark}) <less> {offset} -> minute=-c"
    - "{landmark} {minutes} -> minute=b"
    - "{half_hour}"
    - "{offset} <past> ({full_hour}|{half_hour}) -> minute=c.minute+a"
    - "{offset} <short_of> ({full_hour}|{half_hour}) -> minute=c.minute-a"
    - "{hour} <less> {fraction} -> minute=-60*b"
    - "({hour}|{clock}) <sharp>"
  loose_time:
    - "({clock}|{hour})"
    - "{hour} {minutes} -> minute=b"
    - "{hour} <plus> {offset} -> minute=b"
    - "{hour} <less> {offset} -> minute=-b"
    - "{dotted_time}"
    - "{digits} -> hour=(a-a%100)/100, minute=a%100 if 3<=a.digits<=4 and a<=2400 and a%100<60"
    - "<hour_article> {loose_time}"
  meridiem:
    - "<am> -> pm=0"
    - "<pm> -> pm=1"
  part: []
  marked_time:  # with one reading. "Twelve in the morning" is noon to some, and midnight to others.
    - "[{hour} [<oclock>]] {landmark} -> hour=take(b.hour), n=take(a.n) if not has(a.n) or a==12"
    - "({loose_time} {meridiem}|{meridiem} {loose_time}) -> if a.hour+d.hour<=12 or b.pm+c.pm"
    - "({loose_time}|{marked_time}) [<in_part>] {part} -> if not (has(a.hour) and a.hour==12 and c.part_end==12) and (c.part_end>6 or (a.hour+b.hour)%12<=6)"
    - "{part} ((<at>|<about>) {loose_time}|{clock}) -> if not (b.hour+c.hour==12 and a.part_end==12) and (a.part_end>6 or (b.hour+c.hour)%12<=6)"
  time:
    - "({marked_time}|{clock})"
    - "<at>|<hour_article> > {loose_time}"

  # Dates
  month: []
  short_month: []
  weekday: []
  short_weekday: []
  holiday: []
  near_day:  # today, tomorrow and the like
    - "<next> <day> -> today=1, days=1"
    - "[<the>] <day> <next_after> -> today=1, days=1"
    - "[<the>] <day> <last_after> -> today=1, days=-1"
  day:
    - "({small} [<day_mark>]|{ordinal}) -> day=a+b if 1<=a+b<=31"
  nth_day:
    - "({small} <day_mark>|{ordinal}) -> day=a+b if 1<=a+b<=31"
  year:
    - "({digits}|{spelt}) [<year_mark>] -> year=a+b if a.digits==4 and 1000<=a<3000 or 1500<=b<2200"
  any_year:
    - "{year}"
    - "{digits} -> year=a+2000-100*(a>=50) if a.digits==2"
  shift:
    - "<this> -> n=0"
    - "<next> -> n=1"
    - "<last> -> n=-1"
  shift_after:
    - "<next_after> -> n=1"
    - "<last_after> -> n=-1"
  which_week:
    - "({shift} <week>|[<the>] <week> {shift_after}) -> week_shift=a+b"
  which_month:
    - "({shift} <month>|[<the>] <month> {shift_after}) -> month_shift=a+b"
  which_year:
    - "({shift} <year>|[<the>] <year> {shift_after}) -> year_shift=a+b"
  in_year:
    - "[<of>|<in>] [<year>] ({year}|{which_year})"
  named_month:
    - "({month}|{short_month})"
  yearly:
    - "{day} [<of>|~] {month}"
    - "{day} [<of>|~] {short_month} -> if a.digits or a.day>1"  # "one" may be an article
    - "{month} [~] {day}"
    - "{short_month} [~] {day} -> if b.digits"
    - "({numeric_day}|{holiday})"
    - "{ordinal} {weekday} (<of>|<in>) {month} -> nth=a if a<=5"
    - "<end_of> {month} -> day=-1"
    - "<last> {weekday} (<of>|<in>) {month} -> nth=-1"
  calendar_day:
    - "{yearly} [{in_year}]"
    - "{yearly} (,|-|/|~) {year}"
    - "({year}|{which_year}) [<of>|~|/] {yearly}"
    - "{day} [<of>|~] {named_month} [<of>|~] {digits} -> year=c+2000-100*(c>=50) if a.digits and c.digits==2 and c>24"
    - "{named_month} [~] {year} (-|/) {day}"
    - "{day} (-|/) {year} [~] {named_month}"
    - "{digits} -> year=(a-a%1e4)/1e4, month=(a%1e4-a%100)/100, day=a%100 if a.digits==8 and 19e6<a<21e6 and 100<a%1e4<1232 and 1<=a%100<=31"
    - "{numeric_date}"
    - "({day} [<of>] {which_month}|{which_month} [<of>|<the>|<on>] {nth_day})"
    - "<end_of> {which_month} -> day=-1"
    - "<last> {weekday} <of> {which_month} -> nth=-1"
    - "<end_of> <month> -> month_shift=0, day=-1"
    - "{ordinal} {weekday} [<of>] {which_month} -> nth=a if a<=5"
    - "{shift} {yearly} -> year_shift=0 if a==0"
    - "({shift} {yearly}|{yearly} {shift_after}) -> direction=a+d if a+d"
  week_day:
    - "[<this>] {weekday}"
    - "({shift} {weekday}|{weekday} {shift_after}) -> week_shift=a+d if a+d"
    - "({which_week} [<on>|<the>|<of>|~] {weekday}|{weekday} [<of>] {which_week})"
  bare_day:
    - "[{weekday}] [<the>] [<day>] {day}"
  date:
    - "{near_day}"
    - "[<the>] ({calendar_day}|{week_day})"
    - "[<the>] ({week_day}|{short_weekday}) [<the>] ({calendar_day}|{dashed_day})"
    - "{calendar_day} {weekday}"
    - "[<the>] {weekday} (<the> [<day>] {day}|{nth_day})"
    - "[<the>] {weekday} {digits} -> day=b if 12<b<=31"
    - "<on> > [<the>] ({nth_day}|{dashed_day})"
    - "{from_now} -> if a.seconds==0"
    - "{weekday} {from_now} -> if b.seconds==0"
    - "{near_day} {from_now} -> if b.seconds==0"
    - "{from_now} (<on>|<of>) {weekday} -> if a.seconds==0"
    - "[<the>] {short_weekday} [<the>] {nth_day}"
    - "[<in>] {duration} (<after>|<since>|<starting>) {date} -> if a.seconds==0"
    - "{backward} <before> {date} -> if a.seconds==0"
    - "[<the>] <day> <after> {date} -> days=a.days+1"
    - "[<the>] <day> <before> {date} -> days=a.days-1"
  loose_date:
    - "({bare_day}|{dashed_day}|{short_weekday})"
  dated_part:
    - "<this> {part} -> today=1"
    - "{date} [<in_part>] {part}"
    - "{part} <of> {date}"
  datetime:
    - "<now> -> today=1"
    - "{from_now} -> if a.seconds"
    - "{date} [<at>|<about> [<at>]|<of>|~] {time}"
    - "{date} <about> {loose_time}"
    - "[<the>] {short_weekday} <at> {time}"
    - "{bare_day} <at> {time} -> if has(a.weekday) or a.digits"
    - "{dated_part} [<at>|<about>|<of>] ({loose_time}|{marked_time}) -> if not (b.hour==12 and a.part_end==12) and (a.part_end>6 or b.hour%12<=6)"
    - "({time}|{dotted_time}) [<on>|<of>|~] {date}"
    - "{near_day} {dotted_time}"
    - "({loose_time}|{marked_time}) [<on>|<of>] {dated_part}"
    - "<end_of> {date} -> hour=23, minute=59, second=59"
    - "<end_of> <day> -> today=1, hour=23, minute=59, second=59"

  # Intervals
  quarter:
    - "{ordinal} <year_quarter> -> month=3*a-2 if 1<=a<=4"
    - "q {digits} -> month=3*a-2 if 1<=a<=4"
  period:
    - "{which_week} -> grain=1"
    - "[<the>] <weekend> -> week_shift=0, grain=2"
    - "({shift} <weekend>|[<the>] <weekend> {shift_after}) -> week_shift=a+b, grain=2"
    - "{which_month} -> grain=3"
    - "({month} {in_year}|{year} [<of>] {month}) -> grain=3"
    - "({shift} {month}|{month} {shift_after}) -> direction=a+d, grain=3 if a+d"
    - "{which_year} -> grain=4"
    - "{quarter} {in_year} -> grain=6"
    - "{quarter} -> year_shift=0, grain=6"
    - "{dated_part}"
  point:  # an end of a range
    - "({time}|{date}|{datetime}|{period})"
  any_point:
    - "({point}|{loose_time})"
    - "{month} -> grain=3"
  range:
    - "(<from>|<between>) {any_point} (<to>|<and>|~) [<hour_article>] {point} -> start=ref(a), end=ref(b) if has(a.hour)==has(b.hour)"
    - "(<from>|<between>) [<hour_article>] {point} (<to>|<and>|~) {any_point} -> start=ref(a), end=ref(b) if has(a.hour)==has(b.hour)"
    - "(<from>|<between>) {month} (<to>|<and>) {any_point} -> start=ref(a), end=ref(b) if b.grain==3"
    - "{loose_time} (<until>|~) {time} -> start=ref(a), end=ref(b)"
    - "{point} (<until>|~) {point} -> start=ref(a), end=ref(b)"
    - "[<from>|<between>] [<the>] {day} (<to>|<and>) [<the>] {yearly} -> start=ref(a), end=ref(b)"
    - "[<from>|<between>] [<the>] {day} ~ {yearly} -> start=ref(a), end=ref(b) if a.digits"
    - "<after> [<hour_article>] {point} -> start=ref(a), n=1"
    - "<starting> [<hour_article>] {point} -> start=ref(a)"
    - "<before> [<hour_article>] {point} -> end=ref(a), n=1"
    - "<until> [<hour_article>] {point} -> end=ref(a)"
    - "<since> {any_point} -> start=ref(a), past=1 if a.digits!=4 or has(a.day)"
    - "(<from>|<starting>) {any_point} <for> {duration} -> start=ref(a), end=ref(b), grain=7"
  loose_range:
    - "(<from>|<between>) {loose_time} (<to>|<and>|~) {loose_time} -> start=ref(a), end=ref(b)"
  interval:
    - "({period}|{range}|{part})"
    - "{date} ({range}|{loose_range}) -> n=b"
    - "<next> {duration} -> today=1, grain=5"
    - "<last> {backward} -> today=1, grain=5"
    - "<in> > {month} -> grain=3"
  loose_interval:
    - "{loose_range}"
    - "{month} -> grain=3"
    - "{year} -> grain=4"

  # Yes and no
  "yes": []
  "no": []
  yes_no:
    - "{yes} [{yes}] [{yes}] [<thanks>] -> n=1"
    - "{no} [{no}] [{no}] [<thanks>] -> n=0"
cues:
  amount:
    - "({unit}|{scale}|{currency}|{currency_code}|k)"
    - "(<minus>|<point>|<half>|<quarter>|<dozen>|<cent>|<percent>)"
    - "(<degree>|<celsius>|<fahrenheit>|<kelvin>|<below_zero>)"
  calendar:
    - "({weekday}|{month}|{part}|{holiday}|{near_day}|{which_week}|{which_month}|{which_year})"
    - "(<noon>|<midnight>|<am>|<pm>|pm|p.m|a m|<oclock>|<half_to>|<weekend>|<day_mark>|<year_mark>)"
    - "(<next_after>|<last_after>|<later>|<ago_after>|utc|gmt|cet)"
  modifier:
    - "(<before>|<after>|<since>|<starting>|<until>|<next>|<last>|<ago>|<end_of>)"
  range_link:
    - "(<to>|<or>|<and>)"
  date_link:
    - "(<at>|<on>|<of>|<the>|<this>|<from>|<hour_article>|<in_part>|<past>|<short_of>)"
  conjunction:
    - "(<and>|<or>)"
seams:
  assent:
    - "{yes}"
