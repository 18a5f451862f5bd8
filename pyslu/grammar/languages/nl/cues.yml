# Dutch phrases that have a role. docs/language-files.md explains the roles.
cues:
  # Courtesies
  padding:
    - "(alsjeblieft|alstublieft|aub|a.u.b|even|eens|effe|eventjes)"
  opener:
    - "(hé|hey|hoi|hallo|oké|ok|nou|dus|eh|ehm|zeg eens|goedemorgen|goedemiddag|goedenavond|graag)"
    - "als (het kan|het even kan|je (kunt|kan|wilt|wil|tijd hebt)|u (kunt|wilt)|je het niet erg vindt)"
  opener request:
    - "(kun|kan|wil|zou) (je|jij) [misschien|mij|me] [niet (even|eens)]"
    - "(kunt|wilt|zou) u"
    - "(kunnen|zullen) we"
    - "(is het|zou het) mogelijk [zijn] [om]"
    - "vind je het erg om"
    - "(wees|ben je) zo (lief|vriendelijk|goed) [om|en]"
    - "doe (me|mij) een (plezier|lol) [en]"
    - "het zou (fijn|mooi|lief) zijn als je"
    - "ik (wil|zou willen) [graag] dat je"
    - "(vergeet niet [om]|denk eraan [om]|zorg (dat|ervoor dat)|laten we|je (mag|kunt))"
  opener inquiry:
    - "weet (je|jij|u) [toevallig|misschien]"
  request:
    - "(mag|kan) ik (een|wat|even)"
    - "waarom (doe|zet|speel|bel|open|sluit) je niet [even|gewoon]"
  closer:
    - "(bedankt|dank (je|u) [wel]|dankjewel|dankuwel|alvast bedankt|graag|voor (me|mij|ons)|wil je|hoor)"
    - "als (het kan|je (kunt|kan|wilt|wil)|je het niet erg vindt)"

  # Negations
  prohibition anywhere contrast:
    - "niet"
  prohibition anywhere absence:
    - "geen"
  prohibition anywhere:
    - "(nooit|niets|niks|nergens|niemand|noch|in geen geval|onder geen beding|(nog|vooral|zeker|absoluut) niet|niet meer|verboden|onnodig|vermijd|waag het)"
  halt:
    - "(stop|annuleer|(hou|houd) op|beëindig)"
  ending:
    - "(uit|af|weg|dicht|pauze|pauzeer|stoppen|verwijder[en]|wis|sluit[en]|deactiveer|annuleren|stil|demp|genoeg|uitzetten|uitdoen)"
  denial:
    - "ik (kan|kon|zie|hoor|weet|vind|begrijp|snap|heb|ben|krijg) [het|dat] [nog|helemaal] (niet|niets|niks|geen)"
    - "(werkt|lukt|doet het|is|zijn|was|wordt) [nog|nog steeds] niet [meer]"
  absence:
    - "zonder [de|het|een]"
  neutral:
    - "(geen (probleem|haast|zorgen|idee)|niet alleen|of niet|maakt niet uit|niet vergeten|wat een)"

  # Exceptions
  contrast:
    - "(in plaats van|ipv|i.p.v|liever dan)"
  prohibition contrast:
    - "en niet"
  but prohibition contrast:
    - "(maar|alleen) niet"
  exclusion:
    - "(behalve|uitgezonderd|met uitzondering van|afgezien van|exclusief|buiten de)"
  exclusion_after:
    - "(uitgezonderd|niet meegerekend)"
  exclusion_after at_end:  # "op de keuken na"
    - "na"
  but:
    - "(maar|min)"
  universal:
    - "(alle|alles|allemaal|overal|elk[e]|ieder[e]|iedereen|beide|hele|ergens)"
  conjunction:
    - "(plus|&)"
  break:
    - "(want|omdat|zodat|hoewel|terwijl|anders)"

  # Questions
  ask_state:
    - "(is|zijn|was|waren|ben|heb|hebt|heeft|hebben|had|staat|staan|stond|brandt|branden|werd|zit|zitten|loopt|werkt|draait)"
  ask_state anywhere:
    - "((is|zijn|staat|staan) [nog|al] (aan|uit|open|dicht)|(aan|uit)(gedaan|gezet)|gebeld)"
    - "(weten|weet je|kijk|controleer|check|af|vertel me|zeg me) of"
  ask_state break:  # a condition that opens the command is as good as a question
    - "(als|indien|of)"
  ask_fact:
    - "(wat|wie|waar|wanneer|welk[e]|hoeveel|hoelang|waarheen|waarmee)"
    - "hoe (laat|lang|vaak|ver|oud|warm|koud|hoog|hard|duur|groot|snel|vol|is|zijn|was|wordt|staat)"
    - "(in|op|om|voor|met|naar|van|tot|sinds) (welk[e]|wie|wanneer|hoeveel|hoe laat)"
  ask_why:
    - "(waarom|waarvoor|hoezo|hoe komt het)"
  ask_how:
    - "hoe"
  ask_how anywhere:
    - "hoe (kan|moet|kun) (ik|je)"
  ask_if:
    - "(moet|mag|kan|zal|zou|hoef) ik"
    - "(moeten we|moet (de|het)|wordt|gaat (de|het)|wat als|stel dat)"
  ask_if anywhere:
    - "wat (gebeurt er|zou er gebeuren)"
    - "is het (veilig|erg|gevaarlijk|verstandig|slim|beter|een goed idee)"
  inquiry:
    - "((vertel|zeg|geef) (me|mij|ons)|laat (me|mij) (zien|weten)|toon|controleer|check|ik vraag me af)"
    - "ik wil [graag] weten"

  # Words of values
  amount:
    - "(enhalf|enhalve|ënhalf|ënhalve|eneenhalf|eneenhalve|ëneenhalf|ëneenhalve|anderhalf|anderhalve|driekwart)"
    - "(helft|honderden|duizenden|dubbel[e]|promille|milliseconde[n]|eeuw|kronen|peso)"
  calendar:
    - "({dated_part}|morgen|werkdag[en]|zonsopgang|zonsondergang|koningsdag|vaderdag|sinterklaas|carnaval)"
  recurrence:
    - "(elk[e]|ieder[e]|dagelijks|wekelijks|maandelijks|jaarlijks|doordeweeks|(maan|dins|woens|donder|vrij|zater|zon)dags)"
  modifier:
    - "(begin|midden)"
  range_link:
    - "(een|per)"
  date_link:
    - "in"
  quote:
    - "(met de tekst|en zeg dat|om te zeggen dat)"
seams:
  # Several commands
  joiner:
    - "(en|plus|&|evenals)"
  sequel:
    - "(daarna|vervolgens|en dan|verder|bovendien|tot slot|ten slotte|tegelijk|ondertussen|nog iets|oh ja)"
  also:
    - "(ook|dan|nog|weer|eerst|nu|meteen|helemaal|allebei|maar)"
  pronoun:
    - "(hem|haar|ze|die|daar)"
  determiner:
    - "(de|het|een|mijn|m'n|onze|ons)"
  pair:
    - "tussen"
  scope ask_state:
    - "(heb (je|ik)|hebben we|heeft iemand)"
  scope:
    - "((moet|zal) ik|hoe (kan|moet) ik|waarom|nooit|ik wil niet|je (hoeft|mag niet|moet niet))"
  condition:
    - "(als|indien|zodra|tenzij|totdat|voordat|nadat|stel dat|wat gebeurt er|zei|gisteren)"
  remark:
    - "(het is|het was|dat is|er is|ik ben|we zijn|ik (heb|denk|vind|geloof))"
  speaker:
    - "(ik|we|wij|mijn)"
  adjunct:
    - "(in|op|om|voor|van|met|zonder|na|naar|bij|over)"
  onset:
    - "(ik (wil|wou|zou graag)|we willen)"
  verb:
    - "(doe|zet|schakel|draai|maak|stel|open|sluit|speel|start|stop|pauzeer|hervat|bel|stuur|zoek|vind|toon|laat|voeg|verwijder|wis|verhoog|verlaag|dim|verander|wijzig|verwarm|koel|wek|herinner|noteer|schrijf|lees|bestel|koop|boek|reserveer|betaal|annuleer|activeer|deactiveer|vergrendel|ontgrendel|navigeer|breng|ga|geef|haal|herhaal|plan)"
  relaying:
    - "(herinner|herinnering|bericht[je]|notitie|noteer|schrijf|sms|app|mail|antwoord|vertaal)"
  direction:
    - "(aan|uit|dicht|omhoog|omlaag|af|toe|(aan|uit)(zetten|doen)|openen|sluiten|bellen)"

  # Corrections and replies
  repair:
    - "(sorry|pardon|wacht|oeps|eigenlijk|liever|of liever|of nee|of toch|toch maar)"
  retraction:
    - "(nee|neen)"
  repair retraction:  # enough by itself
    - "(ik bedoel[de]|beter gezegd|herstel|correctie|foutje|ik vergis me|bij nader inzien|ik heb me bedacht|andersom)"
  cancel:
    - "(laat maar [zitten]|vergeet (het|dat) [maar]|annuleer dat)"
  cancel at_end:
    - "maar (niet (nu|meteen)|(nu|nog) niet)"
    - "(toch niet|toch maar niet|liever niet|hoeft niet|maakt niet uit|annuleren)"
  restating:
    - "(maak er|maak daar|ik zei|doe maar)"
  restating joiner:
    - "(hoe zit het met|hetzelfde (in|voor|met))"
  instead:
    - "in plaats daarvan"
