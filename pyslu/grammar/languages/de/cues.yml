# German phrases that have a role. docs/language-files.md explains the roles.
cues:
  # Courtesies
  padding:
    - "(bitte|bitte schön|bitteschön|mal|doch mal|doch bitte|freundlicherweise|netterweise)"
  opener:
    - "(hey|hi|hallo|ok|okay|also|so|ach|äh|ähm|na|guten (morgen|tag|abend)|entschuldige|verzeihung|sag mal|hör mal|einfach)"
    - "(wenn|falls|sobald) (du|sie) (kannst|können|magst|mögen|zeit hast|zeit haben|so (nett|lieb) (wärst|wären))"
    - "(wenn|falls) es (dir|ihnen) nichts ausmacht"
    - "(wenn|falls) (möglich|es geht|es keine umstände macht)"
  opener request:
    - "(kannst|könntest|würdest|magst|möchtest|willst|kannste) [du] [mir|uns] [vielleicht|eventuell] [nicht [mal|bitte|einfach]]"
    - "(können|könnten|würden|möchten) (sie|wir) [mir|uns] [vielleicht|eventuell]"
    - "(könnt|könntet|würdet) ihr"
    - "(sei|seien sie|wärst du|wären sie) [doch] [bitte] so (lieb|nett|gut|freundlich) [und]"
    - "(tu|tun sie) (mir|uns) [doch] [bitte] (den|einen) gefallen [und]"
    - "(wäre|ist) es [dir|ihnen] möglich"
    - "(würde|macht) es (dir|ihnen) (etwas|was) (ausmachen|aus)"
    - "(es wäre|wäre) (schön|nett|toll|super|lieb|gut) wenn (du|sie)"
    - "ich (bitte|bitte dich|bitte sie|möchte dich bitten|würde dich bitten|wäre (dir|ihnen) dankbar wenn (du|sie))"
    - "(darf|dürfte) ich (dich|sie) bitten"
    - "(vergiss|vergessen sie) [bitte] nicht"
    - "(denk|denke|denken sie) [bitte] (dran|daran)"
    - "(wie wäre es|wie wär's) (mit|wenn du|wenn wir)"
    - "(lass uns|du kannst|du könntest|du darfst)"
  opener inquiry:
    - "(weißt du|wissen sie) [zufällig|vielleicht]"
  request:
    - "(kann|könnte|darf|dürfte) ich [bitte|mal] (ein|eine|einen|etwas|mit)"
    - "(warum|wieso) (machst|schaltest|stellst|spielst|rufst|öffnest|schließt) du nicht [einfach|mal]"
  closer:
    - "(danke|danke schön|dankeschön|danke dir|danke sehr|vielen dank|besten dank|für mich|für uns|ja)"
    - "(wenn|falls) (möglich|es geht|du kannst|sie können|es (dir|ihnen) nichts ausmacht)"
    - "(das wäre|wäre) (nett|lieb|toll|super)"

  # Negations
  prohibition anywhere contrast:
    - "nicht"
  prohibition anywhere absence:
    - "kein[e|en|em|er|es|s]"
  prohibition anywhere:
    - "(nie|niemals|nichts|nix|nirgends|nirgendwo|niemand[en|em]|keinesfalls|keineswegs|weder|nicht mehr|net|nich)"
    - "(auf [gar] keinen fall|unter keinen umständen|bloß nicht|ja nicht|noch nicht|gar nicht|unnötig|verboten|untersteh dich|wehe)"
    - "(vermeide|unterlass[e]|verzichte)"
  halt:
    - "(stopp|stop|stoppe|beende|abbrechen|brich|(hör|höre) auf|aufhören)"
  ending:
    - "(aus|ab|weg|zu|pause|beenden|stoppen|lösch[e|en]|entfern[e|en]|deaktivier[e|en]|stornier[e|en]|stumm|ruhe|genug|schluss|ausschalten|ausmachen)"
  denial:
    - "ich (kann|konnte|sehe|höre|weiß|finde|verstehe|habe|hab|bin|bekomme|komme) [es|das] [gar|noch|leider|überhaupt] (nicht|nichts|kein[e|en])"
    - "(funktioniert|klappt|ist|sind|war|wurde|wird) [gar|noch|leider|immer noch] nicht [mehr]"
  absence:
    - "ohne [den|die|das|ein|eine|einen]"
  neutral:
    - "(kein (problem|stress|ding)|keine (eile|sorge|ahnung)|nicht nur|oder nicht|nicht wahr|macht nichts|nicht vergessen|was für ein[e|en])"

  # Exceptions
  contrast:
    - "(statt|anstatt|anstelle [von]|an stelle von)"
  prohibition contrast:
    - "und nicht"
  but prohibition contrast:
    - "(aber|nur|jedoch) nicht"
  exclusion:
    - "(außer|ausgenommen|bis auf|abgesehen (von|vom)|mit ausnahme [von|vom|des|der]|exklusive|ausschließlich des)"
  exclusion_after:
    - "(ausgenommen|ausgeschlossen)"
  but break:
    - "(aber|jedoch)"
  but:
    - "(sondern|minus)"
  universal:
    - "(alle[s|n|m]|überall|jede[r|s|n|m]|sämtliche[n]|beide[n]|ganze[n|s]|irgendwo[hin]|irgendwas|irgendwen|egal)"
  conjunction:
    - "(sowie|plus|&)"
  break:
    - "(weil|denn|damit|obwohl|während|sonst)"

  # Questions
  ask_state:
    - "(ist|sind|war|waren|bin|bist|hat|hast|haben|habe|hab|hatte|hattest|wurde|wurden|gibt|gab|läuft|laufen|brennt|brennen|steht|stehen|geht|funktioniert)"
  ask_state break:  # a condition that opens the command is as good as a question
    - "(wenn|falls|sofern)"
  ask_state anywhere:
    - "((ist|sind) [noch|schon|immer noch] (an|aus|auf|zu|offen)|(an|aus|auf|zu)gemacht|(ein|an|aus)geschaltet (ist|hast|habe)|angerufen)"
    - "ob"
  ask_fact:
    - "(was|wer|wen|wem|wessen|wo|wohin|woher|wann|welche[r|s|n|m]|wieviel[e]|womit|worauf)"
    - "wie (viel[e]|lange|lang|oft|weit|spät|alt|warm|kalt|hoch|hell|laut|teuer|groß|schnell|voll|ist|sind|war|wird)"
    - "(um|auf|in|an|für|mit|seit|bis|ab|von|zu) (wann|wem|wen|welche[r|s|n|m]|wie viel|wieviel)"
  ask_why:
    - "(warum|wieso|weshalb|weswegen|wozu|wofür)"
  ask_how:
    - "wie"
  ask_how anywhere:
    - "wie (man|kann (ich|man)|könnte (ich|man))"
  ask_if:
    - "(soll|sollte|muss|müsste|darf|dürfte|kann|könnte|brauche) (ich|man|der|die|das)"
    - "(sollen|sollten|müssen|dürfen) (wir|die)"
    - "(wird|werden|würde|wäre|lässt sich|lohnt)"
    - "(was wenn|angenommen|stell dir vor)"
  ask_if anywhere:
    - "was (passiert|geschieht|wäre wenn|würde passieren)"
    - "(ist|wäre) es (sicher|schlimm|gefährlich|sinnvoll|erlaubt|besser|eine gute idee)"
  inquiry:
    - "((sag|sage|zeig|zeige|nenn|nenne|erklär|erkläre|verrat|verrate) (mir|uns)|prüf[e]|überprüf[e]|(schau|sieh|guck) nach|ich frage mich)"
    - "ich (will|möchte|muss|würde gern[e]) wissen"

  # Words of values
  amount:
    - "(einhalb|undeinhalb|anderthalb|drittel|fünftel|achtel|zehntel|hundertstel|hunderte|tausende|doppelt|promille|millisekunde[n]|peso[s]|krone[n]|rubel|zloty)"
  calendar:
    - "(morgen|übernächste[n|r|s]|vorletzte[n|r|s]|feierabend|sonnenaufgang|sonnenuntergang|werktag|wochentag|advent|vatertag|bettag|mez|mesz|kurz (vor|nach))"
  recurrence:
    - "(jede[n|r|s]|täglich|wöchentlich|monatlich|jährlich|stündlich|wochentags|werktags|(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)s)"
  modifier:
    - "(anfang|mitte)"
  range_link:
    - "(ein[e|en|em|er|es]|pro|je|von)"
  date_link:
    - "(im|in)"
  quote:
    - "(dass|mit dem (text|inhalt)|und sag (ihm|ihr|ihnen) [dass])"
seams:
  # Several commands
  joiner:
    - "(und|sowie|plus|&|aber)"
  sequel:
    - "(dann|danach|anschließend|außerdem|zusätzlich|zudem|zuletzt|zum schluss|gleichzeitig|nebenbei|noch was|noch etwas|ach ja|bei der gelegenheit)"
  also:
    - "(auch|noch|ebenfalls|wieder|zuerst|erst|jetzt|gleich|sofort|ganz|komplett|jeweils)"
  pronoun:
    - "(es|ihn|sie|dort|da)"
  determiner:
    - "(der|die|das|den|dem|ein[e|en|em|er]|mein[e|en|em|er]|unser[e|en|em])"
  pair:
    - "zwischen"
  scope ask_state:
    - "(hast du|habe ich|hab ich|haben wir|hat jemand)"
  scope:
    - "((soll|sollte|muss) ich|wie (kann ich|man)|warum|wieso|ob|niemals|weder)"
    - "(ich (will|möchte) nicht|du (sollst|darfst|brauchst|musst))"
  condition:
    - "(wenn|falls|sobald|sofern|solange|bevor|nachdem|angenommen|was passiert|gestern|vorhin|sagte|gesagt)"
  remark:
    - "(es ist|es war|das ist|hier ist|mir ist|ich bin|wir sind|ich (habe|hab|glaube|denke|friere|schwitze)|es gibt)"
  speaker:
    - "(ich|wir|mein[e]|unser[e])"
  adjunct:
    - "(im|in|am|um|für|von|vom|mit|ohne|nach|vor|bei|über|zum|zur)"
  onset:
    - "ich (will|möchte|brauche|hätte gern[e]|würde gern[e])"
    - "wir (wollen|möchten|brauchen)"
  verb:
    - "(mach|schalt|stell|dreh|fahr|zieh|setz|leg|ruf|schick|spiel|zeig|such|sag|schreib|lösch|heiz|kühl|weck|hol|bring|kauf|buch|bestell|wähl|füg|sperr|schließ|dimm|erhöh|senk|zahl|überweis|saug|trag|plan|speicher|erinner)[e]"
    - "(öffne|starte|stopp[e]|beende|sende|finde|ändere|verbinde|lass|lies|gib|nimm|wirf|hilf|geh|navigiere|aktiviere|deaktiviere|pausiere|notiere|reserviere|storniere|entferne|wiederhole|antworte|verringere|reduziere)"
    - "(machen|schalten|stellen|öffnen|schließen|rufen|spielen|zeigen|starten|senden) sie"
  relaying:
    - "(erinner[e|n|ung]|nachricht|notiz|notiere|schreib[e]|sms|mail|durchsage|antworte|übersetze)"
  direction:
    - "(an|aus|ein|auf|zu|ab|hoch|runter|rauf|herunter)"
    - "((an|aus|ein|ab)(schalten|machen)|(auf|zu)machen|öffnen|schließen|anrufen|starten|stoppen|stellen)"

  # Corrections and replies
  repair:
    - "(entschuldigung|sorry|pardon|warte|moment|halt|ups|hoppla|eigentlich|lieber|besser|oder lieber|oder besser|oder doch|doch lieber|beziehungsweise)"
  retraction:
    - "(nein|nee|ne|nö)"
  repair retraction:  # enough by itself
    - "(ich (meine|meinte|mein)|besser gesagt|quatsch|blödsinn|falsch|korrektur|stimmt nicht|ich hab[e] mich (vertan|versprochen)|ich hab[e] es mir anders überlegt|noch mal von vorn[e])"
  cancel:
    - "(vergiss (es|das)|vergessen sie es|streich das|schon gut|(hat|hab) sich erledigt)"
  cancel at_end:
    - "aber (nicht (jetzt|sofort|gleich)|(jetzt|noch) nicht)"
    - "(doch nicht|lieber nicht|lass (es|das|mal|gut sein)|lass es sein|egal|ist egal|abbrechen|abbruch)"
  restating:
    - "(mach daraus|ich sagte|sagen wir)"
  restating joiner:
    - "(was ist mit|wie ist es (mit|im|in)|(das gleiche|dasselbe) (im|in|für|mit))"
  instead:
    - "stattdessen"
