"""A RISE match whose scenes a test can call up by their combination."""

import json

from linkhall_domain.games.rise.playsets.files import read_playset
from tests.domain.sitting import Sitting


def playset_of(*combinations, rows=None, **fields):
    """Each combination is its id, or its fields. Without `rows`, any two cards make the first."""
    whole = [{"id": each} if isinstance(each, str) else each for each in combinations]
    whole = [{"name": each["id"].title(), "prompts": ["What now?"], **each} for each in whole]
    rows = rows or [{"combination": whole[0]["id"]}]
    file = {"format": 1, "combinations": whole, "rows": rows, **fields}
    return read_playset(json.dumps(file).encode(), "application/json")


class Cockpit(Sitting):
    def __init__(self, stack="", **options):
        super().__init__("rise", stack=stack.split(), **options)

    @property
    def scene(self):
        return self.state.scene.number

    @property
    def lead(self):
        return self.state.scene.lead

    def play(self, seat, card=None, hint=None):
        card = card or self.state.hands[seat][0]
        return self.send(seat, "rise.play", scene=self.scene, card=card, hint=hint)

    def turn_up(self, combination=None, hint=None):
        """Play both pilots' first cards, and recast if they make another combination."""
        self.play(self.lead, hint=hint)
        self.play(1 - self.lead)
        if combination not in (None, self.state.scene.dealt.combination):
            self.recast(combination)
        return self.sees()

    def recast(self, combination, seat=0):
        return self.send(seat, "rise.recast", scene=self.scene, combination=combination)

    def propose(self, outcome, seat=0, **fields):
        return self.send(seat, "rise.propose", scene=self.scene, outcome=outcome, **fields)

    def resolve(self, outcome, **fields):
        self.propose(outcome, **fields)
        return self.send(1, "rise.agree", proposal=self.state.proposals)

    def run(self, *outcomes, combination="warmth"):
        """A whole scene for each outcome. Returns the events that resolved the last."""
        for outcome in outcomes:
            self.turn_up(combination)
            events = self.resolve(outcome)
        return events

    def write(self, seat, text, **fields):
        return self.send(seat, "rise.narrate", text=text, **fields)

    def both(self, command):
        self.send(0, command)
        return self.send(1, command)

    def clocks(self):
        return tuple(clock["value"] for clock in self.sees()["clocks"].values())
