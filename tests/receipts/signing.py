"""Signed files and receipts, as a server makes them and as a forger does."""

import json

from linkhall_service.signing.receipts import sign_head
from linkhall_service.signing.signed_notes import SigningKey
from tests.audit.forgery import compact

SERVER = SigningKey("linkhall-hall", bytes(range(32)))
FORGER = SigningKey("linkhall-hall", bytes(32))
KEY = str(SERVER.verifier)

# The example of https://c2sp.org/signed-note
EXAMPLE_KEY = "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k"
EXAMPLE_NOTE = (
    "This is an example message.\n\n— example.com/foo "
    "Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM=\n"
)
_SIGNATURE = EXAMPLE_NOTE.partition("\n\n")[2]
# Each with whether the example's key signed it.
NOTES = [
    (EXAMPLE_NOTE, True),
    (EXAMPLE_NOTE + "— example.com/bar AAAAAAAA\n" * 16, True),
    (EXAMPLE_NOTE + "— example.com/foo AAAAAAAA\n", True),
    (EXAMPLE_NOTE + _SIGNATURE.replace("8srV", "9srV"), False),
    (EXAMPLE_NOTE + "no signature\n", False),
    (EXAMPLE_NOTE + _SIGNATURE * 100, False),
    (EXAMPLE_NOTE.replace("message", "massage"), False),
    (EXAMPLE_NOTE.replace("/foo", "/bar"), False),
    (EXAMPLE_NOTE.replace("aQM=", "aQN="), False),
    (EXAMPLE_NOTE.replace("eyaQM=", "ey"), False),
    (EXAMPLE_NOTE.replace("\n", "\r\n"), False),
    (EXAMPLE_NOTE.rstrip(), False),
    ("This is an example message.\n\n", False),
    ("", False),
]


def header_of(content):
    return json.loads(content.splitlines()[0])


def with_header(content, **changes):
    """A field that is given as None is left out."""
    header = {name: v for name, v in (header_of(content) | changes).items() if v is not None}
    return compact(header) + b"\n" + content.partition(b"\n")[2]


def head_of(content, version=-1):
    return json.loads(content.splitlines()[version])["head"]


def note_for(content, version=None, key=SERVER):
    header, version = header_of(content), version or len(content.splitlines()) - 1
    hashes = map(bytes.fromhex, (head_of(content, version), header["commitment"]))
    return sign_head(key, header["match"], version, *hashes)


def signed(content, key=SERVER):
    return with_header(content, key=str(key.verifier), receipt=note_for(content, key=key))


def cut(content, version):
    return b"".join(content.splitlines(keepends=True)[: version + 1])
