import pytest

from linkhall_domain.games.links.referee.lexicon import Lexicon
from linkhall_domain.games.links.referee.notation import Notation
from linkhall_domain.games.links.referee.predicates import evaluate

FACTS = "colour: red blue\nother: bird flies hard soft"
KINDS = "bird: flies ~colour 30cm"
LEVELS = ["never", "sometimes", "unknown", "yes"]


def judge(lines, predicate):
    """Judge the first noun of a lexicon made of these lines."""
    truth = evaluate(predicate, Lexicon(Notation(FACTS, KINDS), [lines]))
    return LEVELS[sum(level & 1 for level in truth)]


@pytest.mark.parametrize(
    ("lines", "predicate", "expected"),
    [
        ("x: bird", "flies", "yes"),
        ("x: bird", "red", "sometimes"),
        ("x: bird", "hard", "never"),
        ("x: ?bird", "flies", "unknown"),
        ("x: -flies bird", "flies", "never"),
        ("[red]\nx: bird", "red", "yes"),
        ("[bird]\nx: ?flies", "flies", "unknown"),
        ("[bird]\n[red]\nx:", "flies", "never"),
        ("x (one): red hard\nx (two): blue hard", "red", "unknown"),
        ("x (one): red hard\nx (two): blue hard", "hard", "yes"),
        ("x: ~red", "not red", "yes"),
        ("x: ~red", "never red", "unknown"),
        ("x: red", "blue and hard or red", "yes"),
        ("x: red", "red and maybe", "unknown"),
        ("x: hard soft", "hard against soft", "unknown"),
        ("x: ?hard soft", "hard against soft", "sometimes"),
        ("x: ?hard soft", "hard unless soft", "never"),
        ("x: bird", "length > 20cm", "yes"),
        ("x: bird", "length > 28cm", "unknown"),
        ("x: bird", "length > 45cm", "sometimes"),
        ("x: bird", "length > 1m", "never"),
        ("x: bird 10-50cm", "length < 30cm", "unknown"),
        ("x: bird", "weight < 1kg", "unknown"),
        ("x: 30cm 1100g", "size > 10cm 1kg", "yes"),
        ("x: 30cm", "size > 10cm 1kg", "yes"),
        ("x: 30cm 900g", "size > 10cm 1kg", "unknown"),
        ("x: 11cm 1100g", "size > 10cm 1kg", "unknown"),
        ("x: 11cm 1g", "size > 10cm 1kg", "unknown"),
        ("x: 1cm 1g", "size > 10cm 1kg", "never"),
        ("x: 30cm 1g", "size > 10cm 1kg", "unknown"),
    ],
)
def test_lines_and_predicates(lines, predicate, expected):
    assert judge(lines, predicate) == expected


@pytest.mark.parametrize(
    ("lines", "predicate", "cause"),
    [
        ("x: rde", "red", "'rde' is no fact"),
        ("x: 3ft", "red", "'3ft' is not a measure"),
        ("x: 5-2kg", "red", "'5-2kg' is not a measure"),
        ("x red", "red", "expected 'name"),
        ("x: red\nx: blue", "red", "'x' is listed twice"),
        ("x: red\ny, x: blue", "red", "'x' is listed twice"),
        ("x: red", "rde", "cannot read 'rde'"),
        ("x: red", "length > 1kg", "not a length"),
    ],
)
def test_a_slip_in_the_data_names_its_cause(lines, predicate, cause):
    with pytest.raises(ValueError, match=cause):
        judge(lines, predicate)
