# What Italian adds to CLDR and the shared grammar. The samples are model-written.
complete: true
respellings: ["à è é ì ò ù -> a e e i o u"]
numerals:
  - "mille -> mille e"
  - "mila -> mila e"
  - "un -> uno"
samples:
  number: [due, "3", cinque, dodici, "40", venticinque, "250", cento, "2,5", sette, novanta]
  ordinal: [primo, seconda, terzo, 5º, decimo, ventunesimo]
  time: [sette e mezza, "18:30", otto meno un quarto, sei e un quarto, dieci di sera, mezzogiorno]
  date: [domani, oggi, venerdì, lunedì prossimo, il 5 giugno, il dodici marzo, dopodomani, tra tre giorni]
  datetime: [domani alle 7, venerdì a mezzogiorno, tra dieci minuti, stasera alle otto, "il 5 giugno alle 18:30", domani, domani mattina]
  duration: [dieci minuti, "un'ora", 30 secondi, "un'ora e mezza", tre giorni, "mezz'ora", "un quarto d'ora"]
  interval: [questo fine settimana, la settimana prossima, domani mattina, stasera, il mese scorso]
  money: [20 €, cinquanta euro, 12 dollari, "7,50 euro", tre euro e cinquanta]
  percentage: [40%, cinquanta per cento, 5 percento]
  temperature: [21 gradi, diciannove gradi, 18 °C, venti gradi centigradi]
  yes_no: [sì, "no", certo, va bene, "d'accordo", no grazie, non ora]
words:
  of: [(di|d|del|dell|della)]
  the: [(il|l|la|lo)]
  point: [punto]
  half: [(mezzo|mezza|mezz)]
  quarter: [(quarto|quarti)]
  dozen: [(dozzina|dozzine)]
  rank_suffix: [(°|mo|ma|esimo|esima|ro|do|zo|to|vo|no)]
  percent: [(per cento|percento)]
  celsius: [(centigradi|centigrado|celsius|c)]
  fahrenheit: [(fahrenheit|f)]
  below_zero: [(sotto zero|sottozero|sotto lo zero)]
  cent: [(centesimo|centesimi|cent)]
  second: [sec]
  hour: [(oretta|orette)]
  day: [(giornata|giornate)]
  few: [(qualche|alcuni|alcune|diversi|diverse|pochi|poche|parecchi|parecchie)]
  whole: [(tutto il|tutta la|tutto l|tutta l)]
  for: [per]
  about: [(verso|circa|intorno|all'incirca|più o meno)]
  in: [(tra|fra|entro|in|nel)]
  later: [(dopo|più tardi|da ora|da adesso)]
  ago_after: [(fa|prima|or sono)]
  at: ["(alle|all|per le) [ore]", "(a|ore)"]
  hour_article: ["(le|l) [ore]"]
  oclock: [in punto]
  sharp: [(precise|esatte|spaccate|circa)]
  am: [(am|a.m)]
  pm: [(pm|p.m)]
  short_of: [(alle|all|a)]
  plus: [e]
  less: [meno]
  in_part: [(di|del|della|nel|nella|al|alla|la|il|in)]
  now: [(adesso|subito|proprio ora|immediatamente|in questo momento)]
  "on": [(il|l|dal|al|del)]
  this: [(questo|questa|quest)]
  next: ["[il|la|i|le] (prossimo|prossima|prossimi|prossime)"]
  last: ["[lo|la|gli|le|l] (scorso|scorsa|scorsi|scorse|ultimo|ultima|ultimi|ultime)"]
  next_after: [(prossimo|prossima|venturo|ventura|che viene|successivo|successiva|seguente)]
  last_after: [(scorso|scorsa|passato|passata|precedente)]
  weekend: [(fine settimana|finesettimana|week-end)]
  year_quarter: [trimestre]
  end_of: ["[la|alla] fine [di|del|della|dell]"]
  from: [(da|dal|dalle|dall|a partire (da|dal|dalle))]
  to: ["[fino] (a|al|alle|all)"]
  between: [(tra|fra)]
  before: [prima (di|del|delle|dell)]
  after: [dopo]
  starting: [a partire (da|dal|dalle)]
  since: [(da|dal|dalle)]
  until: [(fino (a|al|alle|all)|entro)]
  thanks: [(grazie|per favore)]
rules:
  group:  # before a vowel, as in "vent'anni"
    - "vent -> n=20"
    - "trent -> n=30"
    - "quarant -> n=40"
    - "cinquant -> n=50"
    - "sessant -> n=60"
    - "settant -> n=70"
    - "ottant -> n=80"
    - "novant -> n=90"
  scale:
    - "(mln|milione) -> n=1e6"
    - "(mld|miliardo) -> n=1e9"
  fraction:
    - "{spelt} (terzo|terzi) -> n=a/3"
    - "{spelt} {spelt_rank} -> n=a/b if b>4 and a>0"
  number:
    - "{fraction} -> if a!=0.5"
    - "{unsigned} su {unsigned} -> n=a/b, digits=0 if a<b"
  count:
    - "un paio (di|d) -> n=2"
  length:
    - "mezzora -> seconds=1800"
  loose_percentage:
    - "metà -> n=50, unit='percent'"
  time:  # people say the hours of the afternoon as 1 to 11, also where a clock shows 13 to 23
    - "{written_time}"
  clock:
    - "ore {hour} [(e|.) {minutes}] -> minute=b"
    - "{marked_time} e {fraction} -> minute=60*b if not has(a.minute) and not has(a.part_start)"
  part:
    - "[di] (mattina|mattino|mattinata) -> part_start=4, part_end=12"
    - "pomeriggio -> part_start=12, part_end=18"
    - "(sera|serata) -> part_start=18, part_end=24"
    - "di notte -> part_start=18, part_end=30"
    - "notte -> part_start=18, part_end=30"
  near_day:
    - "dopo domani -> today=1, days=2"
    - "(ieri l'altro|avantieri|altroieri) -> today=1, days=-2"
    - "[il] giorno dopo -> today=1, days=1"
    - "[il] giorno prima -> today=1, days=-1"
  date:
    - "il|l|dal|al > {digits} -> day=a if 1<=a<=31"
  holiday:
    - "capodanno -> month=1, day=1"
    - "(epifania|befana) -> month=1, day=6"
    - "san valentino -> month=2, day=14"
    - "festa della donna -> month=3, day=8"
    - "festa del papà -> month=3, day=19"
    - "festa della liberazione -> month=4, day=25"
    - "festa (del lavoro|dei lavoratori) -> month=5, day=1"
    - "festa della mamma -> month=5, weekday=7, nth=2"
    - "festa della repubblica -> month=6, day=2"
    - "ferragosto -> month=8, day=15"
    - "halloween -> month=10, day=31"
    - "(ognissanti|tutti i santi) -> month=11, day=1"
    - "immacolata [concezione] -> month=12, day=8"
    - "vigilia di natale -> month=12, day=24"
    - "[giorno di] natale -> month=12, day=25"
    - "santo stefano -> month=12, day=26"
    - "(san silvestro|ultimo dell'anno|vigilia di capodanno) -> month=12, day=31"
    - "martedì grasso -> easter=1, days=-47"
    - "venerdì santo -> easter=1, days=-2"
    - "[domenica di] pasqua -> easter=1"
    - "(pasquetta|lunedì dell'angelo) -> easter=1, days=1"
  dated_part:
    - "(stamattina|stamani|stamane) -> today=1, part_start=4, part_end=12"
    - "stasera -> today=1, part_start=18, part_end=24"
    - "stanotte -> today=1, part_start=18, part_end=30"
    - "domattina -> today=1, days=1, part_start=4, part_end=12"
  "yes":
    - "(sì|si|certo|certamente|ok|okay|esatto|giusto|perfetto|volentieri|sicuro|confermo|bene|benissimo|vai|procedi)"
    - "(va bene|d'accordo|come no|senz'altro|perché no|nessun problema|non c'è problema|proprio così|assolutamente sì)"
  "no":
    - "(no|mai|sbagliato|falso|negativo|per niente|neanche per sogno|assolutamente no|meglio di no|certo che no|direi di no)"
    - "non (ora|adesso|ancora|oggi|credo|voglio|serve|è (giusto|così))"
