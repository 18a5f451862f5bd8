# Italian phrases that have a role. docs/language-files.md explains the roles.
cues:
  # Courtesies
  padding:
    - "(per favore|per piacere|per cortesia|gentilmente|cortesemente)"
  opener:
    - "(ciao|ehi|salve|buongiorno|buonasera|senti|ok|allora|dunque|beh|ehm|dai|scusami|mi scusi)"
    - "(se|quando) (puoi|può|vuoi|hai tempo|possibile|è possibile)"
    - "se non (ti|le) (dispiace|spiace)"
  opener request:
    - "[mi|ci] (puoi|potresti|può|potrebbe|possiamo|potete|riesci a|riusciresti a)"
    - "non (potresti|puoi)"
    - "(ti|le) (dispiace|dispiacerebbe|spiace)"
    - "(saresti|sarebbe) così gentile da"
    - "(sarebbe|è) possibile"
    - "(fammi|mi fai|mi faresti) (il|un) (favore|piacere) [di|e]"
    - "(vorrei|voglio) che [tu]"
    - "(ti prego di|ti chiedo di|perché non|che ne dici di|ricordati di|assicurati di)"
    - "non (dimenticare|dimenticarti|scordarti) di"
  opener inquiry:
    - "(sai|sa|sapresti) [per caso]"
  request:
    - "(posso|potrei) (avere|ascoltare|sentire|vedere|ordinare|parlare|prenotare)"
  closer:
    - "(grazie [mille|tante]|per me|ti prego|dai)"
    - "se (puoi|possibile|non (ti|le) (dispiace|spiace))"

  # Negations
  prohibition contrast:
    - "(non|e non)"
  prohibition:
    - "(evita|vietato|guai a te|né|nessuno|niente)"
    - "non (voglio|devi|serve|c'è bisogno|occorre|osare|ho (detto|chiesto)|ti ho (detto|chiesto))"
  prohibition anywhere:
    - "(mai|neanche|nemmeno|neppure|in nessun caso|per nessun motivo|meglio di no)"
  halt:
    - "(smetti[la]|ferma|interrompi|annulla|basta)"
  ending:
    - "(spegni|spegnere|chiudi|chiudere|pausa|cancella|elimina|rimuovi|togli|disattiva|silenzia|silenzio|riattacca|stop)"
  denial:
    - "non [mi|lo|la|si|ci] (posso|riesco|vedo|sento|so|capisco|trovo|ho|funziona|funzionano|va|è|sono|arriva|ha)"
  absence:
    - "senza [il|lo|la|i|gli|le|l]"
  neutral:
    - "(non (c'è (problema|fretta)|importa|ti preoccupare|solo)|o no|nessun problema|senz'altro|senza fretta)"

  # Exceptions
  contrast:
    - "(invece (di|che|del|della|dello)|anziché|piuttosto che|al posto (di|del|della))"
  but prohibition contrast:
    - "(ma non|però non)"
  exclusion:
    - "(tranne|eccetto|salvo|fuorché|a parte|escluso|esclusa|esclusi|escluse|escludendo|(a|ad) eccezione (di|del|della))"
  exclusion_after:
    - "(escluso|esclusa|esclusi|escluse)"
  but break:
    - "(ma|però)"
  but:
    - "(meno|bensì)"
  universal:
    - "(tutto|tutta|tutti|tutte|ogni|ovunque|dappertutto|qualsiasi|qualunque|entrambi|entrambe)"
  conjunction:
    - "(ed|oppure|&)"
  break:
    - "(poiché|siccome|così|visto che|dato che|anche se|mentre)"

  # Questions. One that is marked by its tone alone reads as a request.
  ask_state:
    - "(è|sono|era|erano|c'è|ci sono|hai|ha|ho|abbiamo|hanno|sta|stanno)"
  ask_state anywhere:
    - "(sapere|sai|dimmi|controlla|verifica|vedi|guarda|chiedo) se"
    - "(è|sono) [ancora|già] (acces|spent|apert|chius)(o|a|i|e)"
  ask_state break:  # a condition that opens the command is as good as a question
    - "(se|nel caso)"
  ask_fact:
    - "(che|cosa|cos|che cosa|chi|dove|dov|quando|quale|quali|qual|quanto|quanta|quanti|quante|com'è|come (sta|va|sono))"
    - "(a|in|di|da|per|con|fino a) (che|chi|quale|quando|quanto|quanti|dove)"
  ask_why break:
    - "(perché|perchè)"
  ask_why:
    - "come mai"
  ask_how:
    - "(come|c'è un modo)"
  ask_how anywhere:
    - "come (si|posso|faccio)"
  ask_if:
    - "(devo|dovrei|dobbiamo|posso|potrei|si può|bisogna|conviene|vale la pena|e se|supponiamo|immagina)"
  ask_if anywhere:
    - "(cosa|che) (succede|succederebbe|accade)"
    - "(è|sarebbe) (sicuro|pericoloso|legale|meglio|una buona idea)"
  inquiry:
    - "(dimmi|dicci|mi dica|mostrami|spiegami|controlla|verifica|mi chiedo|fammi sapere)"
    - "(voglio|vorrei) sapere"

  # Words of values
  amount:
    - "(terzi|metà|decina|decine|centinaia|migliaia|doppio|paio|millisecondi|secolo|secoli|peso|pesos|corone|lire)"
  calendar:
    - "({dated_part}|alba|tramonto|vigilia|feriale|festivo|lavorativi)"
  recurrence:
    - "(ogni|quotidianamente|settimanalmente|nei giorni feriali|tutti i (giorni|mesi|lunedì|martedì|mercoledì|giovedì|venerdì|sabati)|tutte le (mattine|sere|notti|settimane|domeniche))"
  modifier:
    - "(inizio|metà di)"
  range_link:
    - "(un|uno|una|su)"
  quote:
    - "(dicendo [che]|che dice|con scritto|e (digli|dille) [che])"
seams:
  # Several commands
  joiner:
    - "(e|ed|&|insieme a|ma|però)"
  sequel:
    - "(poi|dopodiché|dopo di che|e dopo|quindi|inoltre|infine|intanto|nel frattempo|un'altra cosa|già che ci sei)"
  also:
    - "(anche|pure|ancora|di nuovo|adesso|subito|del tutto)"
  pronoun:
    - "(quello|quella|lui|lei|lì|là)"
  determiner:
    - "(il|lo|la|i|gli|le|l|un|uno|una|mio|mia|miei|mie)"
  pair:
    - "(tra|fra)"
  scope ask_state:
    - "(hai|ho|abbiamo)"
  scope:
    - "(devo|dovrei|come (si|posso|faccio)|perché|mai|né|non (voglio|devi|serve|c'è bisogno))"
  condition:
    - "(se|quando|appena|a meno che|finché|nel caso|supponiamo|cosa succede|ha detto|ieri)"
  remark:
    - "(fa (freddo|caldo|troppo)|ho (freddo|caldo|fame|dimenticato|perso)|è troppo|c'è troppa|c'è troppo|credo|penso|mi sembra|sto)"
  speaker:
    - "(io|noi|mio|mia)"
  adjunct:
    - "(in|nel|nella|a|al|alla|alle|di|del|della|per|con|senza|da|dal|su|sul)"
  onset:
    - "(voglio|vorrei|mi serve|ho bisogno|mi piacerebbe)"
  verb:
    - "(accendi|spegni|apri|chiudi|alza|abbassa|aumenta|diminuisci|imposta|metti|togli|regola|cambia|avvia|ferma|riproduci|suona|chiama|telefona|manda|invia|cerca|trova|mostra|aggiungi|rimuovi|elimina|cancella|crea|prenota|ordina|compra|paga|annulla)"
    - "(attiva|disattiva|blocca|sblocca|leggi|scrivi|salva|ripeti|rispondi|vai|fai|porta|lascia|pulisci|riscalda|portami|dammi|fammi|ricordami|svegliami|accendere|spegnere|aprire|chiudere)"
  verb pronoun:
    - "(accendi|spegni|apri|chiudi|alza|abbassa|metti|chiama|ferma)(lo|la|li|le)"
  relaying:
    - "(ricordami|promemoria|messaggio|nota|annota|scrivi|digli|dille|mail|annuncia|rispondi|traduci)"

  # Corrections and replies
  repair:
    - "(scusa|scusi|aspetta|un attimo|ops|in realtà|meglio|o meglio|piuttosto|cioè)"
  retraction:
    - "no"
  repair retraction:  # enough by itself
    - "(anzi|volevo dire|voglio dire|intendevo|intendo|ho sbagliato|mi correggo|ripensandoci|ho cambiato idea|al contrario)"
  cancel:
    - "(lascia (perdere|stare)|come non detto|annulla tutto|dimenticalo)"
  cancel at_end:
    - "ma non (ora|adesso|ancora|subito)"
    - "(non importa|fa niente|niente|non serve|meglio di no)"
  restating:
    - "(facciamo|diciamo|ho detto)"
  restating joiner:
    - "(lo stesso|la stessa cosa) (in|nel|nella|per|con)"
  instead:
    - "invece"
