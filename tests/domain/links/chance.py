"""Random play for Links that gets somewhere: most words fit their cards, and most stand."""

from msgspec.structs import replace

from linkhall_domain.engine.table_rules.clock import game_deadline
from linkhall_domain.messages import tag_of
from tests.domain.random_play import Chance

WEIGHTS = {
    "links.accept": 30,
    "links.vote": 30,
    "links.challenge": 3,
    "links.pass": 0.3,
    "storm.flip": 0.3,
    "storm.skip": 0.2,
    "storm.heap": 0.5,
}


class LinksChance(Chance):
    def weigh(self, command):
        return WEIGHTS.get(tag_of(command), 1)

    def pick(self, sitting):
        """With no timer running, a wait would last until the match expires."""
        for _ in range(100):
            who, what = super().pick(sitting)
            if who is not None or game_deadline(sitting.match) is not None:
                return who, what
        raise AssertionError("nobody can move, and no timer runs")

    def fill(self, action):
        """Words of many shapes, so that checks pass and fail, and a few come twice."""
        if "word" not in action.fill:
            return super().fill(action)
        length = self.random.randint(2, 9)
        word = "".join(self.random.choices("abceimoprstz", k=length))
        return replace(action.command, word=word)
