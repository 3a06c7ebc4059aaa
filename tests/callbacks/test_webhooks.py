"""A group's webhook, on a real server with a receiver on loopback."""

from contextlib import closing
from itertools import pairwise

from standardwebhooks import Webhook

from linkhall_client import Linkhall, models
from linkhall_service.callbacks.webhooks import signed_headers
from linkhall_service.databases import open_database
from linkhall_service.store.callbacks import outbox
from tests.api import Api
from tests.callbacks.receiver import CALLING, LOOPBACK, STAND_IN_RESOLVER, Receiver
from tests.databases import query
from tests.groups.playing import refused, started, won
from tests.operations.nodes import linkhall, metric
from tests.server import Server, eventually, patched


def all_sent(server, group):
    sql = "SELECT 1 FROM webhook_outbox WHERE group_id = ?"
    eventually(lambda: not query(server.database, sql, group.id))


def move(group, match):
    [listed] = (each for each in group.matches() if each.id == match.id)
    seat = group.match(match.id, listed.players[listed.to_move[0]].member)
    return seat.send(seat.actions()[0]).match


def test_the_signature_is_that_of_the_specifications_example():
    secret, delivery = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek"
    headers = signed_headers(secret, delivery, 1614265330, b'{"test": 2432232314}')
    assert headers["webhook-signature"] == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


def test_a_start_each_turn_and_the_end_arrive_signed_and_nothing_else(server, group, receiver):
    earlier, over = started(group, "cy", "di"), won(group, "cy", "di")
    secret = group.set_webhook(receiver.url).secret
    for each in (earlier, over):
        group.match(each.id, "id-cy").send("table.chat", text="Anyone?")
    match = started(group, "ada", "bo", sandbox={"seed": 1}, metadata={"channel": "cards"})
    views = [match.view()]
    for _ in range(4):
        all_sent(server, group)
        views.append(move(group, match))
    assert any(one.to_move == other.to_move for one, other in pairwise(views))
    all_sent(server, group)
    for member in ("id-ada", "id-bo"):
        group.match(match.id, member).send("table.chat", text="Hm.")
    match.send("table.pause")
    views.append(match.send("table.resume").match)
    all_sent(server, group)
    end = group.match(match.id, "id-bo").send("table.resign").match
    all_sent(server, group)

    turns = [("turn", view.version) for view in views]
    assert receiver.taken(match.id) == [
        ("started", views[0].version),
        *turns,
        ("ended", end.version),
    ]
    assert len(receiver.received) == len(turns) + 2
    first, *_, last = (Webhook(secret).verify(c.body, c.headers) for c in receiver.received)
    assert (first["type"], first["data"]["metadata"]) == ("match.started", {"channel": "cards"})
    assert models.Delivery.from_dict(last).data == next(group.matches("id-ada"))
    assert models.Delivery.from_dict(last).timestamp == list(match.history())[-1].at
    status = group.webhook()
    assert (status.url, status.active, status.last_error) == (receiver.url, True, None)
    assert status.last_delivered_at

    rematch = match.send("table.rematch").match.next_match
    group.match(rematch).send("table.abandon")
    eventually(lambda: [kind for kind, _ in receiver.taken(rematch)][-1:] == ["ended"])


def test_a_story_calls_the_pilot_who_did_not_write_last(server, group, receiver):
    group.set_webhook(receiver.url)
    match = started(group, "ada", "bo", game="rise")
    ada, bo = (group.match(match.id, member) for member in ("id-ada", "id-bo"))
    for pilot in (ada, bo):
        pilot.send(next(each for each in pilot.actions() if hasattr(each.command, "card")))
    if ada.view().state.first_say == 1:
        bo.send("rise.offer")
    for writer in (ada, bo, ada):
        writer.send("rise.narrate", text="The hangar doors open.")
        all_sent(server, group)
    told = [call.json["data"]["to_move"] for call in receiver.received]
    assert told[-2:] == [[0], [1]]
    ada.send("rise.narrate", text="And close.")
    all_sent(server, group)
    assert len(receiver.received) == len(told)


def test_a_410_stops_it_and_setting_it_again_goes_on_from_there(server, group, receiver):
    receiver.answer = lambda _: 410
    old = group.set_webhook(receiver.url).secret
    first = started(group, "ada", "bo")
    eventually(lambda: not group.webhook().active)
    assert group.webhook().last_error == "It answered 410."
    move(group, first)
    turn, second = move(group, first).version, won(group, "ada", "bo")
    assert len(receiver.received) == 1

    receiver.answer = lambda _: 204
    new = group.set_webhook(receiver.url).secret
    all_sent(server, group)
    assert new != old
    assert [Webhook(new).verify(call.body, call.headers) for call in receiver.received[1:]]
    ids = [call.headers["webhook-id"] for call in receiver.received]
    assert ids.count(ids[0]) == 2
    assert receiver.taken(first.id)[1:] == [("turn", turn)]
    assert [kind for kind, _ in receiver.taken(second.id)] == ["started", "ended"]


def test_after_a_delete_or_a_purge_nothing_that_waited_is_sent(server, group, receiver):
    for forget in (
        lambda _: group.delete_webhook(),
        lambda match: linkhall("purge", f"--database={server.database}", "--yes", match.id),
    ):
        receiver.answer = lambda _: 410
        group.set_webhook(receiver.url)
        match = won(group, "ada", "bo")
        eventually(lambda: not group.webhook().active)
        forget(match)
        assert not query(
            server.database, "SELECT 1 FROM webhook_outbox WHERE match_id = ?", match.id
        )


def test_one_failing_match_holds_up_no_other_and_is_tried_again(server, group, receiver):
    group.set_webhook(receiver.url)
    stuck = group.create_match("linko")
    receiver.answer = lambda call: 500 if call.json["data"]["id"] == stuck.id else 204
    stuck.send("table.abandon")
    eventually(lambda: group.webhook().last_error == "It answered 500.")
    other = won(group, "ada", "bo")
    eventually(lambda: len(receiver.taken(other.id)) >= 2)
    receiver.answer = lambda _: 204
    eventually(lambda: receiver.taken(stuck.id))
    with Api(server.url) as api:
        assert metric(api, "linkhall_delivery_failures_total", kind="webhook") >= 1
        assert metric(api, "linkhall_deliveries_total", kind="webhook") >= 2
    eventually(lambda: "webhook_failed" in server.log_file.read_text())
    assert not any(word in server.log_file.read_text() for word in ("hidden-path", "whsec_"))


def test_a_receiver_that_hangs_delays_no_move_and_no_other_group(server, group, receiver):
    with Receiver() as hanging, Linkhall(server.url) as hall:
        hanging.answer, other = hanging.hang, hall.create_group("Other")
        other.set_webhook(hanging.url)
        group.set_webhook(receiver.url)
        match = started(other, "ada", "bo")
        call = hanging.wait_for(1)
        move(other, match)
        won(group, "ada", "bo")
        receiver.wait_for(2)
        assert call.status is None
        other.delete_webhook()


def test_a_server_that_stops_within_a_batch_settles_it_and_gives_up_its_lease(tmp_path, receiver):
    # The receiver answers only once the server has begun to stop.
    program = patched(
        *STAND_IN_RESOLVER,
        "from linkhall_service.callbacks import webhooks",
        "finish, webhooks._STOP_SECONDS = webhooks.Deliverer.finish, 60",
        "webhooks.Deliverer.finish = lambda self: open('stopping', 'w').close() or finish(self)",
    )

    def answer(_):
        eventually((tmp_path / "stopping").exists)
        return 204

    with Server(tmp_path, None, LOOPBACK, program=program) as server, Linkhall(server.url) as hall:
        receiver.answer, group = answer, hall.create_group("Club")
        group.set_webhook(receiver.url)
        started(group, "ada", "bo")
        receiver.wait_for(1)
        server.stop()
    sql = "SELECT lease, started, turn IS NULL FROM webhooks JOIN webhook_outbox USING (group_id)"
    assert (query(server.database, sql), len(receiver.received)) == ([(None, None, 0)], 1)


def test_the_waits_grow_and_end_after_three_days(tmp_path, receiver):
    with Server(tmp_path, None, LOOPBACK, program=CALLING) as server, Linkhall(server.url) as hall:
        receiver.answer, group = receiver.hang, hall.create_group("Club")
        group.set_webhook(receiver.url)
        won(group, "ada", "bo")
    tries, sql = [], "SELECT due_at FROM webhooks"
    with closing(open_database(server.database, serving=False)) as database:
        now = database.now()
        while (due_at := query(server.database, sql)[0][0]) is not None:
            tries.append(now := max(now, due_at))
            with database.transaction(write=True) as cursor:
                batch = outbox.settle_and_claim(cursor, group.id, "lease", now, None, ())
                assert not outbox.settle_and_claim(cursor, group.id, "other", now, None, ())
                failed = [outbox.Tried(each, error="No.") for each in batch.pending]
                assert not outbox.settle_and_claim(cursor, group.id, "lease", now, batch, failed)
    waits = [(later - earlier) // 1000 for earlier, later in pairwise(tries)]
    assert waits == [2**n for n in range(12)] + [3_600] * 71
    assert query(server.database, "SELECT active FROM webhooks") == [(0,)]


def test_only_the_key_may_use_it_and_revoking_the_tokens_removes_it(server, group, receiver):
    reader = group.hall.group(group.id, group.read_key)
    for call in (reader.webhook, reader.delete_webhook, lambda: reader.set_webhook(receiver.url)):
        assert refused(call) == (403, "webhook_needs_group_key")
    assert refused(group.webhook) == (404, "no_webhook")
    assert refused(group.set_webhook, "https://10.0.0.1/") == (422, "url_not_public")
    group.set_webhook(receiver.url)
    assert group.replace_keys().webhook is True
    assert group.replace_keys(revoke_tokens=True).webhook is False
    assert refused(group.webhook) == (404, "no_webhook")
