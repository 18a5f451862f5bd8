# Portuguese. The sentences here are model-written.
fillers: [hã, ahn, hum, hmm, eh, ah, éé]
noise: [o, a, os, as, de, do, da, então, tipo, né, por favor]
common: [o, a, os, as, à, às, um, uma, de, do, da, dos, das, em, "no", na, nos, nas, ao, por, para, pra, com, e,
  ou, que, é, são, está, esta, este, isso, tem, eu, me, mim, meu, minha, você, te, se, seu, sua, ele, ela,
  como, quando, onde, quem, qual, pode, quero, preciso, favor, mais, muito, já, sobre]
negators: [não, nunca, jamais]
negations: ["não {}", "por favor não {}", "nunca {}", "não quero {}", "não precisa {}"]
courtesies: ["por favor {}", "{} por favor", "{} obrigado", "oi {}", "então {}", "{} pra mim"]
personal: [eu, me, mim, meu, minha, nós, você, te, estou, vou]
waking: [acorda, acorde, acordar, despertador, despertar, alarme, levantar]
opposites:
  - liga ligue ligar acende acenda acender ativa ative / desliga desligue desligar apaga apague apagar desativa desative
  - abre abra abrir / fecha feche fechar
  - aumenta aumente aumentar sobe suba / diminui diminua diminuir abaixa abaixe
  - tranca tranque trancar / destranca destranque destrancar
  - bloqueia bloqueie bloquear / desbloqueia desbloqueie desbloquear
  - inicia inicie começa comece / pare parar pausa pause
  - adiciona adicione cria crie / remove remova exclui exclua
  - reserva reserve agenda agende / cancela cancele cancelar
  - compra compre / vende venda
  - próximo próxima / anterior
background:
  - qual é a altura do monte Everest
  - quem escreveu esse poema
  - por que o mar é salgado
  - meu vizinho comprou um trator
  - as crianças estavam brincando na areia
  - o que os ouriços comem
  - quantos ossos tem a mão
  - acho que foi uma boa ideia
  - ela disse que viria com o primo
  - para onde vão as cegonhas no inverno
  - explique como funcionam as vacinas
  - qual é a capital do Peru
  - essa piada é péssima
  - meu joelho dói um pouco
  - cachorro pode comer uva
  - como tiro uma mancha da camisa
  - a reunião demorou demais
  - a gente devia pintar a cerca
  - quem ganhou o campeonato
  - me ensine a tricotar um cachecol
  - traduza esta carta para o grego
  - quanto pesa um elefante
  - deixei o guarda-chuva no trem
  - me dá uma receita de lentilha
  - preciso de um encanador para a pia
  - venda todas as minhas ações
  - renove meu cartão da biblioteca
  - este queijo cheira mal
  - me ajude com o discurso do casamento
  - o bebê finalmente dormiu
  - a impressora ficou sem tinta
  - desenhe um dragão
  - tem uma aranha na parede
  - você pode dar comida aos peixes
  - regue os tomates da horta
  - quero aprender violino
  - encomende mais meias
