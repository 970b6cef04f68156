"""Putting one component or kind of ammunition in another's place, to find what it is worth."""

from collections import Counter
from collections.abc import Sequence

from hardpoint.games.frozen_thunder.content.assembly import Assembly
from hardpoint.games.frozen_thunder.content.layout import marks
from hardpoint.games.frozen_thunder.content.specs import AmmoSpec, Fitting, PartSpec, UnitSpec

Part = PartSpec | AmmoSpec


def stand_ins(part: Part, in_use: Sequence[Part]) -> list[Part]:
    """Those of its role and family. A component that has no such peer gives way to armour."""
    others = [one for one in in_use if one.name != part.name]
    peers = [one for one in others if _job(one) == _job(part)]
    if peers or isinstance(part, AmmoSpec):
        return peers
    return [one for one in others if _job(one) == ("armour", "")]


def swapped(assembly: Assembly, old: Part, new: Part) -> UnitSpec:
    """The pictures stay as they are, and their words are given new meanings. It may not be legal."""
    spec = assembly.spec
    fittings = dict(spec.parts)
    if isinstance(old, AmmoSpec) and isinstance(new, AmmoSpec):
        for label, fitting in spec.parts.items():
            load = Counter(fitting.load)
            load[new.id] += load.pop(old.id, 0) * old.space // new.space
            fittings[label] = fitting.model_copy(update={"load": dict(+load)})
    elif isinstance(old, PartSpec) and isinstance(new, PartSpec):
        drawn = [*marks(spec.hull, "hull"), *marks(spec.turret, "turret")]
        cells = zip(drawn, assembly.parts, assembly.fittings, strict=True)
        for mark, part, fitting in cells:
            if part.code == old.code:
                kept = fitting if _job(old) == _job(new) else Fitting(code=new.code)
                tuned = (kept.tuned or "beam") if "tuned" in new.traits else None
                fittings[mark.word] = kept.model_copy(update={"code": new.code, "tuned": tuned})
    return spec.model_copy(update={"parts": fittings})


def _job(part: Part) -> tuple[str, str]:
    return (part.role if isinstance(part, PartSpec) else "ammunition"), part.family
