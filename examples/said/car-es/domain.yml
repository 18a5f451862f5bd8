# The sentences are model-written.
language: es
concepts:
  lado: {values: [[conductor, piloto], [copiloto, acompañante], atrás], closed: true}
  persona: {values: [mamá, papá, Lucía, Andrés, Carmen, Javier], closed: true}
  lugar: {values: [casa, [oficina, trabajo], aeropuerto, gimnasio, Madrid, Sevilla, Málaga, Toledo], closed: true}
intents:
  abrir_ventanilla:
    slots: {lado: lado}
    examples:
      - abre la ventanilla
      - baja la ventanilla del [conductor](lado)
      - abre la ventana del [copiloto](lado)
      - baja las ventanillas de [atrás](lado)
      - abrir las ventanillas
      - puedes bajar la ventanilla del [acompañante](lado)
      - quiero abrir la ventana de [atrás](lado)
  cerrar_ventanilla:
    slots: {lado: lado}
    examples:
      - cierra la ventanilla
      - sube la ventanilla del [conductor](lado)
      - cierra la ventana del [copiloto](lado)
      - sube las ventanillas de [atrás](lado)
      - cerrar las ventanillas
      - puedes subir la ventanilla del [piloto](lado)
      - quiero cerrar la ventana de [atrás](lado)
  encender_radio:
    - enciende la radio
    - pon la radio
    - prende la radio
    - quiero escuchar la radio
    - encender la radio
    - pon algo de música
    - puedes poner la radio
  apagar_radio:
    - apaga la radio
    - quita la radio
    - apaga la música
    - quita la música
    - apagar la radio
    - puedes apagar la música
    - radio fuera
  temperatura:
    slots: {grados: temperature}
    examples:
      - pon la temperatura a [veinte grados](grados)
      - pon el aire a [18 grados](grados)
      - sube la calefacción a [veintitrés grados](grados)
      - baja la temperatura a [19](grados)
      - climatizador a [veintiún grados](grados)
      - ajusta la temperatura a [22 grados](grados)
      - quiero el aire a [diecisiete grados](grados)
  navegar:
    slots: {destino: lugar}
    examples:
      - llévame a [casa](destino)
      - vamos a [Madrid](destino)
      - navega hasta el [aeropuerto](destino)
      - quiero ir a la [oficina](destino)
      - llévame al [gimnasio](destino)
      - ruta a [Sevilla](destino)
      - busca la ruta hasta [Málaga](destino)
  llamar:
    slots: {quien: persona}
    examples:
      - llama a [mamá](quien)
      - llamar a [Andrés](quien)
      - quiero hablar con [Lucía](quien)
      - marca el número de [Carmen](quien)
      - ponme con [papá](quien)
      - haz una llamada a [Javier](quien)
      - puedes llamar a [Lucía](quien)
  programar_carga:
    slots: {cuando: datetime}
    examples:
      - carga el coche [mañana a las siete](cuando)
      - programa la carga para las [once de la noche](cuando)
      - empieza a cargar a las [22:30](cuando)
      - carga la batería [dentro de dos horas](cuando)
      - programa la carga para [el lunes a las ocho](cuando)
      - quiero cargar el coche a las [seis y media](cuando)
      - empieza la carga [esta noche a las diez](cuando)
  autonomia:
    - cuánta batería queda
    - cuántos kilómetros me quedan
    - qué autonomía tengo
    - dime la autonomía
    - cómo va la batería
    - hasta dónde puedo llegar
    - me queda mucha batería
