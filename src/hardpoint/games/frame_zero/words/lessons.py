"""The primer, and a lesson for each kind of decision."""

from hardpoint.base.english import listed
from hardpoint.games.frame_zero.play.attack import ChooseCover, OfferSpot
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.model.state import Frame, View
from hardpoint.games.frame_zero.play.model.systems import BANDS, MOVE, Band
from hardpoint.games.frame_zero.play.order import GoOrWait, Offer
from hardpoint.games.frame_zero.play.rounds import OfferClock
from hardpoint.games.frame_zero.play.set_up.bid import BreakTie, PickPartner
from hardpoint.games.frame_zero.play.set_up.deployment import Place
from hardpoint.games.frame_zero.play.targets import can_attack_at
from hardpoint.games.frame_zero.play.terrain import ChooseBricks
from hardpoint.games.frame_zero.play.turn import ChooseSpot, Designate, MoveOrAttack, SetDefense
from hardpoint.scene.model import Lesson

PRIMER = {
    "The score": "Your assets are your frames and your stations. The bid sets what each is worth: a smaller "
    "company gets more. Have the highest score when the doomsday clock reaches 0.",
    "Frames are dice": "Each frame rolls two white dice, and more for its systems: blue to defend, green to "
    "move, red to attack and yellow to spot. Each action takes one die, and a white can go anywhere.",
    "A turn": "Name a target and roll. Fix your defense for the round. Move and attack in either order, and "
    "then spot. A frame that is attacked before its turn takes that turn at once.",
    "Damage": "Roll attack + spot − defense dice. Hand-to-hand hits on 4 or more, a shot on 5 or more, and "
    "a shot at a frame in cover only on 6, until the cover is shot away. Each hit takes a system, then a "
    "white. A frame at a station may give ground instead, and step 1 unit away.",
    "Stations and the clock": "Stop within 1 unit of an unguarded station to seize it. After each round the "
    "clock drops by 1, and each player may drop it by 1 more: do so when you are ahead.",
}

LESSONS: dict[type, Lesson] = {
    BreakTie: Lesson(
        "A tied bid",
        "Somebody must have the highest score and defend. Remove a frame and each of your assets is worth "
        "more, so you lead but are outgunned. Add one and you attack from behind, with more guns.",
    ),
    PickPartner: Lesson(
        "Your company",
        "Close Combat is fast and hits hard, but only within 1 unit. Binary carries artillery, which "
        "reaches anything more than 8 units away. Your Soldier covers the ranges between.",
    ),
    Place: Lesson(
        "Deployment",
        "Click the table where it should stand, or drag a waiting frame there. The shading shows where it "
        "may go. A frame is in cover when it is within 1 unit of something between it and the shooter.",
    ),
    Offer: Lesson(
        "Whose turn",
        "Each frame has one turn a round: click the one to go. The leader may go first, or pass to see "
        "what the others do. A frame that is attacked while it waits must take its turn at once.",
    ),
    GoOrWait: Lesson(
        "Initiative", "A frame with fewer than 4 systems has two numbers, and may go on either."
    ),
    Designate: Lesson(
        "Name a target",
        "Click an enemy to name it as the target: {}. You may name one that you still have to move to, or a "
        "piece of cover.",
    ),
    SetDefense: Lesson(
        "Place your dice",
        "Each action takes one die of its colour, or a white. Drag dice onto the actions. Only defense is "
        "fixed now, and it lasts all round: you can move the others until you use them.",
    ),
    MoveOrAttack: Lesson(
        "Move and attack",
        "Drag your frame, or click where it should go; Shift-click adds a waypoint. A shield at the end of a "
        "line means cover for the frame at that end. Click your target to attack, before or after moving.",
    ),
    ChooseSpot: Lesson(
        "Spotting",
        "A spot stays on an enemy until the round ends, and any one attack on it may add the number. "
        "Click an enemy that your next frame can hit.",
    ),
    OfferSpot: Lesson("Spending a spot", "It adds its number in damage dice, and is then gone."),
    ChooseCover: Lesson(
        "Choosing cover",
        "Terrain soaks up 4s and 5s until it is razed. A frame takes the 5s as damage, unless it has two "
        "defense systems, which make it perfect cover.",
    ),
    ChooseLoss: Lesson(
        "Taking damage",
        "Each hit costs a system, and with it that system's dice from the next turn on. Click the one that "
        "you can best spare. With no systems left it loses a white die, and with no whites it is destroyed.",
    ),
    ChooseBricks: Lesson(
        "Wearing cover away",
        "Each hit takes 6 bricks, and you choose which. Lower a structure to under 3 bricks and it is no "
        "cover. Cut away the side that is in your line of fire, and your next 5s may get through sooner.",
    ),
    OfferClock: Lesson(
        "The doomsday clock",
        "At 0 the highest score wins. Run it down if you lead; leave it if you need time.",
    ),
}

GIVING_GROUND = Lesson(
    "Giving ground",
    "A frame at a station may step back instead of taking a hit, though that leaves the station unguarded. "
    "Click Give ground, or any green place beside the frame. To stand firm, click what it loses.",
)
MOVING = Lesson(
    "Moving",
    "Click where the frame should go, inside the green, or drag it there. A shield at the end of a line "
    "means cover for the frame at that end.",
)
ATTACKING = Lesson(
    "Attacking", "Click your target. You roll a damage die for each point by which you beat its defense."
)
REACHES = {
    Band.HAND_TO_HAND: "hand-to-hand reaches 1 unit",
    Band.DIRECT: "direct fire reaches the big ring",
    Band.ARTILLERY: "artillery reaches anything outside the big ring",
}


def lesson_for(view: View) -> Lesson:
    decision = view.decision
    if isinstance(decision, ChooseLoss) and decision.retreats:
        return GIVING_GROUND
    if isinstance(decision, Designate):
        return _targeting(view.state.frames[decision.frame])
    if isinstance(decision, MoveOrAttack):
        turn = view.state.frames[decision.frame].in_turn()
        if turn.pending_aim() is None:
            return MOVING
        if not turn.is_open(MOVE):
            return ATTACKING
    return LESSONS[type(decision)]


def _targeting(frame: Frame) -> Lesson:
    """Tells only of the ranges at which this frame can attack."""
    bands = [band for band in BANDS if can_attack_at(frame, band, frame.rockets)]
    lesson = LESSONS[Designate]
    return Lesson(f"{lesson.title}: {bands[-1]}", lesson.text.format(listed([REACHES[b] for b in bands])))
