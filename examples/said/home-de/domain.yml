# The sentences are model-written.
language: de
concepts:
  raum: {values: [Wohnzimmer, Küche, Schlafzimmer, [Bad, Badezimmer], [Flur, Diele], [Büro, Arbeitszimmer], Kinderzimmer, Keller], closed: true}
  person: {values: [Mama, Papa, Jürgen, Anna, Lukas, Oma], closed: true}
intents:
  licht_an:
    slots: {raum: raum}
    examples:
      - mach das Licht an
      - schalte das Licht im [Wohnzimmer](raum) ein
      - Licht an in der [Küche](raum)
      - mach im [Bad](raum) das Licht an
      - "[Flur](raum)licht an"
      - bitte das Licht im [Büro](raum) einschalten
      - schalte die Lampe im [Schlafzimmer](raum) an
      - mach das [Küchen](raum)licht an
      - kannst du im [Keller](raum) das Licht anmachen
  licht_aus:
    slots: {raum: raum}
    examples:
      - mach das Licht aus
      - schalte das Licht im [Wohnzimmer](raum) aus
      - Licht aus in der [Küche](raum)
      - mach im [Badezimmer](raum) das Licht aus
      - "[Keller](raum)licht aus"
      - bitte das Licht im [Kinderzimmer](raum) ausschalten
      - schalte die Lampe im [Schlafzimmer](raum) aus
      - mach das [Büro](raum)licht aus
      - kannst du im [Flur](raum) das Licht ausmachen
  heizung:
    slots: {raum: raum, grad: temperature}
    examples:
      - stell die Heizung auf [20 Grad](grad)
      - heize das [Schlafzimmer](raum) auf [achtzehn Grad](grad)
      - dreh die Heizung im [Bad](raum) auf [22](grad)
      - Temperatur im [Büro](raum) auf [einundzwanzig Grad](grad)
      - stelle die Temperatur in der [Küche](raum) auf [19 Grad](grad)
      - Heizung auf [sechzehn Grad](grad)
      - ich möchte [23 Grad](grad) im [Wohnzimmer](raum)
      - die Heizung im [Kinderzimmer](raum) auf [zwanzig Grad](grad) stellen
  wie_warm:
    slots: {raum: raum}
    examples:
      - wie warm ist es
      - wie warm ist es im [Wohnzimmer](raum)
      - wie kalt ist es im [Keller](raum)
      - wie viel Grad sind es in der [Küche](raum)
      - welche Temperatur hat das [Bad](raum)
      - sag mir die Temperatur im [Büro](raum)
      - ist es kalt im [Schlafzimmer](raum)
  rollladen_auf:
    slots: {raum: raum}
    examples:
      - öffne die Rollläden
      - mach den Rollladen im [Schlafzimmer](raum) auf
      - fahr die Rollläden in der [Küche](raum) hoch
      - Rollladen hoch im [Büro](raum)
      - öffne im [Wohnzimmer](raum) die Jalousie
      - die Rollläden im [Bad](raum) öffnen
      - zieh die Jalousien hoch
  rollladen_zu:
    slots: {raum: raum}
    examples:
      - schließe die Rollläden
      - mach den Rollladen im [Schlafzimmer](raum) zu
      - fahr die Rollläden in der [Küche](raum) runter
      - Rollladen runter im [Büro](raum)
      - schließ im [Wohnzimmer](raum) die Jalousie
      - die Rollläden im [Kinderzimmer](raum) schließen
      - lass die Jalousien runter
  timer:
    slots: {dauer: duration}
    examples:
      - stell einen Timer auf [zehn Minuten](dauer)
      - Timer für [30 Sekunden](dauer)
      - starte einen Timer über [eine Stunde](dauer)
      - "[fünf Minuten](dauer) Timer"
      - stelle die Eieruhr auf [sieben Minuten](dauer)
      - setz einen Timer für [eine halbe Stunde](dauer)
      - ich brauche einen Timer für [zwei Stunden](dauer)
  wecker:
    slots: {wann: datetime}
    examples:
      - weck mich um [sieben](wann)
      - wecke mich [morgen um 6:30](wann)
      - stell den Wecker auf [halb acht](wann)
      - Wecker für [Montag um acht Uhr](wann)
      - weck mich [in zwei Stunden](wann)
      - stelle einen Wecker für [morgen früh um sechs](wann)
      - ich möchte um [Viertel nach neun](wann) geweckt werden
  anrufen:
    slots: {wen: person}
    examples:
      - ruf [Mama](wen) an
      - rufe [Jürgen](wen) an
      - "[Anna](wen) anrufen"
      - ruf bei [Oma](wen) an
      - ich möchte mit [Lukas](wen) telefonieren
      - verbinde mich mit [Papa](wen)
      - wähle die Nummer von [Anna](wen)
