const number = new Intl.NumberFormat("pt-BR").format;

/** @type {typeof import("./en.js").default} */
export default {
  title: "Suas próprias cartas",
  save: "Salvar",
  cancel: "Cancelar",
  working: "Um momento",
  deckName: "Nome do baralho",
  privacy: {
    label: "Privado",
    hint: "Só você pode escolhê-lo para um jogo. Se não for privado, qualquer pessoa pode abrir uma sala com ele e ver as respostas.",
  },
  pasted: "Cartas coladas",
  rightAnswer: "Resposta certa",
  anyCategory: "Qualquer categoria",
  unknownLanguage: "Idioma não informado",
  otherLanguage: "Outro idioma",
  retry: "Tentar de novo",
  picture: "A imagem da carta",
  by: (name) => `De ${name}`,
  builtin: { trivia: "Perguntas do jogo", situations: "Situações do jogo" },
  newDeck: { trivia: "Nossas perguntas", situations: "Nossas situações" },
  write: { trivia: "Escrever uma pergunta", situations: "Escrever uma situação" },
  count: {
    trivia: (n) => (n === 1 ? "1 pergunta" : `${number(n)} perguntas`),
    situations: (n) => (n === 1 ? "1 situação" : `${number(n)} situações`),
  },
  pager: {
    previous: "Anteriores",
    next: "Próximas",
    place: (from, to, all) => `${number(from)}–${number(to)} de ${number(all)}`,
  },
  ownerKey: {
    text: "Esta página mostra as respostas, por isso é só para quem administra o servidor. Abra o link de dono que o Sobremesa mostra ao iniciar, ou cole esse link aqui.",
    key: "Link ou chave de dono",
    open: "Abrir",
  },
  deckList: {
    import: "Traga suas cartas",
    drop: "Solte um arquivo aqui",
    choose: "Escolher um arquivo",
    formats:
      "Um documento do Word, uma planilha, um arquivo de texto ou um quiz do Kahoot, Quizizz, Moodle, Canvas e outros. Se ele citar imagens, traga-as junto. Você vê as cartas antes de salvar.",
    paste: "Ou cole as perguntas",
    rows: "Suas perguntas",
    read: "Ler as perguntas",
    write: "Comece do zero",
    templates: "Ou baixe uma planilha para preencher:",
    template: { trivia: "Modelo de perguntas", situations: "Modelo de situações" },
    decks: "Baralhos",
    rowsHint: "Copiadas de um documento, um PDF, uma página da web ou uma planilha.",
    formatKept:
      "O negrito, as cores e a numeração não aparecem aqui, mas serão lidos, a menos que você edite o texto.",
  },
  inbox: {
    flagged: [
      "Sinalizadas em jogo",
      "Um anfitrião anulou estas perguntas por estarem erradas ou confusas.",
    ],
    written: ["Escritas em cartas em branco", "Quem escreveu pediu para guardá-las."],
    from: (deck) => `De “${deck}”.`,
    unflag: "Tirar a sinalização",
    keep: "Guardar em um baralho",
    discard: "Descartar",
    corrected: [
      "Cartas do jogo que você alterou",
      "Estas alterações valem para as novas partidas deste servidor.",
    ],
  },
  preview: {
    reading: "Lendo o arquivo…",
    progress: (n) => `${number(n)} cartas lidas…`,
    found: (cards) => `Há ${cards}.`,
    skipped: (n) => `Ficam de fora: ${number(n)}`,
    units: {
      row: (n) => `Linha ${n}`,
      line: (n) => `Linha ${n}`,
      record: (n) => `Item ${n}`,
      paragraph: (n) => `Parágrafo ${n}`,
    },
    places: (rows) => `Onde: ${rows}`,
    readAs: (name) => `Ler como arquivo do ${name}`,
    undo: "Desfazer minha escolha",
    another: "Escolher outro arquivo",
    categories: "Categorias",
    categoriesHint: "Para onde vai cada uma das suas categorias na roleta.",
    saveAndPlay: "Salvar e jogar",
    nameTakenTitle: "Esse nome já está em uso",
    nameTaken: (name, size) => `Você já tem um baralho chamado “${name}”, com ${size}.`,
    keepBoth: (name) => `Manter os dois: salvar como “${name}”`,
    replace: "Substituir o baralho antigo",
    replaceHint: (size) =>
      `Substituir remove o que ele tem: ${size}. Você poderá recuperá-lo durante um dia.`,
    otherKind: {
      trivia: "Esse baralho é de outro jogo: tem perguntas, e este arquivo, situações.",
      situations: "Esse baralho é de outro jogo: tem situações, e este arquivo, perguntas.",
    },
    toPasteBox: "Colar o texto",
  },
  pictures: {
    lacking: (n) =>
      n === 1 ? "Falta a imagem de 1 carta" : `Faltam as imagens de ${number(n)} cartas`,
    hint: "Escolha ou solte todas de uma vez, e cada uma vai para a carta que a cita. Se faltar alguma, a carta é salva sem imagem.",
    chooseAll: "Escolher as imagens",
    pick: "Escolher a imagem",
    change: "Escolher outra",
    onTheirWay: "As imagens estão a caminho",
    complete: "Todas as imagens chegaram",
    sending: (done, all) => `Enviadas: ${number(done)} de ${number(all)}`,
    added: (n) => `Imagens adicionadas: ${number(n)}`,
    unmatched: (names) => `Sem carta correspondente: ${names}`,
  },
  pictureProblems: {
    picture_missing: "Não veio com o arquivo.",
    picture_on_the_web: "Está na web, e nada é buscado de lá. Baixe-a primeiro.",
    picture_too_large: "Tem mais de 25 MB. Use uma cópia menor.",
    too_many_pixels: "Tem pixels demais. Use uma cópia menor.",
    not_a_picture: "Não é um arquivo JPEG, PNG, WebP, GIF nem HEIC. Use uma captura de tela.",
    bad_picture: "Está danificada. Use outra cópia.",
    damaged_file: "Não foi possível tirá-la do arquivo.",
    unreachable: "Não chegou ao servidor.",
  },
  noOptions: {
    found: (n) =>
      n === 1
        ? "1 pergunta tem a resposta, mas não tem opções erradas para escolher."
        : `${number(n)} perguntas têm a resposta, mas não têm opções erradas para escolher.`,
    tooFew: "Há poucas respostas diferentes para pegar emprestadas.",
    borrow: "Pegar opções emprestadas",
    borrowHint: "Cada pergunta recebe algumas das outras respostas, assim:",
    write: "Escrever as opções no editor",
    writeHint:
      "As perguntas abrem uma a uma com a resposta certa preenchida, e você escreve as erradas.",
    savesFirst: "Antes são salvas as cartas que já estão prontas.",
    onlyFirst: (n) => `Só as primeiras ${number(n)} são abertas.`,
    place: (n, all) => `Pergunta ${number(n)} de ${number(all)}`,
    next: "Salvar e continuar",
    skip: "Pular esta",
    later: "Terminar depois",
    left: (n) =>
      n === 1
        ? "1 pergunta ainda precisa de opções erradas."
        : `${number(n)} perguntas ainda precisam de opções erradas.`,
  },
  alternatives: {
    "from-1": "1 é a primeira opção",
    "from-0": "0 é a primeira opção",
    letter: "A é a primeira opção",
    text: "A resposta está escrita por extenso",
    first: "A primeira opção é sempre a certa",
    situations: "São situações, sem resposta certa",
    trivia: "São perguntas",
  },
  deck: {
    readOnly:
      "Uma carta do jogo sinalizada em partida pode ser corrigida ou retirada. Para alterar outras, faça uma cópia.",
    play: "Jogar",
    copy: "Fazer uma cópia",
    export: "Exportar",
    exports: {
      zip: "Cartas e imagens em um arquivo (.zip)",
      xlsx: "Planilha do Excel (.xlsx)",
      csv: "Planilha simples (.csv)",
      json: "Para outro Sobremesa (.json)",
      gift: "Para o Moodle (.gift)",
    },
    delete: "Excluir o baralho",
    deleteWarning: (name) =>
      `“${name}” será excluído para sempre. As partidas já começadas mantêm suas cartas.`,
    search: "Buscar",
    show: "Mostrar",
    filters: {
      all: "Todas as cartas",
      flagged: "Sinalizadas em jogo",
      mistakes: "Possíveis erros",
    },
    none: "Nenhuma carta encontrada.",
    flagged: "Sinalizada em jogo.",
    edit: "Editar",
    picturesInExport: (n) =>
      `Há ${n === 1 ? "1 carta" : `${number(n)} cartas`} com imagem. Só os arquivos .zip e .json podem levar imagens.`,
    keepsPictures: "Com as imagens",
    losesPictures: "Sem as imagens",
    rename: "Renomear",
    allCategories: "Todas as categorias",
    noCategory: "Sem categoria",
    giftLanguage: "Idioma para o Moodle, que aceita só um",
  },
  editor: {
    edit: "Editar uma carta",
    deck: "Baralho",
    newDeck: "Um baralho novo",
    text: { trivia: "Pergunta", situations: "Situação" },
    option: (letter) => `Opção ${letter}`,
    right: "Certa",
    optionsHint: {
      trivia: "Marque a opção certa. As vazias ficam de fora.",
      situations: "Escreva de duas a quatro opções. As vazias ficam de fora.",
    },
    addOption: "Adicionar uma opção",
    note: "Nota",
    noteHint: "Opcional. Aparece com a resposta.",
    language: "Idioma",
    translate: (name) => `Traduzir para o ${name}`,
    category: "Categoria",
    difficulty: "Dificuldade",
    young: "Fácil, de 6 a 8 anos",
    difficulties: ["Fácil", "Média", "Difícil"],
    anyDifficulty: "Para todos",
    family: "Adequada para crianças",
    another: "Salvar e escrever outra",
    saved: (n) => (n === 1 ? "1 carta salva." : `${n} cartas salvas.`),
    done: "Pronto",
    remove: "Excluir a carta",
    removeWarning: "A carta será excluída para sempre, em todos os idiomas.",
    alt: "A imagem em palavras",
    altHint: {
      trivia: "Opcional. Para quem não pode vê-la. Não entregue a resposta.",
      situations: "Opcional. Para quem não pode vê-la.",
    },
  },
  drafts: {
    unsaved: "Há uma carta não salva.",
    resume: "Continuar escrevendo",
    resumed: "Isto é o que você tinha escrito. Ainda não está salvo.",
    leaveTitle: "Esta carta não está salva",
    discardWarning: "Se você descartar, o que escreveu se perde para sempre.",
  },
  wheel: {
    title: "Sua roleta",
    grouped: "A roleta tem até seis categorias, então alguns temas dividem uma.",
    change: "Renomear ou reagrupar",
    slot: (n) => `Nome da categoria ${n}`,
    ownSlot: "Uma categoria nova",
    useUsual: "Usar as seis categorias de sempre",
    useOwn: "Pôr meus temas na roleta",
    name: "Nomear as categorias",
    nameHint:
      "Estes nomes vão na roleta, nas cartas e nos personagens. A que ficar vazia mantém o nome de sempre.",
  },
  play: {
    where: "Onde você quer jogar?",
    waiting: "Há gente esperando em uma sala sua.",
    inRoom: (code, n) => `Na sala ${code}, com ${n === 1 ? "1 pessoa" : `${n} pessoas`}`,
    newRoom: "Em uma sala nova",
    backToRoom: (code) => `Sala ${code}`,
  },
  replaced: {
    notice: (name, size) =>
      `Você substituiu um “${name}” anterior, que tinha ${size}. Ele fica guardado por um dia.`,
    bringBack: "Recuperar o baralho antigo",
    warning: (name, size) =>
      `Ele tomará o lugar do “${name}” atual, com ${size}, que será excluído para sempre.`,
  },
  corrections: {
    hint: "É uma carta do jogo. Sua alteração vale para as novas partidas deste servidor, e você pode desfazê-la.",
    retire: "Não perguntar mais",
    mended: "Corrigida por você.",
    retired: "Retirada: não é mais perguntada.",
    undo: "Restaurar a original",
  },
  print: {
    open: "Imprimir",
    title: (name) => `Imprima e jogue: ${name}`,
    paper: "Papel",
    papers: { a4: "A4", letter: "Carta" },
    part: "Folhas de cartas",
    cards: "As cartas",
    pieces: {
      trivia: "Tabuleiro, roleta, personagens, ajudas e peões",
      situations: "Tabuleiro, cartas de resposta, peões e cartas em branco",
    },
    family: "Só cartas adequadas para crianças",
    gaps: (names) => `Este baralho não tem perguntas de ${names}. Imprima também algumas do jogo.`,
    hint: "Imprima de um lado só, em papel grosso se puder, e recorte no tracejado.",
    go: (n) => (n === 1 ? "Imprimir 1 folha" : `Imprimir ${n} folhas`),
    sheet: (n) => `Folha ${n}`,
    showPicture: "Se a pergunta tiver imagem, cubra o texto com a mão e mostre-a.",
    spinner: "Prenda um clipe no centro com a ponta de um lápis e dê um peteleco.",
    rules: {
      trivia: (piles, n) => [
        `Ponha seu peão no seu “?” e pegue uma ajuda de cada tipo. Faça um monte virado para baixo por cor: ${piles}.`,
        "Gire. Quem está à sua esquerda lê a primeira pergunta de uma carta dessa categoria, e guarda a segunda para a próxima vez que ela sair para você.",
        "Se acertar, você avança e gira de novo. Se errar, a vez passa para a direita.",
        "Ao chegar à coroa, ou tirá-la na roleta, escolha uma categoria que falte. Se acertar, ganha o personagem dela. Acertando ou não, volte ao seu “?”.",
        `Ninguém ganha mais de ${n > 2 ? "dois personagens" : "um personagem"} na primeira rodada. Vence quem juntar os ${n} primeiro.`,
      ],
      situations: [
        "Os peões começam no 0. Cada um pega suas quatro cartas de resposta, de A a D.",
        "Quem está na vez tira uma situação, lê em voz alta e põe sua resposta virada para baixo. Se a carta estiver em branco, escreve uma antes.",
        "Os outros põem a resposta que acham que foi escolhida. Depois, virem as cartas, começando pela de quem leu.",
        "Quem acerta anda uma casa. Quem leu anda uma, e mais uma por acerto. Se ninguém acertar, ninguém anda.",
        "Em seguida lê quem está à direita. Vence quem chegar primeiro à bandeira.",
      ],
    },
    allSlots: "As seis categorias, para misturar com cartas do jogo",
  },
  warnings: {
    answers_from_1:
      "As respostas são números, e o 1 foi lido como a primeira opção. Se as marcas nas cartas estiverem erradas, escolha isto:",
    answers_as_places:
      "As respostas foram lidas como a posição de cada opção, e algumas não indicam nenhuma. Se forem as próprias respostas certas, chame as outras colunas de Errada 1, Errada 2 etc.",
    answers_from_0:
      "Uma resposta é 0, então o 0 foi lido como a primeira opção. Se as marcas nas cartas estiverem erradas, escolha isto:",
    read_as_situations:
      "Não há respostas certas, então as cartas foram lidas como situações. Se forem perguntas, adicione uma coluna chamada Resposta, ou escolha isto:",
    answer_column_guessed: ({ column }) =>
      `A coluna “${column}” foi lida como a das respostas certas. Confira as marcas nas cartas.`,
    option_columns_guessed:
      "Alguns cabeçalhos não foram reconhecidos, então as colunas das opções foram deduzidas. Confira as cartas.",
    html_removed: "A formatação da web virou texto simples.",
    options_split:
      "Algumas cartas têm mais opções do que as outras. Se uma opção tiver vírgula ou barra, separe as opções com |.",
    answer_added:
      "Algumas respostas certas não estavam entre as opções, e foram acrescentadas. Confira essas cartas.",
    encoding_guessed:
      "O arquivo não informa como os acentos foram gravados. Se parecerem errados, tente de outro jeito.",
    sheet_ignored: ({ sheet }) => `A aba “${sheet}” não tem perguntas, e ficou de fora.`,
    date_cell:
      "As datas foram escritas como ano-mês-dia. Para manter a sua grafia, formate essas células como texto.",
    media_dropped:
      "Algumas imagens, sons ou vídeos ficaram de fora. Confira se essas perguntas fazem sentido sem eles.",
    field_ignored: ({ name }) => `O campo “${name}” não foi entendido, e ficou de fora.`,
    note_shortened: "Algumas notas longas foram encurtadas.",
    repeat_dropped: "As cartas repetidas ficaram de fora.",
    repeated_id: "Algumas cartas tinham o mesmo identificador, e ganharam um novo.",
    translations_dropped:
      "Algumas perguntas foram alteradas depois de exportadas, então suas traduções ficaram de fora.",
    unused_mapping: "Uma categoria que você moveu não está mais no arquivo.",
    options_borrowed:
      "As opções erradas foram tiradas das outras respostas. Alguma pode estar certa também, então confira. Você pode editar qualquer carta depois de salvar.",
    picture_place_guessed:
      "Há uma imagem entre duas perguntas. Confira se ela foi para a carta certa.",
    picture_unplaced:
      "Uma imagem não está na linha de nenhuma pergunta, e ficou de fora. Mova-a para uma.",
    column_ignored: ({ column, example }) =>
      `A coluna “${column}”, que começa com “${example}”, não foi usada. Para mantê-la, chame-a de Categoria, Tema ou Nota.`,
  },
  findings: {
    missing_translation: ({ language }) => `Não tem tradução para o ${language}.`,
    duplicate_options: "Há duas opções iguais.",
    long_text: "O texto é longo para ler em voz alta.",
    long_option: "Uma opção é longa para ler em voz alta.",
    length_tell: "A resposta certa se destaca pelo tamanho.",
    answer_in_question: "A pergunta entrega a resposta.",
    repeat: "Repete uma carta anterior.",
    near_repeat: "É quase igual a uma carta anterior.",
    conflicting_answers: "Uma carta anterior pergunta o mesmo, com outra resposta.",
    number_tell:
      "Neste baralho, quando as opções são números, dá para adivinhar a certa pelo tamanho.",
    longest_wins: "Neste baralho, a opção mais longa é a certa vezes demais.",
    overused_opening: "Muitas cartas deste baralho começam com as mesmas palavras.",
    answer_in_alt: "A descrição da imagem entrega a resposta.",
  },
  problems: {
    owner_only:
      "Essa não é a chave deste servidor. Copie o link de dono da janela em que o Sobremesa está rodando.",
    one_file: "Traga um arquivo de cartas de cada vez. As imagens podem vir junto.",
    cannot_read: "Não foi possível abrir. Escolha um arquivo que esteja salvo neste aparelho.",
    file_too_large: ({ limits }) =>
      `O arquivo tem mais de ${limits.file_bytes >> 20} MB. Remova as imagens, ou divida o arquivo.`,
    too_large:
      "O proxy na frente do servidor recusa um arquivo tão grande. Divida o arquivo, ou aumente o limite do proxy.",
    too_heavy: "Isso exige memória ou tempo demais. Divida as cartas em vários arquivos.",
    too_many_cards: ({ limit }) =>
      `Um baralho comporta até ${number(limit)} cartas. Divida-as em vários baralhos.`,
    too_many_cells:
      "O arquivo tem conteúdo demais. Divida-o ou, se for uma planilha, apague as células soltas longe das perguntas.",
    unpacked_too_large:
      "O arquivo fica grande demais depois de descompactado. Copie as perguntas para um novo.",
    too_deep:
      "O arquivo tem níveis demais, um dentro do outro. Copie as perguntas para um documento ou uma planilha nova.",
    no_questions:
      "Nenhuma pergunta foi encontrada. No Word ou em outro documento, ponha cada pergunta acima das opções e marque a certa em negrito ou em cor. Em uma planilha, use uma linha por pergunta, como nos modelos.",
    nothing_playable:
      "Nenhuma destas cartas pode ser jogada. Corrija-as no arquivo e traga-o de novo.",
    ambiguous_answers:
      "As respostas podem ser lidas de mais de um jeito. Escolha aquele em que as marcas estão certas.",
    ambiguous_kind:
      "O arquivo não diz quais são as respostas certas. Escolha como ler, ou adicione uma coluna chamada Resposta.",
    bad_workbook:
      "O arquivo está danificado, tem senha ou não é uma planilha. Salve de novo como XLSX ou CSV, sem senha.",
    bad_encoding: "As letras do arquivo não podem ser lidas assim. Salve de novo como “CSV UTF-8”.",
    bad_json: ({ line = 1 }) =>
      `O JSON tem um erro perto da linha ${line}. Corrija, ou exporte de novo.`,
    bad_xml: ({ line }) =>
      `O XML tem um erro${line ? ` perto da linha ${line}` : ""}. Corrija, ou exporte de novo.`,
    bad_deck: "Este arquivo de baralho está danificado. Exporte de novo.",
    unknown_version: "Este baralho vem de um Sobremesa mais novo. Atualize este.",
    bad_name: ({ limits }) => `Dê ao baralho um nome de até ${limits.name} caracteres, sem barras.`,
    deck_exists: "Já existe um baralho com esse nome. Escolha outro.",
    deck_builtin: "Um baralho do jogo tem esse nome. Escolha outro.",
    deck_not_found: "Esse baralho foi excluído. Volte às suas cartas.",
    deck_changed:
      "Este baralho foi alterado em outra janela. Aperte o botão de novo para aplicar sua mudança a esta carta.",
    deck_empty: "É a única carta do baralho. Exclua o baralho inteiro.",
    no_text: "Falta o texto. Escreva-o.",
    no_answer: "Nenhuma opção está marcada como certa. Marque uma.",
    bad_answer: "A resposta não é nenhuma das opções. Faça com que seja igual a uma delas.",
    several_answers: "Há mais de uma opção marcada como certa. Deixe só uma.",
    answer_repeated: "A resposta certa aparece duas vezes entre as opções. Mude uma.",
    empty_option: "Há uma opção vazia. Preencha em todos os idiomas.",
    uneven_options: "Falta uma opção em um dos idiomas. Acrescente-a.",
    too_few_options: ({ limits }) => `Dê a ela pelo menos ${limits.min_options} opções.`,
    too_many_options: ({ limits }) => `Há opções demais. Deixe no máximo ${limits.max_options}.`,
    not_four_options: "Uma situação tem de duas a quatro opções. Tire as que sobram.",
    situation_with_answer:
      "Tem resposta certa, e as outras são situações. Ponha as perguntas em um arquivo separado.",
    text_too_long: ({ limits }) =>
      `O texto é longo demais. Encurte para ${limits.text} caracteres.`,
    option_too_long: ({ limits }) =>
      `Uma opção é longa demais. Encurte para ${limits.option} caracteres.`,
    note_too_long: ({ limits }) => `A nota é longa demais. Encurte para ${limits.note} caracteres.`,
    topic_too_long: "O tema é longo demais. Resuma em poucas palavras.",
    too_many_languages: "Está em idiomas demais. Tire alguns.",
    bad_region: "Os países devem ser códigos de duas letras, como BR.",
    bad_language: "O idioma não é um código como pt, en ou es. Corrija-o.",
    bad_id: "O identificador não é válido. Deixe-o vazio.",
    uneven_traits: "Dê um traço para cada opção, ou nenhum.",
    bad_card: "Esta carta está danificada. Escreva-a de novo aqui.",
    bad_labels: "Nomeie as opções como A, B, C, em ordem.",
    unfinished: "Falta fechar a chave das respostas. Acrescente um }.",
    extra_cells:
      "Tem mais células que o cabeçalho. Ponha entre aspas os textos que tenham vírgula.",
    unsupported_type:
      "Neste tipo de pergunta não se escolhe uma única opção. Reescreva como múltipla escolha.",
    alt_too_long: ({ limits }) =>
      `A descrição da imagem é longa demais. Reduza-a para ${limits.alt} caracteres.`,
    author_too_long: "O nome do autor é longo demais. Encurte-o.",
    bad_category_name: ({ limits }) =>
      `Dê a cada categoria um nome de até ${limits.category_name} caracteres.`,
    option_repeated: "Esta opção é igual a outra. Mude-a.",
    options_alike:
      "Esta opção só difere de outra por maiúsculas, acentos ou espaços. Se for de propósito, salve de novo.",
    language_needed:
      "Informe em que idioma está, para que quem o lê receba este texto e não a tradução.",
    damaged_file: "O zip está danificado ou tem senha. Descompacte-o e compacte de novo.",
    too_many_pictures: ({ limit }) =>
      `As imagens de um baralho podem ocupar até ${limit >> 20} MB. Divida as cartas em vários baralhos.`,
    too_large_for_json: "São imagens demais para um arquivo .json. Exporte como .zip.",
    picture_gone: "A imagem de uma carta não está mais no servidor. Adicione-a de novo.",
    picture_alone:
      "Isso é uma imagem. Traga-a com o arquivo de cartas que a cita, ou escreva ou edite uma carta e solte-a lá.",
    pictures_not_loaded: "Algumas imagens não carregaram, então nada foi impresso. Tente de novo.",
    card_not_found: "Essa carta não está mais entre as do jogo.",
    nothing_to_undo: "O baralho antigo não está mais guardado.",
    pdf_file: "Um PDF não pode ser lido assim. Abra-o, selecione tudo, copie o texto e cole aqui.",
    pictures_not_sent:
      "Algumas imagens não puderam ser adicionadas, então nada foi salvo. Veja quais e salve de novo.",
    picture_options: "As opções são imagens, e as de uma carta são texto. Escreva-as com palavras.",
    repeated_id: "Duas cartas têm o mesmo identificador. Mude um, ou deixe-o vazio.",
    language_not_in_deck: "Nenhuma carta deste baralho está nesse idioma. Escolha outro.",
    file_misread: ({ excerpt }) =>
      `A organização do arquivo não foi entendida: saíram pedaços de código, como “${excerpt}”. Ponha as perguntas em uma planilha, ou escreva cada uma acima das opções.`,
    looks_misread: "Parece um pedaço de código, e não uma pergunta. Escreva-a de novo no editor.",
    bad_yaml: ({ line = 1 }) =>
      `O YAML tem um erro perto da linha ${line}. Confira o recuo, e ponha entre aspas os textos que tenham dois-pontos.`,
    no_answer_column:
      "Nenhuma coluna indica a resposta certa, e em uma planilha o negrito e as cores não são lidos. Adicione uma coluna chamada Resposta.",
    unsupported_file: ({ kind }) =>
      ({
        rtf: "É um documento RTF. Abra-o e salve como .docx, ou copie e cole o texto.",
        doc: "É um documento antigo do Word (.doc). Abra-o e salve como .docx, ou copie e cole o texto.",
        slides: "É uma apresentação de slides. Copie as perguntas e cole.",
        apple:
          "É um arquivo do Pages, Numbers ou Keynote. Exporte-o para Word ou Excel no menu Arquivo, ou copie e cole o texto.",
        picture:
          "É uma imagem, e as palavras de uma imagem não podem ser lidas. Escreva ou cole as perguntas.",
      })[kind],
    no_file_of_cards:
      "O zip não tem nenhum arquivo de perguntas. Acrescente o documento ou a planilha em que elas estão.",
    several_files: ({ names }) =>
      `O zip tem vários arquivos de cartas, como ${names.join(", ")}. Descompacte-o e traga um de cada vez, com as suas imagens.`,
    not_a_question: "Não faz parte de nenhuma pergunta. Se for uma, ponha as opções abaixo dela.",
    no_answers:
      "Há perguntas, mas nada indica as respostas certas. Ponha cada opção certa em negrito ou depois de um *, ou acrescente abaixo das opções uma linha como “Resposta: B”.",
    mostly_unread: ({ excerpt }) =>
      `A maior parte deste documento não foi entendida como perguntas, a partir de “${excerpt}”. Copie só as perguntas, cada uma acima das opções, e cole.`,
    key_not_matched:
      "O gabarito não corresponde às perguntas, então não foi usado. Dê o mesmo número a cada pergunta e à sua resposta.",
    unreadable_formula:
      "Tem uma fórmula ou um símbolo que não pode ser lido. Escreva-o como texto comum.",
    damaged_document:
      "O documento está danificado. Abra-o e salve de novo, ou copie e cole o texto.",
    options_not_found: "Não dá para separar as opções. Ponha OU, em maiúsculas, entre elas.",
    answers_disagree:
      "Duas opções diferentes aparecem como certas, por exemplo uma em negrito e outra no gabarito. Faça com que coincidam.",
    bad_row:
      "Não segue o formato do Blackboard. Escreva MC, a pergunta, e cada opção seguida de “correct” ou “incorrect”.",
    above_header: "Está acima da linha de cabeçalhos. Mova-a para baixo.",
  },
};
