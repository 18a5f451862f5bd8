# German. The sentences here are model-written.
fillers: [äh, ähm, öh, öhm, hm, hmm, ehm]
noise: [der, die, das, den, dem, des, bitte, mal, doch, also, halt, eben, einfach, okay]
common: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, und, oder, in, im, an, am, auf,
  für, von, vom, mit, zu, zum, zur, um, bei, über, ist, sind, war, hat, habe, hast, ich, mich, mir, mein,
  meine, meinen, meinem, du, dich, dir, wir, uns, er, sie, es, ihr, man, sich, was, wie, wann, wo, wer,
  warum, kann, kannst, soll, will, möchte, bitte, so, auch, noch, schon, viel, dass, etwas, gern, gerne]
negators: [nicht, nie, niemals, kein, keine, keinen]
negations: ["{} nicht", "nicht {}", "bitte nicht {}", "niemals {}", "auf keinen Fall {}"]
courtesies: ["bitte {}", "{} bitte", "hey {}", "{} danke", "okay {}", "also {}", "hallo {}"]
personal: [ich, mich, mir, mein, meine, wir, uns, du, dich, dir]
waking: [weck, wecke, wecken, wecker, geweckt, aufstehen, aufwecken, alarm]
sounds: ["ae -> a", "oe -> o", "ue -> u", "ph -> f", "th -> t", "dt -> t", "ck -> k", "tz -> z", "ai -> ei", "ay -> ei", "ey -> ei"]
opposites:
  - an einschalten anschalten anmachen aktivieren aktiviere / aus ausschalten ausmachen abschalten deaktivieren deaktiviere
  - öffne öffnen aufmachen / schließe schließ schließen zumachen
  - hoch rauf / runter herunter
  - abschließen zusperren verriegle verriegeln / aufschließen aufsperren entriegle entriegeln
  - sperre sperren / entsperre entsperren
  - starte starten / stoppe stoppen beende beenden pausiere
  - hinzufügen erstelle / lösche löschen entferne entfernen
  - buche bestelle reserviere / storniere stornieren
  - erhöhe erhöhen lauter heller wärmer / senke verringere leiser dunkler kälter
  - kaufe kaufen / verkaufe verkaufen
background:
  - wie hoch ist der höchste Berg der Alpen
  - wer hat dieses Gedicht geschrieben
  - warum ist das Meer salzig
  - mein Nachbar hat sich einen Traktor gekauft
  - die Kinder spielen draußen im Sand
  - was fressen Igel im Herbst
  - wie viele Knochen hat ein Mensch
  - ich glaube das war eine gute Idee
  - sie hat gesagt dass er später kommt
  - wohin fliegen die Störche im Winter
  - wann ist das römische Reich untergegangen
  - erklär mir wie Impfungen wirken
  - was ist die Hauptstadt von Peru
  - das war der schlechteste Witz aller Zeiten
  - mein Knie tut ein bisschen weh
  - dürfen Hunde Trauben fressen
  - wie bekomme ich den Fleck aus dem Hemd
  - die Besprechung hat viel zu lange gedauert
  - wir sollten den Zaun streichen
  - wer ist letztes Jahr Meister geworden
  - bring mir das Stricken bei
  - übersetze diesen Brief ins Griechische
  - wie schwer wird ein Elefant
  - ich habe meinen Schirm im Zug vergessen
  - gib mir ein Rezept für Linsensuppe
  - ich brauche einen Klempner für die Spüle
  - wo gibt es günstige Möbel
  - verkauf alle meine Aktien
  - verlängere meinen Bibliotheksausweis
  - dieser Käse riecht furchtbar
  - hilf mir bei der Hochzeitsrede
  - das Baby ist endlich eingeschlafen
  - der Drucker hat keine Tinte mehr
  - mal mir ein Bild von einem Drachen
  - da sitzt eine Spinne an der Wand
  - kannst du die Goldfische füttern
  - gieß die Tomaten im Gewächshaus
  - ich möchte Geige lernen
  - bestell neue Socken
  - die Suppe braucht mehr Salz
