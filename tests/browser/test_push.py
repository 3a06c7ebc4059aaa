"""Web Push on the page. Chromium has no push service here, so the subscription is a stand-in."""

import json

import pytest
from playwright.sync_api import expect

from linkhall_client import Linkhall
from tests.browser.people import LAN_HOST, Room, picture, seated
from tests.callbacks.calling import PushServer, query
from tests.callbacks.receiver import Device, Receiver
from tests.server import eventually

pytestmark = pytest.mark.slow

SUBSCRIPTION = """const fields = %s;
const held = { ...fields, toJSON: () => fields, unsubscribe: async () => (window.ended = true) };
PushManager.prototype.subscribe = async (options) => ((window.asked = options), held);
PushManager.prototype.getSubscription = async () => held;"""
AN_IPHONE = "delete window.PushManager; navigator.standalone = %s;"
SHOWN = """async () => (await registration.getNotifications()).map((n) => [n.title, n.body])"""
# Only a real tap may open or focus a window, so this one notes where it would have gone.
TAP = """async () => {
  self.notification ??= (await registration.getNotifications())[0];
  return new Promise((went) => {
    clients.openWindow = async (url) => went(url);
    WindowClient.prototype.focus = async () => went("the open tab");
    self.setTimeout = () => {}; // the tab may take its time to answer
    dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  });
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with PushServer(tmp_path_factory.mktemp("push")) as running:
        yield running


@pytest.fixture
def room(browser, server):
    with Room(browser, server.url) as people:
        yield people


@pytest.fixture
def begun(server):
    with Linkhall(server.url) as hall:
        match = hall.create_match("linko", title="Friday")
        seat, _ = match.join("Ada"), match.join("Bo")
        match.start()
        yield match, seat


def test_alert_me_subscribes_and_a_tap_on_the_message_opens_the_match(server, room, begun):
    with Receiver() as service:
        device = Device(service)
        script = SUBSCRIPTION % json.dumps(device.subscription)
        ada = seated(room, *begun, script, permissions=["notifications"], locale="it")
        tools, workers = ada.page.context.new_cdp_session(ada.page), []
        tools.on("ServiceWorker.workerRegistrationUpdated", workers.append)
        tools.send("ServiceWorker.enable")
        ada.unfold("Avvisami")
        ada.sees("anche quando questa pagina è chiusa")
        with ada.page.expect_response("**/push?*"):
            ada.field("Con una notifica").check()
        assert ada.page.evaluate("asked.applicationServerKey") == begun[0].hall.server().push_key
        ada.inspect("push")
        ada.page.goto(f"{room.url}/#/m/none")  # which keeps nobody present
        ada.sees("Questa pagina non esiste.")
        server.settle()

        [worker], [message] = ada.page.context.service_workers, device.messages
        [registration] = workers[-1]["registrations"]
        handed = {"registrationId": registration["registrationId"], "data": json.dumps(message)}
        tools.send("ServiceWorker.deliverPushMessage", {"origin": room.url, **handed})
        assert eventually(lambda: worker.evaluate(SHOWN)) == [["Friday", "Tocca a te."]]
        ada.page.goto(worker.evaluate(TAP))
        expect(ada.page).to_have_title("● Tocca a te · Friday · Linko · Linkhall")
        assert worker.evaluate(TAP) == "the open tab"
        assert ada.page.evaluate("caches.keys()") == []

        ada.unfold("Avvisami")
        ada.sees("anche quando questa pagina è chiusa")
        ada.field("Con una notifica").uncheck()
        eventually(lambda: not query(server.database, "SELECT 1 FROM push_subscriptions"))
        assert ada.page.evaluate("ended")


def test_over_plain_http_the_page_says_so_and_offers_the_rest(room, begun):
    room.url = room.url.replace("127.0.0.1", LAN_HOST)
    ada = seated(room, *begun)
    ada.unfold("Alert me")
    ada.sees("Without https, alerts work only while this page is open.")
    expect(ada.field("Play a sound")).to_be_visible()


def test_a_seat_comes_along_to_the_home_screen(room, begun):
    ada = seated(room, *begun, AN_IPHONE % "false")
    ada.unfold("Alert me")
    ada.sees("only if Linkhall is on its Home Screen")
    picture(ada, "push-iphone")
    ada.press("Add to the Home Screen")
    ada.sees("tap Share")
    ada.inspect("home-screen")
    manifest = ada.page.context.new_cdp_session(ada.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == ada.page.url
    for icon in manifest["manifest"]["icons"]:
        assert ada.page.request.get(icon["url"]).headers["content-type"] == "image/png"

    app = room.arrive("Ada", address := ada.page.url, AN_IPHONE % "true")
    expect(app.page).to_have_title("● Your move · Friday · Linko · Linkhall")
    app.another_tab(address).sees("Your matches")
    ada.press("Back to the match")
    for person in (ada, app):
        expect(person.page).to_have_url(f"{room.url}/#/m/{begun[0].id}")
