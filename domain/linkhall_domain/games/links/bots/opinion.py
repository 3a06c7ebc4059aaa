"""What a bot makes of another's word."""

from linkhall_domain.bot import BotView
from linkhall_domain.games.links.model.advice import advice_on, referees_deck, repeat_of
from linkhall_domain.games.links.model.claims import ClaimView
from linkhall_domain.games.links.model.commands import Accept, Challenge
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.games.links.referee import is_word


def opinion_on(claim: ClaimView, seen: BotView[LinksState]) -> Accept | Challenge:
    """A real word has the benefit of every doubt."""
    word, rules = claim.word or "", seen.rules
    verdicts = [each.verdict for each in advice_on(word, claim.faces or (), rules)]
    if seen.version < 2:  # those rules let a player give no reason
        return Challenge(claim.id) if "no" in verdicts else Accept(claim.id)
    if not is_word(word, referees_deck(rules)):
        return Challenge(claim.id, doubt="not_a_word")
    if repeat_of(word, seen.view.used_words, rules):
        return Challenge(claim.id, doubt="repeat")
    if "no" in verdicts:
        return Challenge(claim.id, face=verdicts.index("no"))
    return Accept(claim.id, unsure=True) if "unknown" in verdicts else Accept(claim.id)
