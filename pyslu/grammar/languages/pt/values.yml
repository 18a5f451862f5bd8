# What Portuguese adds to CLDR and the shared grammar. The samples are model-written.
complete: true
respellings: ["á à â ã ç é ê í ó ô õ ú ü -> a a a a c e e i o o o u u"]
numerals:
  - "catorze -> quatorze"
  - "cinquenta -> (cinqüenta|cincoenta)"
  - "tricentésimo -> trecentésimo"
  - "tricentésima -> trecentésima"
  - "sexcentésimo -> seiscentésimo"
  - "septingentésimo -> setingentésimo"
  - "noningentésimo -> nongentésimo"
  - "septuagésimo -> setuagésimo"
samples:
  number: [dois, "3", cinco, doze, "40", vinte e cinco, "250", cem, "2,5", sete, noventa]
  ordinal: [primeiro, terceira, décimo, 5º, vigésimo primeiro]
  time: [sete e meia, "18:30", 7h, 18h30, quinze para as oito, dez da noite, meio-dia, nove horas]
  date: [amanhã, hoje, sexta-feira, próxima segunda, 5 de junho, doze de março, depois de amanhã, daqui a três dias]
  datetime: [amanhã às 7, sexta ao meio-dia, em dez minutos, hoje à noite às oito, "5 de junho às 18:30", amanhã, amanhã de manhã]
  duration: [dez minutos, uma hora, 30 segundos, uma hora e meia, três dias, meia hora]
  interval: [este fim de semana, semana que vem, amanhã de manhã, hoje à noite, mês passado]
  money: [R$ 20, cinquenta reais, 12 euros, "7,50 euros", 30 dólares]
  percentage: [40%, cinquenta por cento, 5 por cento]
  temperature: [21 graus, dezenove graus, 18 °C, vinte graus Celsius]
  yes_no: [sim, não, claro, pode ser, tudo bem, não obrigado, agora não]
words:
  of: [(do|da)]
  the: [(o|a|dia|o dia)]
  point: [ponto]
  half: [(meio|meia)]
  quarter: ["quarto[s]"]
  dozen: ["dúzia[s]"]
  rank_suffix: [°]
  percent: [(por cento|porcento)]
  celsius: ["(centígrado[s]|celsius|c)"]
  fahrenheit: [(fahrenheit|f)]
  below_zero: ["(abaixo de zero|negativo[s])"]
  cent: ["(centavo[s]|cêntimo[s])"]
  minute: [(mins|minutinho|minutinhos)]
  hour: [(hr|hrs|hs)]
  few: [(uns|umas|alguns|algumas|vários|várias|poucos|poucas)]
  whole: [(todo o|toda a)]
  for: [(por|durante)]
  about: ["(por volta (de|da|das|do)|cerca de|lá pelas|aproximadamente|mais ou menos|uns|umas)"]
  in: ["(em|dentro de|daqui [a])"]
  later: [(depois|mais tarde|a partir de agora)]
  ago: [(há|faz)]
  ago_after: [(atrás|antes)]
  at: [(às|as|à|ao|para as|pras|para a|para o)]
  hour_article: [(as|às)]
  oclock: ["(h|hs|hora[s])"]
  sharp: [em ponto]
  noon: [meio-dia]
  midnight: [meia-noite]
  am: [(am|a.m)]
  pm: [(pm|p.m)]
  short_of: ["(para [a|o]|pra|pras|pro)"]
  plus: [e]
  less: [menos]
  in_part: [(de|da|à|a|pela|na)]
  now: [(agora mesmo|neste momento|imediatamente)]
  "on": [(no|na|em|dia|no dia)]
  this: [(este|esta|neste|nesta|deste|desta|esse|essa|nesse|nessa)]
  next: ["[o|a|os|as] (próximo|próxima|próximos|próximas)"]
  last: ["[o|a|os|as] (último|última|últimos|últimas)"]
  next_after: [(que vem|próximo|próxima|seguinte)]
  last_after: [(passado|passada|anterior)]
  weekend: [(fim|final) de semana]
  year_quarter: [trimestre]
  end_of: ["(fim|final) (de|do|da)"]
  from: [(de|do|da|das|desde|a partir (de|do|da|das))]
  to: ["(a|à|às|ao|até [a|à|às|ao|o])"]
  between: [entre]
  before: [antes (de|do|da|das)]
  after: [depois (de|do|da|das), após]
  starting: [a partir (de|do|da|das)]
  since: [desde]
  until: ["até [a|à|às|ao|o]"]
  thanks: [(por favor|obrigado|obrigada)]
rules:
  group:
    - "{spelt} com {spelt} -> n=a+b/10**(1+(b>=10)+(b>=100)) if 1<b<1000"
  fraction:
    - "{spelt} terço[s] -> n=a/3"
    - "{spelt} quinto[s] -> n=a/5"
    - "{spelt} sexto[s] -> n=a/6"
    - "{spelt} oitavos -> n=a/8"
    - "{spelt} décimos -> n=a/10"
    - "{spelt} {spelt_rank} -> n=a/b if 6<b and 0<a<b"
    - "{spelt} {spelt} avos -> n=a/b"
  number:
    - "{fraction} -> if a!=0.5 and a%0.25!=0"  # "dois quartos" are two rooms
  ordinal:
    - "{dotted_digits} (º|ª)"
  count:
    - "(outro|outra) -> n=1"
    - "um par de -> n=2"
  duration:
    - "<the> {unit} (todo|toda|inteiro|inteira)"
  unit:
    - "quinzena[s] -> days=15"
  currency:
    - "(real|reais) -> unit='BRL'"
  loose_percentage:
    - "metade -> n=50, unit='percent'"
  time:  # people say the hours of the afternoon as 1 to 11, also where a clock shows 13 to 23
    - "{written_time}"
  part:
    - "manhã -> part_start=4, part_end=12"
    - "cedo -> part_start=4, part_end=12"
    - "madrugada -> part_start=0, part_end=6"
    - "[da] tarde -> part_start=12, part_end=19"
    - "da noite -> part_start=18, part_end=30"
    - "noite -> part_start=18, part_end=30"
  weekday:
    - "segunda -> weekday=1"
    - "terça -> weekday=2"
    - "quarta -> weekday=3"
    - "quinta -> weekday=4"
    - "sexta -> weekday=5"
  near_day:
    - "antes de ontem -> today=1, days=-2"
  date:
    - "dia > {digits} -> day=a if 1<=a<=31"
  holiday:
    - "[dia de] ano-novo -> month=1, day=1"
    - "dia de reis -> month=1, day=6"
    - "[dia de] são valentim -> month=2, day=14"
    - "dia [internacional] da mulher -> month=3, day=8"
    - "[dia de] tiradentes -> month=4, day=21"
    - "dia [internacional] (do trabalho|do trabalhador|dos trabalhadores) -> month=5, day=1"
    - "dia de são joão -> month=6, day=24"
    - "(halloween|dia das bruxas) -> month=10, day=31"
    - "[dia de] todos os santos -> month=11, day=1"
    - "[dia de] finados -> month=11, day=2"
    - "(véspera de natal|consoada) -> month=12, day=24"
    - "[dia de] natal -> month=12, day=25"
    - "(réveillon|véspera de ano-novo|passagem de ano) -> month=12, day=31"
    - "[terça[-feira] de] carnaval -> easter=1, days=-47"
    - "quarta[-feira] de cinzas -> easter=1, days=-46"
    - "sexta[-feira] (santa|da paixão) -> easter=1, days=-2"
    - "[domingo de] páscoa -> easter=1"
    - "(corpus christi|corpo de deus) -> easter=1, days=60"
  dated_part:
    - "(esta|nesta) manhã -> today=1, part_start=4, part_end=12"
  "yes":
    - "(sim|claro|ok|okay|certo|isso|exato|exatamente|correto|perfeito|beleza|confirmo|combinado|pode|ótimo)"
    - "(pode ser|tudo bem|está bem|tá [bom|bem]|com certeza|claro que sim|isso mesmo|por que não|sem problema[s]|de acordo)"
  "no":
    - "(não|nunca|jamais|negativo|errado|falso|de jeito nenhum|de modo algum|nem pensar)"
    - "(agora|ainda|hoje|melhor|claro que|acho que) não"
    - "não (quero|precisa|é isso)"
