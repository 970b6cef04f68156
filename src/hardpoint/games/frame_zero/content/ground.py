"""From a battlefield file to the ground that is played on."""

from hardpoint.base.errors import InputError, unknown
from hardpoint.content.sources import id_of
from hardpoint.games.frame_zero.content.specs import BattlefieldSpec, PieceSpec, Settings, StructureSpec
from hardpoint.games.frame_zero.play.model.field import Build, Field, Piece, Zone, ZoneKind
from hardpoint.games.frame_zero.play.model.terms import Ground
from hardpoint.geometry.plane import snap, snapped

SCATTERED_ZONES = 3  # of each kind that is switched on, unless the file marks its own


def make_ground(
    spec: BattlefieldSpec, structures: list[StructureSpec], settings: Settings, where: str
) -> Ground:
    kinds = {id_of(structure.name): structure for structure in structures}

    def kind(name: str, place: str) -> StructureSpec:
        if id_of(name) not in kinds:
            raise InputError(f"{where}: {place}: {unknown('structure', name, kinds)}")
        return kinds[id_of(name)]

    switched = [ZoneKind.DIFFICULT] * settings.difficult_terrain
    switched += [ZoneKind.HAZARDOUS] * settings.hazardous_terrain
    zones = [
        Zone(ZoneKind(one.kind), snapped(one.at), snap(one.length), snap(one.width or 0.0), snap(one.angle))
        for one in spec.zones
        if one.kind in switched
    ]
    pieces = [
        Piece(n, _build(kind(one.kind, f"pieces, item {n + 1}"), one), snapped(one.at), snap(one.angle))
        for n, one in enumerate(spec.pieces)
    ]
    fixed = Field(snap(spec.size), spec.shape == "round", spec.ruler, 0, pieces, zones)
    for piece in pieces:
        if not fixed.holds_shape(piece.shape, -0.01):
            raise InputError(f"{where}: pieces, item {piece.index + 1}: it reaches off the table")
    for number, marked in enumerate(spec.zones, 1):
        if not fixed.holds(marked.at, 0.0):
            raise InputError(f"{where}: zones, item {number}: its centre is off the table")
    builds = [_build(kind(name, "scatter")) for name, count in spec.scatter.items() for _ in range(count)]
    builds.sort(key=lambda build: (-build.area(), build.name))  # the largest are the hardest to fit
    unmarked = [kind for kind in switched if all(zone.kind != kind for zone in zones)]
    return Ground(spec.name, spec.look, fixed, builds, unmarked * SCATTERED_ZONES, settings.layout)


def _build(kind: StructureSpec, piece: PieceSpec | None = None) -> Build:
    if piece is not None:
        kind = kind.model_copy(update=piece.model_dump(exclude={"kind", "at", "angle"}, exclude_none=True))
    size = (snap(kind.length), snap(kind.width or 0.0))
    return Build(kind.name, kind.look, *size, kind.height, kind.bricks, kind.stairs, kind.roofed)
