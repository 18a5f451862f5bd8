# Words of values in Spanish. No rule reads them, so a numeral beside one stays unresolved.
cues:
  amount:
    - "(cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veinte|treinta|cien[to|tos]|mil|millón|millon[es]|billón|billon[es]|trillón|trillon[es]|docena[s]|medi(o|a)|cuarto[s]|tercio[s]|coma|menos|por ciento|grado[s]|euro[s]|peso[s]|segundo[s]|minuto[s]|hora[s]|día[s]|semana[s]|mes[es]|año[s])"
  calendar:
    - "(lunes|martes|miércoles|jueves|viernes|sábado|domingo|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre|hoy|mañana|ayer|anoche|anteayer|tarde|noche|madrugada|mediodía|medianoche)"
  recurrence:
    - "(cada|todos los|todas las|diario|diariamente)"
  modifier:
    - "(antes|después|desde|hasta|próxim(o|a)|pasad(o|a))"
  range_link:
    - "(a|o|y|con)"
  date_link:
    - "(el|la|las|de|del|en|por|esta|este)"
