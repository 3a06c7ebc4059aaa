"""In seeded random play, this checkout stores and shows the very bytes that release 1.0.0 does.

The real release plays first. Its steps are then taken here under version 1 of the rules, and
all that is seen is compared.
"""

import re
import subprocess
from pathlib import Path

import pytest
from msgspec import json

from linkhall_domain.engine.sentences import tell
from linkhall_domain.engine.table.state import Sandbox
from tests.domain.sitting import Sitting
from tests.earlier import install
from tests.released import rise_changes
from tests.released.observed import take

pytestmark = pytest.mark.slow

SCRIPT = Path(__file__).with_name("random_matches.py")
MODES = ("original", "negative", "cruel", "speedy", "cross", "storm", "blitz")
GAMES = ("linko", "rise", *(f"links-{mode}" for mode in MODES))
# Sentences that are meant to differ. A list of three or more has commas, as in "2, 3 or 4".
REWORDED = {
    r"(?<=\d) or (?=(?:\d+ or )+\d+, not \d+\.$)": ", ",  # the numbers that Blitz lets you call
    r' and (?=[^."\n]+ and [^."\n]+ win\. The match is over)': ", ",
    r"( recasts scene \d+) as \w+\.": r"\1.",  # an id is no word for players
    # For Pandoc, the front matter escapes the stars and tags in the title and in a name.
    r"\\u002A(?=bold|\\u003C/b>)|\\u003C(?=/?[bi]>)": r"\\\\\g<0>",
    "its spelling does not fit a card": "a card rules out its spelling",  # in Negative it does fit
}
# The fields that replies have gained. What is stored has gained none.
GAINED = re.compile(
    r',\s*"(?:host_patience_seconds|auto_pause|locked|host_claim|tie_break|waiting_since'
    r"|patience_ends_at|expires_at|resigned|program|inherited_host|timeout_plays|in_group"
    r"|to_move|places|record_refusals|staying|absent|kicked(?=.:\s*\w+,\s*.staying))"
    r'":\s*(?:\[[\d,\s]*\]|null|true|false|"[^"]*"|\{"by":[^}]*\})'
)


# What now follows the sentence of a vote's verdict, or of a late shout.
EXPLAINED = re.compile(
    r"(?<=against\.)(?: (?:For|Against|Not counted, with no vote in time): .+?\.)+"
    r"| It was meant for round \d+\."
)


# Advice is never stored, and now covers the words that the first lexicon lacked.
BEYOND_THE_LEXICON = re.compile(
    r'"verdict":"\w+","why":"[^"]*(?:By the dictionary|The referee knows only|is no noun)[^"]*"'
)
NOT_KNOWN = '"verdict":"unknown","why":"The referee does not know this word."'


def as_first_told(text):
    text = BEYOND_THE_LEXICON.sub(NOT_KNOWN, text)
    return EXPLAINED.sub("", text).replace(" (removed)", " (left)")


def without_gained(seen):
    return {
        name: text if name == "the stored events" else as_first_told(GAINED.sub("", text))
        for name, text in seen.items()
    }


def reworded(text):
    for old, new in REWORDED.items():
        text = re.sub(old, new, text)
    return text


def open_here(game, seed, settings, options):
    """The one place where this checkout's side of a match is made."""
    if "sandbox" in settings:
        settings = settings | {"sandbox": Sandbox(**settings["sandbox"])}
    first = {"rules_version": 1, "table_version": 1}
    return Sitting(game, 0, seed=seed, start=False, table=settings, **first, **options)


@pytest.fixture(scope="module")
def release():
    return install()


def matches_played_by(release, game):
    """Each match's opening, and its steps with what was seen of them."""
    played = subprocess.run([*release.python, SCRIPT, game], capture_output=True)
    if played.returncode:
        pytest.fail(played.stderr.decode(), pytrace=False)
    matches = []
    for line in map(json.decode, played.stdout.splitlines()):
        if "opening" in line:
            matches.append((line["opening"], []))
        else:
            matches[-1][1].append((line["step"], line["seen"]))
    return matches


def difference(then, now):
    """The first text that differs, around its first differing character, and the others' names."""
    first, *others = (name for name in then | now if then.get(name) != now.get(name))
    old, new = then.get(first, "(nothing)"), now.get(first, "(nothing)")
    at = next((n for n, character in enumerate(old) if new[n : n + 1] != character), len(old))
    near = slice(max(0, at - 100), at + 100)
    also = f"\nAlso different: {', '.join(others)}" if others else ""
    return f"Different: {first}, at character {at}\n1.0.0: {old[near]}\nnow:   {new[near]}{also}"


@pytest.mark.parametrize("game", GAMES)
def test_random_play_is_byte_for_byte_that_of_the_release(release, game):
    endings, senders = set(), set()
    for opening, steps in matches_played_by(release, game):
        sitting = open_here(game, **opening)
        for number, (step, then) in enumerate(steps, 1):
            where = f"{game}, opened with {opening}\nStep {number}: {step}"
            try:
                now = without_gained(take(sitting, step, tell))
            except Exception as error:
                error.add_note(where)
                raise
            if game == "rise":
                now = {name: rise_changes.undone(name, text) for name, text in now.items()}
            if now != then and now != (then := {name: reworded(then[name]) for name in then}):
                pytest.fail(f"{where}\n{difference(then, now)}", pytrace=False)
        endings.add(sitting.match.table.status)
        senders |= {entry.record.by for entry in sitting.entries}

    # The comparison is worth only as much as the play that it met.
    assert "finished" in endings
    assert senders >= {"player", "host", "timer"} | (set() if game == "rise" else {"bot"})
