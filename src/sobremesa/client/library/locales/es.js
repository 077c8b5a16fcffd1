const number = new Intl.NumberFormat("es").format;

/** @type {typeof import("./en.js").default} */
export default {
  title: "Tus propias cartas",
  save: "Guardar",
  cancel: "Cancelar",
  working: "Un momento",
  deckName: "Nombre del mazo",
  privacy: {
    label: "Privado",
    hint: "Solo tú puedes elegirlo para una partida. Si no es privado, cualquiera puede abrir una sala con él y ver sus respuestas.",
  },
  pasted: "Cartas pegadas",
  rightAnswer: "Respuesta correcta",
  anyCategory: "Cualquier categoría",
  unknownLanguage: "Idioma sin indicar",
  otherLanguage: "Otro idioma",
  retry: "Reintentar",
  picture: "La imagen de la carta",
  by: (name) => `De ${name}`,
  builtin: { trivia: "Preguntas incluidas", situations: "Situaciones incluidas" },
  newDeck: { trivia: "Nuestras preguntas", situations: "Nuestras situaciones" },
  write: { trivia: "Escribir una pregunta", situations: "Escribir una situación" },
  count: {
    trivia: (n) => (n === 1 ? "1 pregunta" : `${number(n)} preguntas`),
    situations: (n) => (n === 1 ? "1 situación" : `${number(n)} situaciones`),
  },
  pager: {
    previous: "Anteriores",
    next: "Siguientes",
    place: (from, to, all) => `${number(from)}–${number(to)} de ${number(all)}`,
  },
  ownerKey: {
    text: "Esta página muestra las respuestas, así que es solo para quien administra el servidor. Abre el enlace de dueño que Sobremesa muestra al arrancar, o pégalo aquí.",
    key: "Enlace o clave de dueño",
    open: "Abrir",
  },
  deckList: {
    import: "Trae tus cartas",
    drop: "Suelta un archivo aquí",
    choose: "Elegir un archivo",
    formats:
      "Un documento de Word, una hoja de cálculo, un archivo de texto o un cuestionario de Kahoot, Quizizz, Moodle, Canvas y otros. Si sus imágenes están aparte, tráelas con él. Verás las cartas antes de guardar nada.",
    paste: "O pega las preguntas",
    rows: "Tus preguntas",
    read: "Leer las preguntas",
    write: "Empieza de cero",
    templates: "O descarga una hoja de cálculo para completar:",
    template: { trivia: "Plantilla de preguntas", situations: "Plantilla de situaciones" },
    decks: "Mazos",
    rowsHint: "Copiadas de un documento, un PDF, una página web o una hoja de cálculo.",
    formatKept:
      "Aquí no se ven las negritas, los colores ni la numeración, pero se leerán, salvo que edites el texto.",
  },
  inbox: {
    flagged: [
      "Señaladas en partida",
      "Un anfitrión anuló estas preguntas por erróneas o confusas.",
    ],
    written: ["Escritas en cartas en blanco", "Quienes las escribieron pidieron conservarlas."],
    from: (deck) => `De «${deck}».`,
    unflag: "Dejar de señalar",
    keep: "Guardar en un mazo",
    discard: "Descartar",
    corrected: [
      "Cartas incluidas que cambiaste",
      "Estos cambios valen para las nuevas partidas de este servidor.",
    ],
  },
  preview: {
    reading: "Leyendo el archivo…",
    progress: (n) => `${number(n)} cartas leídas…`,
    found: (cards) => `Hay ${cards}.`,
    skipped: (n) => `Quedan fuera: ${number(n)}`,
    units: {
      row: (n) => `Fila ${n}`,
      line: (n) => `Línea ${n}`,
      record: (n) => `Entrada ${n}`,
      paragraph: (n) => `Párrafo ${n}`,
    },
    places: (rows) => `Dónde: ${rows}`,
    readAs: (name) => `Leerlo como archivo de ${name}`,
    undo: "Deshacer mi elección",
    another: "Elegir otro archivo",
    categories: "Categorías",
    categoriesHint: "A qué lugar de la ruleta va cada una de tus categorías.",
    saveAndPlay: "Guardar y jugar",
    nameTakenTitle: "Ese nombre está ocupado",
    nameTaken: (name, size) => `Ya tienes un mazo llamado «${name}», con ${size}.`,
    keepBoth: (name) => `Conservar ambos: guardar como «${name}»`,
    replace: "Reemplazar el mazo anterior",
    replaceHint: (size) =>
      `Al reemplazarlo se quita lo que tiene: ${size}. Podrás recuperarlo durante un día.`,
    otherKind: {
      trivia: "Ese mazo es de otro juego: tiene preguntas, y este archivo, situaciones.",
      situations: "Ese mazo es de otro juego: tiene situaciones, y este archivo, preguntas.",
    },
    toPasteBox: "Pegar su texto",
  },
  pictures: {
    lacking: (n) =>
      n === 1 ? "A 1 carta le falta su imagen" : `A ${number(n)} cartas les falta su imagen`,
    hint: "Elígelas o suéltalas todas juntas, y cada una irá a la carta que la nombra. Si falta alguna, su carta se guarda sin imagen.",
    chooseAll: "Elegir las imágenes",
    pick: "Elegir su imagen",
    change: "Elegir otra",
    onTheirWay: "Las imágenes están en camino",
    complete: "Ya están todas las imágenes",
    sending: (done, all) => `Enviadas: ${number(done)} de ${number(all)}`,
    added: (n) => `Imágenes añadidas: ${number(n)}`,
    unmatched: (names) => `No se encontró carta para: ${names}`,
  },
  pictureProblems: {
    picture_missing: "No vino con el archivo.",
    picture_on_the_web: "Está en la web, y de ahí no se trae nada. Descárgala primero.",
    picture_too_large: "Pesa más de 25 MB. Usa una copia más pequeña.",
    too_many_pixels: "Tiene demasiados píxeles. Usa una copia más pequeña.",
    not_a_picture: "No es un archivo JPEG, PNG, WebP, GIF ni HEIC. Usa una captura de pantalla.",
    bad_picture: "Está dañada. Usa otra copia.",
    damaged_file: "No se pudo sacar del archivo.",
    unreachable: "No llegó al servidor.",
  },
  noOptions: {
    found: (n) =>
      n === 1
        ? "1 pregunta tiene su respuesta, pero no opciones incorrectas entre las que elegir."
        : `${number(n)} preguntas tienen su respuesta, pero no opciones incorrectas entre las que elegir.`,
    tooFew: "Hay muy pocas respuestas distintas para tomarlas prestadas.",
    borrow: "Tomar opciones prestadas",
    borrowHint: "Cada pregunta recibe algunas de las otras respuestas, así:",
    write: "Escribirlas en el editor",
    writeHint:
      "Las preguntas se abren de una en una con la respuesta correcta puesta, y tú escribes las incorrectas.",
    savesFirst: "Antes se guardan las cartas que ya están listas.",
    onlyFirst: (n) => `Solo se abren las primeras ${number(n)}.`,
    place: (n, all) => `Pregunta ${number(n)} de ${number(all)}`,
    next: "Guardar y seguir",
    skip: "Saltar esta",
    later: "Terminar más tarde",
    left: (n) =>
      n === 1
        ? "A 1 pregunta aún le faltan las opciones incorrectas."
        : `A ${number(n)} preguntas aún les faltan las opciones incorrectas.`,
  },
  alternatives: {
    "from-1": "1 es la primera opción",
    "from-0": "0 es la primera opción",
    letter: "A es la primera opción",
    text: "La respuesta está escrita tal cual",
    first: "La primera opción siempre es la correcta",
    situations: "Son situaciones, sin respuesta correcta",
    trivia: "Son preguntas",
  },
  deck: {
    readOnly:
      "Una carta incluida que se señale en partida se puede corregir o retirar. Para cambiar otras, haz una copia.",
    play: "Jugar",
    copy: "Hacer una copia",
    export: "Exportar",
    exports: {
      zip: "Cartas e imágenes en un archivo (.zip)",
      xlsx: "Hoja de Excel (.xlsx)",
      csv: "Hoja sencilla (.csv)",
      json: "Para otro Sobremesa (.json)",
      gift: "Para Moodle (.gift)",
    },
    delete: "Borrar el mazo",
    deleteWarning: (name) =>
      `«${name}» se borrará para siempre. Las partidas empezadas conservan sus cartas.`,
    search: "Buscar",
    show: "Mostrar",
    filters: {
      all: "Todas las cartas",
      flagged: "Señaladas en partida",
      mistakes: "Posibles errores",
    },
    none: "Ninguna carta coincide.",
    flagged: "Señalada en partida.",
    edit: "Editar",
    picturesInExport: (n) =>
      `Hay ${n === 1 ? "1 carta" : `${number(n)} cartas`} con imagen. Solo los archivos .zip y .json pueden llevar imágenes.`,
    keepsPictures: "Con las imágenes",
    losesPictures: "Sin las imágenes",
    rename: "Cambiar el nombre",
    allCategories: "Todas las categorías",
    noCategory: "Sin categoría",
    giftLanguage: "Idioma para Moodle, que admite solo uno",
  },
  editor: {
    edit: "Editar una carta",
    deck: "Mazo",
    newDeck: "Un mazo nuevo",
    text: { trivia: "Pregunta", situations: "Situación" },
    option: (letter) => `Opción ${letter}`,
    right: "Correcta",
    optionsHint: {
      trivia: "Marca la opción correcta. Las vacías se omiten.",
      situations: "Escribe de dos a cuatro opciones. Las vacías se omiten.",
    },
    addOption: "Añadir una opción",
    note: "Nota",
    noteHint: "Opcional. Se muestra con la respuesta.",
    language: "Idioma",
    translate: (name) => `Traducir al ${name}`,
    category: "Categoría",
    difficulty: "Dificultad",
    young: "Fácil, de 6 a 8 años",
    difficulties: ["Fácil", "Media", "Difícil"],
    anyDifficulty: "Para cualquiera",
    family: "Apta para niños",
    another: "Guardar y escribir otra",
    saved: (n) => (n === 1 ? "1 carta guardada." : `${n} cartas guardadas.`),
    done: "Listo",
    remove: "Borrar la carta",
    removeWarning: "La carta se borrará para siempre, en todos sus idiomas.",
    alt: "La imagen en palabras",
    altHint: {
      trivia: "Opcional. Para quien no puede verla. No delates la respuesta.",
      situations: "Opcional. Para quien no puede verla.",
    },
  },
  drafts: {
    unsaved: "Hay una carta sin guardar.",
    resume: "Seguir escribiendo",
    resumed: "Esto es lo que habías escrito. Aún no está guardado.",
    leaveTitle: "Esta carta no está guardada",
    discardWarning: "Si la descartas, lo que escribiste se pierde para siempre.",
  },
  wheel: {
    title: "Tu ruleta",
    grouped: "La ruleta tiene hasta seis categorías, así que algunos temas comparten una.",
    change: "Renombrar o reagrupar",
    slot: (n) => `Nombre de la categoría ${n}`,
    ownSlot: "Una categoría nueva",
    useUsual: "Usar las seis categorías de siempre",
    useOwn: "Poner mis temas en la ruleta",
    name: "Nombrar las categorías",
    nameHint:
      "Estos nombres van en la ruleta, las cartas y los personajes. La que dejes vacía conserva su nombre de siempre.",
  },
  play: {
    where: "¿Dónde quieres jugarlo?",
    waiting: "Hay gente esperando en una sala tuya.",
    inRoom: (code, n) => `En la sala ${code}, con ${n === 1 ? "1 persona" : `${n} personas`}`,
    newRoom: "En una sala nueva",
    backToRoom: (code) => `Sala ${code}`,
  },
  replaced: {
    notice: (name, size) =>
      `Reemplazaste un «${name}» anterior, que tenía ${size}. Se conserva durante un día.`,
    bringBack: "Recuperar el mazo anterior",
    warning: (name, size) =>
      `Ocupará el lugar del «${name}» actual, con ${size}, que se borrará para siempre.`,
  },
  corrections: {
    hint: "Es una carta incluida. Tu cambio vale para las nuevas partidas de este servidor, y puedes deshacerlo.",
    retire: "No volver a preguntarla",
    mended: "Corregida por ti.",
    retired: "Retirada: ya no se pregunta.",
    undo: "Restaurar la original",
  },
  print: {
    open: "Imprimir",
    title: (name) => `Imprime y juega: ${name}`,
    paper: "Papel",
    papers: { a4: "A4", letter: "Carta" },
    part: "Hojas de cartas",
    cards: "Las cartas",
    pieces: {
      trivia: "Tablero, ruleta, personajes, ayudas y fichas",
      situations: "Tablero, cartas de respuesta, fichas y cartas en blanco",
    },
    family: "Solo cartas aptas para niños",
    gaps: (names) =>
      `Este mazo no tiene preguntas de ${names}. Imprime también algunas de las incluidas.`,
    hint: "Imprime por una sola cara, en papel grueso si puedes, y recorta por la línea de puntos.",
    go: (n) => (n === 1 ? "Imprimir 1 hoja" : `Imprimir ${n} hojas`),
    sheet: (n) => `Hoja ${n}`,
    showPicture: "Si una pregunta tiene imagen, tapa el texto con la mano y muéstrala.",
    spinner: "Sujeta un clip en el centro con la punta de un lápiz y hazlo girar.",
    rules: {
      trivia: (piles, n) => [
        `Pon tu ficha en tu «?» y toma una ayuda de cada tipo. Haz un montón boca abajo por color: ${piles}.`,
        "Gira. Quien está a tu izquierda lee la primera pregunta de una carta de esa categoría, y guarda la segunda para la próxima vez que te toque.",
        "Si aciertas, avanzas y vuelves a girar. Si fallas, el turno pasa a la derecha.",
        "Al llegar a la corona, o sacarla en la ruleta, elige una categoría que te falte. Si aciertas, ganas su personaje. Aciertes o no, vuelves a tu «?».",
        `Nadie gana más de ${n > 2 ? "dos personajes" : "un personaje"} en su primer turno. Gana quien reúna primero los ${n}.`,
      ],
      situations: [
        "Las fichas empiezan en el 0. Cada cual toma sus cuatro cartas de respuesta, de la A a la D.",
        "Quien lee saca una situación, la lee en voz alta y pone su respuesta boca abajo. Si la carta está en blanco, primero la escribe.",
        "Los demás ponen la respuesta que creen que eligió. Luego se muestran, empezando por la de quien lee.",
        "Quien acierta avanza una casilla. Quien lee avanza una, y otra por cada acierto. Si nadie acierta, nadie avanza.",
        "Después lee quien está a la derecha. Gana quien llegue primero a la bandera.",
      ],
    },
    allSlots: "Las seis categorías, para mezclar con cartas incluidas",
  },
  warnings: {
    answers_from_1:
      "Las respuestas son números, y se tomó el 1 como la primera opción. Si las marcas de las cartas están mal, elige esto:",
    answers_as_places:
      "Las respuestas se tomaron como la posición de cada opción, y algunas no señalan ninguna. Si son las respuestas correctas en sí, titula las otras columnas Incorrecta 1, Incorrecta 2, etc.",
    answers_from_0:
      "Una respuesta es 0, así que se tomó el 0 como la primera opción. Si las marcas de las cartas están mal, elige esto:",
    read_as_situations:
      "No hay respuestas correctas, así que se leyeron como situaciones. Si son preguntas, añade una columna titulada Respuesta, o elige esto:",
    answer_column_guessed: ({ column }) =>
      `Se tomó la columna «${column}» como la de las respuestas correctas. Revisa las marcas de las cartas.`,
    option_columns_guessed:
      "No se reconocieron algunos encabezados, así que se dedujo qué columnas tienen las opciones. Revisa las cartas.",
    html_removed: "El formato web se convirtió en texto simple.",
    options_split:
      "Algunas cartas tienen más opciones que las demás. Si una opción lleva una coma o una barra, separa las opciones con |.",
    answer_added:
      "Algunas respuestas correctas no estaban entre sus opciones, y se añadieron. Revisa esas cartas.",
    encoding_guessed:
      "El archivo no indica cómo están escritos sus acentos. Si se ven mal, prueba de otra forma.",
    sheet_ignored: ({ sheet }) => `La hoja «${sheet}» no tiene preguntas, y se omitió.`,
    date_cell:
      "Las fechas se escribieron como año-mes-día. Para conservar tu forma de escribirlas, da formato de texto a esas celdas.",
    media_dropped:
      "Se omitieron algunas imágenes, sonidos o videos. Comprueba que esas preguntas se entiendan sin ellos.",
    field_ignored: ({ name }) => `No se entendió el campo «${name}», y se dejó fuera.`,
    note_shortened: "Se acortaron algunas notas largas.",
    repeat_dropped: "Se omitieron las cartas repetidas.",
    repeated_id: "Algunas cartas compartían identificador, y recibieron uno nuevo.",
    translations_dropped:
      "Algunas preguntas cambiaron después de exportarlas, así que se omitieron sus traducciones.",
    unused_mapping: "Una categoría que moviste ya no está en el archivo.",
    options_borrowed:
      "Las opciones incorrectas se tomaron de las otras respuestas. Alguna puede ser correcta también, así que revísalas. Podrás editar cualquier carta después de guardar.",
    picture_place_guessed:
      "Hay una imagen entre dos preguntas. Comprueba que quedó en la carta correcta.",
    picture_unplaced:
      "Una imagen no está en la fila de ninguna pregunta, y se omitió. Muévela a una.",
    column_ignored: ({ column, example }) =>
      `No se usó la columna «${column}», que empieza con «${example}». Para conservarla, titúlala Categoría, Tema o Nota.`,
  },
  findings: {
    missing_translation: ({ language }) => `No tiene traducción al ${language}.`,
    duplicate_options: "Hay dos opciones iguales.",
    long_text: "El texto es largo para leerlo en voz alta.",
    long_option: "Una opción es larga para leerla en voz alta.",
    length_tell: "La respuesta correcta destaca por su longitud.",
    answer_in_question: "La pregunta delata su respuesta.",
    repeat: "Repite una carta anterior.",
    near_repeat: "Es casi igual a una carta anterior.",
    conflicting_answers: "Una carta anterior pregunta lo mismo, con otra respuesta.",
    number_tell:
      "En este mazo, cuando las opciones son números, la correcta se adivina por su tamaño.",
    longest_wins: "En este mazo, la opción más larga es la correcta demasiadas veces.",
    overused_opening: "Muchas cartas de este mazo empiezan con las mismas palabras.",
    answer_in_alt: "La descripción de la imagen delata la respuesta.",
  },
  problems: {
    owner_only:
      "Esa no es la clave de este servidor. Copia el enlace de dueño de la ventana donde se ejecuta Sobremesa.",
    one_file: "Trae un solo archivo de cartas a la vez. Sus imágenes pueden venir con él.",
    cannot_read: "No se pudo abrir. Elige un archivo que esté guardado en este dispositivo.",
    file_too_large: ({ limits }) =>
      `El archivo pesa más de ${limits.file_bytes >> 20} MB. Quítale las imágenes, o divídelo.`,
    too_large:
      "El proxy que está delante del servidor rechaza un archivo tan grande. Divídelo, o sube el límite del proxy.",
    too_heavy:
      "Eso requiere demasiada memoria o demasiado tiempo. Reparte las cartas en varios archivos.",
    too_many_cards: ({ limit }) =>
      `Un mazo admite hasta ${number(limit)} cartas. Repártelas en varios mazos.`,
    too_many_cells:
      "El archivo contiene demasiado. Divídelo o, si es una hoja de cálculo, borra las celdas sueltas que estén lejos de las preguntas.",
    unpacked_too_large:
      "El archivo es demasiado grande una vez descomprimido. Copia las preguntas a uno nuevo.",
    too_deep:
      "El archivo tiene demasiados niveles, unos dentro de otros. Copia sus preguntas a un documento o una hoja de cálculo nuevos.",
    no_questions:
      "No se encontraron preguntas. En Word u otro documento, pon cada pregunta encima de sus opciones y marca la correcta en negrita o en color. En una hoja de cálculo, usa una fila por pregunta, como en las plantillas.",
    nothing_playable:
      "Ninguna de estas cartas se puede jugar. Corrígelas en el archivo y vuelve a traerlo.",
    ambiguous_answers:
      "Las respuestas se pueden leer de más de una forma. Elige la que tenga bien las marcas.",
    ambiguous_kind:
      "El archivo no dice cuáles son las respuestas correctas. Elige cómo leerlo, o añade una columna titulada Respuesta.",
    bad_workbook:
      "El archivo está dañado, tiene contraseña o no es una hoja de cálculo. Guárdalo de nuevo como XLSX o CSV, sin contraseña.",
    bad_encoding:
      "Las letras del archivo no se pueden leer así. Guárdalo de nuevo como «CSV UTF-8».",
    bad_json: ({ line = 1 }) =>
      `El JSON tiene un error cerca de la línea ${line}. Corrígelo, o vuelve a exportarlo.`,
    bad_xml: ({ line }) =>
      `El XML tiene un error${line ? ` cerca de la línea ${line}` : ""}. Corrígelo, o vuelve a exportarlo.`,
    bad_deck: "Este archivo de mazo está dañado. Vuelve a exportarlo.",
    unknown_version: "Este mazo viene de un Sobremesa más nuevo. Actualiza este.",
    bad_name: ({ limits }) =>
      `Ponle al mazo un nombre de hasta ${limits.name} caracteres, sin barras.`,
    deck_exists: "Ya hay un mazo con ese nombre. Elige otro.",
    deck_builtin: "Un mazo incluido lleva ese nombre. Elige otro.",
    deck_not_found: "Ese mazo se borró. Vuelve a tus cartas.",
    deck_changed:
      "Este mazo se modificó en otra ventana. Toca el botón otra vez para aplicar tu cambio a esta carta.",
    deck_empty: "Es la única carta del mazo. Borra el mazo entero.",
    no_text: "Falta el texto. Escríbelo.",
    no_answer: "Ninguna opción está marcada como correcta. Marca una.",
    bad_answer: "La respuesta no es ninguna de las opciones. Haz que coincida con una.",
    several_answers: "Hay más de una opción marcada como correcta. Deja solo una.",
    answer_repeated: "La respuesta correcta aparece dos veces entre las opciones. Cambia una.",
    empty_option: "Hay una opción vacía. Complétala en todos los idiomas.",
    uneven_options: "Falta una opción en uno de sus idiomas. Añádela.",
    too_few_options: ({ limits }) => `Dale al menos ${limits.min_options} opciones.`,
    too_many_options: ({ limits }) =>
      `Hay demasiadas opciones. Deja ${limits.max_options} como máximo.`,
    not_four_options: "Una situación tiene de dos a cuatro opciones. Quita las que sobran.",
    situation_with_answer:
      "Tiene respuesta correcta, y las demás son situaciones. Pon las preguntas en un archivo aparte.",
    text_too_long: ({ limits }) =>
      `El texto es demasiado largo. Acórtalo a ${limits.text} caracteres.`,
    option_too_long: ({ limits }) =>
      `Una opción es demasiado larga. Acórtala a ${limits.option} caracteres.`,
    note_too_long: ({ limits }) =>
      `La nota es demasiado larga. Acórtala a ${limits.note} caracteres.`,
    topic_too_long: "El tema es demasiado largo. Déjalo en unas pocas palabras.",
    too_many_languages: "Está en demasiados idiomas. Quita algunos.",
    bad_region: "Sus países deben ser códigos de dos letras, como AR.",
    bad_language: "Su idioma no es un código como es, en o pt. Corrígelo.",
    bad_id: "Su identificador no es válido. Déjalo vacío.",
    uneven_traits: "Ponle un rasgo por opción, o ninguno.",
    bad_card: "Esta carta está dañada. Escríbela de nuevo aquí.",
    bad_labels: "Nombra sus opciones A, B, C, en orden.",
    unfinished: "A sus respuestas les falta la llave de cierre. Añade una }.",
    extra_cells:
      "Tiene más celdas que el encabezado. Pon entre comillas los textos que lleven coma.",
    unsupported_type:
      "En este tipo de pregunta no se elige una sola opción. Reescríbela como de opción múltiple.",
    alt_too_long: ({ limits }) =>
      `La descripción de la imagen es demasiado larga. Acórtala a ${limits.alt} caracteres.`,
    author_too_long: "El nombre del autor es demasiado largo. Acórtalo.",
    bad_category_name: ({ limits }) =>
      `Dale a cada categoría un nombre de hasta ${limits.category_name} caracteres.`,
    option_repeated: "Esta opción es igual a otra. Cámbiala.",
    options_alike:
      "Esta opción solo se distingue de otra por mayúsculas, tildes o espacios. Si es a propósito, guarda otra vez.",
    language_needed:
      "Indica en qué idioma está, para que quienes lo leen reciban este texto y no la traducción.",
    damaged_file: "El zip está dañado o tiene contraseña. Descomprímelo y vuelve a comprimirlo.",
    too_many_pictures: ({ limit }) =>
      `Las imágenes de un mazo pueden ocupar hasta ${limit >> 20} MB. Reparte las cartas en varios mazos.`,
    too_large_for_json: "Son demasiadas imágenes para un archivo .json. Expórtalo como .zip.",
    picture_gone: "La imagen de una carta ya no está en el servidor. Añádela otra vez.",
    picture_alone:
      "Eso es una imagen. Tráela con el archivo de cartas que la nombra, o escribe o edita una carta y suéltala ahí.",
    pictures_not_loaded:
      "Algunas imágenes no se cargaron, así que no se imprimió nada. Inténtalo de nuevo.",
    card_not_found: "Esa carta ya no está entre las incluidas.",
    nothing_to_undo: "El mazo anterior ya no se conserva.",
    pdf_file:
      "Un PDF no se puede leer tal cual. Ábrelo, selecciona todo, copia el texto y pégalo aquí.",
    pictures_not_sent:
      "No se pudieron añadir algunas imágenes, así que no se guardó nada. Mira cuáles y guarda otra vez.",
    picture_options:
      "Sus opciones son imágenes, y las de una carta son texto. Escríbelas con palabras.",
    repeated_id: "Dos cartas tienen el mismo identificador. Cambia uno, o déjalo vacío.",
    language_not_in_deck: "Ninguna carta de este mazo está en ese idioma. Elige otro.",
    file_misread: ({ excerpt }) =>
      `No se entendió cómo está organizado el archivo: salieron trozos de código, como «${excerpt}». Pon las preguntas en una hoja de cálculo, o escribe cada una encima de sus opciones.`,
    looks_misread: "Parece un trozo de código, no una pregunta. Escríbela de nuevo en el editor.",
    bad_yaml: ({ line = 1 }) =>
      `El YAML tiene un error cerca de la línea ${line}. Revisa la sangría, y pon entre comillas los textos que lleven dos puntos.`,
    no_answer_column:
      "Ninguna columna indica su respuesta correcta, y en una hoja de cálculo no se leen negritas ni colores. Añade una columna titulada Respuesta.",
    unsupported_file: ({ kind }) =>
      ({
        rtf: "Es un documento RTF. Ábrelo y guárdalo como .docx, o copia y pega su texto.",
        doc: "Es un documento de Word de los antiguos (.doc). Ábrelo y guárdalo como .docx, o copia y pega su texto.",
        slides: "Es una presentación de diapositivas. Copia sus preguntas y pégalas.",
        apple:
          "Es un archivo de Pages, Numbers o Keynote. Expórtalo a Word o Excel desde el menú Archivo, o copia y pega su texto.",
        picture:
          "Es una imagen, y las palabras de una imagen no se pueden leer. Escribe o pega las preguntas.",
      })[kind],
    no_file_of_cards:
      "El zip no tiene ningún archivo de preguntas. Añade el documento o la hoja de cálculo que las tiene.",
    several_files: ({ names }) =>
      `El zip tiene varios archivos de cartas, como ${names.join(", ")}. Descomprímelo y tráelos de uno en uno, cada cual con sus imágenes.`,
    not_a_question: "No forma parte de ninguna pregunta. Si es una, pon sus opciones debajo.",
    no_answers:
      "Hay preguntas, pero nada indica sus respuestas correctas. Pon cada opción correcta en negrita o después de un *, o añade bajo las opciones una línea como «Respuesta: B».",
    mostly_unread: ({ excerpt }) =>
      `La mayor parte de este documento no se entendió como preguntas, a partir de «${excerpt}». Copia solo las preguntas, cada una encima de sus opciones, y pégalas.`,
    key_not_matched:
      "La lista de respuestas no coincide con las preguntas, así que no se usó. Dale el mismo número a cada pregunta y a su respuesta.",
    unreadable_formula:
      "Tiene una fórmula o un símbolo que no se puede leer. Escríbelo como texto normal.",
    damaged_document:
      "El documento está dañado. Ábrelo y guárdalo de nuevo, o copia y pega su texto.",
    options_not_found: "No se distinguen sus opciones. Sepáralas con una O mayúscula.",
    answers_disagree:
      "Se señalan como correctas dos opciones distintas, por ejemplo una en negrita y otra en las soluciones. Haz que coincidan.",
    bad_row:
      "No sigue el formato de Blackboard. Escribe MC, la pregunta, y cada opción seguida de «correct» o «incorrect».",
    above_header: "Está encima de la fila de encabezados. Muévela debajo.",
  },
};
