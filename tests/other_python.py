"""A second Python, whose Unicode tables differ from this one's. `.ci/run` installs one."""

import os
import subprocess
import sys
import sysconfig
import unicodedata
from pathlib import Path
from shutil import which

import msgspec

from tests.earlier import ROOT

HOW_TO_GET = "This needs a second Python of 3.11 to 3.14, on the PATH or in LINKHALL_OTHER_PYTHON."
_UNICODE = "import unicodedata; print(unicodedata.unidata_version, end='')"


def find():
    candidates = [
        os.environ.get("LINKHALL_OTHER_PYTHON"),
        *map(str, ROOT.glob(".venv/other-python/*/bin/python")),
        *(f"python3.{minor}" for minor in (14, 13, 12, 11)),
    ]
    for python in filter(None, map(which, filter(None, candidates))):
        found = subprocess.run([python, "-c", _UNICODE], capture_output=True, text=True)
        if found.returncode == 0 and found.stdout != unicodedata.unidata_version:
            return python
    return None


def packages_for(python, folder):
    """Folders for its PYTHONPATH. It borrows ours but for msgspec, which is compiled."""
    pip = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--quiet",
        "--target",
        folder,
    ]
    subprocess.run([*pip, f"msgspec=={msgspec.__version__}"], check=True, capture_output=True)
    return [folder, Path(sysconfig.get_path("purelib"))]


if __name__ == "__main__":
    sys.exit(find() is None)
