import re
from zoneinfo import ZoneInfo

import msgspec
import pytest
from msgspec.structs import replace

from linkhall_domain.engine.sentences import tell
from linkhall_domain.messages import PublicEvent
from linkhall_service.notes import Transcript, notes_union
from tests.domain.links.chance import LinksChance
from tests.domain.random_play import Chance
from tests.domain.sitting import HOST, Sitting
from tests.games import GAMES
from tests.notes.readers import FORMATS, document, front_matter, notes, read_back


@pytest.fixture(scope="module")
def series():
    linko = Sitting("linko", series=True)
    for _ in Chance(0).play(linko):
        linko.wait(7)
    linko.wait(86_400)
    linko.send(1, "table.chat", text="Again?")
    return linko


def test_every_event_is_told_in_a_section_for_its_deal(series):
    transcript = msgspec.json.decode(document(series, "json", 0).body, type=notes_union(GAMES))
    assert isinstance(transcript, Transcript)
    assert [(section.heading, section.lines[0].type) for section in transcript.sections] == [
        ("Before play", "table.created"),
        ("Deal 1", "linko.dealt"),
        ("Deal 2", "linko.dealt"),
        ("Afterwards", "table.chatted"),
    ]
    assert [line.text for section in transcript.sections for line in section.lines] == [
        tell(series.match, entry.record.data.show(0)) for entry in series.entries
    ]
    assert transcript.result == series.match.table.result


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_a_page_has_the_result_the_times_and_every_sentence_in_order(series, format):
    page, result = " ".join(read_back(series, format).texts), series.match.table.result
    head, _, rest = page.partition("Before play")
    assert f"{('Ada', 'Bo')[result.winners[0]]} wins." in head
    assert all(str(score) in head for score in result.scores)
    assert "12:00:07" in rest
    assert "2 January 2026" in rest
    for entry in series.entries:
        _, found, rest = rest.partition(tell(series.match, entry.record.data.show(None)))
        assert found


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_days_and_times_are_those_of_the_readers_zone(format):
    linko = Sitting("linko")  # at noon in UTC
    linko.wait(3600)
    linko.send(1, "table.chat", text="Midnight!")
    page = " ".join(read_back(linko, format, zone=ZoneInfo("Pacific/Noumea")).texts)
    assert re.search(r"1 January 2026\W+23:00:00.*2 January 2026\W+00:00:00\s+Bo", page, re.DOTALL)
    assert "Times are in Pacific/Noumea." in page


def test_a_links_match_tells_its_shouts_and_votes_by_round():
    links = Sitting("links-original", 3)
    for _ in LinksChance(0).play(links):
        pass
    sections = notes(links, "json")["sections"]
    assert [section["heading"] for section in sections[2:4]] == ["Round 1", "Round 2"]
    lines = [line for section in sections for line in section["lines"]]
    assert {"links.shouted", "links.voted"} <= {line["type"] for line in lines}
    for format in ("markdown", "html"):
        page = " ".join(read_back(links, format).texts)
        assert [line for line in lines if line["text"] not in page] == []


def test_a_section_begins_wherever_the_round_goes_up():
    class Rang(PublicEvent, frozen=True, tag="bell.rang"):
        round: int | None

    linko = Sitting("linko")
    started, last = linko.entries[:4], linko.entries[-1]
    rung = [replace(last.record, data=Rang(number)) for number in (None, 1, 1, 2, 1, None)]
    linko.entries = [*started, *(replace(last, record=record) for record in rung)]
    assert [(s["heading"], len(s["lines"])) for s in notes(linko, "json")["sections"]] == [
        ("Before play", 4),
        ("Play begins", 1),
        ("Round 1", 2),
        ("Round 2", 3),
    ]


@pytest.mark.parametrize("format", FORMATS)
def test_it_shows_only_what_its_reader_may_see(format):
    rest = ["3"] * 8 + ["4"] * 5 + ["5"] * 6
    one, other = (Sitting("linko", stack=[*hand, *["2"] * 5, *rest]) for hand in ("1" * 8, "9" * 8))
    same = [notes(one, format, seat) == notes(other, format, seat) for seat in (None, 0, 1)]
    assert same == [True, False, True]


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_a_lobby_and_an_abandoned_match_say_so(format):
    linko = Sitting("linko", players=0, start=False)
    assert "The match has yet to start." in notes(linko, format)
    linko.send(HOST, "table.abandon")
    assert notes(linko, format).count("The match is abandoned (host).") == 2
    assert front_matter(notes(linko, "markdown"))[0]["status"] == "abandoned"
