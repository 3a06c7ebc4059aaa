import asyncio
import json
from importlib.resources import files

import httpx
import pytest

from linkhall_client import AsyncLinkhall, Linkhall, LinkhallError, models
from tests.api import new_key
from tests.server import Server, free_port
from tests.waiting import awaited, each_in_time


@pytest.fixture
def hall(either_server):
    with Linkhall(either_server.url) as client:
        yield client


def seated(hall, **options):
    match = hall.create_match("linko", **options)
    ada, bo = match.join("Ada"), match.join("Bo")
    match.start()
    return match, ada, bo


class Meddler(httpx.HTTPTransport):
    """Stands between the client and a real server."""

    def __init__(self, meddle):
        super().__init__()
        self.meddle = meddle

    def handle_request(self, request):
        return self.meddle(request, super().handle_request(request))


def test_a_refusal_carries_its_code(hall):
    _, _, bo = seated(hall)
    with pytest.raises(LinkhallError, match="not_your_turn: Another player") as refusal:
        bo.send(models.LinkoPlay(cards=["6"]))
    assert (refusal.value.code, refusal.value.status) == ("not_your_turn", 409)


def test_a_typo_in_an_option_is_refused(hall):
    with pytest.raises(LinkhallError, match="unknown field `seris`"):
        hall.create_match("linko", seris=True)


def test_players_give_entropy_but_in_a_sandbox_and_are_not_hosts(hall):
    for options, gives in (({}, True), ({"sandbox": models.Sandbox(seed=1)}, False)):
        _, ada, _ = seated(hall, visibility="private", **options)
        assert ada.events().events[1].data.gave_entropy is gives
        assert not ada.view().you.host


def test_a_rematch_takes_the_same_token(hall):
    match, ada, bo = seated(hall)
    match.send("table.abandon")
    again = ada.rematch(models.RiseRules(short_clocks=True))
    assert (again.view().rules.short_clocks, bo.rematch().id) == (True, again.id)
    hall.match(again.id, match.host_token).send("table.abandon")
    rules = again.rematch(confirm=False).view().rules
    assert (rules.short_clocks, rules.confirm) == (True, False)


def test_notes_go_into_a_new_folder_but_not_under_a_wrong_suffix(hall, tmp_path):
    match, *_ = seated(hall)
    assert match.save_notes(f"{tmp_path}/new/") == tmp_path / f"new/linko-{match.id}.md"
    with pytest.raises(ValueError, match=r"not \.pdf"):
        match.save_notes(tmp_path / "story.pdf")


def test_a_field_may_be_spelt_as_in_the_models(hall):
    match = hall.create_match("links-speedy", ready_seconds=600)
    ada, bo = match.join("Ada"), match.join("Bo")
    match.start()
    ada.send("links.ready", round=1)
    assert bo.send("links.ready", round_=1).match.state.phase == "play"


def test_a_lost_reply_is_fetched_again_and_the_command_counts_once(either_server):
    seen = set()

    def lose_each_first_reply(request, response):
        key = request.headers.get("Idempotency-Key")
        if key is None or key in seen:
            return response
        seen.add(key)
        response.close()
        raise httpx.ReadError("the reply was lost")

    with Linkhall(either_server.url, transport=Meddler(lose_each_first_reply)) as hall:
        _, ada, _ = seated(hall)
        assert ada.send("table.chat", text="Once").match.version == 7
    assert len(seen) == 5


def test_a_program_that_restarts_repeats_itself_with_its_own_keys(either_server):
    keys = [new_key() for _ in range(4)]

    def program():
        with Linkhall(either_server.url) as hall:
            rules = models.LinkoRules(series=True)
            match = hall.create_match(rules, title="Again", idempotency_key=keys[0])
            ada = match.join("Ada", host=True, idempotency_key=keys[1])
            bo = hall.match(match.id).join("Bo", idempotency_key=keys[2])
            started = ada.send("table.start", idempotency_key=keys[3])
            assert (started.match.rules.series, started.match.title) == (True, "Again")
            assert ada.events().events[1].data.gave_entropy
            return match.host_token, ada.token, bo.token, started.events, started.match.version

    assert program() == program()


@pytest.mark.parametrize("key", ["", "é" * 32, "k" * 32 + "\n", "k" * 32 + " "])
def test_a_key_that_fits_no_header_is_refused_at_once(hall, key):
    with pytest.raises(ValueError, match="printable ASCII"):
        hall.create_match("linko", idempotency_key=key)


def test_it_gives_up_in_the_end():
    with pytest.raises(LinkhallError) as failure:
        Linkhall(f"http://127.0.0.1:{free_port()}", retry_seconds=0.2).games()
    assert failure.value.code == "unreachable"


def test_updates_go_on_across_a_restart_and_stop_at_the_end(tmp_path):
    with Server(tmp_path) as server, Linkhall(server.url) as hall:
        match, ada, bo = seated(hall)
        updates, events = each_in_time("an update, or the end", bo.updates(after=0)), []
        events += next(updates).events
        for stop in (server.kill, server.stop):
            ada.send("table.chat", text="Before\u2028a restart")
            stop()
            server.start()
            ada.send("table.chat", text="After")
            events += next(updates).events
        match.send("table.abandon")
        events += [event for update in updates for event in update.events]
        assert events == list(bo.history())


def test_it_survives_what_a_newer_server_may_send(either_server):
    def from_the_future(request, response):
        body = json.loads(response.read())
        if "actions" in body:
            body["actions"].insert(0, {"command": {"type": "linko.shrug", "how": 3}, "fill": []})
        if "events" in body:
            body["events"][0].update(by="referee", data={"type": "table.flipped", "rage": 11})
            body["events"][-1]["data"]["glitter"] = True
            body["match"].update(status="adjourned", weather="fine", rules={"game": "chess"})
            body["match"]["state"].update(phase="tea", row=["14"])
        if "status" in body and "you" in body:
            body["state"] = {"game": "chess", "board": []}
        if "code" in body:
            body["code"] = "too_rude"
        return httpx.Response(response.status_code, json=body)

    with Linkhall(either_server.url, transport=Meddler(from_the_future)) as hall:
        _, ada, bo = seated(hall)
        update = ada.events()
        first, last = update.events[0], update.events[-1]
        assert (first.by, first.data.type_, first.data["rage"]) == ("referee", "table.flipped", 11)
        assert isinstance(first.data, models.EventData)
        assert isinstance(last.data, models.LinkoTurnBegan)
        assert (update.match.status, update.match.state.phase) == ("adjourned", "tea")
        assert (update.match.rules.game, ada.view().state.game) == ("chess", "chess")
        assert ada.actions()[0].command.to_dict() == {"type": "linko.shrug", "how": 3}
        with pytest.raises(LinkhallError, match="too_rude"):
            bo.start()


def test_the_async_client_plays_too(either_server):
    async def play(seat):
        async for update in seat.updates():
            if seat.seat in update.match.waiting_for:
                await seat.send((await seat.actions())[-1])
        return update.match.result

    async def main():
        async with AsyncLinkhall(either_server.url) as hall:
            match = await hall.create_match("linko", sandbox={"seed": 2})
            seats = [await match.join("Ada"), await match.join("Bo")]
            await match.start()
            return await awaited("the match ends", asyncio.gather(*map(play, seats)))

    first, second = asyncio.run(main())
    assert first == second
    assert first.winners


def test_decks_playsets_and_the_referee(hall, tmp_path):
    deck = hall.upload_deck(files("linkhall_domain.games.links") / "decks/it.csv")
    assert (deck.green, deck.red) == (65, 55)
    assert hall.upload_deck(hall.deck("it")).id == deck.id
    assert hall.upload_deck(hall.save_deck_template(tmp_path, "it")).id == deck.id
    playset = hall.upload_playset(files("linkhall_domain.games.rise.playsets") / "default.toml")
    assert hall.upload_playset(hall.playset()).id == playset.id
    assert hall.create_match("rise", playset=playset.id).view().rules.playset == playset.id
    verdicts = hall.referee("lemon", ["Yellow", "6 letters", "Sings at dawn"])
    assert [verdict.verdict for verdict in verdicts] == ["yes", "no", "unknown"]
    assert hall.referee("limoni", ["Giallo"], deck="it")[0].verdict == "yes"
    assert (hall.is_word("canzone", deck="it"), hall.is_word("asdfgh")) == (True, False)
    assert [hall.is_noun(word) for word in ("song", "quickly", "Fitbit")] == [True, False, None]


def test_a_deck_is_sent_with_its_language_and_code_page(hall, tmp_path):
    (tmp_path / "list.txt").write_bytes("č\nb\n".encode("cp1250"))
    uploaded = hall.upload_deck(tmp_path / "list.txt", language="cs", charset="windows-1250")
    deck = hall.deck(uploaded.id)
    assert (deck.language, deck.cards[0].front) == ("cs", "č")
    assert "no colours" in " ".join(uploaded.warnings)
