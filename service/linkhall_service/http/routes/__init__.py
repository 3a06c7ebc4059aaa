"""The routes. The OpenAPI document describes those of `CONTROLLERS`, in this order."""

from linkhall_service.http.routes.callbacks import PushController, WebhookController
from linkhall_service.http.routes.commands import CommandController
from linkhall_service.http.routes.decks import DeckController
from linkhall_service.http.routes.games import GameController
from linkhall_service.http.routes.groups import GroupController
from linkhall_service.http.routes.history import HistoryController
from linkhall_service.http.routes.matches import MatchController
from linkhall_service.http.routes.notes import NotesController, ReportController
from linkhall_service.http.routes.players import PlayerController
from linkhall_service.http.routes.playsets import PlaysetController
from linkhall_service.http.routes.referee import RefereeController
from linkhall_service.http.routes.server import ServerController

CONTROLLERS = (
    GameController,
    MatchController,
    PlayerController,
    PushController,
    CommandController,
    HistoryController,
    NotesController,
    ReportController,
    GroupController,
    WebhookController,
    DeckController,
    PlaysetController,
    RefereeController,
    ServerController,
)
