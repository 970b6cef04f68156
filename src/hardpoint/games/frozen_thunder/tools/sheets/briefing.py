"""This game's part of a scenario's briefing. An onlooker's view has no hidden unit, minefield or mission."""

from hardpoint.base.english import count, listed
from hardpoint.content.objectives.hex_pieces import titled
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.scene.notes import weather_words
from hardpoint.games.frozen_thunder.scene.tokens import call_sign
from hardpoint.games.frozen_thunder.words.missions import scoring
from hardpoint.plugin.printer import Brief
from hardpoint.scene.paper.hex_chart import HexChart

MOST_NAMED = 40


def _some(names: list[str]) -> str:
    return listed(names[:MOST_NAMED] + ["others"] * (len(names) > MOST_NAMED))


def brief(view: View) -> Brief:
    state = view.state
    scenario = state.scenario
    notes = [scoring(scenario), *(f"{name}: {effect}" for name, effect in weather_words(scenario.weather))]
    notes += ["Missions are secret, and are not shown here."] * any(scenario.missions)
    neutral = [entry.name for entry in scenario.entries if entry.seat == NOBODY]
    notes += [f"Neutral: {_some(neutral)}."] if neutral else []
    for seat, name in enumerate(scenario.names):
        fields = sum(field.seat == seat for field in state.mines)
        extras = [
            count(number, word)
            for number, word in ((scenario.support[seat].count, "strike"), (fields, "minefield"))
            if number
        ]
        notes += [f"{name} has {listed(extras)}."] if extras else []
    late = [
        f"{unit.name} in round {unit.arrives}"
        for unit in state.units
        if 0 < unit.arrives <= scenario.round_limit
    ]
    notes += [f"Arriving later: {_some(late)}."] if late else []
    owners: dict[tuple[int, ...], list[str]] = {}
    for name, zones in zip(scenario.names, scenario.zones, strict=True):
        for zone in zones:
            owners.setdefault(tuple(zone.hexes), []).append(name)
    starts = [(f"Start: {', '.join(names)}", hexes) for hexes, names in owners.items()]
    marks = [
        (call_sign(each.name), each.at) for each in scenario.entries if each.at != NOWHERE and not each.hidden
    ]
    marks += [("Mines", field.hex) for field in state.mines if field.hex != NOWHERE]
    chart = HexChart(state.ground.map, titled(scenario.stakes, scenario.team_names()), starts, marks)
    return Brief(notes, lists_cards=True, chart=chart)
