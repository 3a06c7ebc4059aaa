"""A game from outside may speak plain English, or bring catalogues."""

from tests.api import Api, ok
from tests.packages.installing import RIDDLE, Site
from tests.server import Server

MARKED = "from linkhall_domain.sentences import say\n" + RIDDLE.replace(
    '"Guess it."', 'say("Guess it.")'
).replace('"That is no answer."', 'say("{word} is no answer.", word=word), reason="no_answer"')
CATALOGUE = """
msgid "Guess it."
msgstr "Indovina."

msgid "{word} is no answer."
msgstr "{parola} non vale."
"""


def test_what_it_translates_is_translated_and_the_rest_stays_english(tmp_path):
    site = Site(tmp_path / "site").add("riddle", MARKED)
    (site.folder / "riddle/locales").mkdir(parents=True)
    (site.folder / "riddle.py").rename(site.folder / "riddle/__init__.py")
    (site.folder / "riddle/locales/it.po").write_text(CATALOGUE)
    with Server(tmp_path, None, env=site.environment) as server, Api(server.url) as api:
        table = api.open("sunrise-riddle")
        assert ok(api.get("/v1/games?lang=it"))["games"][-1]["summary"] == "Indovina."

        def guess(seat, word):
            command = {"type": "riddle.guess", "word": word}
            return table.post(seat, "/commands?lang=it", command).json()

        plain, mistyped = guess(1, "sun"), guess(0, "nothing")
        assert (plain["detail"], plain["params"]) == ("Wait for your turn.", {})
        assert plain["reason"] == plain["code"] == "not_your_turn"
        assert (mistyped["detail"], mistyped["reason"]) == ("nothing is no answer.", "no_answer")
        texts = [event["text"] for event in guess(0, "sun")["events"]]
        assert texts == ["riddle.guessed: seat 0, word sun", "Vince Ada."]
