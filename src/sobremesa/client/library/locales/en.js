// The library's phrases in English. The other languages take their keys and signatures from here.

/** @import { Limits } from "../protocol.js" */

const number = new Intl.NumberFormat("en").format;

export default {
  title: "Your own cards",
  save: "Save",
  cancel: "Cancel",
  working: "Working",
  deckName: "Name of the deck",
  privacy: {
    label: "Private",
    hint: "Only you can choose it for a game. Otherwise any guest can open a room with it, and see its answers.",
  },
  pasted: "Pasted cards",
  rightAnswer: "Right answer",
  anyCategory: "Any category",
  unknownLanguage: "Language not stated",
  otherLanguage: "Another language",
  retry: "Try again",
  picture: "The card’s picture",
  /** @param {string} name */
  by: (name) => `By ${name}`,
  builtin: { trivia: "Built-in questions", situations: "Built-in situations" },
  newDeck: { trivia: "Our questions", situations: "Our situations" },
  write: { trivia: "Write a question", situations: "Write a situation" },
  count: {
    /** @param {number} n */
    trivia: (n) => (n === 1 ? "1 question" : `${number(n)} questions`),
    /** @param {number} n */
    situations: (n) => (n === 1 ? "1 situation" : `${number(n)} situations`),
  },
  pager: {
    previous: "Previous",
    next: "Next",
    /**
     * @param {number} from
     * @param {number} to
     * @param {number} all
     */
    place: (from, to, all) => `${number(from)}–${number(to)} of ${number(all)}`,
  },
  ownerKey: {
    text: "This page shows the answers, so it is only for whoever runs this server. Open the owner's link that Sobremesa prints when it starts, or paste that link here.",
    key: "Owner's link or key",
    open: "Open",
  },
  deckList: {
    import: "Bring your cards",
    drop: "Drop a file here",
    choose: "Choose a file",
    formats:
      "A Word document, a spreadsheet, a text file, or a quiz from Kahoot, Quizizz, Moodle, Canvas and others. If it names pictures, bring them with it. You see the cards before anything is saved.",
    paste: "Paste questions instead",
    rows: "Your questions",
    read: "Read them",
    write: "Start from scratch",
    templates: "Or download a spreadsheet to fill in:",
    template: { trivia: "Template for questions", situations: "Template for situations" },
    decks: "Decks",
    rowsHint: "Copied from a document, a PDF, a web page or a spreadsheet.",
    formatKept:
      "Bold, colours and list numbers do not show here, but they will be read, unless you edit the text.",
  },
  inbox: {
    flagged: ["Flagged in play", "A host voided these questions as wrong or unclear."],
    written: ["Written on blank cards", "Players asked to keep these."],
    /** @param {string} deck */
    from: (deck) => `From “${deck}”.`,
    unflag: "Remove the flag",
    keep: "Keep in a deck",
    discard: "Throw away",
    corrected: [
      "Built-in cards that you changed",
      "These changes are for new games on this server.",
    ],
  },
  preview: {
    reading: "Reading the file…",
    /** @param {number} n */
    progress: (n) => `${number(n)} cards read…`,
    /** @param {string} cards */
    found: (cards) => `Found ${cards}.`,
    /** @param {number} n */
    skipped: (n) => `Left out: ${number(n)}`,
    units: {
      /** @param {number} n */
      row: (n) => `Row ${n}`,
      /** @param {number} n */
      line: (n) => `Line ${n}`,
      /** @param {number} n */
      record: (n) => `Entry ${n}`,
      /** @param {number} n */
      paragraph: (n) => `Paragraph ${n}`,
    },
    /** @param {string} rows */
    places: (rows) => `Where: ${rows}`,
    /** @param {string} name */
    readAs: (name) => `Read it as saved on ${name}`,
    undo: "Undo my choice",
    another: "Choose another file",
    categories: "Categories",
    categoriesHint: "Where each of your categories goes on the wheel.",
    saveAndPlay: "Save and play",
    nameTakenTitle: "That name is taken",
    /**
     * @param {string} name
     * @param {string} size
     */
    nameTaken: (name, size) => `You already have a deck named “${name}”, with ${size}.`,
    /** @param {string} name */
    keepBoth: (name) => `Keep both: save as “${name}”`,
    replace: "Replace the old deck",
    /** @param {string} size */
    replaceHint: (size) =>
      `Replacing removes its ${size}. You can bring the old deck back for a day.`,
    otherKind: {
      trivia: "That deck is for another game: it holds questions, and this file situations.",
      situations: "That deck is for another game: it holds situations, and this file questions.",
    },
    toPasteBox: "Paste its text",
  },
  pictures: {
    /** @param {number} n */
    lacking: (n) =>
      n === 1 ? "1 card needs its picture" : `${number(n)} cards need their pictures`,
    hint: "Choose or drop them all at once, and each goes to the card that names it. A card with none is kept without.",
    chooseAll: "Choose the pictures",
    pick: "Pick its picture",
    change: "Pick another",
    onTheirWay: "The pictures are on their way",
    complete: "All the pictures are here",
    /** @type {(done: number, all: number) => string} */
    sending: (done, all) => `Sent: ${number(done)} of ${number(all)}`,
    /** @param {number} n */
    added: (n) => `Pictures added: ${number(n)}`,
    /** @param {string} names */
    unmatched: (names) => `Not matched to a card: ${names}`,
  },
  pictureProblems: {
    picture_missing: "It did not come with the file.",
    picture_on_the_web: "It is on the web, and nothing is fetched from there. Download it first.",
    picture_too_large: "It is larger than 25 MB. Use a smaller copy.",
    too_many_pixels: "It has too many pixels. Use a smaller copy.",
    not_a_picture: "It is not a JPEG, PNG, WebP, GIF or HEIC file. Use a screenshot of it.",
    bad_picture: "It is damaged. Use another copy.",
    damaged_file: "It could not be taken out of the file.",
    unreachable: "It did not reach the server.",
  },
  noOptions: {
    /** @param {number} n */
    found: (n) =>
      n === 1
        ? "1 question has its answer, but no wrong options to choose from."
        : `${number(n)} questions have their answers, but no wrong options to choose from.`,
    tooFew: "There are too few different answers to borrow any.",
    borrow: "Borrow wrong options",
    borrowHint: "Each question gets some of the other answers, like this:",
    write: "Write them in the editor",
    writeHint:
      "The questions open one by one with the right answer filled in, and you type the wrong ones.",
    savesFirst: "The cards that are ready are saved first.",
    /** @param {number} n */
    onlyFirst: (n) => `Only the first ${number(n)} are opened.`,
    /** @type {(n: number, all: number) => string} */
    place: (n, all) => `Question ${number(n)} of ${number(all)}`,
    next: "Save and go on",
    skip: "Skip this one",
    later: "Finish later",
    /** @param {number} n */
    left: (n) =>
      n === 1
        ? "1 question still needs wrong options."
        : `${number(n)} questions still need wrong options.`,
  },
  alternatives: {
    "from-1": "1 is the first option",
    "from-0": "0 is the first option",
    letter: "A is the first option",
    text: "The answer is written out",
    first: "The first option is always right",
    situations: "They are situations, with no right answer",
    trivia: "They are questions",
  },
  deck: {
    readOnly:
      "A built-in card that is flagged in play can be mended or retired. To change others, make a copy.",
    play: "Play",
    copy: "Make a copy",
    export: "Export",
    exports: {
      zip: "Cards and pictures in one file (.zip)",
      xlsx: "Excel spreadsheet (.xlsx)",
      csv: "Plain spreadsheet (.csv)",
      json: "For another Sobremesa (.json)",
      gift: "For Moodle (.gift)",
    },
    delete: "Delete the deck",
    /** @param {string} name */
    deleteWarning: (name) =>
      `“${name}” will be gone for good. Games that have begun keep their cards.`,
    search: "Search",
    show: "Show",
    filters: { all: "All cards", flagged: "Flagged in play", mistakes: "Possible mistakes" },
    none: "No cards match.",
    flagged: "Flagged in play.",
    edit: "Edit",
    /** @param {number} n */
    picturesInExport: (n) =>
      `${n === 1 ? "1 card has a picture" : `${number(n)} cards have pictures`}. Only .zip and .json files can hold pictures.`,
    keepsPictures: "With the pictures",
    losesPictures: "Without the pictures",
    rename: "Rename",
    allCategories: "All categories",
    noCategory: "No category",
    giftLanguage: "Language for Moodle, which takes only one",
  },
  editor: {
    edit: "Edit a card",
    deck: "Deck",
    newDeck: "A new deck",
    text: { trivia: "Question", situations: "Situation" },
    /** @param {string} letter */
    option: (letter) => `Option ${letter}`,
    right: "Right",
    optionsHint: {
      trivia: "Mark the right option. Empty ones are left out.",
      situations: "Write two to four options. Empty ones are left out.",
    },
    addOption: "Add an option",
    note: "Note",
    noteHint: "Optional. Shown with the answer.",
    language: "Language",
    /** @param {string} name */
    translate: (name) => `Translate into ${name}`,
    category: "Category",
    difficulty: "Difficulty",
    young: "Easy, for ages 6 to 8",
    difficulties: ["Easy", "Medium", "Hard"],
    anyDifficulty: "For anyone",
    family: "Suitable for children",
    another: "Save and write another",
    /** @param {number} n */
    saved: (n) => (n === 1 ? "1 card saved." : `${n} cards saved.`),
    done: "Done",
    remove: "Delete the card",
    removeWarning: "The card will be gone for good, in all its languages.",
    alt: "The picture in words",
    altHint: {
      trivia: "Optional. For players who cannot see it. Do not give the answer away.",
      situations: "Optional. For players who cannot see it.",
    },
  },
  drafts: {
    unsaved: "A card is not saved yet.",
    resume: "Go on writing",
    resumed: "This is what you had written. It is not saved yet.",
    leaveTitle: "This card is not saved",
    discardWarning: "If you throw it away, what you wrote is gone for good.",
  },
  wheel: {
    title: "Your wheel",
    grouped: "The wheel has up to six categories, so some topics share one.",
    change: "Rename or regroup",
    /** @param {number} n */
    slot: (n) => `Name of category ${n}`,
    ownSlot: "A new category",
    useUsual: "Use the usual six categories",
    useOwn: "Put my topics on the wheel",
    name: "Name the categories",
    nameHint:
      "These names go on the wheel, the cards and the characters. One that you leave empty keeps its usual name.",
  },
  play: {
    where: "Where do you want to play it?",
    waiting: "People are waiting in a room of yours.",
    /**
     * @param {string} code
     * @param {number} n
     */
    inRoom: (code, n) => `In room ${code}, with ${n === 1 ? "1 person" : `${n} people`}`,
    newRoom: "In a new room",
    /** @param {string} code */
    backToRoom: (code) => `Room ${code}`,
  },
  replaced: {
    /**
     * @param {string} name
     * @param {string} size
     */
    notice: (name, size) =>
      `You replaced an older “${name}”, which had ${size}. It is kept for a day.`,
    bringBack: "Bring back the old deck",
    /**
     * @param {string} name
     * @param {string} size
     */
    warning: (name, size) =>
      `It takes the place of the present “${name}”, with ${size}, which will be gone for good.`,
  },
  corrections: {
    hint: "This is a built-in card. Your change is for new games on this server, and you can undo it.",
    retire: "Never ask it again",
    mended: "Mended by you.",
    retired: "Retired: it is no longer asked.",
    undo: "Restore the original",
  },
  print: {
    open: "Print",
    /** @param {string} name */
    title: (name) => `Print and play: ${name}`,
    paper: "Paper",
    papers: { a4: "A4", letter: "Letter" },
    part: "Sheets of cards",
    cards: "The cards",
    pieces: {
      trivia: "Board, wheel, characters, aids and pawns",
      situations: "Board, answer cards, pawns and blank cards",
    },
    family: "Only cards that suit children",
    /** @param {string} names */
    gaps: (names) => `This deck has no questions in ${names}. Print some built-in ones too.`,
    hint: "Print on one side, on thick paper if you can, and cut along the dashes.",
    /** @param {number} n */
    go: (n) => (n === 1 ? "Print 1 sheet" : `Print ${n} sheets`),
    /** @param {number} n */
    sheet: (n) => `Sheet ${n}`,
    showPicture: "If a question has a picture, cover the words with your hand and show it.",
    spinner: "Hold a paper clip at the centre with the point of a pencil, and flick it.",
    rules: {
      /**
       * @param {string} piles
       * @param {number} n How many categories there are.
       */
      trivia: (piles, n) => [
        `Put your pawn on your “?”, and take one aid of each kind. Make a face-down pile for each colour: ${piles}.`,
        "Spin. The player to your left reads the first question on a card of that category, and keeps the second for the next time that you get it.",
        "Right: step forward and spin again. Wrong: the turn passes to the right.",
        "When you reach or spin the crown, pick a category that you lack. A right answer earns its character. Either way, go back to your “?”.",
        `Nobody earns more than ${n > 2 ? "two characters" : "one character"} on their first turn. The first to hold all ${n} wins.`,
      ],
      situations: [
        "Put the pawns on 0. Each player takes their four answer cards, A to D.",
        "The reader draws a situation, reads it aloud, and lays their own answer face down. On a blank card, they write one first.",
        "Everyone else lays down the answer that they think the reader chose. Then turn them over, the reader's first.",
        "Each right guesser moves one square. The reader moves one, plus one for each right guess. If nobody was right, nobody moves.",
        "The player to the right reads next. The first to reach the flag wins.",
      ],
    },
    allSlots: "All six categories, to mix with built-in cards",
  },
  warnings: {
    answers_from_1:
      "The answers are numbers, and 1 was taken to be the first option. If the ticks on the cards are wrong, choose this instead:",
    answers_as_places:
      "The answers were read as option numbers or letters, but some match no option. If they are the right answers themselves, name the other columns Wrong 1, Wrong 2 and so on.",
    answers_from_0:
      "One answer is 0, so 0 was taken to be the first option. If the ticks on the cards are wrong, choose this instead:",
    read_as_situations:
      "No right answers were found, so these were read as situations. If they are questions, add a column headed Answer, or choose this:",
    /** @param {{ column: string }} facts */
    answer_column_guessed: ({ column }) =>
      `The column “${column}” was taken to hold the right answers. Check the ticks on the cards.`,
    option_columns_guessed:
      "Some headings were not recognised, so the columns with the options were guessed. Check the cards.",
    html_removed: "Web formatting was turned into plain text.",
    options_split:
      "Some cards have more options than the rest. If an option holds a comma or a slash, put | between the options instead.",
    answer_added:
      "Some right answers were not among their options, and were added to them. Check those cards.",
    encoding_guessed:
      "The file does not say how its accents are written. If they look wrong, try another way.",
    /** @param {{ sheet: string }} facts */
    sheet_ignored: ({ sheet }) => `The sheet “${sheet}” has no questions, and was left out.`,
    date_cell:
      "Dates were written as year-month-day. To keep your own spelling, format those cells as text.",
    media_dropped:
      "Some pictures, sounds or videos were left out. Check that those questions make sense without them.",
    /** @type {(facts: { name: string }) => string} */
    field_ignored: ({ name }) => `The field “${name}” was not understood, and was left out.`,
    note_shortened: "Some long notes were cut short.",
    repeat_dropped: "Exact repeats were left out.",
    repeated_id: "Some cards shared an id, and were given new ones.",
    translations_dropped:
      "Some questions were changed after they were exported, so their translations were left out.",
    unused_mapping: "A category that you moved is no longer in the file.",
    options_borrowed:
      "The wrong options were borrowed from the other answers. Some may also be right, so look them over. You can edit any card after saving.",
    picture_place_guessed:
      "A picture stands between two questions. Check that it went to the right card.",
    picture_unplaced: "A picture is in no question’s row, and was left out. Move it into one.",
    /** @param {{ column: string, example: string }} facts */
    column_ignored: ({ column, example }) =>
      `The column “${column}”, which begins “${example}”, was not used. To keep it, name it Category, Topic or Note.`,
  },
  findings: {
    /** @param {{ language: string }} facts */
    missing_translation: ({ language }) => `It has no translation into ${language}.`,
    duplicate_options: "Two options are the same.",
    long_text: "The text is a bit long to read aloud.",
    long_option: "An option is a bit long to read aloud.",
    length_tell: "The right answer stands out by its length.",
    answer_in_question: "The question gives its answer away.",
    repeat: "It repeats an earlier card.",
    near_repeat: "It is nearly the same as an earlier card.",
    conflicting_answers: "An earlier card asks the same, with another answer.",
    number_tell:
      "In this deck, where the options are numbers, the right one can be guessed from its size.",
    longest_wins: "In this deck, the longest option is right too often.",
    overused_opening: "Many cards in this deck begin with the same words.",
    answer_in_alt: "The picture’s description gives the answer away.",
  },
  problems: {
    owner_only:
      "That is not this server's key. Copy the owner's link from the window in which Sobremesa runs.",
    one_file: "Bring one file of cards at a time. Its pictures may come with it.",
    cannot_read: "That could not be opened. Choose a file that is saved on this device.",
    /** @param {{ limits: Limits }} facts */
    file_too_large: ({ limits }) =>
      `The file is larger than ${limits.file_bytes >> 20} MB. Remove its pictures, or split it.`,
    too_large:
      "The proxy in front of this server refuses a file this large. Split it, or raise the proxy's limit.",
    too_heavy: "That takes too much memory or time. Split the cards into several files.",
    /** @param {{ limit: number }} facts */
    too_many_cards: ({ limit }) =>
      `A deck holds up to ${number(limit)} cards. Split them into several decks.`,
    too_many_cells:
      "The file holds too much. Split it, or in a spreadsheet delete any stray cell far from the questions.",
    unpacked_too_large:
      "The file is too large once it is unpacked. Copy the questions to a new one.",
    too_deep:
      "The file has too many levels, one inside another. Copy its questions to a new document or spreadsheet.",
    no_questions:
      "No questions were found. In a Word file or another document, put each question above its options, and mark the right one in bold or in colour. In a spreadsheet, give each question a row, as in the templates.",
    nothing_playable:
      "None of these cards can be played. Mend them in the file, and bring it again.",
    ambiguous_answers:
      "The answers can be read in more than one way. Choose the one whose ticks are right.",
    ambiguous_kind:
      "The file does not say which answers are right. Choose how to read it, or add a column headed Answer.",
    bad_workbook:
      "The file is damaged, has a password, or is not a spreadsheet. Save it again as XLSX or CSV, with no password.",
    bad_encoding: "The file's letters cannot be read that way. Save it again as “CSV UTF-8”.",
    /** @param {{ line?: number }} facts */
    bad_json: ({ line = 1 }) =>
      `The JSON is broken near line ${line}. Mend it, or export it again.`,
    /** @param {{ line?: number }} facts */
    bad_xml: ({ line }) =>
      `The XML is broken${line ? ` near line ${line}` : ""}. Mend it, or export it again.`,
    bad_deck: "This deck file is damaged. Export it again.",
    unknown_version: "This deck comes from a newer Sobremesa. Update this one.",
    /** @param {{ limits: Limits }} facts */
    bad_name: ({ limits }) =>
      `Give the deck a name of up to ${limits.name} characters, with no slash.`,
    deck_exists: "Another deck has that name. Choose a different one.",
    deck_builtin: "A built-in deck has that name. Choose a different one.",
    deck_not_found: "That deck has been deleted. Go back to your cards.",
    deck_changed:
      "This deck has been changed in another window. Press the button again to keep your change to this card.",
    deck_empty: "That is the deck's only card. Delete the deck instead.",
    no_text: "The text is missing. Write it.",
    no_answer: "No option is marked as right. Mark one.",
    bad_answer: "The answer is not one of the options. Make it match one.",
    several_answers: "More than one option is marked as right. Leave only one.",
    answer_repeated: "The right answer appears twice among the options. Change one.",
    empty_option: "An option is empty. Fill it in, in every language.",
    uneven_options: "An option is missing in one of its languages. Add it.",
    /** @param {{ limits: Limits }} facts */
    too_few_options: ({ limits }) => `Give it at least ${limits.min_options} options.`,
    /** @param {{ limits: Limits }} facts */
    too_many_options: ({ limits }) =>
      `There are too many options. Leave ${limits.max_options} at most.`,
    not_four_options: "A situation has two to four options. Remove the rest.",
    situation_with_answer:
      "It has a right answer, and the rest are situations. Put questions in a file of their own.",
    /** @param {{ limits: Limits }} facts */
    text_too_long: ({ limits }) => `The text is too long. Shorten it to ${limits.text} characters.`,
    /** @param {{ limits: Limits }} facts */
    option_too_long: ({ limits }) =>
      `An option is too long. Shorten it to ${limits.option} characters.`,
    /** @param {{ limits: Limits }} facts */
    note_too_long: ({ limits }) => `The note is too long. Shorten it to ${limits.note} characters.`,
    topic_too_long: "The topic is too long. Shorten it to a few words.",
    too_many_languages: "It is in too many languages. Remove some.",
    bad_region: "Its countries must be codes of two letters, such as AR.",
    bad_language: "Its language is not a code such as en, es or pt. Correct it.",
    bad_id: "Its id is not valid. Leave the id empty.",
    uneven_traits: "Give it one trait for each option, or none.",
    bad_card: "This card is damaged. Write it again here.",
    bad_labels: "Letter its options A, B, C, in order.",
    unfinished: "Its answers lack the closing brace. Add a }.",
    extra_cells:
      "It has more cells than the header. Put quotes around any text that holds a comma.",
    unsupported_type:
      "This type of question has no single option to pick. Rewrite it as multiple choice.",
    /** @param {{ limits: Limits }} facts */
    alt_too_long: ({ limits }) =>
      `The picture’s description is too long. Shorten it to ${limits.alt} characters.`,
    author_too_long: "The author’s name is too long. Shorten it.",
    /** @param {{ limits: Limits }} facts */
    bad_category_name: ({ limits }) =>
      `Give each category a name of up to ${limits.category_name} characters.`,
    option_repeated: "This option is the same as another. Change it.",
    options_alike:
      "Only capitals, accents or spaces tell this option from another. If you mean that, save again.",
    language_needed:
      "Say which language this is, so that its readers get it and not the translation.",
    damaged_file: "The zip is damaged, or has a password. Unpack it, and zip it again.",
    /** @param {{ limit: number }} facts */
    too_many_pictures: ({ limit }) =>
      `A deck’s pictures may take up to ${limit >> 20} MB. Split the cards into several decks.`,
    too_large_for_json: "Its pictures are too many for a .json file. Export it as .zip.",
    picture_gone: "A card’s picture is no longer on the server. Add it again.",
    picture_alone:
      "That is a picture. Bring it with the file of cards that names it, or write or edit a card and drop it there.",
    pictures_not_loaded: "Some pictures have not loaded, so nothing was printed. Try again.",
    card_not_found: "That card is no longer among the built-in ones.",
    nothing_to_undo: "The old deck is no longer kept.",
    pdf_file:
      "A PDF cannot be read as it is. Open it, select all, copy the text and paste it here.",
    pictures_not_sent:
      "Some pictures could not be added, so nothing was saved. See which, and save again.",
    picture_options:
      "Its options are pictures, and a card’s options are text. Write them in words.",
    repeated_id: "Two cards have the same id. Change one, or leave it empty.",
    language_not_in_deck: "No card of this deck is in that language. Choose another.",
    /** @param {{ excerpt: string }} facts */
    file_misread: ({ excerpt }) =>
      `The file’s layout was not understood: it gave pieces of code, such as “${excerpt}”. Put the questions in a spreadsheet, or type each above its options.`,
    looks_misread:
      "It looks like pieces of code, not like a question. Write it again in the editor.",
    /** @param {{ line?: number }} facts */
    bad_yaml: ({ line = 1 }) =>
      `The YAML is broken near line ${line}. Check its indentation, and put quotes around any text that holds a colon.`,
    no_answer_column:
      "No column names its right answer, and a spreadsheet’s bold and colours are not read. Add a column headed Answer.",
    /** @param {{ kind: "rtf" | "doc" | "slides" | "apple" | "picture" }} facts */
    unsupported_file: ({ kind }) =>
      ({
        rtf: "This is an RTF document. Open it and save it as .docx, or copy and paste its text.",
        doc: "This is an old kind of Word document (.doc). Open it and save it as .docx, or copy and paste its text.",
        slides: "This is a slide show. Copy its questions and paste them.",
        apple:
          "This is a file from Pages, Numbers or Keynote. Export it to Word or Excel from the File menu, or copy and paste its text.",
        picture:
          "This is a picture, and the words in a picture cannot be read. Type or paste the questions.",
      })[kind],
    no_file_of_cards:
      "The zip holds no file of questions. Add the document or spreadsheet that has them.",
    /** @param {{ names: string[] }} facts */
    several_files: ({ names }) =>
      `The zip holds several files of cards, such as ${names.join(", ")}. Unpack it, and bring them one at a time, each with its pictures.`,
    not_a_question: "It is part of no question. If it is one, put its options below it.",
    no_answers:
      "There are questions, but nothing shows their right answers. Put each right option in bold or after a *, or add a line such as “Answer: B” below the options.",
    /** @param {{ excerpt: string }} facts */
    mostly_unread: ({ excerpt }) =>
      `Most of this document was not understood as questions, starting at “${excerpt}”. Copy only the questions, each above its options, and paste those.`,
    key_not_matched:
      "The list of answers does not match the questions, so it was not used. Give each question and its answer the same number.",
    unreadable_formula:
      "It has a formula or a symbol that cannot be read. Type that as plain text.",
    damaged_document:
      "The document is damaged. Open it and save it again, or copy and paste its text.",
    options_not_found: "Its options cannot be told apart. Put OR, in capitals, between them.",
    answers_disagree:
      "Two different options are shown as right, such as one in bold and another in the key. Make them agree.",
    bad_row:
      "It is not laid out as Blackboard’s rows are. Write MC, the question, and each option followed by “correct” or “incorrect”.",
    above_header: "It is above the row of headings. Move it below.",
  },
};
