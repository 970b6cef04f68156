"""Editing a kind that lives only in packs, with the least editor that a game could have."""

import json

import pytest

from hardpoint.content.sources import content_folder
from hardpoint.plugin.editor import Editor
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.widgets.parts import Bench
from hardpoint.workshop.library import ChangedMeanwhile
from hardpoint.workshop.pack_library import kind_of_file, library_of
from hardpoint.workshop.work import copy_of

PACK = """# My ruins
[[structures]]
name = "Hut"  # the small one
{0}

# The tall one
[[structures]]
name = "Belfry"
{0}
"""


class Structures(Editor):
    kind, title = "structure", "Structures"

    def blanks(self):
        return {}

    def bench(self, design, form, settings, verdict):
        return Bench([], [], [])


@pytest.fixture
def game(monkeypatch):
    game = find_game("frame-zero")
    monkeypatch.setattr(type(game.tools), "editors", {"structure": f"{__name__}:Structures"})
    return game


@pytest.fixture
def pack(game, data_folder):
    design = copy_of(game, next(iter(game.catalogue.stock().structures)), "structure")
    text = library_of(game, "structure").export(design, None, "")[1]
    assert kind_of_file(game, {"structures": [design]}) == "structure"
    assert library_of(game, "structure").opened(text.encode(), "")["design"] == design
    keys = "\n".join(f"{key} = {json.dumps(value)}" for key, value in design.items() if key != "name")
    path = content_folder(game.id) / "ruins.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(PACK.format(keys), encoding="utf-8")
    return path


def test_an_entry_is_revised_in_place(game, pack):
    library, typed = library_of(game, "structure"), pack.read_text(encoding="utf-8")
    hut, belfry = library.open("hut"), library.open("belfry")
    assert library.save({**hut["design"], "name": "Shed"}, "hut", hut["text"])["id"] == "shed"
    library.save({**belfry["design"], "name": "Shed"}, "belfry", belfry["text"])
    assert pack.read_text(encoding="utf-8") == typed.replace("Hut", "Shed").replace("Belfry", "Shed 2")
    with pytest.raises(ChangedMeanwhile):
        library.save(hut["design"], "shed", hut["text"])


def test_entries_are_added_and_deleted(game, pack):
    library = library_of(game, "structure")
    design = library.open("hut")["design"]
    assert [library.save(design, None, "")["id"] for _ in range(2)] == ["hut-2", "hut-3"]
    for id in ("hut", "hut-2", "hut-3"):
        library.delete(id)
    assert [entry["id"] for entry in library.shelf()] == ["belfry"]
    assert game.catalogue.current().structures.added == {"belfry"}
    assert not game.catalogue.current().faults.causes
    assert all(words in pack.read_text(encoding="utf-8") for words in ("My ruins", "The tall one"))
