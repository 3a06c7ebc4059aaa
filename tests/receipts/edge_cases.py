"""Keys and notes on which verifiers are known to differ. The page and `verify` both get them all.

The curve is computed here from RFC 8032's formulas, so that it owes nothing to either verifier.
"""

from base64 import b64decode, b64encode
from hashlib import sha256, sha512
from itertools import count

from tests.receipts.signing import KEY, SERVER
from tests.receipts.test_blame import KEPT

P, L = 2**255 - 19, 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P
ZERO = (0, 1)
TEXT, _, SIGNATURE = KEPT.partition("\n—")
SIGNATURE = "—" + SIGNATURE


def add(one, other):
    (x, y), (u, v) = one, other
    t = D * x * y * u * v
    return (x * v + u * y) * pow(1 + t, -1, P) % P, (y * v + x * u) * pow(1 - t, -1, P) % P


def times(n, point):
    total = ZERO
    for bit in f"{n:b}":
        total = add(total, total)
        if bit == "1":
            total = add(total, point)
    return total


def point_at(y):
    """The one with an even x, or None if the curve has none there."""
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    root = pow(square, (P + 3) // 8, P)
    for x in (root, root * pow(2, (P - 1) // 4, P) % P):
        if x * x % P == square:
            return (P - x if x % 2 else x), y
    return None


def write(number):
    return number.to_bytes(32, "little")


def encode(point):
    return write(point[1] | point[0] % 2 << 255)


BASE = point_at(4 * pow(5, -1, P) % P)
_SMALL = (times(L, point) for point in map(point_at, count(2)) if point)
EIGHTH = next(point for point in _SMALL if times(4, point) != ZERO)
SMALL = [times(n, EIGHTH) for n in range(8)]
# The other ways to write a point of small order: y + p for y, or a sign on an x of 0.
MISWRITTEN = [
    write(y | sign << 255)
    for y, sign in [(P, 0), (P, 1), (P + 1, 0), (P + 1, 1), (1, 1), (P - 1, 1)]
]
SECRET = 12345
PUBLIC = times(SECRET, BASE)


def challenge(r, public, text=TEXT):
    return int.from_bytes(sha512(r + public + text.encode()).digest(), "little") % L


def key_and_note(public, signature, name="hall", kind=b"\x01", text=TEXT):
    key_id = sha256(f"{name}\n".encode(errors="replace") + kind + public).digest()[:4]
    key = f"{name}+{key_id.hex()}+{b64encode(kind + public).decode()}"
    return key, f"{text}\n— {name} {b64encode(key_id + signature).decode()}\n"


def sign(public=None, secret=SECRET, in_r=ZERO, in_s=0, eighths=None, **rest):
    """`eighths` is what the challenge must leave over when divided by 8."""
    public = public or encode(PUBLIC)
    for nonce in count(1):
        r = encode(add(times(nonce, BASE), in_r))
        k = challenge(r, public, rest.get("text", TEXT))
        if eighths in (None, k % 8):
            break
    return key_and_note(public, r + write((nonce + k * secret) % L + in_s), **rest)


def sign_with_r(r):
    """With a nonce of 0, so that the cofactored equation holds for any R of small order."""
    public = encode(PUBLIC)
    return key_and_note(public, r + write(challenge(r, public) * SECRET % L))


def signatures():
    yield "honest", sign(), True
    for more in (L, 2 * L, 8 * L, 2**255):
        yield f"S + {more}", sign(in_s=more), False
    yield "S of 0", key_and_note(encode(PUBLIC), encode(BASE) + write(0)), False
    yield "R of zero", sign_with_r(encode(ZERO)), True
    yield "R off the curve", sign_with_r(write(2)), False
    yield "A off the curve", sign(write(2)), False
    for n, point in enumerate(SMALL):
        yield f"A of {n} eighths", sign(encode(point), secret=0, eighths=0), False
        if n:
            yield f"R of {n} eighths", sign_with_r(encode(point)), False
            yield f"R + {n} eighths", sign(in_r=point), False
            mixed = encode(add(PUBLIC, point))
            yield f"A + {n} eighths, which cancel", sign(mixed, eighths=0), True
            yield f"A + {n} eighths, which stay", sign(mixed, eighths=1), False
            yield f"A + {n} eighths, which R cancels", sign(mixed, in_r=point, eighths=7), True
    for written in MISWRITTEN:
        yield f"R as {written.hex()}", sign_with_r(written), False
        yield f"A as {written.hex()}", sign(written, secret=0, eighths=0), False


def syntax():
    for letter, fits in {
        "é": True,
        "🦊": True,
        "\ufeff": True,
        "\u180e": True,
        "\u200b": True,
        "\x7f": True,
        "\x85": False,
        "\xa0": False,
        "\u2028": False,
        "\u3000": False,
        "\x1c": False,
        "\x01": False,
        "\ud800": False,
        "+": False,
    }.items():
        yield f"{letter!a} in the key's name", sign(name=f"a{letter}b"), fits
        yield f"{letter!a} in another name", (KEY, f"{KEPT}— a{letter}b AAAAAAAA\n"), fits
    for written, fits in {
        "AA==": True,
        "AB==": False,
        "AA": False,
        "AA=": False,
        "AAAA====": False,
        "AA==AAAA": False,
        "AA-_": False,
        "AA AA": False,
        "": False,
    }.items():
        yield f"{written!r} as another signature", (KEY, f"{KEPT}— other {written}\n"), fits
    signed = b64decode(SIGNATURE.split()[-1])
    for name, wrong in {"short": signed[:-1], "long": signed + b"\0", "empty": signed[:4]}.items():
        line = f"— {SERVER.name} {b64encode(wrong).decode()}\n"
        yield f"a {name} signature", (KEY, f"{TEXT}\n{line}"), False
        yield f"a {name} signature beside a true one", (KEY, KEPT + line), False
    yield "100 signatures", (KEY, KEPT + SIGNATURE * 99), True
    yield "101 signatures", (KEY, KEPT + SIGNATURE * 100), False
    yield "a blank line at the end", (KEY, KEPT + "\n"), False
    yield "no last newline", (KEY, KEPT[:-1]), False
    yield "a hyphen for the dash", (KEY, KEPT.replace("—", "-")), False
    yield "a key of another algorithm", sign(kind=b"\x02"), False
    yield "a key with a newline", (KEY + "\n", KEPT), False
    yield "a key with its id in capitals", (KEY.replace("a3d437ef", "A3D437EF"), KEPT), False
    yield "a key with no name", sign(name=""), False
    title, match, version, *hashes = TEXT.split("\n")
    for name, lines in {
        "a match in small letters": [title, "abcdefghjk", version, *hashes],
        "a match with an underscore": [title, match[:-1] + "_", version, *hashes],
        "a version with a leading 0": [title, match, "0" + version, *hashes],
        "a version in other digits": [title, match, "1\u0669", *hashes],
        "a version of 16 digits": [title, match, "1" * 16, *hashes],
        "hashes in capitals": [title, match, version, *map(str.upper, hashes)],
        "a sixth line": [title, match, version, *hashes[:2], "more", ""],
    }.items():
        yield name, sign(text="\n".join(lines)), False


# By name: a key, a note, and whether the note is a receipt that the key signed.
RECEIPTS = {name: (*pair, is_signed) for name, pair, is_signed in (*signatures(), *syntax())}
