"""Which cards a match uses, and the catalogue."""

import pytest

from linkhall_domain.engine.table_rules.opening import create, sequel
from linkhall_domain.games.links.cards import Deck, DeckCard
from tests.domain.links.playing import PLAIN, Playing
from tests.domain.sitting import HOST, refused
from tests.games import GAMES


@pytest.mark.parametrize(
    ("mode", "options", "green", "red"),
    [
        ("original", {}, 55, 0),
        ("negative", {}, 55, 0),
        ("cruel", {}, 60, 0),
        ("speedy", {}, 60, 0),
        ("cross", {}, 65, 0),
        ("storm", {}, 65, 55),
        ("blitz", {}, 65, 35),
        ("original", {"red": 10}, 45, 10),
        ("original", {"green": 20}, 20, 35),
        ("original", {"green": 65, "red": 55}, 65, 55),
        ("cruel", {"green": 65}, 65, 0),
        ("storm", {"green": 0}, 0, 55),
        ("blitz", {"red": 0}, 65, 0),
    ],
)
def test_the_cards_of_a_match(mode, options, green, red):
    play = Playing(mode, 4, **options)
    assert (play.view()["rules"]["green"], play.view()["rules"]["red"]) == (green, red)
    deck = next(e.record.data.deck for e in play.entries if hasattr(e.record.data, "deck"))
    colours = [{face.colour for face in card.faces} for card in deck]
    assert (colours.count({"green"}), colours.count({"red"})) == (green, red)
    assert len({face.text for card in deck for face in card.faces}) == 2 * (green + red)


@pytest.mark.parametrize(
    ("mode", "options", "detail"),
    [
        ("original", {"green": 66}, "green: the deck has 65"),
        ("original", {"red": 56}, "red: the deck has 55"),
        ("original", {"green": 50, "red": 4}, "green, red: this mode takes 55 to 120"),
        ("cruel", {"green": 60, "red": 1}, "green, red: this mode takes 60 cards"),
        ("storm", {"green": 60}, "green: this mode takes 120"),
        ("speedy", {"material": Deck(PLAIN.cards[:54])}, "deck: this mode takes 60"),
    ],
)
def test_cards_that_do_not_suit_the_mode_are_refused_by_field(mode, options, detail):
    with refused("invalid_rules", detail):
        Playing(mode, 4, **options)


def test_the_faces_are_paired_anew_so_that_the_list_gives_no_back_away():
    deck = Playing("storm").state.deck
    as_listed = [c for c in deck if c.faces[0].text.split()[1] == c.faces[1].text.split()[1]]
    assert len(as_listed) < 10
    assert 30 < sum(card.up.text.startswith("front") for card in deck) < 90


def faces_in_play(cards, **options):
    play = Playing("original", material=Deck(tuple(cards)), **options)
    state = play.state
    dealt = state.deck + state.revealed + state.board.cards
    return [face.text.lower() for card in dealt for face in card.faces]


def test_a_face_that_is_listed_twice_is_in_a_match_once():
    copies = [DeckCard(f"FRONT {n}", f"back {n}", "red" if n % 2 else "green") for n in range(10)]
    for seed in range(5):
        faces = faces_in_play([*PLAIN.cards, *copies], seed=seed, green=45, red=10)
        assert len(faces) == len(set(faces)) == 110


def test_with_no_spare_face_a_match_has_fewer_cards_unless_too_few_are_left():
    def listed(distinct):
        return (PLAIN.cards[:distinct] * 55)[:55]

    faces = faces_in_play(listed(43))
    assert len(faces) == len(set(faces)) == 86
    assert Playing("cross", 6, material=Deck(listed(43))).sees()["deck_size"] == 0
    assert len(faces_in_play(listed(42))) == len(faces_in_play(listed(1))) == 110
    assert len(faces_in_play(listed(43), rules_version=1)) == 110


def test_a_rematch_has_the_same_cards():
    play = Playing("cruel", 4, red=10)
    play.send(HOST, "table.abandon")
    again = create(
        GAMES, sequel(GAMES, play.match, "0000000000", None), PLAIN, bytes(32), play.clock
    ).match
    assert again.table.settings.rules == play.match.table.settings.rules


@pytest.mark.parametrize(
    ("tag", "modes"),
    [
        ("quick", "speedy storm blitz"),
        ("teams", "original negative"),
        ("outdoors", "cruel speedy blitz"),
        ("family", "cruel speedy"),
        ("challenging", "original negative cross storm"),
    ],
)
def test_which_mode_today(tag, modes):
    tagged = [id_ for id_, game in GAMES.items() if "links-" in id_ and tag in game.about.tags]
    assert tagged == [f"links-{mode}" for mode in modes.split()]
