import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.people import AXE, LAN_HOST, Room

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    # Drawing each window's unseen toolbar costs more than drawing our page. This list replaces
    # Playwright's, so it repeats the features from there that would use the network.
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,PaintHolding,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,AimEnabled,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,LensOverlay,DestroyProfileOnBrowserClose",
    # A name for loopback that browsers do not trust, as they do not trust a home network's address.
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="package")
def browser():
    if (program := find_chromium()) is None:
        pytest.skip("The browser tests need Chromium on PATH, as from: apt install chromium")
    if not AXE.exists():
        pytest.skip("The browser tests need npm, as from: apt install npm. Then run: make test")
    # Not for the whole session: while Playwright runs, no other test can start an event loop.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def room(browser, sqlite_server):
    with Room(browser, sqlite_server.url) as people:
        yield people


@pytest.fixture
def other_origin(tmp_path):
    """Serves the test's own folder."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.05,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
