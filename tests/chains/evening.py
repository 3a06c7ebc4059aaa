"""A private chain of three matches, its tokens, and the ways to revoke them."""

from tests.api import Table, bearer, ok
from tests.domain.sitting import NAMES

WAYS = ("token", "invite", "keep_out", "group")


class Evening:
    """Ada, Bo and Cy have played two matches in a group, and are playing the third."""

    def __init__(self, api, *, length=3, start=True, between=lambda evening: None):
        self.group = ok(api.post("/v1/groups", json={"name": "Club"}), 201)
        self.key = self.group["key"]
        body = {"rules": {"game": "linko"}, "visibility": "private"}
        first = Table(api, ok(api.post("/v1/matches", json=body, headers=bearer(self.key)), 201))
        self.ids = [first.id]
        self.tokens = {
            kind: getattr(first, f"{kind}_token") for kind in ("host", "invite", "spectator")
        }
        self.ended = []  # the tokens that must work nowhere
        self.api = api
        for name in NAMES[:3]:
            self._take_seat(name, ok(first.join(name, self.key, member=name), 201))
        for _ in range(length - 1):
            self.play_on()
            between(self)
        if start:
            ok(self.matches()[-1].send(self.key, "table.start"))

    def matches(self, api=None):
        return [Table(api or self.api, {"id": match_id}) for match_id in self.ids]

    def play_on(self):
        last = self.matches()[-1]
        ok(last.send(self.key, "table.abandon"))
        self.ids.append(ok(last.send(self.key, "table.rematch"))["match"]["next_match"])

    def revoke(self, way, index):
        """Bo's tokens, the invite, or all of them, by a request to one of the matches."""
        match, host, before = self.matches()[index], self.tokens.get("host"), dict(self.tokens)
        if way == "token":
            self._take_seat("Bo", ok(match.post(host, "/players/p2/token"), 201))
        elif way == "invite":
            new = ok(match.post(host, "/invite"), 201)
            self.tokens |= {"invite": new["invite_token"], "spectator": new["spectator_token"]}
        elif way == "keep_out":
            ok(match.send(host, "table.kick", player="p2", keep_out=True))
            for kind in ("Bo", "Bo watches", "invite"):
                del self.tokens[kind]
            self.tokens["spectator"] = spectator_token(match, self.tokens["Ada"])
        else:
            path, body = f"/v1/groups/{self.group['id']}/key", {"revoke_tokens": True}
            self.ended.append(self.key)
            self.key = ok(self.api.post(path, json=body, headers=bearer(self.key)), 201)["key"]
            self.tokens = {"spectator": spectator_token(match, self.key)}
        self.ended += [token for token in before.values() if token not in self.tokens.values()]

    def check(self, api=None):
        """Tries every token in every match. Writes come first, before a read tells the node."""
        for index, match in enumerate(self.matches(api)):
            for token in self.ended:
                assert match.send(token, "table.chat", text="Hi").status_code == 401, (index, token)
                assert match.get(token).status_code == 401, (index, token)
            for kind, token in self.tokens.items():
                name = kind.removesuffix(" watches")
                player = f"p{NAMES.index(name) + 1}" if name in NAMES else None
                said = match.send(token, "table.chat", text="Hi")
                assert said.status_code == (200 if kind in NAMES else 403), (index, kind)
                assert match.view(token)["you"]["player"] == player, (index, kind)
            assert match.view(self.key, member="Ada")["you"]["player"] == "p1"

    def _take_seat(self, name, seat):
        self.tokens |= {name: seat["token"], f"{name} watches": seat["watch_token"]}


def spectator_token(match, who):
    return ok(match.get(who, "/spectator-token"))["spectator_token"]
