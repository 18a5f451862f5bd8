# Spanish phrases that have a role. docs/language-files.md explains the roles.
cues:
  # Courtesies
  padding:
    - "(por favor|porfa|porfavor|porfis)"
  opener:
    - "(oye|oiga|hola|vale|ok|bueno|pues|a ver|eh|venga|anda|buenos días|buenas [tardes|noches]|disculpa|disculpe|perdona|perdone)"
    - "(si|cuando) (puedes|puede|puedas|pueda|quieras|tengas un momento|eres tan amable|es tan amable)"
    - "si (no es [mucha] molestia|no (te|le) (importa|molesta)|es posible|se puede)"
  opener request:
    - "[me|nos] (puedes|puede|podrías|podría|podés|pudieras|podemos|podríamos|podéis) [tú|usted]"
    - "no (podrías|podría)"
    - "(te|le) (importa|importaría|molestaría)"
    - "(serías|sería) tan amable de"
    - "(sería|es) posible [que]"
    - "(hazme|hágame|haz|haga|me haces|me harías) (el|un) favor [de|y]"
    - "(te|le) (agradecería|pido|ruego) que"
    - "(me gustaría|quiero|necesito|quisiera) que"
    - "(estaría bien|sería genial) (que|si)"
    - "(por qué|porqué) no"
    - "(qué tal|qué te parece) si"
    - "no (te olvides|se olvide|olvides|olvide|dejes|dudes) [de|en]"
    - "(acuérdate|asegúrate) de"
  opener inquiry:
    - "(sabes|sabe|sabrías) [por casualidad]"
  request:
    - "(puedo|podría) (tener|escuchar|oír|ver|pedir|hablar|reservar)"
  closer:
    - "([muchas|mil] gracias|para mí|te lo agradezco|vale|quieres|anda)"
    - "(si|cuando) (puedes|puede|puedas|pueda|es posible|eres tan amable|no es [mucha] molestia|no (te|le) importa)"

  # Negations
  prohibition contrast:
    - "(no|y no)"
  prohibition:
    - "(ni|ni se (te|le) ocurra|evita|evite|prohibido|olvídate de|nada de|nadie)"
    - "no (quiero|queremos|necesito|hace falta|es necesario|tienes que|tiene que|debes|hay que|vayas a|dije|te (dije|pedí)|he (dicho|pedido))"
  prohibition anywhere:
    - "(nunca|jamás|tampoco|ningún|ninguna|ninguno|de ninguna manera|de ningún modo|bajo ningún concepto|ni hablar|ni loco|todavía no|aún no|mejor no|ahora no)"
  halt:
    - "((deja|deje|para|pare|termina) de|detén|cancela|cancelar|anula|aborta)"
  ending:
    - "(apaga[r]|apague|quita[r]|parar|detener|pausa[r]|cierra|cerrar|borra[r]|elimina[r]|desactiva[r]|silencia[r]|silencio|cuelga|basta|fuera)"
  denial:
    - "no [me|lo|la|se] (puedo|podemos|pude|veo|oigo|sé|entiendo|encuentro|tengo|funciona|funcionan|va|ha|han|he|está|están|es|llega|llegó|aparece|deja|consigo)"
  absence:
    - "sin [el|la|los|las]"
  neutral:
    - "(no (hay (problema|prisa)|importa|pasa nada|te preocupes|solo|sólo)|o no|sin (embargo|falta|prisa))"

  # Exceptions
  contrast:
    - "(en (vez|lugar) (de|del)|antes que)"
  but prohibition contrast:
    - "pero no"
  exclusion:
    - "(excepto|salvo|exceptuando|excluyendo|quitando|aparte (de|del)|(a|con) excepción (de|del)|sin (contar|incluir)|que no (sea|sean))"
  but break:
    - "pero"
  but:
    - "(menos|sino)"
  universal:
    - "(todo|toda|todos|todas|cada|ambos|ambas|cualquier|cualquiera|entero|entera|donde sea)"
  conjunction:
    - "(e|u|&)"
  break:
    - "(porque|ya que|así que|para que|aunque|mientras|puesto que)"

  # Questions. One that is marked by its tone alone reads as a request.
  ask_state:
    - "(está|están|estaba|estaban|estoy|estás|es|son|era|fue|hay|había|has|ha|he|han|hemos|sigue|siguen|tengo|tienes|tiene|queda|quedan)"
    - "(ya|se|me|te|lo|le) (ha|has|he|han|está|están|queda|quedan)"
    - "(esta|este) (abierta|abierto|cerrada|cerrado|encendida|encendido|apagada|apagado|puesta|puesto)"
    - "[ya] (apagaste|encendiste|abriste|cerraste|llamaste|pusiste|enviaste|mandaste|dejaste|apagué|encendí|cerré|abrí|dejé|puse)"
  ask_state break:  # a condition that opens the command is as good as a question
    - "(si|en caso de que)"
  ask_state anywhere:
    - "(está|están|esta|estan|sigue|siguen) (encendid|prendid|apagad|abiert|cerrad)(o|a|os|as)"
    - "(saber|sabes|sabe|dime|mira|comprueba|verifica|ver|pregunto) si"
  ask_fact:
    - "(qué|que|cuál|cuáles|quién|quiénes|dónde|adónde|cuándo|cuando|cuánto|cuánta|cuántos|cuántas|cómo (está|están|va|van|es))"
    - "(a|de|en|con|para|hasta|desde|por) (cuál|quién|dónde|cuándo|cuánto|cuánta|cuántos|cuántas)"
    - "(a|de|en|con) qué"
  ask_why:
    - "(por qué|por que|porqué|para qué|cómo es que)"
  ask_how:
    - "(cómo|como|hay [alguna] (forma|manera) de)"
  ask_how anywhere:
    - "(cómo|como) (se|puedo|podría|hago)"
  ask_if:
    - "(debería|debo|deberíamos|debemos|tengo que|hay que|puedo|se puede|se podría|conviene|vale la pena|merece la pena|hace falta)"
    - "(y si|supongamos|imagina)"
  ask_if anywhere:
    - "(qué|que) (pasa|pasaría|pasará|ocurre|ocurriría|sucede)"
    - "(es|sería) (seguro|malo|peligroso|legal|mejor|recomendable|buena idea|mala idea)"
  inquiry:
    - "(dime|dinos|dígame|muéstrame|enséñame|explícame|comprueba|consulta|averigua|me pregunto)"
    - "(quiero|necesito|quisiera|me gustaría) saber"

  # Words of values
  amount:
    - "(cientos|miles|tercio[s]|mitad|doble|triple|y pico|peso[s]|sol[es]|corona[s]|rublo[s]|milisegundo[s]|siglo[s])"
  calendar:
    - "(mañana|anoche|tarde|madrugada|amanecer|atardecer|anochecer|víspera|laborable[s]|festivo)"
  recurrence:
    - "(cada|a diario|diario|diariamente|semanalmente|mensualmente|entre semana|todos los días|todas las (mañanas|tardes|noches|semanas))"
    - "[todos] los (lunes|martes|miércoles|jueves|viernes|sábados|domingos|fines de semana)"
  modifier:
    - "(principios|mediados) (de|del)"
  range_link:
    - "(un|una|uno|u|por|con)"
  date_link:
    - "en"
  quote:
    - "(diciendo [que]|que diga|que dice|y dile que|dile que)"
seams:
  # Several commands
  joiner:
    - "(y|e|&|así como|junto con|pero)"
  sequel:
    - "(luego|después|también|además|entonces|a continuación|por último|finalmente|de paso|mientras tanto|otra cosa|a la vez|ya que estás)"
  also:
    - "(otra vez|de nuevo|primero|ahora|ya|enseguida|del todo|igualmente)"
  pronoun:
    - "(eso|esto|ahí|allí|él|ella|ellos)"
  determiner:
    - "(el|la|los|las|un|una|unos|unas|mi|mis|tu|nuestro|nuestra)"
  pair:
    - "entre"
  scope ask_state:
    - "(has|he|ha|hemos)"
  scope:
    - "(debería|debo|cómo (se|puedo)|por qué|nunca|jamás|ni)"
    - "no (quiero|hace falta|es necesario|tienes que|debes|te (dije|pedí))"
  condition:
    - "(si|cuando|en cuanto|a menos que|hasta que|en caso de que|y si|supongamos|qué (pasa|pasaría)|dijo|dice|ayer)"
  remark:
    - "(hace (frío|calor|mucho)|tengo (frío|calor|hambre|sueño|prisa)|estoy|estamos|creo que|me parece|es que|está muy|hay mucho)"
  speaker:
    - "(yo|nosotros|mi|mis)"
  adjunct:
    - "(en|a|al|de|del|para|por|con|sin|desde|hasta|sobre|durante)"
  onset:
    - "(quiero|necesito|quisiera|me gustaría|me apetece|queremos|necesitamos)"
  verb:
    - "(abre|cierra|enciende|prende|apaga|pon|quita|sube|baja|llama|marca|manda|envía|busca|encuentra|muestra|reproduce|toca|detén|pausa|sigue|empieza|inicia|arranca|activa|desactiva|cambia|ajusta|aumenta|reduce|calienta|enfría)"
    - "(añade|agrega|borra|elimina|crea|programa|reserva|compra|pide|paga|transfiere|cancela|lee|escribe|anota|apunta|guarda|repite|responde|navega|ve|vamos|carga|conecta|bloquea|desbloquea|limpia|haz|deja|silencia|avisa)"
    - "(llévame|llévanos|ponme|dame|recuérdame|despiértame|avísame|mándale|envíale|dile|búscame)"
    - "(abrir|cerrar|encender|apagar|poner|subir|bajar|llamar|enviar|buscar|abra|cierre|encienda|apague|ponga|suba|baje|llame)"
  verb pronoun:
    - "(ábre|ciérra|enciénde|apága|pon|quíta|súbe|bája|lláma|pára|bórra|bloquéa)(lo|la|los|las)"
  relaying:
    - "(recuérdame|recuerda|recordatorio|mensaje|nota|anota|apunta|escribe|escríbele|dile|correo|responde|anuncia|traduce)"

  # Corrections and replies
  repair:
    - "(perdón|perdona|lo siento|espera|un momento|uy|ay|en realidad|mejor|o mejor|más bien|o sea|bueno)"
  retraction:
    - "no"
  repair retraction:  # enough by itself
    - "(digo|quiero decir|quise decir|quería decir|mejor dicho|me equivoqué|me he equivocado|corrijo|corrección|pensándolo (bien|mejor)|cambio de planes|al revés)"
  cancel:
    - "(olvídalo|olvídelo|olvida eso|cancela eso|cancélalo|ignóralo|no he dicho nada)"
  cancel at_end:
    - "pero ((ahora|todavía|aún) no|no (ahora|todavía))"
    - "(déjalo [así|estar]|déjelo|da igual|no importa|nada|mejor no|no hace falta)"
  restating:
    - "(que sea[n]|cámbialo (a|por)|dije|digamos)"
  restating joiner:
    - "(qué hay (de|del)|lo mismo (en|con|para))"
  instead:
    - "(en su lugar|en cambio)"
