"""The rules do not depend on the interpreter, though those of release 1.0.0 did."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from linkhall_domain.text.names import _as_read
from linkhall_domain.text.spelling import Spelling
from linkhall_domain.text.unicode import UNICODES_OF_FIRST_RELEASE
from tests import other_python
from tests.earlier import ROOT, install

pytestmark = pytest.mark.slow

SCRIPT = Path(__file__).with_name("unicode_cases.py")


@pytest.fixture(scope="module")
def pythons(tmp_path_factory):
    """For each Python, a function that runs the script with the code in a checkout."""
    if (other := other_python.find()) is None:
        pytest.skip(other_python.HOW_TO_GET)

    def run(python, packages, checkout, *arguments):
        path = [checkout, checkout / "domain", checkout / "service", *packages]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path))}
        return json.loads(subprocess.check_output([python, SCRIPT, *arguments], env=environment))

    packages = other_python.packages_for(other, tmp_path_factory.mktemp("packages"))
    return partial(run, sys.executable, []), partial(run, other, packages)


def test_files_verify_on_both_wherever_they_were_played(pythons, tmp_path):
    then = [python(install().source, "play") for python in pythons]
    now = [python(ROOT, "play") for python in pythons]
    assert then[0] != then[1]
    assert now[0] == now[1]
    files = [tmp_path / f"{number}.ndjson" for number in range(3)]
    for file, audit in zip(files, [*then, now[0]], strict=True):
        file.write_text(audit, encoding="utf-8")
    assert [python(ROOT, "verify", *files) for python in pythons] == [[0, 0, 0]] * 2


def test_version_1_folds_text_as_the_release_did_on_each(pythons):
    for python in pythons:
        version, folded = python(install().source, "fold")
        [unicode] = [each for each in UNICODES_OF_FIRST_RELEASE if each.version == version]
        first = Spelling(1, "en", unicode)
        for text, *then in folded:
            now = [first.key(text), first.letters(text).plain, _as_read(text, 1, unicode)]
            assert now == then, ascii(text)
