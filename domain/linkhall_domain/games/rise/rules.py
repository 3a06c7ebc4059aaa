"""The rules of RISE: cards, scenes, outcomes and the end."""

from linkhall_domain.game import Umpire
from linkhall_domain.games.rise import commands, events, narration, phrases
from linkhall_domain.games.rise.cards import DECK, HintKind, hint_of, spell
from linkhall_domain.games.rise.clocks import FILLED, NO_HINTS_FROM, TICKS, EndReason, hand_limit
from linkhall_domain.games.rise.playsets import PlaysetCombination
from linkhall_domain.games.rise.risk import RISKS, Risk, extras, outcomes, risk_reason
from linkhall_domain.games.rise.state import PILOTS, Rise, partner
from linkhall_domain.messages import Command
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

_HINT_KINDS: tuple[HintKind, ...] = ("colour", "value")


def deal(umpire: Umpire[Rise]) -> None:
    deck, size = umpire.first_deal(DECK), hand_limit(danger=0)
    hands = (deck[:size], deck[size : 2 * size])
    umpire.emit(events.Dealt(hands, deck[2 * size :], umpire.state.clocks))
    _begin_scene(umpire, 1, lead=0)


def decide(umpire: Umpire[Rise], seat: int, command: Command) -> None:
    match command:
        case commands.Describe():
            narration.describe(umpire, seat, command)
        case commands.Narrate():
            narration.narrate(umpire, seat, command)
        case commands.Revise():
            narration.revise(umpire, seat, command)
        case commands.ReviseNote():
            narration.revise_note(umpire, seat, command)
        case commands.Name():
            narration.name(umpire, seat, command)
        case commands.Offer():
            narration.offer(umpire, seat)
        case commands.Play():
            _play(umpire, seat, command)
        case commands.Recast():
            _recast(umpire, seat, command)
        case commands.Propose():
            _propose(umpire, seat, command)
        case commands.Agree():
            _agree(umpire, seat, command)
        case commands.EndStory():
            _wish_to_end(umpire, seat)
        case commands.WithdrawWish():
            _withdraw_wish(umpire, seat)
        case commands.Close():
            _close(umpire, seat)


def pilot_left(umpire: Umpire[Rise], seat: int) -> None:
    """No stand-in can tell half of a story."""
    umpire.abandon("pilot_left")


def _begin_scene(umpire: Umpire[Rise], scene: int, lead: int) -> None:
    umpire.emit(events.SceneBegan(scene, lead, _hint_kinds(umpire.state, scene)))


def _hint_kinds(rise: Rise, scene: int) -> tuple[HintKind, ...]:
    """From the first hint on, the kind changes every two scenes, used or not."""
    if rise.clocks.danger.value >= NO_HINTS_FROM:
        return ()
    if rise.first_hint is None:
        return _HINT_KINDS
    since, kind = rise.first_hint
    return (_HINT_KINDS[(_HINT_KINDS.index(kind) + (scene - since) // 2) % 2],)


def _need_play(rise: Rise) -> None:
    if rise.ended:
        detail = say("Play has ended. Only the epilogue is left.")
        raise Refusal("wrong_phase", detail, reason="play_ended")


def _need_scene(rise: Rise, number: int) -> None:
    _need_play(rise)
    if number != rise.scene.number:
        detail = say(
            "This is scene {present}, not scene {scene}.", present=rise.scene.number, scene=number
        )
        raise Refusal("stale", detail, reason="other_scene")


def _need_prompt(rise: Rise, number: int) -> events.PromptDealt:
    _need_scene(rise, number)
    if rise.scene.dealt is None:
        detail = say("Both pilots must play a card first.")
        raise Refusal("wrong_phase", detail, reason="cards_not_up")
    return rise.scene.dealt


def _play(umpire: Umpire[Rise], seat: int, command: commands.Play) -> None:
    rise, card = umpire.state, command.card
    _need_scene(rise, command.scene)
    if rise.to_play is None:
        detail = say("The cards are up. This scene needs an outcome first.")
        raise Refusal("wrong_phase", detail, reason="cards_are_up")
    if seat != rise.to_play:
        detail = say("The other pilot plays now.")
        raise Refusal("not_your_turn", detail, reason="other_pilot_plays")
    if card not in rise.hands[seat]:
        detail = say("You do not hold {card}.", card=spell(card))
        raise Refusal("illegal_move", detail, reason="card_not_held")
    if command.hint:
        _check_hint(rise, command.hint)
    hint = hint_of(card, command.hint) if command.hint else None
    scene = umpire.emit(events.CardPlayed(seat, command.scene, card, hint)).scene
    if seat != scene.lead:
        umpire.emit(events.CardsTurned(scene.number, scene.face_down))
        _deal_prompt(umpire, rise.playset.combination_of(*scene.face_down))


def _check_hint(rise: Rise, kind: HintKind) -> None:
    kinds = rise.scene.hint_kinds
    if rise.phase != "lead":
        raise Refusal("illegal_move", say("Only the lead gives a hint."), reason="only_lead_hints")
    if not kinds:
        detail = say("Danger has reached {danger}, so there are no hints.", danger=NO_HINTS_FROM)
        raise Refusal("illegal_move", detail, reason="no_hints")
    if kind == "value" and kind not in kinds:
        detail = say("In this scene a hint tells the colour, not the value.")
        raise Refusal("illegal_move", detail, reason="hint_tells_colour")
    if kind not in kinds:
        detail = say("In this scene a hint tells the value, not the colour.")
        raise Refusal("illegal_move", detail, reason="hint_tells_value")


def _deal_prompt(umpire: Umpire[Rise], combination: PlaysetCombination) -> None:
    rise, scene = umpire.state, umpire.state.scene
    every = range(len(combination.prompts))
    unused = [index for index in every if (combination.id, index) not in rise.prompts_used]
    index = umpire.dice.choose(unused or every)

    overloads = {each.id for each in rise.playset.combinations if each.overload}
    alike = overloads if combination.overload else {combination.id}
    before = sum(played in alike for played in rise.combinations_played)
    reason = risk_reason(scene.number, overload=combination.overload, before=before)

    first_say = scene.lead if combination.first_say == "lead" else partner(scene.lead)
    said_already = scene.dealt is not None and scene.first_say is None
    umpire.emit(
        events.PromptDealt(
            scene=scene.number,
            combination=combination.id,
            combination_name=combination.name,
            prompt_index=index,
            prompt=combination.prompts[index],
            first_say=None if said_already else first_say,
            risk=RISKS[reason],
            risk_reason=reason,
        )
    )


def _recast(umpire: Umpire[Rise], seat: int, command: commands.Recast) -> None:
    dealt = _need_prompt(umpire.state, command.scene)
    combination = umpire.state.playset.combination(command.combination)
    if combination is None:
        detail = say('The playset has no combination "{id}".', id=command.combination)
        raise Refusal("illegal_move", detail, reason="no_such_combination")
    if combination.id == dealt.combination:
        detail = say("The scene has that combination already.")
        raise Refusal("illegal_move", detail, reason="same_combination")
    umpire.emit(events.SceneRecast(seat, command.scene, combination.id))
    _deal_prompt(umpire, combination)


def _propose(umpire: Umpire[Rise], seat: int, command: commands.Propose) -> None:
    rise, outcome, extra, note = umpire.state, command.outcome, command.extra, command.note
    _check_outcome(_need_prompt(rise, command.scene).risk, command)
    replaces = rise.scene.proposal.number if rise.scene.proposal else None
    number = rise.proposals + 1
    umpire.emit(events.Proposed(seat, command.scene, number, replaces, outcome, extra, note))
    if not rise.rules.confirm:
        _resolve(umpire, events.SceneResolved(command.scene, outcome, extra, note))


def _check_outcome(risk: Risk, command: commands.Propose) -> None:
    name = phrases.RISK_NAMES[risk]
    if command.outcome not in outcomes(risk):
        detail = say("This scene is {risk}, so a clock must tick.", risk=name)
        raise Refusal("illegal_move", detail, reason="clock_must_tick")
    if command.extra in extras(risk):
        return
    if command.extra:
        detail = say("This scene is {risk}, so it has no extra tick.", risk=name)
        raise Refusal("illegal_move", detail, reason="no_extra_tick")
    detail = say("This scene is dangerous, so it needs an extra tick: danger or enemy.")
    raise Refusal("illegal_move", detail, reason="extra_tick_needed")


def _agree(umpire: Umpire[Rise], seat: int, command: commands.Agree) -> None:
    rise = umpire.state
    scene, proposal = rise.scene, rise.scene.proposal
    _need_play(rise)
    if proposal is None and not 1 <= command.proposal <= rise.proposals:
        raise Refusal("wrong_phase", say("No outcome has been proposed."), reason="no_proposal")
    if proposal is None or proposal.number != command.proposal:
        detail = say("Proposal {proposal} does not stand now.", proposal=command.proposal)
        raise Refusal("stale", detail, reason="proposal_gone")
    if proposal.seat == seat:
        detail = say("The other pilot must agree to your proposal.")
        raise Refusal("not_your_turn", detail, reason="own_proposal")
    umpire.emit(events.Agreed(seat, proposal.number))
    resolved = events.SceneResolved(scene.number, proposal.outcome, proposal.extra, proposal.note)
    _resolve(umpire, resolved)


def _resolve(umpire: Umpire[Rise], resolved: events.SceneResolved) -> None:
    rise = umpire.emit(resolved)
    for clock in (TICKS[resolved.outcome], resolved.extra):
        if clock is not None:
            rise = umpire.emit(events.ClockTicked(clock, rise.clocks.of(clock).value + 1))
            if rise.clocks.of(clock).degree == "filled":
                _end(umpire, FILLED[clock])
                return
    lead = rise.scene.lead
    for seat in (lead, partner(lead)):
        while rise.deck and len(rise.hands[seat]) < hand_limit(rise.clocks.danger.value):
            rise = umpire.emit(events.CardDrawn(seat, rise.deck[0]))
    if all(rise.hands):
        _begin_scene(umpire, resolved.scene + 1, partner(lead))
    else:
        _end(umpire, "cards_out")


def _wish_to_end(umpire: Umpire[Rise], seat: int) -> None:
    _need_play(umpire.state)
    if seat in umpire.state.wants_end:
        detail = say("You have asked already. The other pilot must ask too.")
        raise Refusal("illegal_move", detail, reason="wished_already")
    if umpire.emit(events.EndWished(seat)).wants_end == PILOTS:
        _end(umpire, "pilots_wish")


def _withdraw_wish(umpire: Umpire[Rise], seat: int) -> None:
    _need_play(umpire.state)
    if seat not in umpire.state.wants_end:
        detail = say("You have not asked to end the story.")
        raise Refusal("illegal_move", detail, reason="no_wish")
    umpire.emit(events.WishWithdrawn(seat))


def _end(umpire: Umpire[Rise], reason: EndReason) -> None:
    umpire.emit(events.StoryEnded(reason, umpire.state.clocks.ending()))


def _close(umpire: Umpire[Rise], seat: int) -> None:
    ended = umpire.state.ended
    if ended is None:
        detail = say("The story is closed after its epilogue. Play goes on.")
        raise Refusal("wrong_phase", detail, reason="no_epilogue_yet")
    if seat in umpire.state.closed:
        detail = say("You have closed already. The other pilot must close too.")
        raise Refusal("illegal_move", detail, reason="closed_already")
    if umpire.emit(events.Closed(seat)).closed == PILOTS:
        umpire.finish((), None, ended.reason)
