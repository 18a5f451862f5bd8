# Words of values in Dutch. No rule reads them, so a numeral beside one stays unresolved.
cues:
  amount:
    - "(nul|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf|twintig|dertig|honderd|duizend|miljoen|miljard|biljoen|dozijn|half|halve|kwart|kwartier|komma|min|procent|graden|euro|cent|seconde[n]|minuut|minuten|uren|dag[en]|week|weken|maand[en]|jaar|jaren)"
  calendar:
    - "(maandag|dinsdag|woensdag|donderdag|vrijdag|zaterdag|zondag|januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december|vandaag|morgen[s|ochtend|middag|avond]|overmorgen|gisteren|ochtend[s]|middag[s]|avond[s]|nacht[s]|van(ochtend|morgen|middag|avond|nacht)|middernacht|weekend)"
  recurrence:
    - "(elke|iedere|dagelijks|wekelijks)"
  modifier:
    - "(voor|na|over|sinds|vanaf|volgende|vorige)"
  range_link:
    - "(tot|of|en)"
  date_link:
    - "(om|op|in|de|van|s|uur)"
