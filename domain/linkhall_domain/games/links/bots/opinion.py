"""What a bot makes of another's word."""

from linkhall_domain.bot import BotView
from linkhall_domain.games.links.model.advice import advice_on, referees_deck, repeat_of
from linkhall_domain.games.links.model.claims import ClaimView
from linkhall_domain.games.links.model.commands import Accept, Challenge
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.games.links.referee import is_noun, is_word


def opinion_on(claim: ClaimView, seen: BotView[LinksState]) -> Accept | Challenge:
    """A real word has the benefit of every doubt."""
    word, rules = claim.word or "", seen.rules
    deck, spelling = referees_deck(rules.deck), rules.spelling()
    verdicts = [each.verdict for each in advice_on(word, claim.faces or (), rules, spelling)]
    if seen.version < 2:  # those rules let a player give no reason
        return Challenge(claim.id) if "no" in verdicts else Accept(claim.id)
    if not is_word(word, deck):
        return Challenge(claim.id, doubt="not_a_word")
    noun = is_noun(word, deck)
    if noun is False:
        return Challenge(claim.id, doubt="not_a_noun") if seen.version > 2 else Challenge(claim.id)
    if repeat_of(word, seen.view.used_words, rules, spelling):
        return Challenge(claim.id, doubt="repeat")
    if "no" in verdicts:
        return Challenge(claim.id, face=verdicts.index("no"))
    sure = noun and "unknown" not in verdicts
    return Accept(claim.id) if sure else Accept(claim.id, unsure=True)
