# A language that CLDR lacks: values written in digits, and a 24-hour clock.
complete: false
samples:
  number: ["3", "12", "250", "2.5", "40"]
  time: ["8:30", "17:45", "12:00"]
  date: ["2027-03-09", "2028-11-21"]
  datetime: ["2027-03-09 8:30", "17:45"]
  money: ["20 €", "$5"]
  percentage: ["40%", "5%"]
  temperature: ["21°", "70 °F"]
rules:
  unsigned:
    - "{numeral}"
  time:
    - "{written_clock} -> pm=a.hour>=12"
  datetime:
    - "{date} {time}"
    - "{time} {date}"
cues:
  amount: [k]
  calendar: ["(pm|p.m|a.m)"]
