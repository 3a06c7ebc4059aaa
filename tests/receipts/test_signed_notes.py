"""Our notes are the specification's, and the manual's."""

import json
import re

import pytest

from linkhall_service.signing.receipts import read_note
from linkhall_service.signing.signed_notes import NotAKey, SigningKey, VerifierKey, text_of
from tests.audit.test_docs import PAGE, VECTORS
from tests.receipts.edge_cases import RECEIPTS
from tests.receipts.signing import EXAMPLE_KEY, EXAMPLE_NOTE, FORGER, KEY, NOTES, SERVER, note_for


@pytest.mark.parametrize(("note", "is_signed"), NOTES, ids=range(len(NOTES)))
def test_the_specifications_example_and_what_is_made_of_it(note, is_signed):
    assert VerifierKey.read(EXAMPLE_KEY).signed(note) is is_signed


@pytest.mark.parametrize(("key", "note", "is_signed"), RECEIPTS.values(), ids=RECEIPTS)
def test_each_edge_case(key, note, is_signed):
    try:
        taken = read_note(note) is not None and VerifierKey.read(key).signed(note)
    except NotAKey:
        taken = False
    assert taken is is_signed


def test_a_note_of_ours_is_of_the_same_kind():
    note = SERVER.sign(text_of(EXAMPLE_NOTE))
    assert re.fullmatch(r"This is an example message\.\n\n— linkhall-hall \S{91}=\n", note)
    assert VerifierKey.read(KEY).signed(note)
    assert not FORGER.verifier.signed(note)


def test_the_manuals_receipt():
    [file] = re.findall(r"```ndjson\n(.*?)```", PAGE, re.S)
    assert VECTORS["verifier key"] == KEY
    assert json.loads(VECTORS["note for version 2"]) == note_for(file.encode())


@pytest.mark.parametrize(
    "text", ["", EXAMPLE_KEY[:-1], EXAMPLE_KEY.replace("530d", "530e"), SERVER.write(), "\udc80"]
)
def test_what_is_no_verifier_key(text):
    with pytest.raises(NotAKey):
        VerifierKey.read(text)


def test_a_signing_key_is_read_back_and_shows_nothing():
    assert SigningKey.read(SERVER.write()).verifier == SERVER.verifier
    assert repr(SERVER.seed) not in repr(SERVER)
    with pytest.raises(NotAKey):
        SigningKey.read(KEY)
