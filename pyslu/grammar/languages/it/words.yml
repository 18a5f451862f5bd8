# Italian. The sentences here are model-written.
fillers: [ehm, eh, mm, mmm, uhm, ah]
noise: [il, lo, la, i, gli, le, l, di, del, della, allora, beh, dai, per favore]
common: [il, lo, la, i, gli, le, l, un, uno, una, di, d, del, della, dello, dei, delle, a, al, alla, alle, ai,
  da, dal, in, nel, nella, su, sul, per, con, e, o, che, è, sono, ho, ha, hai, io, mi, me, mio, mia, tu, ti,
  ci, c, si, questo, questa, come, quando, dove, chi, cosa, puoi, voglio, vorrei, favore, se, più, molto, po]
negators: [non, mai]
negations: ["non {}", "per favore non {}", "non voglio {}", "non devi {}"]
courtesies: ["per favore {}", "{} per favore", "{} grazie", "ehi {}", "allora {}", "ciao {}"]
personal: [io, mi, me, mio, mia, noi, tu, ti, te, arrivo, sono]
waking: [sveglia, svegliami, svegliare, svegliarmi, allarme, alzarmi]
opposites:
  - accendi accendere attiva attivare / spegni spegnere disattiva disattivare
  - apri aprire / chiudi chiudere
  - alza alzare aumenta aumentare / abbassa abbassare diminuisci riduci
  - blocca bloccare / sblocca sbloccare
  - connetti collega / disconnetti scollega
  - avvia inizia riprendi / ferma interrompi pausa
  - aggiungi aggiungere crea / rimuovi elimina cancella
  - prenota ordina / annulla disdici
  - compra comprare / vendi vendere
  - prossimo prossima successivo / precedente
background:
  - quanto è alto il monte Bianco
  - chi ha scritto questa poesia
  - perché il mare è salato
  - il mio vicino ha comprato un trattore
  - i bambini giocavano con la sabbia
  - cosa mangiano i ricci
  - quante ossa ha la mano
  - credo che sia stata una buona idea
  - ha detto che verrà con suo cugino
  - dove vanno le cicogne d'inverno
  - spiegami come funzionano i vaccini
  - qual è la capitale del Perù
  - questa barzelletta è terribile
  - mi fa un po' male il ginocchio
  - i cani possono mangiare l'uva
  - come tolgo una macchia dalla camicia
  - la riunione è durata troppo
  - dovremmo dipingere la staccionata
  - chi ha vinto il campionato
  - insegnami a lavorare a maglia
  - traduci questa lettera in greco
  - quanto pesa un elefante
  - ho lasciato l'ombrello sul treno
  - dammi una ricetta con le lenticchie
  - mi serve un idraulico per il lavandino
  - vendi tutte le mie azioni
  - rinnova la tessera della biblioteca
  - questo formaggio puzza
  - aiutami con il discorso per il matrimonio
  - il bambino si è finalmente addormentato
  - la stampante ha finito l'inchiostro
  - disegna un drago
  - c'è un ragno sul muro
  - puoi dare da mangiare ai pesci
  - annaffia i pomodori nell'orto
  - voglio imparare il violino
  - ordina altri calzini
