"""docs/audit.md is enough to write another verifier, and its vectors are true."""

import re
from pathlib import Path

import pytest

from linkhall_domain.dice import Dice
from linkhall_domain.engine.records import chain_key
from linkhall_service.audit.verification import ExitStatus
from tests.audit import second_verifier as second
from tests.audit.forgery import first_of
from tests.audit.matches import audit_of, eventful, examined, short_match
from tests.games import GAMES

PAGE = (Path(__file__).parents[2] / "docs" / "audit.md").read_text(encoding="utf-8")
VECTORS = dict(re.findall(r"^\| (.+?) \| `(.+)` \|$", PAGE.split("## Test vectors")[1], re.M))
SECRET = bytes.fromhex(VECTORS["secret"])
ENTROPY = ["heads", "", "più 🦊"]


def spelled(items):
    return " ".join(map(str, items))


def test_the_second_verifier_imports_nothing_of_ours():
    source = Path(second.__file__).read_text(encoding="utf-8")
    assert re.findall(r"(?:import|^from) (\w+)", source, re.M) == "hashlib hmac json struct".split()


@pytest.mark.parametrize("game", GAMES)
def test_it_agrees_on_the_chain(game):
    content = short_match(game)
    assert second.check_chain(content)[2] == examined(content).head
    changed = content.replace(b"fatto", b"detto", 1)
    with pytest.raises(ValueError, match=f"^{examined(changed).fault.version}$"):
        second.check_chain(changed)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("game", "deal"), [("linko", second.linko_deal), ("rise", second.rise_deal)]
)
def test_it_agrees_on_the_first_deal(game, deal, seed):
    secret, events, _ = second.check_chain(audit_of(eventful(game, seed, steps=0)))
    entropy = second.entropy_by_seat(events)
    rolls = second.Rolls(secret, entropy)
    assert deal(rolls, len(entropy)).items() <= first_of(events, f"{game}.dealt")["data"].items()
    assert rolls.count == events[-1]["rolls"]


@pytest.mark.parametrize("game", [game for game in GAMES if game.startswith("links-")])
def test_it_agrees_on_the_first_deck_of_links(game):
    secret, events, _ = second.check_chain(short_match(game))
    rolls, created = second.Rolls(secret, second.entropy_by_seat(events)), events[0]["data"]
    deck = second.links_deal(rolls, created["material"]["cards"], created["settings"]["rules"])
    stored = first_of(events, "links.shuffled")["data"]["deck"]
    assert deck == [[face["text"] for face in card["faces"]] for card in stored]


def test_the_pages_file_is_sound_for_both():
    [text] = re.findall(r"```ndjson\n(.*?)```", PAGE, re.S)
    verification = examined(text.encode())
    assert (verification.status, verification.fault) == (ExitStatus.SOUND, None)
    secret, _, head = second.check_chain(text.encode())
    assert (secret, head) == (SECRET, verification.head)
    assert chain_key(SECRET).hex() == VECTORS["chain key"]


def test_the_pages_rolls():
    assert VECTORS["entropy, by seat"] == '"heads", "", "più 🦊"'
    rolls, dice = second.Rolls(SECRET, ENTROPY), Dice(SECRET, ENTROPY)
    assert VECTORS["dice key"] == rolls.key.hex()
    assert VECTORS["rolls 0, 1 and 2"] == spelled(rolls.roll() for _ in range(3))
    assert VECTORS["rolls 0, 1 and 2"] == spelled(dice.below(2**64) for _ in range(3))


@pytest.mark.parametrize("roller", [Dice, second.Rolls])
@pytest.mark.parametrize(
    ("name", "draw"),
    [
        ("below(6), ten times", lambda dice: [dice.below(6) for _ in range(10)]),
        ("below(2^63 + 1), three times", lambda dice: [dice.below(2**63 + 1) for _ in range(3)]),
        ("0 to 9, shuffled", lambda dice: dice.shuffle(range(10))),
        ("Linko's deck, shuffled: top 13", lambda dice: dice.shuffle(GAMES["linko"].cards)[:13]),
        ("RISE's deck, shuffled: top 6", lambda dice: dice.shuffle(GAMES["rise"].cards)[:6]),
    ],
)
def test_the_pages_draws(roller, name, draw):
    assert VECTORS[name] == spelled(draw(roller(SECRET, ENTROPY)))
