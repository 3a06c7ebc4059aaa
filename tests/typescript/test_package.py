"""The TypeScript client as its users get it: from the tarball, through tsc, in Node."""

import json
import re
import shutil
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.server import PROGRAM, Server
from tests.test_docs import ROOT, blocks
from tests.typescript.project import TOOLS, installed, run
from tests.waiting import SECONDS, in_time

pytestmark = pytest.mark.slow

OPENING = """\
import { Linkhall, LinkhallError, allows, isGame, unlisted } from "linkhall-client";
import type { Action, Event, GameInfo, Group, Match, Seat, Store, View } from "linkhall-client";
declare const hall: Linkhall, match: Match, seat: Seat, view: View, error: LinkhallError;
declare const action: Action, data: Event["data"], game: GameInfo, group: Group;
declare const store: Store, signal: AbortSignal;
"""
# Each line passes with the first of «this|that», and must fail with the second.
SLIPS = """\
hall.createMatch("«linko|lnko»");
hall.createMatch("linko", { «series|seris»: true, title: "Friday" });
hall.createMatch("linko", { «series|referee»: true });
hall.createMatch("linko", { sandbox: { «seed|sead»: 1 } });
hall.createMatch({ game: "linko", «series|seris»: true });
hall.createMatch({ game: "linko" }, { «idempotencyKey|idempotency_key»: "k" });
hall.createMatch(«unlisted|»({ game: "dare", rounds: 3 }));
hall.games({ «players|player»: 2 });
match.join("Ada", { «host|hots»: true });
match.«invite_token|inviteToken»;
seat.«watch_token|host_token»;
seat.send("«table.start|table.strat»");
seat.send("table.chat"«, { text: "Hi" }|»);
seat.send("table.chat", { text: "Hi", «idempotencyKey|key»: "k" });
seat.send("table.pause", { «idempotencyKey|text»: "k" });
seat.send("table.add_bot", { level: "«easy|eazy»" });
seat.send({ type: "linko.play", cards: ["6"], «step|stpe»: 1 });
seat.send({ type: "linko.play", cards: ["6"], «step|round»: 1 });
seat.send(action, { «word|wrod»: "lemon" });
seat.send(«unlisted|»({ type: "dare.choose", dare: 1 }));
seat.rematch("linko", { «series|seris»: true });
seat.rematch(undefined, { «series|seris»: true });
seat.updates({ «pastEnd|past_end»: true });
seat.events({ «wait|wiat»: 1 });
seat.saveNotes(".", { «mechanics|mechanic»: false });
if (view.state?.game === "linko") view.state.«hand_sizes|handSizes»;
if (view.state?.game === "«linko|rise»") view.state.stacks;
if (data.type === "linko.played") data.«cards|crads»;
if (data.type === "«table.chatted|table.started»") data.text;
if (action.command.type === "grid.shout") action.command.«cell|cel»;
if (error.code === "«not_your_turn|not_you_turn»") error.detail;
for await (const update of seat.updates()) update.match.«waiting_for|waitingFor»;
hall.createMatch(game.«id|player_counts»);
hall.createMatch(game.id, { «title|titel»: "Friday", turn_seconds: 60, signal });
group.createMatch(«game.id|"lnko"», { metadata: {}, signal });
seat.rematch(«game.id|"lnko"», { signal });
allows(view, "«table.start|table.strat»");
allows(store.snapshot().view, "«linko.play|linko.paly»");
isGame(view, "«linko|linkoo»");
isGame(view, "links-original", "«links-cruel|links-crule»");
if (isGame(view, "«linko|rise»")) view.state?.stacks;
if (isGame(view, "«linko|rise»")) view.rules.series;
if (isGame(view, "linko")) view.state«?.|.»stacks;
if (!isGame(view, "linko")) view.«version|state?.stacks»;
store.send("«table.start|table.strat»");
store.send("table.chat"«, { text: "Hi", signal }|»);
store.send(action, { «word|wrod»: "lemon" });
store.send(«unlisted|»({ type: "dare.choose", dare: 1 }));
store.snapshot().events.«concat|push»();
store.snapshot().view«?.|.»version;
store.snapshot().connection === "«lost|lsot»";
seat.send("table.start", { «withActions|with_actions»: true });
seat.updates({ «actions|action»: true });
seat.view({ actions: true, signal: «signal|true» });
"""
# A server may have games that the types do not list, so these have always compiled.
LOOSE = """\
view.allowed.includes("dare.choose") && view.game === "dare";
(await hall.games()).find(({ id }) => id === "dare");
(await hall.games()).push(game);
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return installed(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def complaints(project, sqlite_server):
    """Compiles every program, in one run of tsc. Gives each error's file, line and text."""
    shutil.copytree(Path(__file__).parent / "programs", project, dirs_exist_ok=True)
    shutil.copy(project / "node_modules/linkhall-client/linkhall.d.ts", project)
    sources = {
        "right": OPENING + re.sub(r"«(.*?)\|.*?»", r"\1", SLIPS) + LOOSE,
        "wrong": OPENING + re.sub(r"«.*?\|(.*?)»", r"\1", SLIPS),
        "manual": "\n".join(blocks(ROOT / "docs/typescript.md", "ts")),
        "front-end": "\n".join(blocks(ROOT / "docs/front-end.md", "ts")),
    }
    for name, source in sources.items():
        source = source.replace("http://localhost:8000", sqlite_server.url)
        (project / f"{name}.ts").write_text(source)
    flags = ["--strict", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"]
    flags += ["--types", "node", "--typeRoots", TOOLS / "@types"]
    command = [TOOLS / ".bin/tsc", *flags, *(path.name for path in project.glob("*.ts"))]
    report = subprocess.run(command, cwd=project, capture_output=True, text=True).stdout
    return re.findall(r"^(?:(\S+)\((\d+),\d+\): )?error (.*)", report, re.MULTILINE)


def test_good_code_and_the_manual_pass_tsc(complaints, project):
    assert [complaint for complaint in complaints if complaint[0] != "wrong.ts"] == []
    assert "seat.send" in (project / "right.js").read_text()


def test_each_slip_fails_tsc(complaints):
    refused = {int(line) for file, line, _ in complaints if file == "wrong.ts"}
    slips = enumerate(SLIPS.splitlines(), start=OPENING.count("\n") + 1)
    assert [slip for line, slip in slips if line not in refused] == []


@pytest.mark.usefixtures("complaints")
@pytest.mark.parametrize("program", ["handles", "answers", "store"])
def test_in_node(program, project, sqlite_server, tmp_path):
    script = project / f"{program}.js"
    command = ["node", "--test-reporter=tap", script, sqlite_server.url]
    try:
        report = run(*command, cwd=tmp_path, timeout=2 * SECONDS)
    except subprocess.TimeoutExpired as stuck:
        pytest.fail(f"The test after these never ended:\n{(stuck.stdout or b'').decode()}")
    assert f"# pass {script.read_text().count('test(')}\n" in report


@pytest.mark.usefixtures("complaints")
def test_the_manuals_examples_run_in_order(project, tmp_path):
    printed = run("node", project / "manual.js", cwd=tmp_path)
    assert "not_your_turn" in printed
    assert "Ada" in (tmp_path / "friday.html").read_text()
    assert "signed used_after_receipt follows" in printed
    file = tmp_path / "with-receipts.ndjson"
    key = json.loads(file.read_bytes().splitlines()[0])["key"]
    found = json.loads(run(*PROGRAM, "verify", file, "--key", key, "--json", cwd=tmp_path))
    assert found["receipt_version"] == 1


@pytest.mark.usefixtures("complaints")
@pytest.mark.parametrize("program", ["restarts", "store-restarts"])
def test_a_match_is_played_through_a_crash_and_a_restart(program, project, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with Server(tmp_path) as server:
        command = ["node", project / f"{program}.js", server.url]
        with subprocess.Popen(command, cwd=tmp_path, **pipes) as player, ExitStack() as afterwards:
            afterwards.callback(player.kill)
            for how in (signal.SIGKILL, signal.SIGTERM):
                assert in_time("the player asks for a stop", player.stdout.readline) == "stop\n"
                server.stop(how)
                print("stopped", file=player.stdin, flush=True)
                assert in_time("the player asks for a start", player.stdout.readline) == "start\n"
                server.start()
            audit, _ = in_time("the match ends", player.communicate)
    assert player.returncode == 0
    assert run(*PROGRAM, "verify", audit.strip(), cwd=tmp_path).startswith("SOUND")
