# Portuguese phrases that have a role. docs/language-files.md explains the roles.
cues:
  # Courtesies
  padding:
    - "(por favor|por gentileza|se faz favor|faz favor|pfv)"
  opener:
    - "(oi|olá|ei|olha|ok|então|bom|bem|bom dia|boa (tarde|noite)|com licença)"
    - "(se|quando) (puder|puderes|possível|der|for possível|não for incômodo|não se importa[r])"
  opener request:
    - "[será que] [você|vc|tu] [me] (pode|poderia|podia|podes|podias|consegue|conseguiria|consegues)"
    - "[será que] (dá|daria) (para|pra)"
    - "[você] (se importa|se importaria|importas-te|importa-se) de"
    - "(seria|é) possível"
    - "[me] (faz|faça) (o|um) favor [de|e]"
    - "(gostaria|queria|quero|preciso) que [você]"
    - "((por que|porque) você não|por que não|que tal|podemos)"
    - "não [se|te] (esqueça|esquece|esqueças|deixe) de"
  opener inquiry:
    - "[você] (sabe|sabes|saberia)"
  request:
    - "(posso|poderia) (ter|ouvir|escutar|ver|pedir|falar|reservar)"
  closer:
    - "([muito] (obrigado|obrigada)|valeu|(para|pra) mim|tá|pode ser)"
    - "se (puder|possível|der|não for incômodo)"

  # Negations
  prohibition contrast:
    - "(não|e não)"
  prohibition:
    - "(nem|evite|evita|proibido|ninguém|nada de|você não)"
    - "não (quero|precisa|preciso|é (para|pra|preciso|necessário)|deve|pedi|disse|ouse)"
  prohibition anywhere:
    - "(nunca|jamais|nenhum|nenhuma|de jeito nenhum|de modo algum|nem pensar|ainda não|agora não|melhor não)"
  halt:
    - "((pare|para|deixe|deixa) de|pare|cancele|cancela|cancelar|interrompa|chega de)"
  ending:
    - "(desliga[r]|desligue|apaga[r]|apague|fecha[r]|feche|parar|pausa[r]|pause|remove[r]|remova|exclui[r]|exclua|tira|desativa[r]|desative|silêncio|chega)"
  denial:
    - "não [me|se] (consigo|posso|vejo|ouço|sei|entendo|encontro|tenho|recebi|funciona|funcionam|está|estão|tá|é|foi|chegou|aparece)"
  absence:
    - "sem [o|a|os|as]"
  neutral:
    - "(não (tem problema|faz mal|importa|se preocupe|só)|ou não|sem (problema[s]|pressa|falta))"

  # Exceptions
  contrast:
    - "(em vez|ao invés|no lugar|em lugar) (de|do|da)"
  but prohibition contrast:
    - "mas não"
  exclusion:
    - "(exceto|excepto|salvo|tirando|excluindo|(com|à) exceção (de|do|da)|sem contar|a não ser)"
  but break:
    - "mas"
  but:
    - "(menos|fora|e sim|mas sim)"
  universal:
    - "(tudo|todo|toda|todos|todas|cada|ambos|ambas|qualquer|inteiro|inteira)"
  conjunction:
    - "&"
  break:
    - "(pois|já que|para que|embora|enquanto)"

  # Questions. One that is marked by its tone alone reads as a request.
  ask_state:
    - "(está|estão|estava|tá|é|são|foi|era|tem|há|tenho|será que|eu já|você já|já)"
    - "[você|eu] [já] (ligou|desligou|apagou|acendeu|abriu|fechou|trancou|enviou|mandou|deixou|liguei|desliguei|apaguei|fechei|tranquei|deixei)"
  ask_state anywhere:
    - "(saber|sabe|sabes|diga|diz|veja|vê|verifique|verifica|confira) se"
    - "(está|estão|esta|tá|ficou) [ainda] (ligad|desligad|aces|apagad|abert|fechad|trancad)(o|a|os|as)"
  ask_state break:  # a condition that opens the command is as good as a question
    - "(se|caso)"
  ask_fact:
    - "(que|o que|qual|quais|quem|onde|aonde|cadê|quando|quanto|quanta|quantos|quantas|como (está|estão|tá|vai|é))"
    - "(a|de|em|com|para|até|desde) (qual|quem|onde|quando|quanto|quantos|que horas)"
  ask_why break:
    - "porque"
  ask_why:
    - "(por que|por quê|porquê|pra que)"
  ask_how:
    - "(como|tem como eu)"
  ask_how anywhere:
    - "como (se|posso|faço|eu)"
  ask_if:
    - "[eu] (devo|deveria|devia|posso|tenho (que|de))"
    - "(devemos|vale a pena|e se|suponha|imagine|imagina)"
  ask_if anywhere:
    - "que (acontece|aconteceria|vai acontecer)"
    - "(é|seria) (seguro|ruim|perigoso|melhor|[uma] boa ideia)"
  inquiry:
    - "(me (diga|diz|fala|fale|mostre|mostra|explique)|(diga|diz|mostre|mostra) me|verifique|verifica|confira)"
    - "(quero|preciso|queria|gostaria de) saber"

  # Words of values
  amount:
    - "(terço[s]|avos|metade|dezena[s]|centena[s]|milhares|dobro|e pouco|peso[s]|kwanza[s]|milissegundo[s]|século[s])"
  calendar:
    - "(amanhecer|anoitecer|véspera|útil|úteis|feriado|feira)"
  recurrence:
    - "(cada|diariamente|semanalmente|mensalmente|todo (dia|mês|sábado|domingo)|toda (semana|manhã|noite|segunda|terça|quarta|quinta|sexta)|todos os dias|todas as (manhãs|noites|semanas))"
    - "(segundas|terças|quartas|quintas|sextas|sábados|domingos)"
  modifier:
    - "(início|começo|meados) (de|do|da)"
  range_link:
    - "(um|uma|por)"
  quote:
    - "(dizendo [que]|falando que|que diga|e diga que)"
seams:
  # Several commands
  joiner:
    - "(e|&|assim como|junto com|mas)"
  sequel:
    - "(depois|em seguida|também|além disso|por fim|por último|enquanto isso|outra coisa|ao mesmo tempo|aproveita e|aproveite e)"
  also:
    - "(de novo|novamente|outra vez|primeiro|agora|já|totalmente)"
  pronoun:
    - "(isso|ele|ela|eles|elas|lá|ali|aí)"
  determiner:
    - "(o|a|os|as|um|uma|meu|minha|meus|minhas|nosso|nossa)"
  pair:
    - "entre"
  scope ask_state:
    - "(você já|eu já|será que)"
  scope:
    - "(devo|deveria|como (se|posso|faço)|por que|nunca|jamais|nem|não (quero|precisa|é (para|pra)))"
  condition:
    - "(se|quando|caso|assim que|a menos que|até que|suponha|que acontece|disse|ontem)"
  remark:
    - "((está|tá) (frio|quente|escuro|muito)|estou|tô|estamos|acho que|faz (frio|calor)|parece que|esqueci|perdi)"
  speaker:
    - "(eu|nós|meu|minha)"
  adjunct:
    - "(em|no|na|nos|nas|de|do|da|para|pra|por|com|sem|ao|às|até|sobre|durante)"
  onset:
    - "[eu] (quero|preciso|queria|gostaria)"
  verb:
    - "(liga|ligue|desliga|desligue|acende|acenda|apaga|apague|abre|abra|fecha|feche|toca|toque|põe|ponha|coloca|coloque|bota|aumenta|aumente|diminui|diminua|abaixa|abaixe|baixa|sobe|suba|muda|mude|ajusta|ajuste|define|defina|inicia|inicie|pare|pausa|pause)"
    - "(chama|chame|manda|mande|envia|envie|procura|procure|busca|busque|mostra|mostre|adiciona|adicione|remove|remova|cria|crie|marca|marque|agenda|agende|reserva|reserve|compra|compre|pede|peça|paga|pague|cancela|cancele|ativa|ative|desativa|desative)"
    - "(tranca|tranque|destranca|destranque|lê|leia|escreve|escreva|anota|anote|lembra|lembre|acorda|acorde|leva|leve|vai|vá|faz|faça|limpa|limpe|ligar|desligar|acender|apagar|abrir|fechar|tocar)"
  relaying:
    - "(lembra|lembre|lembrete|mensagem|nota|anota|anote|escreve|escreva|avisa|avise|responde|responda|traduza)"

  # Corrections and replies
  repair:
    - "(desculpa|desculpe|perdão|espera|espere|peraí|opa|ops|na verdade|melhor|ou melhor|aliás)"
  retraction:
    - "não"
  repair retraction:  # enough by itself
    - "(digo|quer dizer|quero dizer|quis dizer|me enganei|enganei-me|errei|corrigindo|pensando (bem|melhor)|mudei de ideia|ao contrário)"
  cancel:
    - "((esquece|esqueça|cancela|cancele) isso|deixa (pra|para) lá|deixa estar)"
  cancel at_end:
    - "mas ((agora|ainda) não|não (agora|já))"
    - "(esquece|esqueça|deixa|não importa|não precisa|melhor não|nada)"
  restating:
    - "(muda (para|pra)|eu disse|digamos)"
  restating joiner:
    - "(o mesmo|a mesma coisa) (no|na|para|com)"
  instead:
    - "em vez disso"
