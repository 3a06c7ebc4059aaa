from linkhall_client import LinkhallError


def started(group, *members, game="linko", **options):
    match = group.create_match(game, **options)
    for member in members:
        match.join(member.title(), member=f"id-{member}")
    match.start()
    return match


def won(group, winner, *losers, **options):
    """The losers resign."""
    match = started(group, winner, *losers, **options)
    for loser in losers:
        group.match(match.id, f"id-{loser}").send("table.resign")
    return match


def refused(call, *arguments, **options):
    try:
        call(*arguments, **options)
    except LinkhallError as error:
        return error.status, error.reason
    return None


def table(group, *arguments, **season):
    return [(s.member, s.played, s.won, s.rating) for s in group.standings(*arguments, **season)]


def records(group, *arguments, **season):
    return {s.name: (s.played, s.won) for s in group.standings(*arguments, **season)}
