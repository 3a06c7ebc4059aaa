"""Times `verify` on the longest match there can be, and on one a tenth as long.

Run it from the repository's root: python -m tests.audit.measure
"""

import time
from itertools import count
from statistics import median

from linkhall_domain.engine.dispatch import MOST_EVENTS
from linkhall_domain.refusals import Refusal
from linkhall_service.audit.verification import ExitStatus
from tests.audit.matches import audit_of, examined, vote_down
from tests.audit.second_verifier import check_chain
from tests.domain.sitting import HOST, Sitting

PLAYERS = 6
RUNS = 5


def long_match(events):
    """Links Cruel goes on for ever if every word is voted down."""
    sitting = Sitting("links-cruel", PLAYERS, check_words=False)
    try:
        for number in count():
            if sitting.match.version >= events:
                sitting.send(HOST, "table.abandon")
            sitting.send(sitting.state.board.dealer, "cruel.deal", round=sitting.state.round)
            for seat in range(PLAYERS):
                vote_down(sitting, seat, f"word{number}{'abcdef'[seat]}")
            while sitting.state.phase == "play" and not sitting.match.table.over:
                sitting.wait(1)
    except Refusal:
        if not sitting.match.table.over:
            raise
    return audit_of(sitting)


def cpu_seconds(check, content):
    def once():
        start = time.process_time()
        check(content)
        return time.process_time() - start

    return median(once() for _ in range(RUNS))


def main():
    print("| events | file | `verify` | for each event | the chain alone |")
    print("|---|---|---|---|---|")
    for events in MOST_EVENTS // 10, MOST_EVENTS:
        content = long_match(events)
        verification = examined(content)
        assert verification.status == ExitStatus.SOUND, verification.fault
        whole, chain = cpu_seconds(examined, content), cpu_seconds(check_chain, content)
        print(
            f"| {verification.events:,} | {len(content) / 1e6:.1f} MB | {whole:.2f} s "
            f"| {whole / verification.events * 1e6:.0f} µs | {chain:.2f} s |"
        )


if __name__ == "__main__":
    main()
