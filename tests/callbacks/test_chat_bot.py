"""The example chat bot, and the manual's example of a receiver."""

import json
import os
import runpy
import subprocess
import sys
from types import SimpleNamespace

import pytest
from standardwebhooks import WebhookVerificationError

from tests.callbacks.test_webhooks import all_sent
from tests.groups.playing import started
from tests.test_docs import ROOT, script
from tests.waiting import in_time

EXAMPLES = ROOT / "clients/python/examples"


@pytest.fixture
def bot(server, group, receiver, monkeypatch):
    settings = {"LINKHALL_URL": server.url, "GROUP_ID": group.id, "GROUP_KEY": group.key}
    for name, value in {
        **settings,
        "WEBHOOK_SECRET": group.set_webhook(receiver.url).secret,
    }.items():
        monkeypatch.setenv(name, value)
    loaded = SimpleNamespace(**runpy.run_path(EXAMPLES / "chat_bot.py"))
    with loaded.hall:
        yield loaded


def test_the_bot_posts_each_turn_once_and_the_result(server, group, receiver, bot):
    chat, name = {}, "N" * 64

    def say(id, user, text):
        [reply] = {bot.on_message(id, user, name, text).text for _ in range(2)}
        return reply

    def news():
        """Every delivery so far comes once more."""
        all_sent(server, group)
        posts = [p for call in receiver.received for p in bot.on_delivery(call.headers, call.body)]
        return [chat.setdefault(post.id, post) for post in posts if post.id not in chat]

    match_id = say("1", "ada", "new").split()[-1]
    assert say("2", "bo", f"Join {match_id}").startswith("You are in.")
    assert "no seat" in say("3", "cy", f"start {match_id}")
    assert say("4", "bo", f"start {match_id}") == "The cards are dealt."
    [call] = news()
    hand = " ".join(group.match(match_id, "ada").view().state.hand)
    lines = [f"Your move in {match_id}. Your hand: {hand}."]
    lines += [f"{player.name}'s top set: none" for player in group.match(match_id).view().players]
    assert (call.to, call.text) == ("ada", "\n".join(lines))
    for command in ("table.pause", "table.resume"):
        group.match(match_id, "bo").send("table.chat", text="Hurry up")
        group.match(match_id).send(command)
        assert news() == []
    label, move = dict(call.buttons).popitem()
    assert label.startswith("Play ")
    assert say("5", "ada", move) == "Done."
    assert say("6", "ada", f"move {match_id} [") == "That is no move."
    assert say("7", "ada", "matches") == f"{match_id}: playing"
    assert say("8", "bo", f"resign {match_id}") == "You have resigned."
    result = f"{name[:40]} won {match_id}."
    ended = group.match(match_id).view()
    for player, score in zip(ended.players, ended.result.scores, strict=True):
        result += f"\n{player.name}: {score}"
    assert [(post.to, post.text) for post in news()] == [("ada", result), ("bo", result)]
    rematch_id = say("9", "bo", f"rematch {match_id}").split()[-1]
    assert say("10", "bo", f"start {rematch_id}") == "The cards are dealt."
    assert [post.to for post in news()] == ["bo"]
    with pytest.raises(WebhookVerificationError):
        bot.on_delivery(receiver.received[0].headers, receiver.received[-1].body)


def test_the_stream_gives_the_same_posts(group, bot):
    match = started(group, "ada", "bo")
    command = [sys.executable, EXAMPLES / "chat_bot_stream.py"]
    with subprocess.Popen(command, env=os.environ, stdout=subprocess.PIPE) as process:
        try:
            post = json.loads(in_time("the bot calls a player", process.stdout.readline))
        finally:
            process.kill()
    assert (post["to"], post["text"].split(".")[0]) == ("id-ada", f"Your move in {match.id}")


def test_the_manuals_receiver_gets_a_delivery(server):
    example = script(ROOT / "docs/chat-bot.md", "python")
    command = [sys.executable, "-c", example.replace("http://localhost:8000", server.url)]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stdout.split()[::2] == ["match.started", "match.turn"], run.stderr
