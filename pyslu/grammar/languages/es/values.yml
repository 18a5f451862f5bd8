# What Spanish adds to CLDR and the shared grammar. The samples are model-written.
complete: true
respellings: ["á é í ó ú ü -> a e i o u u", "á é í ó ú ü ñ -> a e i o u u n"]
numerals:
  - "veintiún -> veinte y un"
  - "y -> i"
  - "undécimo -> décimo primero"
  - "duodécimo -> décimo segundo"
  - "séptimo -> sétimo"
  - "noveno -> nono"
samples:
  number: [dos, "3", cinco, doce, "40", veinticinco, "250", cien, "2,5", siete, noventa, treinta y dos]
  ordinal: [primero, segunda, tercero, quinto, décimo, 21º]
  time: [siete y media, "18:30", ocho menos cuarto, seis y cuarto, diez de la noche, mediodía, nueve en punto]
  date: [mañana, hoy, el viernes, el próximo lunes, el 5 de junio, doce de marzo, pasado mañana, dentro de tres días]
  datetime: [mañana a las 7, el viernes a mediodía, en diez minutos, esta noche a las ocho, "el 5 de junio a las 18:30", mañana, mañana por la tarde]
  duration: [diez minutos, una hora, 30 segundos, hora y media, tres días, media hora, un cuarto de hora]
  interval: [este fin de semana, la semana que viene, mañana por la tarde, esta noche, el mes pasado]
  money: [20 €, cincuenta euros, 12 dólares, "7,50 euros", tres euros con cincuenta]
  percentage: [40 %, cincuenta por ciento, 5 por ciento]
  temperature: [21 grados, diecinueve grados, 18 °C, veinte grados centígrados]
  yes_no: [sí, "no", claro, vale, de acuerdo, no gracias, por supuesto, ahora no]
words:
  of: [(del|de la|de este)]
  the: [(el|la|el día)]
  point: [punto]
  half: [(medio|media)]
  quarter: ["cuarto[s]"]
  dozen: ["(docena[s]|doc|dz)"]
  rank_suffix: ["(er|ro|ra|do|da|to|ta|mo|ma|vo|va|no|na|°)"]
  percent: [(porciento|por cien)]
  celsius: ["(centígrado[s]|celsius|c)"]
  fahrenheit: [(fahrenheit|f)]
  below_zero: [bajo cero]
  cent: ["(céntimo[s]|centavo[s])"]
  second: [(seg|segs)]
  minute: [(mins|minutito|minutitos)]
  hour: [(hr|hrs|hs|horita)]
  few: [(unos|unas|algunos|algunas|varios|varias|pocos|pocas|unos pocos|unas pocas|unos cuantos|unas cuantas)]
  whole: [(todo el|toda la)]
  for: [(durante|por)]
  about: [(sobre|hacia|alrededor de|cerca de|a eso de|como|aproximadamente|más o menos|unos|unas)]
  in: [(en|dentro de|de aquí a)]
  later: [(más tarde|después|a partir de ahora|desde ahora)]
  ago: [hace]
  ago_after: [(atrás|antes)]
  at: ["(a|para) (las|la)", "(a|al|para el)"]
  hour_article: [(las|la)]
  oclock: [(h|hs|hrs|en punto)]
  sharp: [(exactas|justas)]
  noon: [(mediodía|medio día|del mediodía)]
  midnight: [(medianoche|media noche|de la medianoche)]
  am: [(am|a.m)]
  pm: [(pm|p.m)]
  past: [(después de|pasadas)]
  short_of: [para]
  plus: [(y|con)]
  less: [menos]
  in_part: ["(de|por|en|a) la", "(de|del|al)"]
  now: [(ahora mismo|ahorita|ya mismo|en este momento|de inmediato|inmediatamente)]
  "on": [(el|del|al)]
  this: [(este|esta)]
  next: ["[el|la|los|las] (próximo|próxima|próximos|próximas|siguiente|siguientes)"]
  last: ["[el|la|los|las] (pasado|pasada|pasados|último|última|últimos|últimas)"]
  next_after: [(que viene|que entra|próximo|próxima|siguiente|entrante)]
  last_after: [(pasado|pasada|anterior)]
  weekend: [(fin de semana|finde)]
  year_quarter: [trimestre]
  end_of: ["(fin|final|finales) (de|del|de la)"]
  from: [(de|del|desde|a partir (de|del))]
  to: [(a|al|hasta)]
  between: [entre]
  before: [antes (de|del)]
  after: [(después|luego) (de|del)]
  starting: [a partir (de|del)]
  since: [desde]
  until: [hasta]
  thanks: [(por favor|gracias)]
rules:
  group:
    - "veinte y {spelt} -> n=20+a if 0<a<10"
    - "diez y {spelt} -> n=10+a if 5<a<10"
    - "{spelt} con {spelt} -> n=a+b/10**(1+(b>=10)+(b>=100)) if 1<b<1000"
  fraction:
    - "{spelt} tercio[s] -> n=a/3"
    - "{spelt} {spelt_rank} -> n=a/b if 4<b and 0<a<b"
  number:
    - "{fraction} -> if a!=0.5 and a!=0.25"
    - "{unsigned} sobre {unsigned} -> n=a/b, digits=0 if 0<a<b"
  unsigned:
    - "{scale} y medio -> n=1.5*a"
  ordinal:
    - "{dotted_digits} (º|ª|er)"
    - "onceav(o|a) -> n=11"
    - "doceav(o|a) -> n=12"
  count:
    - "(otro|otra) -> n=1"
    - "un par de -> n=2"
  unit:
    - "quincena[s] -> days=15"
  money:
    - "{number} {currency} con {small} [<cent>] -> n=a+c/100 if a%1==0 and a>=0"
  loose_percentage:
    - "[la] mitad -> n=50, unit='percent'"
  time:  # people say the hours of the afternoon as 1 to 11, also where a clock shows 13 to 23
    - "{written_time}"
  clock:  # "dos horas" is a duration
    - "{hour} horas -> if a.hour>12"
    - "{written_clock} horas"
  loose_time:
    - "{hour} horas [[y] {minutes} [minutos]] -> minute=b"
  part:
    - "(de|por|en|a) la mañana -> part_start=4, part_end=12"
    - "[(de|por|en|a) la] madrugada -> part_start=0, part_end=6"
    - "(de|por|en|a) la tarde -> part_start=12, part_end=20"
    - "[(de|por|en|a) la] noche -> part_start=20, part_end=30"
    - "del mediodía -> part_start=11, part_end=14"
  marked_time:
    - "{loose_time} de la mañana -> pm=1 if a.hour==12"
  short_month:
    - "(sep|set) -> month=9"
  month:
    - "setiembre -> month=9"
  near_day:
    - "!la|esta|cada|pasado > mañana -> today=1, days=1"
    - "(antes de ayer|antier) -> today=1, days=-2"
    - "[el] día después -> today=1, days=1"
    - "[el] día antes -> today=1, days=-1"
  date:
    - "el|del|al|día > {digits} -> day=a if 1<=a<=31"
  holiday:
    - "[día de] año nuevo -> month=1, day=1"
    - "día de [los] reyes [magos] -> month=1, day=6"
    - "([día de] san valentín|día de los enamorados) -> month=2, day=14"
    - "día [internacional] de la mujer -> month=3, day=8"
    - "[día de] san patricio -> month=3, day=17"
    - "día [internacional] (del trabajo|del trabajador|de los trabajadores) -> month=5, day=1"
    - "día de san juan -> month=6, day=24"
    - "día de la (hispanidad|raza) -> month=10, day=12"
    - "(halloween|noche de brujas) -> month=10, day=31"
    - "[día de] todos los santos -> month=11, day=1"
    - "día de [los] (muertos|difuntos) -> month=11, day=2"
    - "[día de] acción de gracias -> month=11, weekday=4, nth=4"
    - "(viernes negro|black friday) -> month=11, weekday=4, nth=4, days=1"
    - "(nochebuena|noche buena) -> month=12, day=24"
    - "[día de] navidad -> month=12, day=25"
    - "(nochevieja|noche vieja|fin de año) -> month=12, day=31"
    - "miércoles de ceniza -> easter=1, days=-46"
    - "domingo de ramos -> easter=1, days=-7"
    - "jueves santo -> easter=1, days=-3"
    - "viernes santo -> easter=1, days=-2"
    - "([domingo de] pascua[s]|domingo de resurrección) -> easter=1"
    - "lunes de pascua -> easter=1, days=1"
  yearly:
    - "{day} del {small} -> month=b if 1<=b<=12 and a.digits"
  week_day:
    - "este {weekday} pasado -> direction=-1"
  dated_part:
    - "esta mañana -> today=1, part_start=4, part_end=12"
    - "esta tarde -> today=1, part_start=12, part_end=20"
    - "{date} tarde -> part_start=12, part_end=20"
    - "anoche -> today=1, days=-1, part_start=20, part_end=30"
  "yes":
    - "(sí|si|claro|vale|ok|okay|bueno|dale|venga|exacto|correcto|cierto|perfecto|genial|seguro|adelante|confirmo|afirmativo)"
    - "(de acuerdo|por supuesto|desde luego|claro que sí|cómo no|está bien|así es|eso es|hazlo|por qué no|sin problema|no hay problema)"
  "no":
    - "(no|nunca|jamás|negativo|incorrecto|falso|para nada|de ninguna manera|ni hablar|qué va|en absoluto|tampoco)"
    - "(mejor|ahora|todavía|aún|hoy|claro que|creo que|por supuesto que) no"
    - "no (quiero|creo|hace falta|es eso|es correcto|lo hagas)"
