"""A client that OpenAPI Generator makes from the document as it is."""

import importlib
import json
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest

from tests.contract.test_openapi import FILE
from tests.domain.sitting import NAMES
from tests.games import GAMES
from tests.waiting import rounds

pytestmark = pytest.mark.slow


def generate(folder, package, *flags):
    if not shutil.which("java"):
        pytest.skip("OpenAPI Generator needs Java, as from: apt install default-jre-headless")
    jar = files("openapi_generator_cli") / "openapi-generator.jar"
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", jar, "generate", "-g", "python"]
    command += ["-i", FILE, "-o", folder, "--package-name", package, *flags, "--global-property"]
    command += ["apiTests=false,modelTests=false,apiDocs=false,modelDocs=false"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-2000:] + run.stderr
    sys.path.insert(0, str(folder))
    try:
        return importlib.import_module(package)
    finally:
        sys.path.remove(str(folder))


class Table:
    def __init__(self, sdk, url, game):
        def client(token=None):
            return sdk.ApiClient(sdk.Configuration(host=url, access_token=token))

        new = {"rules": {"game": game}, "sandbox": {"seed": 1, "manual_clock": True}}
        made = sdk.MatchesApi(client()).create_match(sdk.NewMatch.from_dict(new))
        self.sdk, self.id, self.host = sdk, made.id, client(made.host_token)
        self.seats = [
            client(sdk.PlayersApi(client()).join_match(self.id, sdk.NewPlayer(name=name)).token)
            for name in NAMES[: GAMES[game].about.player_counts[0]]
        ]
        self.view = self.send(self.host, sdk.Command(sdk.TableStart(type="table.start")))

    def send(self, who, command):
        return self.sdk.PlayApi(who).send_command(self.id, command).match

    def move(self):
        seat = self.seats[(self.view.waiting_for or [0])[0]]
        [first, *_] = self.sdk.PlayApi(seat).list_actions(self.id).actions
        for field in first.fill:
            setattr(first.command.actual_instance, field, "lemon")
        self.view = self.send(seat, first.command)


def test_told_to_go_by_tags_it_plays_a_move_of_each_game(sqlite_server, tmp_path):
    sdk = generate(tmp_path, "by_tags", "--additional-properties=useOneOfDiscriminatorLookup=true")
    for game in GAMES:
        table = Table(sdk, sqlite_server.url, game)
        table.move()
        assert table.view.state.actual_instance.game == game
        history = sdk.HistoryApi(table.seats[0])
        assert len(history.list_events(table.id).events) == table.view.version
        assert history.get_notes(table.id).actual_instance.match == table.id


def test_with_no_options_it_plays_linko_to_the_end(sqlite_server, tmp_path):
    sdk = generate(tmp_path, "with_no_options")
    linko = Table(sdk, sqlite_server.url, "linko")
    for _ in rounds("the match ends", 2_000):
        if linko.view.result is not None:
            break
        linko.move()
    state = linko.view.state.actual_instance
    laid = [sum(map(len, stack)) for stack in state.stacks]
    assert linko.view.result.scores == [a - b for a, b in zip(laid, state.hand_sizes, strict=True)]
    assert sdk.HistoryApi(linko.host).get_notes(linko.id).actual_instance.status == "finished"
    audit = sdk.HistoryApi(linko.host).get_audit(linko.id, _headers={"Accept": "text/plain"})
    assert json.loads(audit.splitlines()[-1])["head"] == linko.view.head
