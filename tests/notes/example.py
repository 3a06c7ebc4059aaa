"""The example session of the docs, played in a sandbox."""

from linkhall_domain.engine.table.state import Sandbox
from tests.domain.sitting import Sitting

ADA, BO = 0, 1
STACK = ("9H", "4S", "QD", "5D", "JC", "KS", "3D", "8C", "2H", "6S", "7C", "10D")

DESCRIPTIONS = [
    (ADA, "pilot", "The left seat. A ferryman's daughter, who counts things when she is afraid."),
    (BO, "pilot", "The right seat. Used to keep the sea wall, and has never said why he stopped."),
    (ADA, "mech", "Heron, a harbour crane with legs, armoured in whatever the yard had left."),
    (BO, "mission", "Get everyone out of Low Harbour, with one ferry and one tide."),
    (BO, "enemy", "The Warden, the mind that runs the sea wall. It lets nothing in, or out."),
]
# Each scene: the lead's card and hint, the other card, the passages, the outcome and its note.
SCENES = [
    (
        ("9H", "colour", "5D"),
        [
            (
                ADA,
                "The Warden shoots at lights, so the town has been dark since autumn. But when "
                "we wade round the mole there is a lamp in the net loft, and another in the "
                "chapel, and then a whole crooked line of them. They have marked the deep "
                "channel for us.\n\nMy father used to stand on the slip with a bicycle lamp "
                "until I was home. He always said he was checking the ropes.",
            ),
            (
                BO,
                "I get the lamp, and the wet wool of his sleeve, and I have to blink her tears "
                "out of my eyes. Nobody ever checked the ropes for me. I turn Heron side-on, "
                "so that we walk the whole way between those windows and the guns.",
            ),
        ],
        ("mission", "We reach the ferry with every lamp still lit."),
    ),
    (
        ("JC", "colour", "QD"),
        [
            (
                BO,
                "The Warden finds our frequency and says, quite kindly, “Good evening, "
                "Keeper.” Eleven years of night shifts come up the link like a blocked drain. "
                "I go for the switch, so that she won't see the last one.",
            ),
            (
                ADA,
                "I go for it so that he won't have to. We both get there.\n\nForty metres of "
                "crane stands in the dark with nobody in it. I count nine shells. On the "
                "tenth I find his actual hand, which I have never touched, and put it back "
                "on the lever.",
            ),
        ],
        ("danger_instead", "It could have fired on the ferry. We made the better target."),
    ),
    (
        ("4S", "value", "8C"),
        [
            (
                ADA,
                "“Everyone who gets on, gets off.” It was painted over his wheelhouse door, "
                "and he made me say it in the hospital as if it were a prayer. There are two "
                "hundred and six people on that deck, and the engine has just died.",
            ),
            (
                BO,
                "Our left arm is gone at the elbow, so I wind the tow chain round what "
                "remains. “Two hundred and eight,” I tell her. “You never count us.”",
            ),
        ],
        ("mission", "The ferry comes off the mud."),
    ),
    (
        ("KS", "value", "3D"),
        [
            (
                BO,
                "I had a speech. It had three parts. What comes out of the loudspeakers, "
                "across a mile of black water, is: “I told you to keep them safe, and then I "
                "went home, and I never told you when to stop.”",
            ),
            (
                ADA,
                "The guns hold still. I can feel him not breathing, so I do it for both of "
                "us.\n\n“Is it morning, then?” the Warden asks.",
            ),
            (BO, "“Nearly,” I say."),
        ],
        ("mission", "The sea gate opens, about the width of a ferry."),
    ),
    (
        ("6S", None, "2H"),
        [
            (
                ADA,
                "I see the gate shudder and start back, and I have thrown us into the gap "
                "before he can finish thinking wait. Heron takes it across the shoulders. "
                "The ferry slides out between our knees.",
            ),
            (
                BO,
                "What she missed was the net loft, a long way behind us. Someone has stayed "
                "to keep the lamp.",
            ),
        ],
        ("mission", "Two hundred and six get off."),
    ),
]
EPILOGUE = [
    (
        BO,
        "Heron is still there, holding the gate. Gulls nest in the elbow. I row out on "
        "Sundays and read the Warden the tide tables, and some weeks it lets a boat through.",
    ),
    (
        ADA,
        "There are thirty-one people left in Low Harbour. Thirty, next Sunday. He is always "
        "late back, so I go down to the slip with a lamp.\n\nI tell him I am checking the ropes.",
    ),
]


def example_session():
    table = {"title": "The Lamps of Low Harbour", "sandbox": Sandbox(0, stack=STACK)}
    rise = Sitting("rise", table=table)
    for seat, subject, text in DESCRIPTIONS:
        rise.send(seat, "rise.describe", subject=subject, text=text)
    for scene, ((first, hint, second), passages, (outcome, note)) in enumerate(SCENES, 1):
        lead = rise.sees()["lead"]
        rise.send(lead, "rise.play", scene=scene, card=first, hint=hint)
        rise.send(1 - lead, "rise.play", scene=scene, card=second)
        _write(rise, passages)
        rise.send(lead, "rise.propose", scene=scene, outcome=outcome, note=note)
        rise.send(1 - lead, "rise.agree", proposal=scene)
    for seat in (ADA, BO):
        rise.send(seat, "rise.end_story")
    _write(rise, EPILOGUE)
    for seat in (ADA, BO):
        rise.send(seat, "rise.close")
    return rise


def _write(rise, passages):
    for seat, text in passages:
        rise.wait(240)
        rise.send(seat, "rise.narrate", text=text)
