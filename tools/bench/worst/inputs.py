"""The worst input that we know for each route. A route with none fails `test_worst.py`.

To add one, write a function under `@worst` that returns the requests to send all at once.
"""

from urllib.parse import quote

from linkhall_service.http.openapi.examples import SUBSCRIPTION
from tools.bench.matches import open_match
from tools.bench.wire import request
from tools.bench.worst.client import Send
from tools.bench.worst.stock import WIDE

MATCH = "/v1/matches/{id}"
LISTED = "/v1/groups/{id}/matches/{match}"
INPUTS = []  # of (route, name, function)


def worst(route):
    def add(make):
        INPUTS.append((route, make.__name__.replace("_", " "), make))
        return make

    return add


def get(path, token=None, then="read"):
    return Send(request("GET", path, token=token), then=then)


def post(path, body, token=None, status=200):
    return Send(request("POST", path, body, token), status)


def plain(route, path=None):
    """For a route that takes nothing that could grow."""

    @worst(f"GET {route}")
    async def many_at_once(stock):
        return [get(path or route), get(path or route, then="stop reading")] * stock.clients


for _route in ("/", "/docs", "/health", "/metrics", "/openapi.json", "/v1/games", "/v1/server"):
    plain(_route)
plain("/docs/assets/{file_path}", "/docs/assets/swagger-ui-bundle.js")
plain("/languages/{code}", "/languages/it")
plain("/web/{file_path}", "/web/index.html")


@worst(f"GET {MATCH}")
async def long_loads(stock):
    return [get(match.path) for match in await stock.long_matches()]


@worst(f"GET {MATCH}")
async def the_past(stock):
    path = f"{(await stock.long_matches())[0].path}?at={stock.events // 2}"
    return [get(path, then="hang up")] * stock.clients + [get(path)]


@worst(f"GET {MATCH}")
async def large_views(stock):
    return [get((await stock.story()).path)] * stock.clients


@worst(f"GET {MATCH}/notes")
async def long_exports(stock):
    paths = [f"{match.path}/notes" for match in (await stock.story(), *await stock.long_matches())]
    return [get(paths[1], then="hang up")] * stock.clients + [get(path) for path in paths[:2]]


@worst(f"GET {MATCH}/events")
async def pages_with_sentences(stock):
    path = f"{(await stock.long_matches())[0].path}/events?limit=1000&lang=it"
    return [get(path)] * stock.clients


@worst(f"GET {MATCH}/audit")
async def long_audits(stock):
    return [get(f"{match.path}/audit") for match in await stock.long_matches()]


@worst(f"GET {MATCH}/report")
async def long_reports(stock):
    paths = [f"{match.path}/report" for match in await stock.long_matches()]
    return [get(paths[0], then="hang up")] * stock.clients + [get(path) for path in paths]


@worst(f"GET {MATCH}/receipt")
async def receipts_for_the_past(stock):
    path = f"{(await stock.long_matches())[0].path}/receipt"
    return [get(f"{path}?at={stock.events // 2 + n}") for n in range(stock.clients)]


@worst(f"GET {MATCH}/events")
async def unread_pages(stock):
    path = f"{(await stock.story()).path}/events?limit=1000"
    return [get(path, then="stop reading")] * stock.clients


@worst(f"GET {MATCH}/stream")
async def unread_catching_up(stock):
    path = f"{(await stock.story()).path}/stream?after=0"
    return [get(path, then="stop reading")] * stock.clients


@worst(f"GET {MATCH}/actions")
async def moves_in_a_long_story(stock):
    story = await stock.story()
    return [get(f"{story.path}/actions", story.seats[0]["token"])] * stock.clients


@worst(f"POST {MATCH}/commands")
async def a_long_advance(stock):
    match = await stock.sandbox()
    return [post(f"{match.path}/commands", stock.advance(), match.host_token)]


@worst(f"POST {MATCH}/commands")
async def large_rematches(stock):
    rules, sends = {"game": "rise", "playset": await stock.playset_id()}, []
    for _ in range(stock.clients):
        match = await open_match(stock.http, rules, 0)
        await match.send(stock.http, {"type": "table.abandon"})
        sends.append(post(f"{match.path}/commands", {"type": "table.rematch"}, match.host_token))
    return sends


@worst(f"POST {MATCH}/players")
async def a_name_too_long(stock):
    path, name = f"{(await stock.story()).path}/players", WIDE * 1_500 * stock.size
    return [post(path, {"name": name}, status=400)] * stock.clients


@worst(f"POST {MATCH}/players/{{player}}/token")
async def many_new_tokens(stock):
    match = await stock.sandbox()
    path = f"{match.path}/players/p1/token"
    return [post(path, {}, match.host_token, 201) for _ in range(stock.clients)]


@worst(f"POST {MATCH}/invite")
async def many_new_invites(stock):
    match = await stock.sandbox()
    return [post(f"{match.path}/invite", {}, match.host_token, 201) for _ in range(stock.clients)]


@worst(f"POST {MATCH}/players/{{player}}/token")
async def new_tokens_in_a_long_chain(stock):
    chain = await stock.long_chain()
    followers = [get(match.stream(), then="stop reading") for match in chain[: 10 * stock.clients]]
    path = f"{chain[0].path}/players/p1/token"
    return followers + [post(path, {}, chain[0].host_token, 201)] * stock.clients


@worst(f"GET {MATCH}/spectator-token")
async def from_all_over_a_long_chain(stock):
    chain = (await stock.long_chain())[: stock.clients]
    return [get(f"{match.path}/spectator-token", match.host_token) for match in chain]


@worst(f"GET {MATCH}/presence")
async def a_table_that_all_ask_about(stock):
    match = await stock.sandbox()
    followers = [get(f"{match.path}/stream?presence=true", then="stop reading")] * stock.clients
    asking = [get(f"{match.path}/presence", seat["token"]) for seat in match.seats]
    return followers + asking * stock.clients


@worst("POST /v1/matches")
async def copies_of_a_large_deck(stock):
    rules = {"game": "links-cruel", "deck": await stock.deck_id()}
    return [post("/v1/matches", {"rules": rules}, status=201) for _ in range(stock.clients)]


@worst("GET /v1/matches")
async def a_full_lobby(stock):
    for _ in range(20 * stock.size):
        await open_match(stock.http, {"game": "linko"}, 0, title=WIDE * 120, visibility="public")
    return [get("/v1/matches?limit=200")] * stock.clients


@worst("POST /v1/decks")
async def large_decks(stock):
    return [post("/v1/decks", stock.deck(), status=201) for _ in range(3)]


@worst("POST /v1/playsets")
async def large_playsets(stock):
    return [post("/v1/playsets", await stock.playset(), status=201) for _ in range(3)]


@worst("GET /v1/decks/{id}")
async def a_large_deck(stock):
    return [get(f"/v1/decks/{await stock.deck_id()}")] * stock.clients


@worst("GET /v1/decks/{id}/template")
async def templates(stock):
    return [get("/v1/decks/it/template")] * stock.clients


@worst("GET /v1/playsets/{id}")
async def a_large_playset(stock):
    return [get(f"/v1/playsets/{await stock.playset_id()}")] * stock.clients


@worst("GET /v1/playsets/{id}/guide")
async def a_large_playsets_guide(stock):
    return [get(f"/v1/playsets/{await stock.playset_id()}/guide")] * stock.clients


@worst("GET /v1/playsets/{id}/toml")
async def the_longer_built_in_playset(stock):
    return [get("/v1/playsets/it/toml")] * stock.clients


@worst("POST /v1/referee")
async def a_word_that_expands(stock):
    question = {"word": "\ufdfa" * 60, "faces": ["5 letters or fewer"] * 24 * stock.size}
    return [post("/v1/referee", question)] * stock.clients


@worst("POST /v1/groups")
async def many_new_groups(stock):
    return [post("/v1/groups", {"name": WIDE * 120}, status=201) for _ in range(stock.clients)]


@worst("POST /v1/groups/{id}/key")
async def many_new_keys(stock):
    groups = [await stock.new_group() for _ in range(stock.clients)]
    return [post(f"/v1/groups/{group['id']}/key", {}, group["key"], 201) for group in groups]


LONG_URL = "https://receiver.invalid/" + "a" * 1_900  # no match begins, so it is never called


def on_a_webhook(method, body, status):
    @worst(f"{method} /v1/groups/{{id}}/webhook")
    async def a_long_url(stock):
        group = await stock.new_group()
        path = f"/v1/groups/{group['id']}/webhook"
        await stock.http.put(path, {"url": LONG_URL}, group["key"])
        return [Send(request(method, path, body, group["key"]), status)] * stock.clients


on_a_webhook("PUT", {"url": LONG_URL}, 200)
on_a_webhook("GET", None, 200)
on_a_webhook("DELETE", None, 204)


def on_a_subscription(method):
    @worst(f"{method} {MATCH}/push")
    async def many_browsers(stock):
        match = await open_match(stock.http, {"game": "linko"}, 2)
        endpoints = [f"{LONG_URL}{number}" for number in range(stock.clients)]
        if method == "PUT":
            asked = [("", {"endpoint": each, "keys": SUBSCRIPTION["keys"]}) for each in endpoints]
        else:
            asked = [(f"?endpoint={each}", None) for each in endpoints]
        path, token = f"{match.path}/push", match.seats[0]["token"]
        return [Send(request(method, path + query, body, token), 204) for query, body in asked]


on_a_subscription("PUT")
on_a_subscription("DELETE")


def of_a_group(route, query, then="read"):
    @worst(f"GET /v1/groups/{{id}}/{route}")
    async def a_group_with_large_matches(stock):
        group = await stock.group()
        return [
            get(f"/v1/groups/{group['id']}/{route}?{query}", group["key"], then)
        ] * stock.clients


of_a_group("matches", "limit=200")
of_a_group("changes", "limit=1000")
of_a_group("stream", "after=0", then="stop reading")
of_a_group("standings", "game=linko")


@worst("GET /v1/groups/{id}/matches")
async def the_longest_metadata(stock):
    group, pair = await stock.group(), ":".join(stock.metadata().popitem())
    path = f"/v1/groups/{group['id']}/matches?limit=200&metadata={quote(pair)}"
    return [get(path, group["key"])] * stock.clients


@worst("GET /v1/groups/{id}/standings")
async def seasons_that_all_differ(stock):
    group = await stock.group()
    path = f"/v1/groups/{group['id']}/standings?since="
    return [get(f"{path}{1970 + n}-01-01T00:00:00Z", group["key"]) for n in range(stock.clients)]


@worst(f"GET {LISTED}")
async def a_large_listed_match(stock):
    group = await stock.group()
    path = LISTED.format(id=group["id"], match=group["last_match"])
    return [get(path, group["key"])] * stock.clients


@worst(f"POST {LISTED}")
async def recount_after_recount(stock):
    group = await stock.group()
    path = LISTED.format(id=group["id"], match=group["last_match"])
    return [post(path, {"counts": n % 2 == 1}, group["key"]) for n in range(stock.clients)]
