"""Using a designer as its page does: only through the parts that it offers."""

import json
from math import ceil

from hardpoint.plugin.registry import find_game
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.server.encoding import encode
from hardpoint.workshop.work import copy_of, work


def sent(reply):
    return json.loads(encode(reply))


def everything(thing):
    """Every table in a bench, at any depth, but for the edits."""
    if isinstance(thing, dict) and "op" not in thing:
        yield thing
        thing = list(thing.values())
    if isinstance(thing, list):
        for member in thing:
            yield from everything(member)


def as_edit(edit, **changes):
    return Edit(**{**edit, "path": tuple(edit["path"]), **changes})


def chance_edit(part, random):
    """What some use of this part would send."""
    match part["kind"]:
        case "Text":
            return as_edit(part["edit"], value=random.choice(["Ødegård", "Щит", '<b>"A"</b> \\ #1', "7"]))
        case "Number":
            return as_edit(
                part["edit"], value=random.randint(ceil(part["low"]), int(min(part["high"], part["low"] + 9)))
            )
        case "Switch":
            return as_edit(part["edit"], value=not part["value"])
        case "Select":
            return as_edit(part["edit"], value=random.choice(part["options"])[0])
        case "Canvas":
            cells = random.sample([cell["id"] for cell in part["cells"]], 3)
            return as_edit(part[random.choice(["edit", "edit", "edit", "erase"])], value=cells)
    return as_edit(part["edit"])


class Bench:
    def __init__(self, game, start, **settings):
        """`start` is a design, a blank's name or a stock id."""
        self.game, self.settings = find_game(game), settings
        if isinstance(start, str):
            start = self.game.tools.designer().blanks().get(start) or copy_of(self.game, start)
        self.shown = sent(work(self.game, start, {}, settings))

    @property
    def design(self):
        return self.shown["design"]

    @property
    def problems(self):
        return [problem["text"] for problem in self.shown["problems"]]

    def controls(self):
        """A tile is sent without a kind, since it only ever stands among `Tiles`."""
        return [{"kind": "Tile", **part} for part in everything(self.shown["bench"]) if part.get("edit")]

    def places(self):
        parts = list(everything(self.shown["bench"]))
        tabs = [
            f"{part['place']}.{value}" for part in parts if part.get("tabs") for value, _ in part["options"]
        ]
        return {*tabs, *(part.get("place") or part.get("id") for part in parts)}

    def lit(self):
        return {place for problem in self.shown["problems"] for place in problem["places"]} & self.places()

    def send(self, edit):
        self.shown = sent(work(self.game, self.design, self.shown["view"], self.settings, edit))
        return self

    def use(self, words, *value, nth=0):
        """The control whose label or name begins with these words."""
        found = [part for part in self.controls() if part.get("label", part.get("name")).startswith(words)]
        return self.send(as_edit(found[nth]["edit"], **({"value": value[0]} if value else {})))

    def paint(self, *cells, erase=False):
        canvas = next(part for part in self.controls() if part["kind"] == "Canvas")
        assert set(cells) <= self.places()
        return self.send(as_edit(canvas["erase" if erase else "edit"], value=list(cells)))
