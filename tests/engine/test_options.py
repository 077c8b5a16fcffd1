import pytest

from sobremesa.decks import builtin
from sobremesa.decks.model import Card, Wording
from sobremesa.engine.chance import Chance
from sobremesa.engine.options import shuffled_order


def orders(*options, **translations):
    texts = {"und": options, **translations}
    card = Card(id="x", answer=0, texts={key: Wording("?", each) for key, each in texts.items()})
    return {shuffled_order(card, Chance(seed)) for seed in range(30)}


def places(option):
    """Where the option that is written last of three comes to be shown."""
    return {order.index(2) for order in orders("Red", "Blue", option)}


SUMMING_UP = """
All of the above; None of the above.; ALL THE ABOVE; All of these; None of them; Both; Neither
All three; All are correct; Both are true; None of these countries; All of the above are mammals
Todas las anteriores; Ninguna de las anteriores; Todo lo anterior; Nada de lo anterior; Ambas
Todas son correctas; ¡Todos!; Las dos; Ninguno de los dos; Ninguno de estos países; Todas ellas
Todas as anteriores; Nenhuma das alternativas; Todas as opções acima; Todas estão corretas; N.D.A.
Nenhum deles; Todos eles; Todas elas; Nenhuma dessas; Ambos; Os dois; Tudo acima
"""
ORDINARY = """
All Saints; All of Me; All Those Years Ago; All About Eve; All the Right Moves; Allen; Nonet
Both Sides Now; Any Given Sunday; Any Port in a Storm; None; Ninguno; Nenhum; Nada; Above the knee
Todos los Santos; Todo sobre mi madre; Todos lo saben; Los dos papas; Todas as Mulheres do Mundo
Todos os Santos; Nenhum de Nós; Vitamins A and B; A and E; C and C++; A & E; A B C Murders; A
"""


def each_of(text):
    return [option for line in text.strip().splitlines() for option in line.split("; ")]


def test_n21_all_of_the_above_and_its_like_stay_last_in_three_languages():
    assert [option for option in each_of(SUMMING_UP) if places(option) != {2}] == []


def test_n21_options_that_only_look_like_them_are_shuffled():
    assert [option for option in each_of(ORDINARY) if places(option) != {0, 1, 2}] == []


def test_n21_they_go_last_wherever_they_were_written_and_the_rest_are_shuffled():
    assert orders("Both", "Red", "None", "Blue") == {(1, 3, 0, 2), (3, 1, 0, 2)}


def test_n21_one_language_is_enough_to_tell():
    assert orders("Red", "Blue", "The lot", es=("Rojo", "Azul", "Ambos")) == {(0, 1, 2), (1, 0, 2)}


@pytest.mark.parametrize(
    "option",
    [
        "A and B",
        "Both A and B are correct",
        "a) y b)",
        "Ni A ni B",
        "Apenas A e B",
        "A or B",
        "A & B",
    ],
)
def test_n21_options_that_are_named_by_letter_keep_their_letters(option):
    assert orders("Red", "Blue", option) == {(0, 1, 2)}


@pytest.mark.parametrize(
    "shown",
    [
        "A; B; C",
        "a; b",
        "(a); (b); (c); (d)",
        "Point A; point B; Point C.",
        "Mapa A; Mapa B; Mapa C; Mapa D; Mapa E; Mapa F",
        "A curva A; A curva B; A curva C",
        "A; B; Neither",
        "A; B; A and B",
        "A; B; C; It is not on the map",
    ],
)
def test_n21_labels_sit_under_their_own_letters_however_they_were_listed(shown):
    options = shown.split("; ")
    for listed in (options, options[::-1], [*options[1:], options[0]]):
        assert {"; ".join(listed[place] for place in order) for order in orders(*listed)} == {shown}


@pytest.mark.parametrize(
    "listed",
    [
        "C; D; K; A",
        "Vitamin A; Vitamin B; Vitamin C; Vitamin K",
        "B; C; D",
        "A; B; AB; O",
        "A; B; C#",
        "A cat; B movie; C major",
    ],
)
def test_n21_letters_that_are_not_labels_are_shuffled(listed):
    options = listed.split("; ")
    assert {order[0] for order in orders(*options)} == set(range(len(options)))


def test_n21_no_built_in_question_raises_a_false_alarm():
    # An option that is kept last cannot be last in two shuffles that end differently.
    plain = {seed: tuple(Chance(seed).shuffled(range(4))) for seed in range(20)}
    one, other = (next(seed for seed in plain if plain[seed][-1] == last) for last in (0, 1))
    assert [
        card.id
        for card in builtin.load("trivia").cards
        if any(shuffled_order(card, Chance(seed)) != plain[seed] for seed in (one, other))
    ] == []
