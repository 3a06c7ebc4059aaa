"""Opening a match, afresh or as a rematch."""

import hashlib
import hmac
from collections import Counter
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from linkhall_domain.engine.ids import match_id
from linkhall_domain.engine.match import Match, unopened
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table import commands, events, hosting_events
from linkhall_domain.engine.table.state import Settings
from linkhall_domain.engine.table_rules import seating
from linkhall_domain.engine.umpire import MatchUmpire, Order, Transition
from linkhall_domain.engine.versions import Versions, require, version_needed
from linkhall_domain.game import Game
from linkhall_domain.messages import Material, Rules
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.text.unicode import UNICODE, Unicode


def create(
    games: Registry,
    command: commands.Create,
    material: Material | None,
    secret: bytes,
    at: int,
    pinned: Versions | None = None,
    unicode: Unicode = UNICODE,
) -> Transition:
    """The first events of a match. `material` is the deck or playset that its rules name."""
    settings = command.settings
    game = games.game_of(settings.rules)
    settings = replace(settings, rules=game.check(settings.rules, material) or settings.rules)
    if settings.sandbox is not None and settings.sandbox.stack:
        _check_stack(game, settings.sandbox.stack)
    if settings.in_group is True and settings.patience is not None:
        detail = say("host_patience_seconds: the group is its match's host, and stays so.")
        raise Refusal("invalid_rules", detail, reason="hosting_stays_with_group")
    created = events.Created(command.match, command.follows, settings, material)
    match = replace(unopened(game, secret, created, at), pinned=pinned, unicode=unicode)
    umpire = MatchUmpire(match, Order(command, None, "host"), at)
    require(umpire.table_version, command, say("A setting"))
    require(umpire.version, settings.rules, say("An option"))
    require(umpire.version, material, say("The deck or playset"))
    umpire.emit(created)
    if (needed := max(version_needed(command), version_needed(material))) > 1:
        # Release 1.0.0 would overlook what is new, but it stops at an event that it lacks.
        umpire.emit(events.VersionRequired(needed))
    if len(command.players) > max(seating.player_counts(umpire.match)):
        raise seating.wrong_count(umpire.match, len(command.players))
    for player in command.players:
        seating.seat_player(umpire, player, carried_over=True)
    if command.locked is True:
        umpire.emit(hosting_events.RematchesLocked())
    return umpire.close()


def _check_stack(game: Game[Any], stack: tuple[str, ...]) -> None:
    if not game.cards:
        raise Refusal(
            "invalid_rules",
            say("sandbox.stack: {game} cannot be stacked.", game=game.about.name),
            reason="cannot_stack",
        )
    for card in Counter(stack) - Counter(game.cards):
        counts = {"there": game.cards.count(card), "wanted": stack.count(card)}
        detail = say(
            'sandbox.stack: the deck has {there} of "{card}", not {wanted}.', card=card, **counts
        )
        raise Refusal("invalid_rules", detail, reason="stack_not_in_deck")


def choose_secret(settings: Settings, random: bytes, before: Match | None = None) -> bytes:
    """`random`, unless a sandbox's seed must make the match and its rematches repeatable."""
    if settings.sandbox is None or settings.sandbox.seed is None:
        return random
    source = before.seal.secret if before else str(settings.sandbox.seed).encode()
    return hashlib.sha256(b"sandbox" + source).digest()


def rematch(umpire: MatchUmpire, command: commands.Rematch) -> None:
    match = umpire.match
    if not match.table.over:
        raise Refusal(
            "not_finished", say("A rematch comes after the end."), reason="rematch_before_end"
        )
    if match.table.next_match is None:
        digest = hmac.digest(match.seal.secret, b"rematch" + match.id.encode(), "sha256")
        umpire.emit(events.RematchOpened(match_id(digest)))


def sequel(
    games: Registry, match: Match, next_id: str, rules: Rules | None, *, rotate: bool = False
) -> commands.Create:
    """The command that opens a rematch: the same settings, and those who stayed and can play."""
    table, settings = match.table, match.table.settings
    game = match.game if rules is None else games.game_of(rules)
    if game is not match.game:
        if settings.expires_after_days == match.game.expires_after_days:
            settings = replace(settings, expires_after_days=game.expires_after_days)
        if settings.sandbox is not None:
            settings = replace(settings, sandbox=replace(settings.sandbox, stack=None))
    settings = replace(settings, rules=rules or settings.rules)
    with_bots = game.why_no_bots(settings.rules) is None
    first = seating.team_size(game, settings.rules) if rotate else 0
    stayed = tuple(
        replace(player, entropy=None, left=False)
        for player in (*table.players[first:], *table.players[:first])
        if not table.has_gone(player) and (with_bots or player.level is None)
    )
    return commands.Create(next_id, settings, match.id, stayed, table.locks_rematches or UNSET)
