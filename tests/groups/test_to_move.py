"""A group lists a match as waiting only for those whose move it is."""

from linkhall_client import Linkhall
from tests.api import Api, ok
from tests.databases import slow_on_postgres
from tests.earlier import RELEASE_1_1, install
from tests.groups.playing import started
from tests.server import PROGRAM, Server, eventually


def waiting(group, member):
    return [match.id for match in group.matches(f"id-{member}", waiting=True)]


def test_a_paused_match_waits_for_nobody(hall):
    group = hall.create_group("Club")
    match = started(group, "ada", "bo")
    assert waiting(group, "ada") == [match.id]
    match.send("table.pause")
    [listed] = group.matches()
    assert (listed.waiting_for, listed.to_move, waiting(group, "ada")) == ([0], [], [])
    match.send("table.resume")
    assert (group.changes().matches[0].to_move, waiting(group, "ada")) == ([0], [match.id])


def test_a_story_does_not_wait_for_the_pilot_who_has_just_written(hall):
    group = hall.create_group("Writers")
    match = started(group, "ada", "bo", game="rise")
    for member in ("ada", "bo"):
        group.match(match.id, f"id-{member}").send("rise.end_story")
    group.match(match.id, "id-ada").send("rise.narrate", text="Dawn.")
    assert (waiting(group, "ada"), waiting(group, "bo")) == ([], [match.id])


@slow_on_postgres
def test_what_release_1_1_listed_is_put_right_by_itself(new_database, tmp_path):
    database = new_database()

    def post(path, sender=None, **body):
        query = {"member": f"id-{sender}"} if sender else {}
        return api.post(f"/v1/{path}", json=body, params=query).raise_for_status().json()

    def start(game):
        path = f"matches/{post('matches', rules={'game': game})['id']}"
        for name in ("ada", "bo"):
            post(f"{path}/players", name=name, member=f"id-{name}")
        post(f"{path}/commands", type="table.start")
        return f"{path}/commands"

    with (
        Server(tmp_path, database, program=install(RELEASE_1_1).program) as old,
        Api(old.url) as api,
    ):
        keys = ok(api.post("/v1/groups", json={"name": "Club"}), 201)
        api.headers["Authorization"] = f"Bearer {keys['key']}"
        post(start("linko"), type="table.pause")
        story = start("rise")
        for member in ("ada", "bo"):
            post(story, member, type="rise.end_story")
        post(story, "ada", type="rise.narrate", text="Dawn.")
        start("linko")
    with Server(tmp_path, database, program=PROGRAM) as new, Linkhall(new.url) as hall:
        group = hall.group(keys["id"], keys["key"])
        eventually(lambda: [match.to_move for match in group.matches()] == [[0], [1], []])
        assert [len(waiting(group, member)) for member in ("ada", "bo")] == [1, 1]
