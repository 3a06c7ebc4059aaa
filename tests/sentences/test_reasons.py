"""Each refusal and problem in the source has a reason of its own."""

import ast
import re
from collections import defaultdict

import pytest

from tools.reasons import errors, errors_in


@pytest.fixture(scope="module")
def found():
    # A playset's errors are made of a place and a cause, which this reading cannot follow.
    return [error for error in errors() if "/rise/playsets/" not in error.place]


def test_each_has_a_literal_reason_and_a_sentence_that_is_marked(found):
    assert {"host_only", "no_such_match", "deck_empty", "anothers_turn"} <= {
        e.reason for e in found
    }
    assert [e.place for e in found if not re.fullmatch("[a-z][a-z0-9_]*", e.reason or "")] == []
    assert [e.place for e in found if e.sentence is None] == []


def test_one_reason_has_one_sentence(found):
    sentences = defaultdict(set)
    for error in found:
        sentences[error.reason].add(error.sentence)
    assert {reason: each for reason, each in sentences.items() if len(each) > 1} == {}


@pytest.mark.parametrize(
    ("source", "reason", "sentence"),
    [
        ('Refusal("stale", "Too late.")', None, None),
        ('Refusal("invalid", say("No."), reason=f"no_{x}")', None, "No."),
        (
            'detail = say("No.")\ndetail = f"{x}."\nRefusal("stale", detail, reason="no")',
            "no",
            None,
        ),
    ],
)
def test_what_is_left_out_is_noticed(source, reason, sentence):
    [error] = errors_in("example", ast.parse(source))
    assert (error.reason, error.sentence) == (reason, sentence)
