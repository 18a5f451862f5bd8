# Spanish. The sentences here are model-written.
fillers: [eh, em, ehm, mm, mmm, ah]
noise: [el, la, los, las, de, del, pues, bueno, vale, por favor]
common: [el, la, los, las, un, una, unos, unas, de, del, a, al, en, por, para, con, y, o, que, qué, es, son,
  está, esta, este, esto, eso, hay, he, ha, has, yo, me, mi, mí, mis, te, tu, tú, nos, se, su, le, lo, él,
  cómo, como, cuándo, cuando, dónde, donde, quién, cuál, puedes, puedo, quiero, necesito, favor, si, sí,
  más, muy, algo, ya, sobre]
negators: ["no", nunca, jamás, tampoco]
negations: ["no {}", "por favor no {}", "nunca {}", "no quiero {}", "mejor no {}"]
courtesies: ["por favor {}", "{} por favor", "oye {}", "{} gracias", "vale {}", "hola {}", "{} porfa"]
personal: [yo, me, mi, mis, nos, te, tu, tus, estoy, voy, llego]
waking: [despierta, despiértame, despertar, despertarme, despertador, alarma, levantarme]
opposites:
  - enciende encender prende prender activa activar / apaga apagar desactiva desactivar
  - abre abrir abra / cierra cerrar cierre
  - sube subir aumenta aumentar / baja bajar reduce reducir disminuye
  - bloquea bloquear / desbloquea desbloquear
  - conecta conectar / desconecta desconectar
  - empieza inicia reanuda / detén detener pausa pausar
  - añade añadir agrega agregar crea crear / borra borrar elimina eliminar
  - reserva reservar programa programar / cancela cancelar anula anular
  - compra comprar / vende vender
  - acepta aceptar / rechaza rechazar
  - siguiente / anterior
background:
  - cuánto mide la montaña más alta de los Andes
  - quién escribió ese poema tan famoso
  - por qué el mar es salado
  - mi vecino se ha comprado un tractor
  - los niños estaban jugando en la arena
  - qué comen los erizos
  - cuántos huesos tiene la mano
  - creo que fue una buena idea
  - ella dijo que vendría con su primo
  - adónde van las cigüeñas en invierno
  - cuándo cayó el imperio romano
  - explícame cómo funcionan las vacunas
  - cuál es la capital de Mongolia
  - ese chiste es malísimo
  - me duele un poco la rodilla
  - los perros pueden comer uvas
  - cómo saco una mancha de la camisa
  - la reunión duró demasiado
  - deberíamos pintar la valla
  - quién ganó la liga
  - enséñame a tejer una bufanda
  - traduce esta carta al griego
  - cuánto pesa un elefante
  - me dejé el paraguas en el tren
  - dame una receta de lentejas
  - necesito un fontanero para el fregadero
  - dónde venden muebles baratos
  - vende todas mis acciones
  - renueva mi carné de la biblioteca
  - este queso huele fatal
  - ayúdame con el discurso de la boda
  - el bebé por fin se ha dormido
  - la impresora se quedó sin tinta
  - dibuja un dragón
  - hay una araña en la pared
  - puedes dar de comer a los peces
  - riega los tomates del huerto
  - quiero aprender a tocar el violín
  - pide más calcetines
  - a la sopa le falta sal
