"""Files that are too large or damaged are refused, or read in part, and never crash the reader."""

import io
import pickle
import random
import struct
import subprocess
import sys
import zipfile
from itertools import pairwise
from pathlib import Path

import pytest

from sobremesa.cli import deck_files
from sobremesa.decks import limits
from sobremesa.decks.errors import DeckError
from sobremesa.decks.reading import Choices, read
from sobremesa.decks.validation import validate
from sobremesa.decks.writing import EXTENSIONS, template
from tests.decks.samples import HEADER, ROWS, as_csv, as_ods, as_xlsx, as_zip, ods_row, refusal

XLS = (Path(__file__).parent / "quiz.xls").read_bytes()
ENTITIES = '<!DOCTYPE d [<!ENTITY a "ha">{}]>'.format(
    "".join(f'<!ENTITY {name} "{f"&{last};" * 10}">' for last, name in pairwise("abcdefghij"))
)
READ_UNDER_A_CAP = """
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
from sobremesa.decks.errors import DeckError
from sobremesa.decks.reading import read
for path in sys.argv[1:]:
    try:
        print(read(Path(path).read_bytes()).format)
    except DeckError as error:
        print(error.code)
"""


def xlsx_with(rows_xml, text="x"):
    with zipfile.ZipFile(io.BytesIO(as_xlsx(Quiz=[[text]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"</sheetData>", rows_xml + b"</sheetData>")
    return as_zip(parts)


def repeated_ods(text, rows, columns):
    row = ods_row([text]).replace("-row>", f'-row table:number-rows-repeated="{rows}">', 1)
    return as_ods(row.replace("-cell ", f'-cell table:number-columns-repeated="{columns}" '))


def word_with(body, before=""):
    parts = {"[Content_Types].xml": "", "word/document.xml": f"{before}<document>{body}</document>"}
    return as_zip(parts)


def bombs():
    extent = struct.pack("<HHIIHH", 0x200, 14, 0, 4, 0, 6)
    deep = b"<a>" * 50_000 + b"</a>" * 50_000
    shared = b"<row>" + b'<c t="s"><v>0</v></c>' * 100 + b"</row>"
    over_half = as_zip({"content.xml": bytes(limits.MAX_UNPACKED_BYTES // 2 + 1)})
    junk = {"a.png": bytes(limits.MAX_PICTURE_FILE_BYTES)}
    naming_junk = [[*HEADER, "Picture"], *([*ROWS[0], f"{n}/../a.png"] for n in range(20))]
    return [
        ("too_many_cells", xlsx_with(b'<row><c r="XFD1048576"><v>1</v></c></row>')),
        ("too_many_cells", xlsx_with(b'<row r="1000000">' + b"<c><v>1</v></c>" * 99 + b"</row>")),
        ("unpacked_too_large", xlsx_with(shared * 200, "x" * 30_000)),
        ("too_many_cells", repeated_ods("x", 1_000_000, 1000)),
        ("unpacked_too_large", repeated_ods("x" * 30_000, 1000, 100)),
        (
            "too_many_cells",
            XLS.replace(extent, struct.pack("<HHIIHH", 0x200, 14, 0, 65536, 0, 256)),
        ),
        ("unpacked_too_large", as_zip({"content.xml": bytes(limits.MAX_UNPACKED_BYTES + 1)})),
        ("file_too_large", bytes(limits.MAX_FILE_BYTES + 1)),
        ("too_many_cells", b"a," * 10_000_000),
        ("too_many_cards", as_csv([HEADER] + [ROWS[0]] * (limits.MAX_CARDS + 1)).encode()),
        ("too_deep", b"[" * 100_000),
        ("too_many_cells", b"[" + b"[]," * 5_000_000),
        ("too_deep", b"<question><questiontext><text>%b</text></questiontext></question>" % deep),
        ("too_many_cells", b"<question>" + b"<a/>" * 5_000_000),
        ("too_many_cells", word_with("<p/>" * 5_000_000)),
        ("too_deep", word_with(deep.decode())),
        ("damaged_document", word_with("<p><t>&j;</t></p>", before=ENTITIES)),
        ("too_many_cells", b"<html>" + b"<p>" * 5_000_000),
        ("too_deep", b"<html>" + b"<div>" * 50_000),
        ("too_many_cells", b"a) x\n" * 1_500_000),
        ("unpacked_too_large", as_zip({"a.zip": over_half, "b.zip": over_half})),
        ("too_many_cards", b"<questestinterop>%b</questestinterop>" % (b"<item/>" * 1_000_000)),
        ("no_questions", b"<quiz %b></quiz>" % b" ".join(b"a%d=''" % n for n in range(300_000))),
        ("homemade-csv", as_zip({"quiz.csv": as_csv(naming_junk), **junk})),
    ]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_bombs_are_refused_under_a_memory_cap(tmp_path):
    codes, files = zip(*bombs(), strict=True)
    paths = [tmp_path / str(number) for number in range(len(files))]
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
    printed = subprocess.check_output([sys.executable, "-c", READ_UNDER_A_CAP, *paths], text=True)
    assert printed.split() == list(codes)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_the_command_line_reads_under_a_memory_cap_and_then_lifts_it(monkeypatch):
    def contents(file):
        return bytes(limits.MAX_MEMORY_BYTES)

    monkeypatch.setattr(deck_files, "_contents", contents)
    with pytest.raises(DeckError, match="more than 1024 MB of memory"):
        deck_files.read_file("quiz.csv", Choices())
    assert contents("quiz.csv")


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_a_damaged_file_gives_a_valid_deck_or_a_deck_error(extension):
    chance = random.Random(1)
    whole = template("trivia", "es", extension)
    outcomes = set()
    for _ in range(150):
        start = chance.randrange(len(whole))
        noise = bytes(chance.choices(b'",;{}[]=~\\\n\0\xff1a', k=chance.randrange(3)))
        try:
            deck = read(whole[:start] + noise + whole[start + chance.randrange(4) :]).deck
        except DeckError:
            outcomes.add("refused")
        else:
            validate(deck)
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


def test_an_xls_whose_sectors_run_in_a_circle_is_refused():
    chain, circle = struct.pack("<4i", 1, 2, 3, 4), struct.pack("<4i", 1, 2, 3, 0)
    assert XLS.count(chain) == 1
    assert refusal(XLS.replace(chain, circle)).code == "bad_workbook"


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_damaged_workbook_is_refused_however_it_is_packed(method):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        archive.writestr("xl/workbook.xml", f"<workbook>{list(range(1000))}</workbook>")
    data = file.getvalue()
    assert refusal(data[:50] + b"\xff" * 50 + data[100:]).code == "bad_workbook"


def test_json_may_be_nested_to_the_limit():
    around = limits.MAX_NESTING - 2
    question = '{"question": "Sky?", "options": ["Blue", "Red"], "answer": "Blue"}'
    assert len(read(('{"a b":' * around + question + "}" * around).encode()).deck.cards) == 1
    assert refusal('{"a b":' * around + "{}" + "}" * around).code == "no_questions"


def test_a_record_with_endless_options_is_only_skipped():
    endless = '{"question": "Q?", "answer": "x", "options": [' + '"y",' * 100_000 + '"x"]}'
    assert refusal(endless).code == "nothing_playable"


def test_an_error_survives_the_trip_from_a_worker_process():
    error = refusal("")
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.code, str(copy), copy.details) == (error.code, error.message, error.details)


def test_progress_is_reported():
    counts = []
    read(
        as_csv([HEADER] + [[f"Q{n}", *"abcd", 4] for n in range(2500)]).encode(),
        progress=counts.append,
    )
    assert counts == [1000, 2000]
