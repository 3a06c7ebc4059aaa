"""Web Push, on a real server with a push service on loopback."""

import json
from base64 import urlsafe_b64decode

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from py_vapid import Vapid02

from linkhall_client import Linkhall
from linkhall_service.callbacks.push_messages import encrypt
from linkhall_service.store.callbacks.subscriptions import Browser
from tests.callbacks.calling import PushServer
from tests.callbacks.receiver import Device, as_text
from tests.databases import query
from tests.groups.playing import refused
from tests.operations.nodes import linkhall
from tests.server import eventually

YOUR_MOVE, OVER = "It is your move.", "The match is over."


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with PushServer(tmp_path_factory.mktemp("push"), new_database()) as running:
        running.all_go_away()
        yield running


@pytest.fixture
def hall(server, receiver):
    """Its subscriptions end before their service does, so nothing calls a port that is free."""
    with Linkhall(server.url) as client:
        yield client
    query(server.database, "DELETE FROM push_subscriptions", write=True)


def begin(hall, **options):
    match = hall.create_match("linko", sandbox={"seed": 1}, **options)
    seats = match.join("Ada"), match.join("Bo")
    match.start()
    return match, *seats


def finish_turn(seat):
    while seat.send(seat.actions()[0]).match.to_move == [seat.seat]:
        pass


def subscribed(seat, receiver, lang=None):
    seat.subscribe_to_push((device := Device(receiver)).subscription, lang)
    return device


def raw(text):
    return urlsafe_b64decode(f"{text}==")


def test_a_message_is_sealed_as_in_the_example_of_rfc_8291():
    own = ec.derive_private_key(
        int.from_bytes(raw("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw")), ec.SECP256R1()
    )
    theirs = raw(
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
    )
    browser = Browser(theirs, raw("BTBZMqHH6r4Tts7J_aSIgg"), "en", "", "")
    text, salt = b"When I grow up, I want to be a watermelon", raw("DGv6ra1nlYgDCS1FRnbzlw")
    assert as_text(encrypt(text, browser, own, salt)) == (
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6T"
        "lzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4"
        "a-fN"
    )


def test_a_player_is_told_once_away_and_not_again_until_they_were_back(server, hall, receiver):
    match, ada, bo = begin(hall, title="Friday")
    phone, laptop = subscribed(ada, receiver), subscribed(ada, receiver, "it")
    bos = subscribed(bo, receiver)
    waiting = "SELECT 1 FROM push_subscriptions WHERE match_id = ? AND due_at > added_at + 1000000"
    eventually(lambda: len(query(server.database, waiting, match.id)) == 3)
    assert receiver.received == []
    server.settle()
    assert phone.messages == [{"match": match.id, "title": "Friday", "text": YOUR_MOVE}]
    assert (laptop.texts, bos.texts) == (["Tocca a te."], [])

    ada.view()
    bo.send("table.chat", text="Well?")
    server.settle()
    assert len(receiver.received) == 2  # it is still the same turn
    finish_turn(ada)
    server.settle()
    finish_turn(bo)
    server.settle()
    assert (phone.texts, bos.texts) == ([YOUR_MOVE] * 2, [YOUR_MOVE])

    headers = phone.calls[0].headers
    assert Vapid02.verify(headers["authorization"])
    assert headers["authorization"].endswith(f"k={hall.server().push_key}")
    claims = json.loads(raw(headers["authorization"].split(".")[1]))
    assert (claims["aud"], claims["sub"]) == (
        receiver.url.removesuffix("/hidden-path"),
        f"https://127.0.0.1:{server.port}",
    )
    told = [server.log_file.read_text(), str(list(ada.history())), str(ada.view())]
    assert not any("hidden-path" in text for text in told)


def test_later_turns_stay_untold_while_a_player_stays_away(server, hall, receiver):
    match = hall.create_match("linko", turn_seconds=60, sandbox={"seed": 1, "manual_clock": True})
    ada, bo = match.join("Ada"), match.join("Bo")
    match.start()
    phone = subscribed(ada, receiver)

    def come_round_again():
        while match.view().to_move == [0]:
            match.send("table.advance_clock", seconds=60)
        finish_turn(bo)
        server.settle()

    server.settle()
    come_round_again()
    assert phone.texts == [YOUR_MOVE]
    ada.view()
    unseen = "SELECT 1 FROM push_subscriptions WHERE match_id = ? AND unseen = 1"
    eventually(lambda: not query(server.database, unseen, match.id))
    server.all_go_away()
    come_round_again()
    assert len(phone.texts) > 1


def test_the_end_is_told_to_whoever_missed_it_and_a_rematch_is_too(server, hall, receiver):
    match, ada, bo = begin(hall)
    adas, bos = subscribed(ada, receiver), subscribed(bo, receiver)
    server.settle()
    match.send("table.abandon")
    server.settle()
    assert (adas.texts, bos.texts) == ([YOUR_MOVE, OVER], [OVER])
    assert len({call.headers["topic"] for call in adas.calls}) == 1

    rematch = hall.match(match.send("table.rematch").match.next_match, match.host_token)
    rematch.send("table.start")
    server.settle()
    assert adas.messages[2:] == [{"match": rematch.id, "title": "Linko", "text": YOUR_MOVE}]

    again = hall.match(rematch.id, bo.token)
    again.view()
    sql = "SELECT 1 FROM push_subscriptions WHERE endpoint = ? AND due_at IS NOT NULL"
    again.send("table.chat", text="Here.")
    eventually(lambda: query(server.database, sql, bos.endpoint))
    ended = rematch.send("table.abandon").match.now
    eventually(lambda: again.view().now > ended and again.view())
    server.all_go_away(0.5)
    eventually(lambda: not query(server.database, sql, bos.endpoint))
    server.settle()
    assert (adas.texts[3:], bos.texts) == ([OVER], [OVER])


def test_a_subscription_ends_in_each_way(server, hall, receiver):
    def endpoints(match):
        sql = "SELECT endpoint FROM push_subscriptions WHERE match_id = ?"
        return {row[0] for row in query(server.database, sql, match.id)}

    match, ada, bo = begin(hall)
    devices = [subscribed(ada, receiver) for _ in range(6)]
    ada.subscribe_to_push(devices[-1].subscription)
    assert endpoints(match) == {each.endpoint for each in devices[1:]}
    bo.unsubscribe_from_push(devices[1].endpoint)
    ada.unsubscribe_from_push(devices[2].endpoint)
    statuses = {devices[3].endpoint: 404, devices[4].endpoint: 410}
    receiver.answer = lambda call: statuses.get(f"http://{call.headers['host']}{call.path}", 201)
    server.settle()
    assert endpoints(match) == {devices[1].endpoint, devices[5].endpoint}

    bos = subscribed(bo, receiver)
    match.replace_token(ada.player)
    server.settle()
    assert endpoints(match) == {bos.endpoint}
    linkhall("purge", f"--database={server.database}", "--yes", match.id)
    assert endpoints(match) == set()
    assert len(receiver.received) == 4


def test_a_message_that_fails_is_tried_again(server, hall, receiver):
    match, ada, _ = begin(hall)
    receiver.answer, phone = lambda _: 503, subscribed(ada, receiver)
    server.all_go_away()
    sql = "SELECT 1 FROM push_subscriptions WHERE match_id = ? AND failures > 0"
    eventually(lambda: query(server.database, sql, match.id))
    receiver.answer = lambda _: 201
    server.settle()
    assert [call.status for call in phone.calls][-2:] == [503, 201]


def test_what_cannot_subscribe_is_told_why(hall, receiver):
    match, ada, _ = begin(hall)
    sound = Device(receiver).subscription
    for handle in (match, hall.match(match.id, ada.watch_token)):
        assert refused(handle.subscribe_to_push, sound) == (403, "push_needs_player_token")
    assert refused(hall.match(match.id).subscribe_to_push, sound) == (401, "token_required")
    for change, expected in (
        ({"endpoint": "https://[::2]/"}, (422, "url_not_public")),
        ({"endpoint": "push"}, (422, "malformed_url")),
        ({"keys": {**sound["keys"], "p256dh": "B" * 87}}, (400, "bad_push_key")),
        ({"lang": "xx"}, (400, "no_such_language")),
    ):
        assert refused(ada.subscribe_to_push, sound | change) == expected


def test_the_key_and_subscriptions_survive_a_backup_and_a_copy(tmp_path, postgres, receiver):
    with PushServer(tmp_path) as first, Linkhall(first.url) as hall:
        match, ada, bo = begin(hall)
        key, phone = hall.server().push_key, subscribed(bo, receiver)
    saved, copied = tmp_path / "saved.db", postgres.new_database()
    assert linkhall("backup", f"--database={first.database}", saved).exit_code == 0
    assert linkhall("copy", saved, copied).exit_code == 0
    with PushServer(tmp_path, copied) as one, PushServer(tmp_path, copied) as other:
        for node in (one, other):
            with Linkhall(node.url) as hall:
                assert hall.server().push_key == key
        with Linkhall(other.url) as hall:
            mover = hall.match(match.id, ada.token)
            mover.seat = 0
            finish_turn(mover)
        one.settle()
    assert phone.texts == [YOUR_MOVE]
