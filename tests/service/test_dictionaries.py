"""When a real server reads a dictionary, and what waits for it."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api import Api, ok, problem
from tests.server import Server, eventually, patched, with_enough_time

# Each load leaves a file `loading-<deck>`, and lasts for as long as there is a file `hold`.
WATCHED = patched("""
import pathlib, sys, time
from linkhall_domain.games.links.referee import LOADERS
def watched(deck, load):
    def slowly():
        pathlib.Path(f"loading-{deck}").write_text(str("simplemma" in sys.modules))
        while pathlib.Path("hold").exists():
            time.sleep(0.02)
        load()
    return slowly
LOADERS.update({deck: watched(deck, load) for deck, load in LOADERS.items()})
""")
WITHOUT = patched("import sys", "sys.modules['simplemma'] = None")


def ask(api, word, *faces, **fields):
    return api.post("/v1/referee", json={"word": word, "faces": faces, **fields})


def against_two_bots(api, **options):
    table = api.open("links-original", 1, start=False, options={"check_words": False, **options})
    for _ in range(2):
        ok(table.send(table.host_token, "table.add_bot", level="easy"))
    ok(table.send(table.host_token, "table.start"))
    ok(table.send(0, "grid.shout", round=1, cell=0, word="asdfgh"))
    return table


def verdict_at(table):
    kinds = (event["data"]["type"] for event in table.history())
    return next((kind for kind in kinds if kind in ("links.word_stood", "links.challenged")), None)


def test_the_referee_takes_a_deck_and_knows_what_is_a_word(api):
    italian = ok(ask(api, "girasoli", "Giallo", "Nome femminile", deck="it"))
    assert [each["verdict"] for each in italian["verdicts"]] == ["yes", "no"]
    assert italian["is_word"] is True
    told = ok(api.post("/v1/referee?lang=it", json={"word": "lemon", "faces": ["6 letters"]}))
    assert told["verdicts"][0]["why"] == "Ha 5 lettere."
    words = ("manhole cover", "girasoli", "lemon asdfgh", "a s d f", "42", "🦊")
    assert [word for word in words if ok(ask(api, word))["is_word"]] == ["manhole cover"]
    nouns = [ok(ask(api, word))["is_noun"] for word in ("democracy", "quickly", "Fitbit")]
    assert nouns == [True, False, None]
    assert problem(ask(api, "citron", deck="fr")) == (400, "invalid")


def test_a_challenge_names_its_face(api):
    options = {"check_words": False, "objection_seconds": 300, "vote_seconds": 300}
    table = api.open("links-original", 3, options=options)
    ok(table.send(0, "grid.shout", round=1, cell=0, word="lemon"))
    assert problem(table.send(1, "links.challenge", claim=1, face=9)) == (409, "illegal_move")
    assert problem(table.send(1, "links.challenge", claim=1, face=-1)) == (400, "invalid")
    update = ok(table.send(1, "links.challenge", claim=1, face=0))
    assert update["events"][0]["data"]["face"] == update["match"]["state"]["claims"][0]["face"] == 0


def test_the_table_is_told_in_its_language_what_the_bots_could_not_judge(api):
    options = {"deck": "it", "referee": True, "check_words": False, "green": 65, "red": 0}
    sandbox = {"seed": 1, "manual_clock": True}
    table = api.open("links-original", 1, start=False, options=options, sandbox=sandbox)
    ok(table.send(table.host_token, "table.add_bot", level="easy"))
    ok(table.send(table.host_token, "table.start"))
    ok(table.send(0, "grid.shout", round=1, cell=0, word="Subaru"))
    [claim] = table.view(lang="it")["state"]["claims"]
    assert "L'arbitro non conosce questa parola." in [each["why"] for each in claim["advice"]]
    ok(table.send(table.host_token, "table.advance_clock", seconds=4))
    texts = [event["text"] or "" for event in ok(table.get(0, "/events", lang="it"))["events"]]
    assert any(text.endswith("non sa giudicare “Subaru”, e l'accetta.") for text in texts)


def test_a_dictionary_is_read_only_on_need_and_holds_up_nobody_else(tmp_path):
    (tmp_path / "hold").touch()
    with Server(tmp_path, program=WATCHED) as server, Api(server.url) as api:
        linko = api.open("linko", 1, start=False)
        ok(linko.send(linko.host_token, "table.add_bot", level="easy"))
        ok(linko.send(linko.host_token, "table.start"))
        api.open("links-original", 2)
        assert not list(tmp_path.glob("loading-*"))
        with ThreadPoolExecutor(1) as threads:
            answer = threads.submit(ask, api, "asdfgh", deck="it")
            eventually((tmp_path / "loading-it").exists)
            ok(linko.send(0, "table.chat", text="Still here"))
            assert not answer.done()
            (tmp_path / "hold").unlink()
            assert ok(answer.result())["is_word"] is False
        assert (tmp_path / "loading-it").read_text() == "False"  # nothing had imported simplemma
        assert not (tmp_path / "loading-en").exists()


@pytest.mark.slow
def test_gibberish_is_challenged_though_a_restart_waits_for_the_dictionary(tmp_path_factory):
    def attempt(seconds):
        folder, seconds = tmp_path_factory.mktemp("restart"), seconds * 2
        with Server(folder, program=WATCHED) as server, Api(server.url) as api:
            table = against_two_bots(api, objection_seconds=seconds)
            if [claim["status"] for claim in table.view()["state"]["claims"]] != ["open"]:
                return False
            server.kill()
            (folder / "hold").touch()
            (folder / "loading-en").unlink()
            server.start()
            eventually((folder / "loading-en").exists)
            time.sleep(seconds)  # longer than was left for a challenge
            (folder / "hold").unlink()
            assert eventually(lambda: verdict_at(table)) == "links.challenged"

            ok(table.send(table.host_token, "table.abandon"))
            (folder / "audit").write_bytes(table.get(route="/audit").content)
            command = [*WITHOUT, "verify", "audit", "--head", table.view()["head"]]
            verified = subprocess.run(command, capture_output=True, text=True, cwd=folder)
            assert verified.returncode == 0, verified.stdout + verified.stderr
        return True

    with_enough_time(attempt)
