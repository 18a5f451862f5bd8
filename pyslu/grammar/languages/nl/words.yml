# Dutch. The sentences here are model-written.
fillers: [eh, ehm, uh, uhm, euh, hm, hmm]
noise: [de, het, van, even, eens, nou, dus, gewoon, toch, alsjeblieft]
common: [de, het, een, van, in, op, aan, om, voor, met, naar, bij, te, en, of, is, zijn, was, heb, heeft, ik,
  me, mij, mijn, je, jij, u, we, ons, hij, ze, er, dat, dit, die, deze, wat, hoe, wanneer, waar, wie, kan,
  kun, wil, zou, moet, graag, maar, ook, nog, al, zo, als, s, t]
negators: [niet, nooit, geen]
negations: ["{} niet", "niet {}", "nooit {}", "alsjeblieft niet {}"]
courtesies: ["{} alsjeblieft", "graag {}", "{} graag", "hé {}", "{} bedankt", "oké {}"]
personal: [ik, me, mij, mijn, we, ons, je, jij, jou]
waking: [wek, wekken, wekker, wakker, opstaan, alarm]
opposites:
  - aan aanzetten aandoen inschakelen activeer / uit uitzetten uitdoen uitschakelen deactiveer
  - open openen / dicht sluit sluiten
  - omhoog verhoog hoger harder / omlaag verlaag lager zachter
  - vergrendel vergrendelen / ontgrendel ontgrendelen
  - blokkeer blokkeren / deblokkeer deblokkeren
  - start starten hervat / stop stoppen pauzeer
  - voeg toevoegen / verwijder verwijderen wis
  - boek bestel reserveer / annuleer annuleren
  - koop kopen / verkoop verkopen
  - volgende / vorige
background:
  - hoe hoog is de hoogste berg van de Alpen
  - wie heeft dat gedicht geschreven
  - waarom is de zee zout
  - mijn buurman heeft een tractor gekocht
  - de kinderen speelden in het zand
  - wat eten egels
  - hoeveel botten zitten er in een hand
  - ik denk dat het een goed idee was
  - ze zei dat haar neef zou komen
  - waar gaan ooievaars heen in de winter
  - leg uit hoe vaccins werken
  - wat is de hoofdstad van Peru
  - dat was een slechte grap
  - mijn knie doet een beetje pijn
  - mogen honden druiven eten
  - hoe krijg ik een vlek uit mijn overhemd
  - de vergadering duurde veel te lang
  - we moeten de schutting verven
  - wie is er kampioen geworden
  - leer me een sjaal breien
  - vertaal deze brief naar het Grieks
  - hoeveel weegt een olifant
  - ik ben mijn paraplu in de trein vergeten
  - geef me een recept voor linzensoep
  - ik heb een loodgieter nodig
  - verkoop al mijn aandelen
  - verleng mijn bibliotheekpas
  - deze kaas stinkt
  - help me met de toespraak voor de bruiloft
  - de baby slaapt eindelijk
  - de inkt van de printer is op
  - teken een draak
  - er zit een spin op de muur
  - kun je de goudvissen voeren
  - geef de tomaten in de kas water
  - ik wil viool leren spelen
  - bestel nieuwe sokken
