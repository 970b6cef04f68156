"""The company designer, and the pickers of the odds page."""

from collections.abc import Sequence
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Content, Source
from hardpoint.games.frame_zero.art import dice, frames
from hardpoint.games.frame_zero.content.catalogue import catalogue
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.content.setup import limits_of
from hardpoint.games.frame_zero.content.specs import Settings
from hardpoint.games.frame_zero.play.model import systems as kinds
from hardpoint.games.frame_zero.play.model.systems import BANDS, MOST_SYSTEMS, Band, Design, Loadout, System
from hardpoint.games.frame_zero.play.set_up.legality import Limits, frame_problems
from hardpoint.games.frame_zero.tools.campaign.design import VARIANTS, cost_of
from hardpoint.games.frame_zero.words.loadouts import dice_note, systems_note
from hardpoint.plugin.designer import Designer, content_of, heading
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.widgets import parts as ui
from hardpoint.plugin.widgets.edits import Edit, look, put
from hardpoint.plugin.widgets.form import Form
from hardpoint.scene.draw import document, placed

GIVES = {
    System.HAND_TO_HAND: "2 red d6 up close; a second adds a d8",
    System.DIRECT: "2 red d6 within 8 units; a second adds a d8",
    System.ARTILLERY: "2 red d6 beyond 8 units; a second adds a d8",
    System.DEFENSE: "A blue d6; with two it shields others unharmed",
    System.MOVEMENT: "A green d6, and it moves through cover",
    System.SPOTTING: "A yellow d6, to spot for the company",
    **dict.fromkeys(kinds.SPLITS, "A red d6 at each of two ranges"),
    System.ENVIRONMENTAL: "Keeps both whites on hazardous ground",
}


class CompanyDesigner(Designer):
    limits = ("size", "players", "rockets", "split_range", "hazardous_terrain")

    def blanks(self) -> dict[str, Json]:
        return {"company": {"name": "New Company", "frames": [{"name": "Frame 1"}]}}

    def stock(self, unit: str) -> Json:
        return content_of(catalogue().company(unit, allow_paths=False))

    def saved_limits(self, unit: Source, allow_paths: bool) -> Json:
        return catalogue().company(unit, allow_paths).limits

    def read(self, content: Json, where: str) -> Json:
        company = catalogue().company(Content(content, where))
        written = [content_of(frame, "name", "systems") for frame in company.frames]
        return {**content_of(company), "frames": written}

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> ui.Bench:
        given = Settings.read(settings)
        limits = limits_of(given, any_size="size" not in given.model_fields_set)
        company = [Design(f["name"], loadout_of(f["systems"]), f.get("rockets", 0)) for f in design["frames"]]
        if design.get("lone") and len(company) == 1:
            price = ui.Gauge("Cost", cost_of(len(company[0].loadout.systems), company[0].rockets))
            card = _frame_card(company[0], 0, chosen=True, content=None)
            palette = ui.Tiles(_systems(company[0], 0, limits, without=VARIANTS), "row")
            return ui.Bench([price, ui.Gauge("Systems", verdict.cost, MOST_SYSTEMS)], [card], [palette])
        at = form.index("frame", len(company))
        cards = [_frame_card(frame, n, n == at, design["frames"][n]) for n, frame in enumerate(company)]
        recruit = _recruit({"name": f"Frame {len(company) + 1}"}, len(company))
        hint = f"A company has {limits.fewest} to {limits.most}. Choose one, then pick its systems."
        shelves = {"systems": "Systems", "loadouts": "Ready-made frames"}
        offers: list[ui.Part]
        if form.choice("shelf", "Palette", shelves, tabs=True) == "systems" and company:
            offers = [ui.Note(f"For {company[at].name}"), ui.Tiles(_systems(company[at], at, limits), "row")]
        else:
            offers = [ui.Tiles(_loadouts(len(company)))]
        gauges = [
            ui.Gauge("Frames", len(company), limits.most, "frames"),
            ui.Gauge("Rockets", sum(frame.rockets for frame in company), limits.rockets, "rockets"),
            ui.Gauge("Systems", verdict.cost),
        ]
        ranks = ui.Group(
            "Frames", [ui.Group("", cards, columns=2), ui.Button("+ Add a frame", recruit)], hint
        )
        return ui.Bench(gauges, [heading(design, "summary"), ranks], [*form.take(), *offers])

    def odds(self, form: Form) -> tuple[list[ui.Part], dict[str, Any]]:
        from hardpoint.games.frame_zero.tools.odds import HIGHEST_VALUE, CoverKind

        stock = catalogue().loadouts
        names = {key: spec.name for key, spec in stock.items()} | {"": "A value already rolled"}

        def frame(key: str, team: int) -> Loadout | None:
            chosen = form.choice(key, "Frame", names, "soldier")
            if not chosen:
                return None
            loadout = loadout_of(stock[chosen].systems)
            form.show(_model(loadout, 0, team))
            return loadout

        attacker = frame("attacker", 0)
        bands = [band for band in BANDS if attacker is None or attacker.armed_at(band)] or [Band.HAND_TO_HAND]
        offered = {
            band.value: band.capitalize() for band in BANDS if band in bands or band is not Band.ARTILLERY
        }
        band = Band(form.choice("range", "Range", offered, bands[-1].value))
        if attacker is None:
            attack = str(form.number("attack", "Attack", 0, HIGHEST_VALUE, 5))
        else:
            rockets = form.number("rockets", "Rockets fired", 0, 3, 0) if band is Band.DIRECT else 0
            whites = form.number("attack_whites", "White dice kept for it", 0, kinds.WHITE_DICE, 1)
            d6s, d8s = attacker.reds(band)
            attack = _pool(d6s + whites, d8s + rockets)
            if band is Band.DIRECT and not rockets and not attacker.armed_at(band):
                form.lacking = "This frame has no direct-fire weapon. Fire a rocket, or choose another range."
            elif attack == "0":
                form.lacking = "This frame has no hand-to-hand weapon. Keep a white die for the attack."
        parts: list[ui.Part] = [form.group("Attacker")]

        target = frame("target", 1)
        if target is None:
            defense = str(form.number("defense", "Defense", 0, HIGHEST_VALUE, 3))
        else:
            whites = form.number("defense_whites", "White dice kept for it", 0, kinds.WHITE_DICE, 0)
            defense = _pool(target.blue_d6 + whites, 0)
        parts.append(form.group("Target"))

        spot = form.number("spot", "Spot on the target", 0, 6, 0)
        flags: dict[str, Any] = {"attack": attack, "defense": defense, "spot": str(spot)}
        if band is Band.HAND_TO_HAND:
            flags["melee"] = True
        else:
            covers = {kind.value: kind.value.capitalize() for kind in CoverKind}
            flags["cover"] = CoverKind(form.choice("cover", "Cover", covers, tabs=True))
            if flags["cover"] is not CoverKind.NONE and form.switch("breaks", "The cover can be shot away"):
                flags["cover_hits"] = form.number("cover_hits", "Hits that it takes", 0, 12, 2)
        return [*parts, form.group("Circumstances")], flags


def _pool(d6: int, d8: int) -> str:
    return ",".join(f"{count}d{sides}" for count, sides in ((d6, 6), (d8, 8)) if count) or "0"


def _model(loadout: Loadout, rockets: int, team: int = 0) -> str:
    figure = frames.model(frames.parts_of(loadout), min(rockets, 8), team)
    return document(130, 120, placed(figure, 65, 114))


def _chip(system: System) -> str:
    return document(26, 26, placed(dice.chip(system), 13, 13))


def _recruit(frame: Json, place: int) -> Edit:
    return Edit("add", ("frames",), frame, {"frame": place})


def _frame_card(frame: Design, at: int, chosen: bool, content: Json | None) -> ui.Group:
    """Without `content`, it is a lone frame, which cannot be copied or removed."""
    path = ("frames", at)
    fitted = [
        ui.Tile(
            f"Remove {system} from {frame.name}",
            _chip(system),
            Edit("remove", (*path, "systems", slot), then={"frame": at}),
            caption=system.capitalize(),
            place=f"frames.{at}.{system}",
        )
        for slot, system in enumerate(frame.loadout.systems)
    ]
    fields: list[ui.Part] = [
        ui.Text("Name", frame.name, put(*path, "name")),
        ui.Number("Rockets", frame.rockets, put(*path, "rockets"), 0, 8, "rockets"),
    ]
    buttons = [
        ui.Button("Copy", Edit("add", ("frames",), content)),
        ui.Button("Remove", Edit("remove", path)),
    ]
    parts: list[ui.Part] = [
        ui.Group("", [ui.Picture(_model(frame.loadout, frame.rockets)), ui.Group("", fields)], columns=2),
        ui.Tiles(fitted, "chip", max(0, MOST_SYSTEMS - len(fitted))),
        *([] if content is None else [ui.Group("", buttons, columns=0)]),
    ]
    hint = dice_note(frame.loadout, kinds.WHITE_DICE)
    return ui.Group(frame.name, parts, hint, f"frames.{at}", choose=look("frame", at), chosen=chosen)


def _systems(frame: Design, at: int, limits: Limits, without: Sequence[System] = ()) -> list[ui.Tile]:
    already = frame_problems(frame, limits)
    tiles = []
    for system in [it for it in System if it not in without]:
        name = system.value
        tried = frame_problems(Design("", Loadout([*frame.loadout.systems, system]), 0), limits)
        warning = next((text for text in tried if text not in already), "")
        edit = Edit("add", ("frames", at, "systems"), name)
        tile = ui.Tile(f"Add {name}", _chip(system), edit, name.capitalize(), GIVES[system], warning=warning)
        tiles.append(tile)
    return tiles


def _loadouts(place: int) -> list[ui.Tile]:
    return [
        ui.Tile(
            f"Add a {spec.name}: {', '.join(spec.systems)}",
            _model(loadout_of(spec.systems), 0),
            _recruit({"name": spec.name, "systems": spec.systems}, place),
            spec.name,
            systems_note(loadout_of(spec.systems)),
        )
        for spec in catalogue().loadouts.values()
    ]
