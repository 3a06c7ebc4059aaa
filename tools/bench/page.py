"""The page on a slow phone, beside an earlier commit's."""

import asyncio
import time
from contextlib import ExitStack
from functools import partial

import httpx
from playwright.sync_api import sync_playwright

from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.people import LOOK_FIRST, PHONE
from tests.earlier import install
from tests.server import PROGRAM
from tools.bench import report
from tools.bench.servers import linkhall, scratch
from tools.bench.wire import Failed

_MOST = 1.1
_SLOWER_CPU = 4
_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# Takes each step as soon as the page offers it. Playwright would look only every half second.
_PLAYER = """{
  const find = (selector, start = "") => [...document.querySelectorAll(selector)]
    .find((each) => !each.disabled && each.textContent.trim().startsWith(start));
  const tap = (...wanted) => () => { const found = find(...wanted); found?.click(); return found; };
  const join = () => {
    const field = find("main form input[name=name]");
    if (field) { field.value = "Ada"; field.form.requestSubmit(); }
    return field;
  };
  const steps = [
    location.hash ? join : tap(`[aria-label="Play against bots: ${GAME}"]`),
    ...(GAME === "Linko"
      ? [tap('[aria-label="Your hand"] button'), tap("button", "Play ")]
      : [tap("button", "Stuck?")]),
  ];
  setInterval(() => steps[0]?.() && steps.shift(), 10);
}"""


async def page(commit, plan):
    await asyncio.to_thread(_compare, commit, plan)  # Playwright wants an event loop of its own


def _compare(commit, plan):
    earlier = install(commit)
    if (chromium := find_chromium()) is None:
        raise Failed("This needs Chromium on PATH, as from: apt install chromium")
    report.heading(
        f"The page beside {earlier.commit[:7]}",
        "From an empty cache until a first move is acknowledged, with 150 ms of latency, "
        f"1.6 Mbit/s, and a CPU {_SLOWER_CPU} times slower. Medians of "
        f"{plan.rounds} rounds, taken in turn.",
    )
    report.table(["", "then", "now", "ratio", "must"])
    with scratch(plan) as folder, ExitStack() as running:
        browser = running.enter_context(sync_playwright()).chromium.launch(
            executable_path=chromium, args=FLAGS
        )
        urls = [
            running.enter_context(linkhall(folder, str(folder / f"{n}.db"), program)).url
            for n, program in enumerate((earlier.program, PROGRAM))
        ]
        for way, visit in _VISITS.items():
            rounds = [[visit(browser, url) for url in urls] for _ in range(plan.rounds + 1)][1:]
            for place, figure in enumerate(("KB received", "seconds to the move")):
                then, now = ([each[side][place] for each in rounds] for side in (0, 1))
                report.row(*report.beside(f"{way}: {figure}", then, now, _MOST))


def _against_bots(game, browser, url):
    return _first_move(browser, url, game, lambda: None)


def _invited(browser, url):
    match = httpx.post(f"{url}/v1/matches", json={"rules": {"game": "linko"}}).json()

    def start():
        host = {"Authorization": f"Bearer {match['host_token']}"}
        for command in ({"type": "table.add_bot", "level": "easy"}, {"type": "table.start"}):
            path = f"{url}/v1/matches/{match['id']}/commands"
            httpx.post(path, json=command, headers=host).raise_for_status()

    return _first_move(
        browser, f"{url}/#/m/{match['id']}?invite={match['invite_token']}", "Linko", start
    )


def _first_move(browser, address, game, on_seated):
    with browser.new_context(viewport=PHONE) as context:
        context.add_init_script(LOOK_FIRST)
        context.add_init_script(_PLAYER.replace("GAME", repr(game)))
        tab, sizes = context.new_page(), []
        devtools = context.new_cdp_session(tab)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER_CPU})
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        tab.on("response", lambda reply: "/players?" in f"{reply.url}?" and on_seated())
        began = time.perf_counter()
        with tab.expect_response(_is_a_move, timeout=60_000):
            tab.goto(address, wait_until="commit")
        return sum(sizes) / 1000, time.perf_counter() - began


def _is_a_move(reply):
    sent = reply.request.post_data or ""
    return reply.ok and ("linko.play" in sent or "links.turn_hourglass" in sent)


_VISITS = {
    "Linko against bots": partial(_against_bots, "Linko"),
    "Links against bots": partial(_against_bots, "Links Original"),
    "Linko by an invite": _invited,
}
