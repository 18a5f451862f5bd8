# What French adds to CLDR and the shared grammar. The samples are model-written.
complete: true
respellings: ["à â ç é è ê ë î ï ô ù û ü œ -> a a c e e e e i i o u u u oe", "œ -> oe"]
numerals:
  - "s -> [s]"  # the plural of "cent" and "vingt"
  - "cent -> cents"
  - "vingt -> vingts"
  - "mille -> mil"
  - "huitante -> octante"
  - "millions -> million"
  - "milliards -> milliard"
samples:
  number: [deux, "3", cinq, douze, "40", vingt-cinq, "250", cent, "2,5", sept, quatre-vingt-dix]
  ordinal: [premier, deuxième, troisième, 5e, dixième, vingt et unième]
  time: [7 h, 18h30, huit heures et demie, six heures et quart, midi, neuf heures moins dix, dix heures du soir]
  date: [demain, "aujourd'hui", vendredi, lundi prochain, le 5 juin, le douze mars, après-demain, dans trois jours]
  datetime: [demain à 7 h, vendredi à midi, dans dix minutes, ce soir à huit heures, le 5 juin à 18h30, demain, demain matin]
  duration: [dix minutes, une heure, 30 secondes, une heure et demie, trois jours, une demi-heure, "un quart d'heure"]
  interval: [ce week-end, la semaine prochaine, demain matin, ce soir, le mois dernier, de 14 h à 16 h]
  money: [20 €, cinquante euros, 12 dollars, "7,50 euros", trois euros cinquante]
  percentage: [40 %, cinquante pour cent, 5 pour cent]
  temperature: [21 degrés, dix-neuf degrés, 18 °C, vingt degrés Celsius]
  yes_no: [oui, non, "d'accord", bien sûr, non merci, pas maintenant, volontiers]
words:
  of: [(de|d|du|de la|de l)]
  the: [(le|la|l)]
  half: ["demi[e|s]"]
  quarter: ["quart[s]"]
  dozen: ["douzaine[s]"]
  rank_suffix: [(ème|èmes|ième|ère|ères|nd|nde)]
  percent: ["pourcent[s]"]
  celsius: ["(celsius|centigrade[s]|c)"]
  fahrenheit: [(fahrenheit|f)]
  below_zero: [(au-dessous de zéro|en dessous de zéro|sous zéro)]
  cent: ["(centime[s]|sou[s])"]
  second: ["sec[s]"]
  minute: [(mn|mins)]
  day: ["journée[s]"]
  year: ["année[s]"]
  few: [(quelques|plusieurs)]
  whole: ["tout[e] (le|la|l)"]
  for: [(pendant|pour|durant)]
  about: [(vers|environ|à peu près|aux alentours de|autour de)]
  in: ["(dans|d'ici|en)"]
  later: [(plus tard|après|à partir de maintenant)]
  ago: [(il y a|il ya|voilà)]
  ago_after: [(plus tôt|auparavant)]
  at: [(à|a|vers)]
  oclock: ["(h|heure[s])"]
  sharp: ["(pile|précise[s]|tapante[s])"]
  am: [(am|a.m)]
  pm: [(pm|p.m)]
  plus: [et]
  less: ["moins [le]"]
  in_part: [(le|au|dans la|dans l|en|du|de l|de la|l)]
  now: ["(tout de suite|immédiatement|à l'instant|en ce moment)"]
  "on": [(le|du|au)]
  this: [(ce|cet|cette)]
  next: ["[le|la|les] prochain[e|s|es]"]
  last: ["[le|la|les] (dernier[s]|dernière[s])"]
  next_after: ["(prochain[e]|suivant[e]|qui vient|d'après)"]
  last_after: ["(dernier|dernière|passé[e]|précédent[e]|d'avant)"]
  weekend: [week-end]
  year_quarter: [trimestre]
  end_of: ["[la] fin [de|du|d|de la]"]
  from: [(de|du|d|à partir (de|du|d))]
  to: ["[jusqu'] (à|a|au)"]
  between: [entre]
  before: [avant]
  after: [après]
  starting: [(à partir (de|du|d)|dès)]
  since: [depuis]
  until: ["jusqu' (à|a|au|en)"]
  thanks: ["(merci|s'il (te|vous) plaît)"]
rules:
  group:
    - "{digits} cent[s] -> n=a*100, digits=0 if a<1000"
  fraction:
    - "{spelt} tiers -> n=a/3"
    - "{spelt} {spelt_rank} -> n=a/b if 4<b and 0<a<b"
  number:
    - "{fraction} -> if a!=0.5 and a!=0.25"
    - "un quart -> n=0.25"
    - "{unsigned} sur {unsigned} -> n=a/b, digits=0 if 0<a<b"
  loose_number:
    - "[une] dizaine -> n=10"
  ordinal:
    - "(second|seconde) -> n=2"
    - "(tiers|tierce) -> n=3"
  unit:
    - "quinzaine[s] -> days=15"
  currency:
    - "balles -> unit='local'"
  part:
    - "[du] (matin|mat) -> part_start=4, part_end=12"
    - "matinée -> part_start=4, part_end=12"
    - "(après-midi|aprem) -> part_start=12, part_end=18"
    - "(soir|soirée) -> part_start=18, part_end=24"
    - "nuit -> part_start=18, part_end=30"
  short_month:
    - "jan -> month=1"
    - "fév -> month=2"
    - "sep -> month=9"
  near_day:
    - "[le] lendemain -> today=1, days=1"
    - "[le] surlendemain -> today=1, days=2"
    - "la veille -> today=1, days=-1"
    - "ce jour -> today=1"
  date:
    - "le|du|au > {digits} -> day=a if 1<=a<=31"
  holiday:
    - "(jour de l'an|nouvel an) -> month=1, day=1"
    - "épiphanie -> month=1, day=6"
    - "chandeleur -> month=2, day=2"
    - "saint-valentin -> month=2, day=14"
    - "fête du travail -> month=5, day=1"
    - "fête de la musique -> month=6, day=21"
    - "saint-jean -> month=6, day=24"
    - "assomption -> month=8, day=15"
    - "halloween -> month=10, day=31"
    - "toussaint -> month=11, day=1"
    - "armistice -> month=11, day=11"
    - "(veille|réveillon) de noël -> month=12, day=24"
    - "[jour de] noël -> month=12, day=25"
    - "(saint-sylvestre|réveillon du (nouvel an|jour de l'an)) -> month=12, day=31"
    - "mardi gras -> easter=1, days=-47"
    - "vendredi saint -> easter=1, days=-2"
    - "[dimanche de] pâques -> easter=1"
    - "lundi de pâques -> easter=1, days=1"
    - "[jeudi de l'] ascension -> easter=1, days=39"
    - "pentecôte -> easter=1, days=49"
    - "lundi de pentecôte -> easter=1, days=50"
  week_day:
    - "{weekday} en huit -> week_shift=1"
  "yes":
    - "(oui|ouais|si|ok|okay|d'accord|exact|exactement|parfait|volontiers|absolument|entendu|certainement|correct|super)"
    - "(bien sûr|tout à fait|c'est (ça|bon|exact)|ça marche|vas-y|allez-y|pourquoi pas|pas de (problème|souci)|je confirme|avec plaisir)"
  "no":
    - "(non|nan|jamais|faux|négatif|surtout pas|absolument pas|certainement pas|bien sûr que non|je ne (crois|pense|veux) pas)"
    - "pas (maintenant|du tout|encore|question|vraiment|aujourd'hui|la peine|ça)"
