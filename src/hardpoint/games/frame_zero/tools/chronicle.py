"""A battle as the lab reads it."""

from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import actions, events
from hardpoint.games.frame_zero.play.model.state import State
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.games.frame_zero.scene.marks import on_board
from hardpoint.plugin.chronicle import OPTIONS, WEAPONS, Chronicle, Doing, Fact, Option, Party


class FrameZeroChronicle(Chronicle[FrameZeroRules, State]):
    scenery = ("ground",)
    grain = 48.0
    map_note = "Cover and stations are left out, since they are placed anew for each battle."

    _rolled = Fact()  # the latest damage dice, to which every loss goes, be it by cover or by a fall

    def fact(self, event: events.AnyEvent) -> Fact:
        if isinstance(event, events.StationChanged):
            return Fact(Party(event.to), Party(event.loser))
        if isinstance(event, events.Deferred):
            return Fact(Party(event.seat), Party(event.to))
        if isinstance(event, events.CoverHit):
            return self._rolled._replace(target=Party(name=event.name))
        if not isinstance(event, events.FrameEvent):
            return Fact(Party(getattr(event, "seat", None)))
        frame = Party(event.seat, event.name)
        match event:
            case events.Attacked():
                return self.attack(self._aimed(event), on_board(self.state.frames[event.frame].at))
            case events.DamageRolled():
                self._rolled = self._aimed(event)
                return self._rolled
            case events.AimedEvent():
                return self._aimed(event)
            case events.Spotted():
                return Fact(frame, Party(self.state.frames[event.target].seat, event.target_name))
            case events.Lost():
                return self._rolled._replace(target=frame, damage=1)
            case events.Shielded() | events.Fell():
                return self._rolled._replace(target=frame)
            case events.Destroyed():
                return self.fallen(frame, on_board(self.state.frames[event.frame].at))
            case events.Moved():
                self.mark(Doing.MOVE, frame, on_board(event.path[-1]))
        return Fact(frame)

    def scores(self) -> list[int]:
        return self.state.scores

    def option(self, action: Action) -> Option | None:
        match action:
            case actions.Declare() if (aim := action.aim) is not None:
                if aim.at_cover:
                    return Option(OPTIONS, "Attack cover")
                return Option(WEAPONS, _weapon(aim.band, aim.rockets))
            case actions.Spot():
                return Option(OPTIONS, "Spot")
            case actions.GiveGround():
                return Option(OPTIONS, "Give ground")
            case actions.Discard(kind="jettison"):
                return Option(OPTIONS, "Jettison a system")
            case actions.Plain(kind="abort" | "run-clock" | "use-spot"):
                return Option(OPTIONS, action.label())
        return None

    def _aimed(self, event: events.AimedEvent) -> Fact:
        seat = None if event.target is None else self.state.frames[event.target].seat
        weapon = None if event.range is None else _weapon(event.range, event.rockets)
        return Fact(Party(event.seat, event.name), Party(seat, event.target_name or None), weapon)


def _weapon(band: str, rockets: int | None) -> str:
    return band.capitalize() + (", with rockets" if rockets else "")
