"""python -m tests.fuzz [TARGET] [libFuzzer's flags]"""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import atheris

from tests.fuzz import TARGETS

_BOUNDS = ["-max_total_time=30", "-timeout=5", "-rss_limit_mb=512", "-max_len=65536"]


def fuzz(name, flags):
    with atheris.instrument_imports(include=["linkhall_domain", "linkhall_service"]):
        module = import_module(f"tests.fuzz.{name}")
        import_module("linkhall_service.logs").configure("error")
    corpus = Path(sys.prefix, "fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(module.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    with module.target() as check:
        atheris.Setup([name, str(corpus), f"-artifact_prefix={corpus}-", *_BOUNDS, *flags], check)
        atheris.Fuzz()


arguments = sys.argv[1:]
if arguments and arguments[0] in TARGETS:
    fuzz(arguments[0], arguments[1:])
else:  # libFuzzer ends its process, so each target needs one
    runs = {n: subprocess.call([sys.executable, "-m", __package__, n, *arguments]) for n in TARGETS}
    sys.exit(" ".join(f"{name} failed." for name, status in runs.items() if status) or 0)
