"""The benchmark's command line."""

import gc
import resource
import signal
from contextlib import suppress
from dataclasses import fields
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import click
import psutil
import uvloop

from tests.earlier import NotInstalled
from tools.bench import chart, earlier, report
from tools.bench.compare import compare
from tools.bench.deadlines import deadlines
from tools.bench.growth import (
    disk,
    groups,
    history,
    hourglasses,
    neighbours,
    stored,
    streams,
    webhooks,
)
from tools.bench.linko import LinkoTable
from tools.bench.load import measure
from tools.bench.nodes import nodes, notify_lock
from tools.bench.page import page
from tools.bench.plan import Plan
from tools.bench.servers import ROOT
from tools.bench.soak import soak
from tools.bench.wire import Failed
from tools.bench.worst.measure import floods, routes

_GROWTH = {
    "history": history.history,
    "stored": stored.stored,
    "streams": streams.streams,
    "hourglasses": hourglasses.hourglasses,
    "deaf-reader": neighbours.deaf_reader,
    "spectators": neighbours.spectators,
    "exports": neighbours.exports,
    "disk": disk.disk,
    "groups": groups.groups,
    "webhooks": webhooks.webhooks,
}
_PARTS = {
    "compare": compare,
    **_GROWTH,
    "postgres": nodes,
    "notify": notify_lock,
    "deadlines": deadlines,
    "soak": soak,
    "routes": routes,
    "floods": floods,
}
_GROUPS = {
    "growth": list(_GROWTH),
    "worst": ["routes", "floods"],
    "all": [*_PARTS, "earlier", "actions", "page"],
}
_CHOICES = [*_GROUPS["all"], *_GROUPS, "load"]
_SIZES = [field for field in fields(Plan) if field.metadata]


def _size_options(command):
    for size in reversed(_SIZES):
        kind = click.IntRange(min=1) if size.type is int else click.FloatRange(0, min_open=True)
        about = f"{size.metadata['about']} Usually {size.default:,g}."
        flag = "--" + size.name.replace("_", "-")
        command = click.option(flag, type=kind, metavar="N", help=about)(command)
    return command


def _loopback(_context, _parameter, url):
    if url is None:
        return None
    with suppress(ValueError):
        address = urlsplit(url)
        local = address.hostname in ("127.0.0.1", "localhost", "::1")
        if local and address.scheme == "http" and address.port:
            return url
    raise click.BadParameter("Load goes only to this machine, as in http://127.0.0.1:8000.")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(_CHOICES), metavar="PARTS")
@click.option("--quick", is_flag=True, help="Small sizes, to see that it all runs.")
@click.option(
    "--chart",
    "chart_file",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Draw the comparison in this SVG file.",
)
@click.option(
    "--commit",
    help="For `earlier`, `actions` and `page`: any name that git knows. Usually 1.1.0's.",
)
@click.option("--url", callback=_loopback, help="The server for `load`, on this machine.")
@click.option(
    "--folder",
    default=ROOT / "build",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where databases and logs live during the run. Usually build/.",
)
@_size_options
def main(parts, quick, chart_file, commit, url, folder, **given):
    """Measure Linkhall, and print Markdown. An error fails the run; a missed target does not.

    \b
    compare   beside boardgame.io and bare Litestar (the default; needs npm)
    growth    history, stored, streams, hourglasses, deaf-reader, spectators,
              exports, disk, groups and webhooks. Each also runs alone
    postgres  that load on each of one, two and four nodes on PostgreSQL
    notify    what NOTIFY's lock costs PostgreSQL
    deadlines how long a stop takes, and a 503 while PostgreSQL is frozen
    soak      memory under ever new matches
    worst     beside a table that plays: routes, the worst input for each, and
              floods, all that one address can ask for. Each also runs alone
    earlier   beside an earlier commit, usually in 30 rounds of 3 s
    actions   the same, when each seat needs its legal moves before it plays
    page      the page's weight and speed on a slow phone, beside that commit's
    all       all of those
    load      the load alone, for profiling a server that you started with
              --no-rate-limit; give its --url
    """
    names = [name for part in parts or ["compare"] for name in _GROUPS.get(part, [part])]
    if ("load" in names) != (url is not None):
        raise click.UsageError("`load` and --url go together.")
    if chart_file and not ("compare" in names and chart_file.parent.is_dir()):
        raise click.UsageError("--chart needs `compare`, and a folder that exists.")
    if commit and not {"earlier", "actions", "page"} & set(names):
        raise click.UsageError("--commit needs `earlier`, `actions` or `page`.")
    sizes = {size.name: size.metadata["quick"] for size in _SIZES if quick}
    sizes |= {name: n for name, n in given.items() if n is not None}
    runs = {
        **_PARTS,
        "earlier": partial(earlier.beside_earlier, commit or earlier.BASELINE),
        "actions": partial(earlier.beside_earlier, commit or earlier.BASELINE, legal_moves=True),
        "page": partial(page, commit or earlier.BASELINE),
        "load": partial(_load, url, given["rate"]),
    }

    _prepare_process()
    print(report.hardware(folder))
    try:
        for name in dict.fromkeys(names):
            usual = earlier.SIZES if name in ("earlier", "actions") else {}
            result = uvloop.run(runs[name](Plan(folder, **usual | sizes)))
            if name == "compare" and chart_file:
                chart_file.write_text(chart.draw(result))
    except (Failed, NotInstalled, OSError) as error:
        raise click.ClickException(f"{name}: {error}") from error


def _prepare_process():
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # A pause of the generator's would count against the server.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


async def _load(url, rate, plan):
    pace = f"{rate} moves a second" if rate else "full speed"
    report.heading("Load", f"{plan.matches} Linko matches at {pace}, for {plan.seconds:g} s.")
    pids = _listening_on(urlsplit(url).port)
    sample = await measure(partial(LinkoTable, [url]), pids, plan, rate)
    report.table(["", url], report.sample_rows([[sample]]))


def _listening_on(port):
    """The server's process, if the system will tell."""
    with suppress(psutil.AccessDenied):
        listeners = [s for s in psutil.net_connections("tcp") if s.status == psutil.CONN_LISTEN]
        return {s.pid for s in listeners if s.laddr.port == port and s.pid}
    return set()


if __name__ == "__main__":
    main(prog_name="python -m tools.bench")
