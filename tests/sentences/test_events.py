"""Events as sentences, at the table and in transcripts."""

import random
from itertools import islice

import pytest
from msgspec.structs import replace

from linkhall_domain.engine.sentences import show_with_text, tell
from linkhall_domain.engine.views import show
from linkhall_domain.games.linko.wording import in_words
from linkhall_domain.sentences import Sentence, in_language, without_isolates
from linkhall_domain.testing import HOST, Chance, Sitting, random_play
from linkhall_service.languages import Languages
from linkhall_service.notes import write_notes
from tests.domain.linko import test_random_play as linko
from tests.domain.links.chance import LinksChance
from tests.games import GAMES

ITALIAN = Languages(GAMES).load("it")


def transcript(sitting, format, **options):
    records = [entry.record for entry in sitting.entries]
    return b"".join(write_notes(sitting.match, records, None, format=format, **options)).decode()


@pytest.mark.parametrize("game", [game for game in GAMES if game != "rise"])
def test_every_event_of_random_play_can_be_told_in_italian(game):
    sitting = Sitting(game, 4)
    for _ in islice((Chance if game == "linko" else LinksChance)(1).play(sitting), 150):
        pass
    for record in (entry.record for entry in sitting.entries):
        event = show_with_text(sitting.match, record, 0)
        for sentence in filter(None, [tell(sitting.match, event.data), event.text]):
            assert isinstance(sentence, Sentence)
            assert in_language(sentence, ITALIAN) != sentence


@pytest.mark.parametrize(
    ("cards", "english", "italian"),
    [
        ("11 11 X", "two 11s and one joker", "due 11 e un jolly"),
        ("8 X X", "one 8 and two jokers", "un 8 e due jolly"),
        ("X X X", "three jokers", "tre jolly"),
    ],
)
def test_a_set_names_each_card_once(cards, english, italian):
    words = in_words(tuple(cards.split()))
    assert (words, in_language(words, ITALIAN)) == (english, italian)


def test_random_play_notices_a_sentence_that_tells_a_secret(monkeypatch):
    def from_the_stored_event(match, record, seat):
        return replace(show(record, seat), text=tell(match, record.data))

    sitting = Sitting("linko")
    dealt = sitting.entries[-2].record
    check = linko.TestLinko()._check_event
    check(sitting.match, sitting.match, dealt, None, random.Random(0))
    monkeypatch.setattr(random_play, "show_with_text", from_the_stored_event)
    with pytest.raises(AssertionError, match="Ada holds"):
        check(sitting.match, sitting.match, dealt, None, random.Random(0))


@pytest.mark.parametrize("format", ["markdown", "html", "json"])
def test_a_transcript_is_in_its_readers_language_with_the_names_isolated(format):
    sitting = Sitting("linko", 0, start=False)
    for name in ("דן", "רות", "Ada\u202e"):
        sitting.join(name)
    sitting.send(HOST, "table.start")
    sitting.send(HOST, "table.abandon")
    names = "\u2068דן\u2069, \u2068רות\u2069, \u2068Ada\u202e\u2069"
    assert f"The match starts, with {names}." in transcript(sitting, format)
    page = transcript(sitting, format, language=ITALIAN)
    assert f"La partita comincia, con {names}." in page
    for words in ("Una partita a Linko", "Prima del gioco", "Smazzata 1", "è interrotta (per"):
        assert words in page
    if format != "json":
        assert "1 gennaio 2026" in page
        body = page.rpartition("\n---\n")[2]  # the front matter holds each name as it is
        assert body.count("\u202e") == body.count("\u202e\u2069") == 3


def test_a_terminal_gets_no_marks_of_ours():
    sitting = Sitting("linko", 0, start=False)
    sitting.join("דן")
    assert without_isolates(tell(sitting.match, sitting.entries[-1].record.data)) == "דן joins."
