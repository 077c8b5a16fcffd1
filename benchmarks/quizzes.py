"""Made-up quizzes of any size, in the formats that people bring."""

import json
import random

from sobremesa.decks.reading import read
from sobremesa.decks.spreadsheet_export import sheet
from sobremesa.decks.writing import write

Question = tuple[str, list[str], int]


def questions(count: int) -> list[Question]:
    chance = random.Random(1)
    vocabulary = ["".join(chance.choices("aeiouáñbcdlmnprst", k=6)) for _ in range(5000)]

    def phrase(length: int) -> str:
        return " ".join(chance.choices(vocabulary, k=length))

    return [(f"¿{phrase(11)}?", [phrase(2) for _ in range(4)], n % 4) for n in range(count)]


def spreadsheet(asked: list[Question], extension: str, topic: str = "Historia") -> bytes:
    rows = [["Pregunta", "Opción 1", "Opción 2", "Opción 3", "Opción 4", "Correcta", "Tema"]]
    rows += [[text, *options, str(right + 1), topic] for text, options, right in asked]
    return sheet(rows, extension)


def files(asked: list[Question]) -> dict[str, bytes]:
    csv = spreadsheet(asked, "csv")
    deck = read(csv).deck
    records = [
        {"question": text, "correct_answer": options[0], "incorrect_answers": options[1:]}
        for text, options, _ in asked
    ]
    return {
        "CSV": csv,
        "XLSX": spreadsheet(asked, "xlsx"),
        "deck JSON": write(deck, "json"),
        "Open Trivia DB": json.dumps({"results": records}).encode(),
        "GIFT": write(deck, "gift"),
        "Aiken": "\n".join(map(_aiken, asked)).encode(),
        "Moodle XML": f"<quiz>{''.join(map(_moodle_xml, asked))}</quiz>".encode(),
    }


def _aiken(question: Question) -> str:
    text, options, right = question
    lines = "".join(f"{'ABCD'[n]}) {option}\n" for n, option in enumerate(options))
    return f"{text}\n{lines}ANSWER: {'ABCD'[right]}\n"


def _moodle_xml(question: Question) -> str:
    text, options, right = question
    answers = "".join(
        f'<answer fraction="{100 * (n == right)}"><text>{option}</text></answer>'
        for n, option in enumerate(options)
    )
    asked = f'<questiontext format="html"><text><![CDATA[<p>{text}</p>]]></text></questiontext>'
    return f'<question type="multichoice">{asked}{answers}</question>\n'
