"""Tell a document's titles and instructions from its questions."""

import re

from sobremesa.decks.formats.documents.lines.line import Kind, Line
from sobremesa.decks.formats.documents.marks import BOLD, UNDERLINED
from sobremesa.decks.text_cleanup import fold

# In English, Spanish and Portuguese, once case and accents are gone.
_PART = (
    r"(?:round|part|section|unit|chapter|lesson|topic|module|block|week|category|level"
    r"|ronda|parte|seccion|unidad|capitulo|leccion|tema|modulo|bloque|semana|categoria|nivel"
    r"|rodada|secao|unidade|licao|aula|bloco)"
)
_COUNT = r"(?:\d+(?:\.\d+)*|[ivx]+|[a-f]|one|two|three|four|five|six|uno|dos|tres|um|dois)"
_NAMED_PART = re.compile(rf"{_PART} {_COUNT}(?:\s?[.:–—-]|$)")
_PART_NUMBER = re.compile(rf"\W*(?:{_PART} {_COUNT}\b|(?:\d+|[ivx]+)[.)])[\s.:–—-]*+")
_QUIZ = re.compile(
    r"\b(?:quiz\w*|test|teste|exam|examen|exame|trivia|prova|prueba|simulado|simulacro|evaluacion"
    r"|avaliacao|cuestionario|questionario|questions?|preguntas?|perguntas?|quest(?:ao|oes)"
    r"|exercises"
    r"|ejercicios|exercicios|multiple.choice|(?:opcion|seleccion) multiple|multipla escolha"
    r"|true.{1,4}false|verdadei?ro.{1,4}falso|instructions|instrucciones|instrucoes)\b"
)
_INSTRUCTIONS = re.compile(r"\W*(?:instru(?:ctions?|cciones|coes)|directions|rules|reg[lr]as)\W*")
_INSTRUCTION = re.compile(
    r"\W*(?:instru(?:ctions?|cciones|coes)|directions|good luck|buena suerte|boa (?:sorte|prova))\b"
    r"|\W*(?:\w+\W+){0,2}(?:choose|circle|select|mark|tick|read|answer|eli[gj][ea]|mar(?:ca|que)"
    r"|seleccion[ae]|subraya|rodea|encierra|le[ea]|respond[ea]|contesta|assinale|escolha|leia)\b"
    r".{0,120}\b(?:each|cada|questions|preguntas|questoes|perguntas"
    r"|(?:correct|right|best) (?:answer|option)|\w+ correc?ta)"
)
_BEGINS_A_QUESTION = re.compile(
    r"¿|(?:Wh(?:at|ich|o|ere|en|y)|How|Qu(?:al|ais|em|ant[ao]s?|ando)|O que|Onde|Como|Por que)\b",
    re.IGNORECASE,
)
_QUESTIONS_ON = re.compile(
    r"^(?:questions|preguntas|perguntas)(?::| on| about| sobre) ", re.IGNORECASE
)
_MOST_WORDS = 12


def is_title(line: Line) -> bool:
    """Whether a line reads as a title: it is a heading, or short and no sentence."""
    if line.kind is Kind.NUMBERED and not line.text:
        return True
    if line.is_heading:
        is_short = len(line.text.split()) <= _MOST_WORDS // 2
        return not line.asks and (line.kind is not Kind.NUMBERED or is_short)
    if line.kind is not Kind.TEXT or line.block.style == "code" or line.asks:
        return False
    is_short = len(line.text.split(maxsplit=_MOST_WORDS)) <= _MOST_WORDS
    return is_short and not line.text[0].islower() and not line.text.endswith((".", ",", ";"))


def _stands_out(line: Line) -> bool:
    """Whether a title is surely one, by its style or its words."""
    text = fold(line.text)
    is_styled = line.is_heading or line.text.isupper() or line.marks & (BOLD | UNDERLINED)
    return bool(is_styled or _PART_NUMBER.match(text) or _QUIZ.search(text))


def is_surely_a_title(line: Line) -> bool:
    """Whether it is a title even right above a question: it stands out, or is in Title Case."""
    long_words = [word for word in line.text.split() if len(word) > 3]
    is_title_case = len(long_words) > 2 and all(word.istitle() for word in long_words)
    return is_title(line) and (is_title_case or _stands_out(line))


def is_numbered_part(line: Line) -> bool:
    """Whether it is a title such as "Round 2" or "Round 2: Rivers"."""
    return is_title(line) and bool(_NAMED_PART.match(fold(line.text)))


def is_instruction(line: Line) -> bool:
    return not line.asks and bool(_INSTRUCTION.match(fold(line.text[:300])))


def heads_instructions(line: Line) -> bool:
    return bool(_INSTRUCTIONS.fullmatch(fold(line.text[:50])))


def begins_a_question(line: Line) -> bool:
    return bool(_BEGINS_A_QUESTION.match(line.text)) and not line.text[0].islower()


def topic_in(title: str) -> str:
    """What a title's questions are about. "Round 2" and "Multiple choice" do not say."""
    counted = _PART_NUMBER.match(fold(title))
    topic = title[counted.end() if counted else 0 :].strip(" :.-–—#=*")
    topic = _QUESTIONS_ON.sub("", topic)
    return "" if _QUIZ.search(fold(topic)) else topic
