"""Who sits where: joining, arranging, leaving and starting."""

from typing import Any

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.table import commands, events, hosting_events
from linkhall_domain.engine.table.state import Player, Table
from linkhall_domain.engine.table_rules import succession
from linkhall_domain.engine.umpire import MatchUmpire
from linkhall_domain.game import Game, best
from linkhall_domain.messages import Rules
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import either, say
from linkhall_domain.text.names import is_blank, same_name

MOST_JOINS = 100

# One for each seat of the largest table, so that one is always free.
_BOT_NAMES = tuple(
    f"{name} Bot"
    for name in "Pixel Gizmo Bolt Widget Sprocket Dynamo Cog Rivet Beep Tinker".split()
)


def join(umpire: MatchUmpire, command: commands.Join) -> None:
    table = umpire.match.table
    if umpire.table_version >= 2 and is_blank(command.name, umpire.unicode):
        raise Refusal(
            "invalid",
            say("name is blank: it has no character that can be seen."),
            reason="name_blank",
        )
    if table.locked and not table.over:
        raise Refusal("locked", say("The host has locked the lobby."), reason="lobby_locked")
    player = Player(
        next_id(table), command.name, command.host, entropy=command.entropy, program=command.program
    )
    umpire.actor, umpire.by = player.id, "player"
    seat_player(umpire, player)


def add_bot(umpire: MatchUmpire, command: commands.AddBot) -> None:
    table = umpire.match.table
    if why := umpire.match.game.why_no_bots(table.settings.rules, umpire.version):
        raise Refusal("illegal_move", say("{why}", why=why), reason="bots_cannot_play")
    name = next((name for name in _BOT_NAMES if not _name_is_taken(umpire, name)), _BOT_NAMES[0])
    seat_player(umpire, Player(next_id(table), name, level=command.level))


def next_id(table: Table) -> str:
    return f"p{table.last_number + 1}"


def seat_player(umpire: MatchUmpire, player: Player, *, carried_over: bool = False) -> None:
    table = umpire.match.table
    if table.status != "lobby":
        raise Refusal(
            "wrong_phase",
            say("This match has started, so it takes no more players."),
            reason="too_late_to_join",
        )
    if len(table.players) >= max(player_counts(umpire.match)):
        raise Refusal(
            "match_full",
            say("All {seats} seats are taken.", seats=len(table.players)),
            reason="match_full",
        )
    if table.joins >= MOST_JOINS:
        raise Refusal(
            "limit_reached",
            say("A match takes {most} joins.", most=MOST_JOINS),
            reason="too_many_joins",
        )
    if carried_over and umpire.table_version >= 2:
        # Older rules may have seated names that now count as one. They still get their rematch.
        taken = any(other.name == player.name for other in table.players)
    else:
        taken = _name_is_taken(umpire, player.name)
    if taken:
        raise Refusal(
            "name_taken",
            say("Someone at this table has that name. Pick another."),
            reason="name_taken",
        )
    seat = len(table.players)
    marks = player.program, player.inherited
    umpire.emit(
        events.Joined(
            player.id, seat, player.name, player.host, player.level, player.entropy, *marks
        )
    )


def _name_is_taken(umpire: MatchUmpire, name: str) -> bool:
    return any(
        same_name(name, player.name, umpire.table_version, umpire.unicode)
        for player in umpire.match.table.players
    )


def arrange(umpire: MatchUmpire, command: commands.Arrange) -> None:
    table = umpire.match.table
    if table.status != "lobby":
        raise Refusal(
            "wrong_phase",
            say("The seats are fixed once the match has started."),
            reason="seats_fixed",
        )
    ids = sorted(player.id for player in table.players)
    if sorted(command.order) != ids:
        raise Refusal(
            "illegal_move",
            say("The order must name each player once: {players}.", players=", ".join(ids)),
            reason="bad_order",
        )
    umpire.emit(events.Arranged(command.order))


def start(umpire: MatchUmpire, command: commands.Start) -> None:
    match = umpire.match
    if match.table.status != "lobby":
        raise Refusal(
            "wrong_phase", say("This match has started already."), reason="started_already"
        )
    if len(match.table.players) not in player_counts(match):
        raise wrong_count(match, len(match.table.players))
    umpire.emit(events.Started(tuple(player.id for player in match.table.players)))
    match.game.setup(umpire)


def leave(umpire: MatchUmpire, command: commands.Leave) -> None:
    unseat(umpire, umpire.actor)


def resign(umpire: MatchUmpire, command: commands.Resign) -> None:
    match = umpire.match
    if not match.game.can_resign:
        detail = say("Nobody wins this game, so nobody can resign. You can leave it.")
        raise Refusal("illegal_move", detail, reason="no_resigning")
    if match.table.status != "playing":
        detail = say("You cannot resign before the start. You can leave.")
        raise Refusal("wrong_phase", detail, reason="resign_before_start")
    seat, player = seated(match.table, umpire.actor)
    umpire.emit(hosting_events.Resigned(player.id, seat, player.name))
    unseat(umpire, player.id, stays=command.stay is True)


def unseat(
    umpire: MatchUmpire, player_id: str | None, *, kicked: bool = False, stays: bool = False
) -> None:
    table, game = umpire.match.table, umpire.match.game
    seat, player = at_table(table, player_id)
    if kicked:
        succession.need_patience(umpire, seat)
    umpire.emit(events.Left(player.id, seat, player.name, kicked))
    if stays:
        umpire.emit(hosting_events.Stayed(player.id, player.name))
    succession.pass_on(umpire, player)
    if table.status != "playing" or player.left:
        return
    after = umpire.match.table
    sides = {each // team_size(game, table.settings.rules) for each in after.present}
    if player.id in table.resigned and len(sides) == 1:
        game.carry_on(umpire, seat)
        if not umpire.over:
            umpire.finish(after.present, game.scores(umpire.state), "others_left")
    elif stays and after.has_bots and not after.has_people:
        umpire.finish(_leaders(umpire), game.scores(umpire.state), "others_left")
    elif not after.present or (table.has_people and not after.has_people):
        umpire.abandon("everyone_left")
    else:
        game.carry_on(umpire, seat)


def _leaders(umpire: MatchUmpire) -> tuple[int, ...]:
    """The best of those who still play, as the game stands. With no measure, that is all."""
    game, state = umpire.match.game, umpire.state
    lead = game.lead(state) or game.scores(state)
    if lead is None:
        return umpire.present
    ranks = list(zip(lead, *game.tie_breaks(state, "others_left").values(), strict=True))
    return best(umpire.present, ranks.__getitem__)


def team_size(game: Game[Any], rules: Rules) -> int:
    return 2 if game.in_teams(rules) else 1


def replace_token(umpire: MatchUmpire, command: commands.ReplaceToken) -> None:
    table = umpire.match.table
    succession.need_first_host(umpire)
    if not table.settings.seat_recovery:
        raise Refusal(
            "forbidden",
            say("This match was opened without seat recovery."),
            reason="no_seat_recovery",
        )
    if umpire.table_version < 3 and table.next_match is not None:
        raise Refusal(
            "wrong_phase",
            say("Replace it in the rematch, {match}.", match=table.next_match),
            reason="replace_in_rematch",
        )
    _, player = find(table, command.player)
    # One who has left can still read, so from version 3 their token can be replaced too.
    if player.id in table.kept_out or (player.left and umpire.table_version < 3):
        raise has_left(player)
    if player.level is not None:
        raise Refusal("illegal_move", say("A bot has no token."), reason="bot_has_no_token")
    umpire.emit(events.TokenReplaced(player.id, player.name))


def find(table: Table, player_id: str | None) -> tuple[int, Player]:
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal(
            "not_found", say("There is no such player at this table."), reason="no_such_player"
        )
    return seat, table.players[seat]


def seated(table: Table, player_id: str | None) -> tuple[int, Player]:
    """A player who is still in the game."""
    seat, player = find(table, player_id)
    if player.left:
        raise has_left(player)
    return seat, player


def at_table(table: Table, player_id: str | None) -> tuple[int, Player]:
    """A player who is still in the game, or who resigned and stayed."""
    seat, player = find(table, player_id)
    if table.has_gone(player):
        raise has_left(player)
    return seat, player


def has_left(player: Player) -> Refusal:
    return Refusal("illegal_move", say("{name} has left.", name=player.name), reason="player_left")


def player_counts(match: Match) -> tuple[int, ...]:
    return tuple(match.game.player_counts(match.table.settings.rules))


def wrong_count(match: Match, count: int) -> Refusal:
    game, counts = match.game.about.name, either(player_counts(match))
    detail = say(
        "{game} takes {counts} players, not {count}.", game=game, counts=counts, count=count
    )
    return Refusal("player_count", detail, reason="player_count")
