# Words of values in German. No rule reads them, so a numeral beside one stays unresolved.
cues:
  amount:
    - "(null|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|zwanzig|dreißig|hundert|tausend|million[en]|mio|milliarde[n]|mrd|billion[en]|dutzend|halb[e|es|en]|viertel|drittel|komma|minus|prozent|grad|euro|cent|sekunde[n]|minute[n]|stunde[n]|tag[e|en]|woche[n]|monat[e|en]|jahr[e|en])"
  calendar:
    - "(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag|januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember|heute|morgen|übermorgen|gestern|vorgestern|[früh]morgens|früh|vormittag[s]|mittag[s]|nachmittag[s]|abend[s]|nacht[s]|mitternacht|wochenende)"
  recurrence:
    - "(jede[n|r|s]|täglich|wöchentlich|monatlich|(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|werktag)s)"
  modifier:
    - "(vor|nach|seit|ab|nächste[n|r|s]|letzte[n|r|s])"
  range_link:
    - "(bis|oder|und)"
  date_link:
    - "(am|um|an|im|in|der|den|des|uhr|gegen)"
