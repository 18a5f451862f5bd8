# Words of values in Portuguese. No rule reads them, so a numeral beside one stays unresolved.
cues:
  amount:
    - "(zero|dois|duas|três|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|quinze|vinte|trinta|cem|cento|mil|milh(ão|ões|ao|oes)|bilh(ão|ões|ao|oes)|trilh(ão|ões|ao|oes)|d(ú|u)zia[s]|mei(o|a)|quarto[s]|terço[s]|vírgula|menos|por cento|grau[s]|euro[s]|reais|segundo[s]|minuto[s]|hora[s]|dia[s]|semana[s]|mês|meses|ano[s])"
  calendar:
    - "((segunda|terça|quarta|quinta|sexta) [feira]|sábado|domingo|janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro|hoje|amanhã|ontem|anteontem|manhã|tarde|noite|madrugada)"
  recurrence:
    - "(cada|todos os|todas as|diariamente)"
  modifier:
    - "(antes|depois|desde|até|próxim(o|a)|passad(o|a))"
  range_link:
    - "(a|ou|e)"
  date_link:
    - "(o|as|às|à|de|da|do|na|no|em|pela|esta|este)"
