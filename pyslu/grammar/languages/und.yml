# Any language without a file of its own: values written in digits, and a 24-hour clock.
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
  dotted:
    - "{digits} . {digits} -> n=a*1000+b if a.digits<=3 and a>0 and b.digits==3"
    - "{dotted} . {digits} -> n=a*1000+b if b.digits==3 and a<1e12"
  commas:
    - "{digits} , {digits} -> n=a*1000+b if a.digits<=3 and a>0 and b.digits==3"
    - "{commas} , {digits} -> n=a*1000+b if b.digits==3 and a<1e12"
  numeral:  # "1.500" alone could be either, but a second mark tells groups from decimals
    - "{dotted} , {digits} -> n=a+b/10**b.digits, digits=0"
    - "{commas} . {digits} -> n=a+b/10**b.digits, digits=0"
    - "({dotted}|{commas}) -> digits=0 if a+b>=1e6"
cues:
  amount: [k]
  calendar: ["(pm|p.m|a.m)"]
