"""The library's routes as its owner calls them, and files to give them."""

import json
import uuid
from urllib.parse import quote

from sobremesa.decks.model import Card, Deck, Wording
from tests.decks.samples import as_csv
from tests.kit.api import OWNER
from tests.kit.clients import WRITTEN
from tests.kit.pictures import data_uri

HEADER = ["Question", "Option 1", "Option 2", "Option 3", "Option 4", "Answer"]


def sums(count):
    """Rows of questions with no category, whose first option is always the right one."""
    return [
        [f"What is {n} and {n}?", *(f"It is {2 * n + off}" for off in range(4)), "A"]
        for n in range(count)
    ]


def sums_file(count):
    return as_csv([HEADER, *sums(count)]).encode()


def sums_deck(count, text="What is {} and one more?", **facts):
    def card(n):
        options = tuple(str(n + more) for more in range(1, 5))
        return Card(id=f"sum-{n}", answer=0, texts={"en": Wording(text.format(n), options)})

    return Deck(kind="trivia", name="sums", cards=tuple(map(card, range(count))), **facts)


def situation_file():
    return as_csv([["Situation", *HEADER[1:5]], ["A bear!", "Run", "Hide", "Sing", "Nap"]]).encode()


def topics_file(topics, each=2):
    """Questions on each of these topics in turn. An empty one stands for no category."""
    labels = [topic for topic in topics for _ in range(each)]
    rows = ([*row, label] for row, label in zip(sums(len(labels)), labels, strict=True))
    return as_csv([[*HEADER, "Category"], *rows]).encode()


def question(number, **facts):
    texts = {"en": {"text": f"Who is number {number}?", "options": ["Ana", "Zé", "Tom", "Meg"]}}
    return {"id": f"card-{number}", "answer": 0, **facts, "texts": texts}


def fresh_name():
    return f"deck {uuid.uuid4().hex[:8]}"


def deck_path(name):
    return f"decks/{quote(name, safe='')}"


class Library:
    def __init__(self, http, server):
        self._http, self._url = http, f"{server.url}api/library/"
        self._home = server.url

    async def send(self, method, path, headers=OWNER, **request):
        """The status, and the body: decoded if it is JSON."""
        async with self._http.request(method, self._url + path, headers=headers, **request) as got:
            self.headers = got.headers
            body = await got.read()
        return got.status, json.loads(body) if got.content_type == "application/json" else body

    async def ask(self, method, path, **request):
        status, body = await self.send(method, path, **request)
        assert status < 300, body
        return body

    async def refusal(self, method, path, **request):
        status, body = await self.send(method, path, **request)
        return status, body["code"]

    async def add(self, data, name=None):
        name = name or fresh_name()
        await self.ask("PUT", deck_path(name), data=data)
        return name

    async def add_with_pictures(self, *pictures, name=None):
        """A deck with a question for each picture."""
        cards = [question(n, picture=data_uri(each)) for n, each in enumerate(pictures)]
        deck = {"kind": "trivia", "name": name or fresh_name(), "cards": cards}
        await self.ask("POST", "decks", json=deck)
        return deck["name"]

    async def picture(self, address):
        """Its bytes as anyone gets them, or `None` if the server lacks it."""
        async with self._http.get(self._home + address) as got:
            return await got.read() if got.status == 200 else None

    async def cards(self, name):
        return (await self.ask("GET", deck_path(name)))["deck"]["cards"]

    async def names(self):
        return [deck["name"] for deck in (await self.ask("GET", "overview"))["decks"]]

    async def inbox(self):
        return (await self.ask("GET", "overview"))["inbox"]


async def void_a_question(room):
    """Returns its text."""
    await room.play_to("question")
    text = room.host.view["question"]["text"]
    await room.done(room.host.request({"type": "control", "control": room.host.offered("void")[0]}))
    return text


async def keep_a_written_card(new_room, on=None):
    room = await new_room("situacion-limite", 2, on=on, rules={"blank_cards": 288})
    await room.start()
    reader = room.awaited[0]
    await room.draw_until(reader, "write")
    await room.done(reader.move({"type": "write", **WRITTEN}))
    await room.play_until(lambda: reader.offered("keep_card"))
    await room.done(reader.control("keep_card"))
