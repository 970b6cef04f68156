"""What the veteran does for a pilot under the standing order of that name."""

from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play import card_effects, cards, combat, damage, to_hit, turn
from hardpoint.games.battlechrome.play.actions import PlayCard, UseSystem
from hardpoint.games.battlechrome.play.gunnery import POINT_BLANK_DAMAGE, aim
from hardpoint.games.battlechrome.play.model.view import View, face_down
from hardpoint.plugin.table import Deputy


def _answers(view: View) -> bool:
    decision = view.decision
    if isinstance(decision, combat.ChooseAttack):  # only if all can see that there is no Attack to make
        hidden = face_down(view.table.frames[decision.seat])
        return not view.online_sizes[decision.seat] or all(system.weapon is None for system in hidden)
    return isinstance(decision, damage.ChooseLoss | to_hit.ChooseBlock | turn.ChooseDraw)


def _danger(view: View) -> str:
    """A Frame falls to a hit that finds no System left, so the hits before the last must take them all."""
    table, attack, decision = view.table, view.table.attack, view.decision
    if attack is None or not isinstance(decision, combat.Respond | to_hit.ChooseBlock):
        return ""
    shot = aim(table, attack)
    if attack.target != decision.seat or attack.weapon.webs or shot.fails():
        return ""
    bonus_to_come = shot.range == 0 and attack.point_blank is None
    points = shot.past_armor.total + POINT_BLANK_DAMAGE * bonus_to_come
    if not points or (shot.shots - 1) * points < len(table.frames[decision.seat].surviving()):
        return ""
    return f"This Attack with {attack.system.name} could destroy your Frame."


def _keepable(view: View) -> list[str]:
    if view.own is None:
        return []
    return [card.name for card in view.own.hand] + [system.name for system in view.own.frame.surviving()]


def _spends(action: Action) -> str | None:
    if isinstance(action, PlayCard):
        return action.card.name
    return action.system.name if isinstance(action, UseSystem) and action.verb == "lose" else None


DEPUTY = Deputy[View](
    duties="plays your cards in answer and in an Attack, Engages your defences, gives up Systems and draws.",
    answers=_answers,
    details=(
        cards.ChooseOption,
        card_effects.ChoosePlace,
        card_effects.ChooseRestored,
        combat.ChooseBonus,
        damage.ChoosePile,
    ),
    danger=_danger,
    keepable=_keepable,
    spends=_spends,
)
