# What Dutch adds to CLDR and the shared grammar. The samples are model-written.
complete: true
respellings: ["é è ë ï ó ö ü -> e e e i o o u"]
compounds: [s, e, en]
numerals:
  - "honderd -> honderd en"
  - "duizend -> duizend en"
  - "miljoen -> miljoen en"
  - "een -> één"
samples:
  number: [twee, "3", vijf, twaalf, "40", vijfentwintig, "250", honderd, "2,5", zeven, negentig]
  ordinal: [eerste, tweede, derde, 5e, tiende, eenentwintigste]
  time: [7 uur, "18:30", half acht, kwart over zes, tien voor negen, vijf over half drie, middernacht]
  date: [morgen, vandaag, vrijdag, volgende week maandag, 5 juni, twaalf maart, overmorgen, over drie dagen]
  datetime: [morgen om 7 uur, vrijdag om twaalf uur, over tien minuten, vanavond om acht uur, "5 juni om 18:30", morgen, morgen vroeg]
  duration: [tien minuten, een uur, 30 seconden, anderhalf uur, drie dagen, een half uur, een kwartier]
  interval: [dit weekend, volgende week, vanavond, vorige maand, van 14 tot 16 uur]
  money: [€ 20, vijftig euro, 12 dollar, "7,50 euro", drie euro vijftig]
  percentage: [40%, vijftig procent, 5 procent]
  temperature: [21 graden, negentien graden, 18 °C, twintig graden Celsius]
  yes_no: [ja, nee, prima, graag, oké, nee bedankt, nu niet, natuurlijk]
words:
  of: ["van [de|het]"]
  the: [(de|het)]
  half: [(half|halve)]
  quarter: [kwart]
  dozen: [dozijn]
  rank_suffix: [(ste|de)]
  percent: [percent]
  celsius: [(celsius|c)]
  fahrenheit: [(fahrenheit|f)]
  below_zero: [onder nul]
  cent: ["[euro]cent[en]"]
  second: [(secondes|tellen)]
  minute: ["minuutje[s]"]
  hour: ["(uren|uurtje[s])"]
  day: ["(dagje|etmaal|etmalen)"]
  week: [weekje]
  year: [jaren]
  few: [(een paar|paar|enkele|enige|meerdere|een aantal)]
  whole: ["[de|het] (hele|gehele)"]
  for: [(voor|gedurende)]
  about: [(rond|ongeveer|omstreeks|tegen|circa|zo'n)]
  in: [(over|binnen|in)]
  later: [(later|vanaf nu)]
  ago_after: [(geleden|eerder)]
  at: [(om|rond|tegen|omstreeks)]
  oclock: [(uur|u)]
  sharp: [(precies|stipt)]
  noon: [(het middaguur|middaguur)]
  midnight: [middernacht]
  am: [(am|a.m)]
  pm: [(pm|p.m)]
  past: [(over|na)]
  short_of: [voor]
  half_to: [half]
  in_part: [in de]
  now: [(meteen|direct|nu meteen|onmiddellijk|op dit moment)]
  "on": [op]
  this: ["(deze|dit|[deze] (aanstaande|aankomende)|a.s)"]
  next: ["[de|het] (volgend[e]|komend[e])"]
  last: ["[de|het] (vorig[e]|afgelopen|laatste)"]
  next_after: [daarna]
  weekend: [(weekend|weekeinde)]
  year_quarter: [kwartaal]
  end_of: ["[het] eind[e] [van [de|het]]"]
  from: [(van|vanaf)]
  to: ["(tot [en met]|t/m)"]
  between: [tussen]
  before: [(voor|vóór)]
  after: [na]
  starting: ["[gerekend] vanaf"]
  since: [sinds]
  until: ["(tot [en met]|t/m|uiterlijk)"]
  thanks: [(graag|bedankt|dank je|dank u|alsjeblieft|hoor)]
rules:
  group:
    - "(anderhalf|anderhalve) -> n=1.5"
    - "{spelt} (enhalf|enhalve|ënhalf|ënhalve|eneenhalf|eneenhalve|ëneenhalf|ëneenhalve) -> n=a+0.5"
    - "{digits} honderd -> n=a*100, digits=0 if a<100"
  fraction:
    - "{spelt} {spelt_rank} -> n=a/b if b>2 and a>0"
    - "driekwart -> n=0.75"
  number:
    - "{fraction} -> if a!=0.5"
    - "{spelt} {fraction} -> n=a+b if 1<a<100 and b<1 and b!=0.5"
    - "{unsigned} (op|uit|van) de {unsigned} -> n=a/b, digits=0 if 0<a<b"
  scale:
    - "mln -> n=1e6"
    - "mld -> n=1e9"
  unit:
    - "(kwartier|kwartiertje|kwartieren) -> seconds=900"
  length:
    - "[een] (halfuur|halfuurtje) -> seconds=1800"
  currency:
    - "euro's -> unit='EUR'"
  part:
    - "'s (ochtends|morgens) -> part_start=4, part_end=12"
    - "(ochtend|ochtends|vroeg|in de morgen|voormiddag) -> part_start=4, part_end=12"
    - "['s] (middag|middags|namiddag) -> part_start=12, part_end=18"
    - "['s] (avond|avonds) -> part_start=18, part_end=24"
    - "’s nachts -> part_start=18, part_end=30"
    - "(nacht|nachts) -> part_start=18, part_end=30"
    - "tussen de middag -> part_start=12, part_end=14"
  short_month:
    - "(maa|mar) -> month=3"
    - "sept -> month=9"
  near_day:
    - "!de|goede|elke|iedere > morgen -> today=1, days=1"
    - "gister -> today=1, days=-1"
    - "[de] dag erna -> today=1, days=1"
    - "[de] dag (ervoor|daarvoor) -> today=1, days=-1"
  holiday:
    - "nieuwjaar[sdag] -> month=1, day=1"
    - "driekoningen -> month=1, day=6"
    - "valentijn[sdag] -> month=2, day=14"
    - "dag van de arbeid -> month=5, day=1"
    - "dodenherdenking -> month=5, day=4"
    - "bevrijdingsdag -> month=5, day=5"
    - "moederdag -> month=5, weekday=7, nth=2"
    - "prinsjesdag -> month=9, weekday=2, nth=3"
    - "dierendag -> month=10, day=4"
    - "halloween -> month=10, day=31"
    - "allerheiligen -> month=11, day=1"
    - "sint-maarten -> month=11, day=11"
    - "(pakjesavond|sinterklaasavond) -> month=12, day=5"
    - "kerstavond -> month=12, day=24"
    - "(kerst[mis]|[eerste] kerstdag) -> month=12, day=25"
    - "tweede kerstdag -> month=12, day=26"
    - "(oudjaar[sdag|savond]|oudejaars(dag|avond)|oud en nieuw) -> month=12, day=31"
    - "goede vrijdag -> easter=1, days=-2"
    - "(pasen|eerste paasdag|paaszondag) -> easter=1"
    - "(tweede paasdag|paasmaandag) -> easter=1, days=1"
    - "hemelvaart[sdag] -> easter=1, days=39"
    - "(pinksteren|eerste pinksterdag) -> easter=1, days=49"
    - "(tweede pinksterdag|pinkstermaandag) -> easter=1, days=50"
  week_day:
    - "{weekday} (aanstaande|a.s)"
    - "deze afgelopen {weekday} -> direction=-1"
  dated_part:
    - "{week_day} morgen -> part_start=4, part_end=12"
    - "(vanochtend|vanmorgen) -> today=1, part_start=4, part_end=12"
    - "vanmiddag -> today=1, part_start=12, part_end=18"
    - "vanavond -> today=1, part_start=18, part_end=24"
    - "vannacht -> today=1, part_start=18, part_end=30"
  "yes":
    - "(ja|jawel|jazeker|jep|oké|ok|prima|goed|graag|zeker|natuurlijk|klopt|precies|juist|akkoord|top|absoluut|inderdaad)"
    - "(is goed|dat klopt|doe maar|ga je gang|waarom niet|geen probleem|bevestig|in orde)"
  "no":
    - "(nee|neen|nooit|fout|onjuist|echt niet|zeker niet|absoluut niet|natuurlijk niet|klopt niet|dat klopt niet|hoeft niet|geen sprake van)"
    - "(liever|nu|nog|vandaag|toch|doe maar|ik denk het) niet"
    - "niet (nu|doen|nodig)"
