# What German adds to CLDR and the shared grammar. The samples are model-written.
complete: true
respellings: ["ä ö ü -> ae oe ue"]
compounds: [n, s, e, en, es]
numerals:
  - "zwei -> zwo"
  - "hundert -> hundert und"
  - "tausend -> tausend und"
  - "siebte -> siebente"
samples:
  number: [zwei, "3", fünf, zwölf, "40", fünfundzwanzig, "250", hundert, "2,5", sieben, neunzig]
  ordinal: [erste, zweiten, dritte, fünften, zehnte, einundzwanzigsten]
  time: [7 Uhr, "18:30", halb acht, Viertel nach sechs, acht Uhr dreißig, zehn vor neun, Mitternacht, 17 Uhr 45]
  date: [morgen, heute, Freitag, nächsten Montag, 5. Juni, zwölften März, übermorgen, in drei Tagen]
  datetime: [morgen um 7 Uhr, Freitag um zwölf, in zehn Minuten, heute Abend um acht, "5. Juni um 18:30", morgen, 17 Uhr, morgen früh]
  duration: [zehn Minuten, eine Stunde, 30 Sekunden, anderthalb Stunden, drei Tage, eine halbe Stunde]
  interval: [dieses Wochenende, nächste Woche, morgen früh, heute Abend, letzten Monat, von 14 bis 16 Uhr]
  money: [20 €, fünfzig Euro, 12 Dollar, "7,50 Euro", drei Euro fünfzig]
  percentage: [40 %, fünfzig Prozent, 5 Prozent]
  temperature: [21 Grad, neunzehn Grad, 18 °C, zwanzig Grad Celsius]
  yes_no: [ja, nein, klar, gerne, auf keinen Fall, okay, nein danke, genau]
words:
  of: [(des|vom)]
  the: [(der|den|dem|das|die)]
  half: ["halb[e|es|en|er|em]"]
  quarter: [viertel]
  dozen: [dutzend]
  rank_suffix: ["[s]te[n|r|s|m]"]
  celsius: [(celsius|c)]
  fahrenheit: [(fahrenheit|f)]
  below_zero: [unter null]
  cent: ["(cent[s]|rappen)"]
  hour: [stündchen]
  day: [(tagen|tages)]
  month: [(monaten|monats)]
  year: [(jahren|jahres)]
  few: ["(ein paar|paar|einige[n]|wenige[n]|mehrere[n])"]
  whole: ["[den|die|das] ganze[n]"]
  for: [für]
  about: [(gegen|etwa|ungefähr|circa|ca|so gegen)]
  in: [(in|im|binnen|innerhalb von)]
  later: [(später|ab jetzt|von jetzt an)]
  ago: [vor]
  ago_after: [(früher|zuvor)]
  at: [(gegen|punkt|um punkt)]
  oclock: [h]
  sharp: [pünktlich]
  noon: [(mittag|mittags)]
  am: [a m]
  pm: [(pm|p.m)]
  past: [nach]
  short_of: [vor]
  half_to: [halb]
  in_part: [(am|in der|im)]
  now: [(sofort|jetzt gleich|jetzt sofort|im moment|im augenblick|zurzeit)]
  "on": [(am|an|vom|zum|bis|ab|seit|für|den)]
  this: ["(diese[n|r|s|m]|kommende[n|r|s|m])"]
  next: ["[der|die|das|den|dem] (nächste|folgende)[n|r|s|m]"]
  last: ["[der|die|das|den|dem] (letzte|vorige|vergangene)[n|r|s|m]"]
  weekend: [wochenende]
  year_quarter: [quartal]
  end_of: ["ende [des|vom|von]"]
  from: [(von|vom|ab)]
  to: ["bis [zum|zu|um]"]
  between: [zwischen]
  before: ["vor [dem]"]
  after: ["nach [dem]"]
  starting: ["ab [dem]"]
  since: ["seit [dem]"]
  until: ["bis [zum|um|spätestens]"]
  thanks: [(bitte|danke|gern|gerne)]
rules:
  group:
    - "anderthalb -> n=1.5"
    - "{spelt} (einhalb|undeinhalb) -> n=a+0.5"
  fraction:
    - "einhalb -> n=0.5"
    - "{spelt} drittel -> n=a/3"
    - "{spelt} fünftel -> n=a/5"
    - "{spelt} achtel -> n=a/8"
    - "{spelt} zehntel -> n=a/10"
    - "{spelt} hundertstel -> n=a/100"
  number:
    - "{spelt} {fraction} -> n=a+b if a>1 and a<100 and b<1 and b!=0.5 and b!=0.25"
    - "{fraction} -> if a!=0.5 and a!=0.25"
    - "ein viertel -> n=0.25"
  scale:
    - "(mio|mill) -> n=1e6"
    - "(mrd|mia) -> n=1e9"
    - "tsd -> n=1e3"
  count:
    - "(eine|einer) {fraction} -> if a==0.75"
  temperature:
    - "{unsigned} grad minus -> n=-a, unit='degree'"
  currency:
    - "euros -> unit='EUR'"
    - "franken -> unit='CHF'"
  clock:
    - "{fraction} {hour} -> minute=60*a-60 if a==0.25 or a==0.75"
  part:
    - "(morgens|früh|frühmorgens|am morgen|in der früh|in der frühe|früh morgens) -> part_start=4, part_end=12"
    - "vormittag[s] -> part_start=4, part_end=12"
    - "mittag[s] -> part_start=11, part_end=14"
    - "[spät]nachmittag[s] -> part_start=12, part_end=18"
    - "[spät]abend[s] -> part_start=18, part_end=24"
    - "nachts -> part_start=18, part_end=30"
    - "nacht -> part_start=18, part_end=30"
  marked_time:
    - "{hour} [uhr] (mittags|vormittags) -> pm=1 if a.hour==12"
  month:
    - "jänner -> month=1"
    - "feber -> month=2"
  short_month:
    - "mär -> month=3"
    - "sep -> month=9"
  weekday:
    - "sonnabend -> weekday=6"
  near_day:
    - "!heute|gestern|guten|am|jeden|diesen > morgen -> today=1, days=1"
    - "[der|am] tag (danach|darauf) -> today=1, days=1"
    - "[der|am] (tag (davor|zuvor)|vortag) -> today=1, days=-1"
  holiday:
    - "neujahr[stag] -> month=1, day=1"
    - "(heilige[n] drei könige|dreikönig[stag]) -> month=1, day=6"
    - "valentinstag -> month=2, day=14"
    - "[internationale[n|r]] [welt]frauentag -> month=3, day=8"
    - "walpurgisnacht -> month=4, day=30"
    - "(tag der arbeit|maifeiertag) -> month=5, day=1"
    - "muttertag -> month=5, weekday=7, nth=2"
    - "johanni[s|stag] -> month=6, day=24"
    - "(mariä|maria) himmelfahrt -> month=8, day=15"
    - "tag der [deutschen] einheit -> month=10, day=3"
    - "(reformationstag|halloween) -> month=10, day=31"
    - "allerheiligen -> month=11, day=1"
    - "allerseelen -> month=11, day=2"
    - "weltkindertag -> month=9, day=20"
    - "(martinstag|sankt martin) -> month=11, day=11"
    - "nikolaus[tag] -> month=12, day=6"
    - "(heiligabend|heilige[n|r] abend) -> month=12, day=24"
    - "(weihnachten|[erste[n|r]] weihnachts[feier]tag) -> month=12, day=25"
    - "(zweite[n|r] weihnachts[feier]tag|stephanstag) -> month=12, day=26"
    - "(silvester|sylvester) -> month=12, day=31"
    - "(weiberfastnacht|altweiber) -> easter=1, days=-52"
    - "(fastnacht|fasching|karneval)ssamstag -> easter=1, days=-50"
    - "(fastnacht|fasching|karneval)ssonntag -> easter=1, days=-49"
    - "rosenmontag -> easter=1, days=-48"
    - "(fastnacht[sdienstag]|faschingsdienstag) -> easter=1, days=-47"
    - "aschermittwoch -> easter=1, days=-46"
    - "palmsonntag -> easter=1, days=-7"
    - "gründonnerstag -> easter=1, days=-3"
    - "karfreitag -> easter=1, days=-2"
    - "karsamstag -> easter=1, days=-1"
    - "(ostern|ostersonntag) -> easter=1"
    - "ostermontag -> easter=1, days=1"
    - "([christi] himmelfahrt|auffahrt) -> easter=1, days=39"
    - "(pfingsten|pfingstsonntag) -> easter=1, days=49"
    - "pfingstmontag -> easter=1, days=50"
    - "fronleichnam -> easter=1, days=60"
  yearly:
    - "{ordinal} {ordinal} -> day=a, month=b if 1<=a<=31 and 1<=b<=12"
    - "!um|gegen > {digits} . {dotted_digits} -> day=a, month=b if 1<=a<=31 and 1<=b<=12"
  calendar_day:
    - "{digits} . {digits} {year} -> day=a, month=b if 1<=a<=31 and 1<=b<=12"
  which_week:
    - "übernächste[n|r] woche -> week_shift=2"
    - "vorletzte[n|r] woche -> week_shift=-2"
    - "kommende[n|r] woche -> week_shift=1"
  which_month:
    - "übernächste[n|r] monat[s] -> month_shift=2"
    - "kommende[n|r] monat[s] -> month_shift=1"
  which_year:
    - "kommende[n|s] jahr[es] -> year_shift=1"
  week_day:
    - "übernächste[n|r] {weekday} -> week_shift=2"
    - "{weekday} (in der|der) {which_week}"
  dated_part:
    - "{date} morgen -> part_start=4, part_end=12"
    - "(letzte|vergangene) nacht -> today=1, days=-1, part_start=18, part_end=30"
  "yes":
    - "(ja|jawohl|jo|jep|jup|klar|okay|ok|genau|richtig|stimmt|korrekt|sicher|gern|gerne|gut|prima|super|passt)"
    - "(natürlich|selbstverständlich|unbedingt|einverstanden|in ordnung|auf jeden fall|na klar|warum nicht|kein problem)"
    - "(mach das|mach es|leg los|bestätigen|bestätigt|das stimmt|das passt|von mir aus|meinetwegen)"
  "no":
    - "(nein|nee|ne|nö|niemals|falsch|keinesfalls|auf keinen fall|auf gar keinen fall|bloß nicht|stimmt nicht)"
    - "(lieber|besser|natürlich|sicher|bestimmt|eher|jetzt|noch|heute|doch|bitte|ich glaube|ich denke) nicht"
    - "(nicht jetzt|nicht nötig|vielleicht später|das stimmt nicht|das ist falsch)"
