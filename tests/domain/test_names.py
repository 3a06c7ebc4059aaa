"""Which names may sit at one table."""

import pytest

from linkhall_domain.engine.table_rules.opening import create, sequel
from tests.domain.sitting import HOST, NOON, Sitting, refused
from tests.games import GAMES

TWINS = [
    *(("Ada", f"Ada{unseen}") for unseen in "\u3164\u2800\ufe0f\u034f\U000e0100\U000e0fff"),
    ("Ada", "\u0410da"),
    ("ada", "\u0391d\u0430"),
    ("Ian", "\u0406an"),
    ("Bepa", "Вера"),
    ("Ada Bo", "Ada\u2800Bo"),
    ("Zoë", "Z\u043e\u0451"),
    ("Zoë", "Zoe\u034f\u0308"),
]


def lobby(*names, **versions):
    sitting = Sitting("links-cruel", 0, start=False, **versions)
    for name in names:
        sitting.join(name)
    return sitting


@pytest.mark.parametrize(("name", "twin"), TWINS, ids=ascii)
def test_a_twin_is_refused_since_version_2(name, twin):
    for first, second in (name, twin), (twin, name):
        with refused("name_taken"):
            lobby(first, second)
    assert len(lobby(name, twin, table_version=1).view()["players"]) == 2


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "names", [("Анна", "АННА"), ("A", "\U0001ccd6"), ("Jo  Bo", " jo bo"), ("Weiß", "WEISS")]
)
def test_case_form_and_spacing_never_made_another_name(names, version):
    with refused("name_taken"):
        lobby(*names, table_version=version)


@pytest.mark.parametrize("name", ["\U000e0020", "\U000e0100 \U0001d173", "\u0600"], ids=ascii)
def test_a_name_must_show(name):
    with refused("invalid", "name is blank"):
        lobby(name)


@pytest.mark.parametrize(
    "names",
    [
        "Marn Mam P1 Pl PI O 0 Rene René Renè",
        "Анна Anna Андрей Андреи Ελένη Αλέξης שרה محمد प्रिया สมชาย",
        "李明 李朋 さくら サクラ 민준 민중 Nguyễn Nguyên O'Neil می\u200cنا",
        "🦊 🐺 Ada Ada🦊 ❤\ufe0f 👍 👍🏽 👩\u200d🚀 🇮🇹 🇮🇪",
    ],
    ids=["latin", "alphabets", "asian", "emoji"],
)
def test_ordinary_names_sit_together_as_typed(names):
    assert [p["name"] for p in lobby(*names.split()).view()["players"]] == names.split()


def test_a_bot_takes_no_name_that_looks_like_a_players():
    sitting = lobby("\u0420ixel Bot")
    assert sitting.send(HOST, "table.add_bot", level="easy")[0]["name"] == "Gizmo Bot"


def test_those_whom_version_1_seated_get_their_rematch():
    names = ["Ada", "\u0410da", "\U000e0020"]
    before = lobby(*names, table_version=1)
    before.send(HOST, "table.abandon")
    opened = create(
        GAMES, sequel(GAMES, before.match, "B" * 10, None), before.match.table.material, b"", NOON
    )
    assert [player.name for player in opened.match.table.players] == names
