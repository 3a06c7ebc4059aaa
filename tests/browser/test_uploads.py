"""A deck or a playset that is mended on disk, and submitted again."""

import os
from importlib.resources import files

import pytest
from playwright.sync_api import expect

PLAYSET = files("linkhall_domain.games.rise.playsets").joinpath("default.toml").read_text()
UNREACHED = '[[rows]]\ncombination = "echo"\n'
DECK = "front,back,colour\n" + "".join(f"front {n},back {n},green\n" for n in range(60))


@pytest.mark.parametrize(
    ("game", "label", "name", "bad", "good", "warning"),
    [
        ("LINK: RISE", "Your own playset", "ours.toml", "format =", PLAYSET + UNREACHED, "row 8"),
        ("Links Original", "Your own deck", "ours.csv", DECK + "a,b,blue\n", DECK, None),
    ],
    ids=["playset", "deck"],
)
def test_a_file_that_is_mended_on_disk(room, tmp_path, game, label, name, bad, good, warning):
    file = tmp_path / name
    file.write_text(bad)
    os.utime(file, (0, 1_000_000_000))
    ada = room.arrive("Ada")
    ada.follow(f"New match of {game}")
    ada.unfold("More options")
    ada.field(label).set_input_files(file)
    with room.expecting("status of 422"):
        ada.enter("Your name", "Ada")
        expect(ada.alert).not_to_be_empty()

    file.write_text(good)
    ada.press("Open the table")
    expect(ada.alert).to_have_text(f"{name} has changed since you chose it. Choose it again.")
    with ada.page.expect_file_chooser() as chooser:
        ada.field(label).click()
    chooser.value.set_files(file)
    expect(ada.alert).to_be_empty()
    ada.press("Open the table")
    if warning:
        ada.sees(warning)
        ada.press("Open the table anyway")
    ada.sees("At the table")


def test_our_playset_is_the_file_to_start_from_and_the_lobby_names_it(room):
    ada = room.arrive("Ada", f"{room.url}/#/new/rise")
    ada.unfold("More options")
    with ada.page.expect_download() as download:
        ada.follow("Download our playset, to start yours from it")
    assert download.value.path().read_text() == PLAYSET
    ours = PLAYSET.replace("Two in the Harness", "Ours").encode()
    file = {"name": download.value.suggested_filename, "mimeType": "", "buffer": ours}
    ada.field("Your own playset").set_input_files(file)
    ada.enter("Your name", "Ada")
    ada.sees("Playset: Ours")
