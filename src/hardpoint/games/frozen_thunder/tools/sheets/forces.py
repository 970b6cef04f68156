"""The units that a job names, one by one and numbered."""

from dataclasses import dataclass, field

from hardpoint.base.errors import InputError
from hardpoint.games.frozen_thunder.content.carried import Drones, read_hits, read_spent
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.checking import BOUGHT
from hardpoint.games.frozen_thunder.content.making import with_plough
from hardpoint.games.frozen_thunder.content.scenario_specs import Pick
from hardpoint.games.frozen_thunder.content.setup import Gathering
from hardpoint.games.frozen_thunder.content.specs import UnitSpec
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.unit import Unit, off_the_map
from hardpoint.plugin.printer import PrintJob

MOST_MEMBERS = 200
AS_NEW = Pick(unit=None)


@dataclass(frozen=True)
class Member:
    number: int
    name: str
    design: Design
    unit: Unit  # with its damage from an earlier battle
    drones: Drones  # that are left
    commander: str


@dataclass
class Force:
    name: str
    members: list[Member] = field(default_factory=list)

    def add(self, design: Design, pick: Pick = AS_NEW) -> None:
        if len(self.members) == MOST_MEMBERS:
            raise InputError(f"{self.name}: at most {MOST_MEMBERS} units of a force can be printed")
        number = len(self.members) + 1
        unit = off_the_map(design, read_hits(design, pick.hits), pick.wounds)
        unit.ammo, drones = read_spent(design, pick.spent)
        self.members.append(
            Member(number, pick.name or design.name, design, unit, drones, pick.commander or "")
        )


def forces_of(job: PrintJob) -> list[Force]:
    """Designs that are named by themselves make one force. A faction is one of each of its designs."""
    content = catalogue()
    loose = Force("")
    forces = [loose]
    for source in job.units:
        if (faction := content.ids.key("faction", source)) is not None:
            if faction == "auto":
                raise InputError("auto: is bought anew for each battle. Name designs, a faction or a force.")
            forces.append(Force(BOUGHT[faction][0]))
            for key in content.roster(faction):
                forces[-1].add(content.workshop.design(key))
            continue
        found = content.find_force(source, job.allow_paths)
        spec = found.spec
        if isinstance(spec, UnitSpec):
            loose.add(content.workshop.build(spec, found.where))
            continue
        forces.append(Force(spec.name or "Force"))
        gathering = Gathering(content, strict=False)
        for pick in gathering.placements(spec.units, found):
            unit = gathering.units[pick.unit]
            design = content.workshop.build(with_plough(unit) if pick.plough else unit, unit.name)
            for _ in range(pick.count):
                forces[-1].add(design, pick)
    loose.name = loose.members[0].name if len(loose.members) == 1 else "Force"
    return [force for force in forces if force.members]
