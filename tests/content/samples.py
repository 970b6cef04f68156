"""For each game, small files of the user's own."""

# A legal design of its own, called Hidden Gem.
DESIGNS = {
    "battlechrome": 'name = "Hidden Gem"\nframe = "Medium Normal NT"\nsystems = ["Cannon H"]',
    "car-combat": 'name = "Hidden Gem"\nchassis = "Sedan"',
    "fire-and-steel": 'name = "Hidden Gem"\nunits = ["tiger"]',
    "frame-zero": 'name = "Hidden Gem"\nframes = [{ loadout = "soldier", rockets = 1 }]',
    "frozen-thunder": 'name = "Hidden Gem"\nunits = ["badger"]',
}
# The start of a pack that adds a design called Packed.
PACKS = {
    "battlechrome": "[[units]]",
    "car-combat": "[[units]]",
    "fire-and-steel": "[[forces]]",
    "frame-zero": "[[companies]]",
    "frozen-thunder": "[[forces]]",
}


def design(game, name):
    return DESIGNS[game].replace("Hidden Gem", name)


def pack(game):
    return f"{PACKS[game]}\n{design(game, 'Packed')}"


def folder_with(data_folder, game, **files):
    folder = data_folder / "content" / game
    folder.mkdir(parents=True, exist_ok=True)
    for stem, text in files.items():
        (folder / f"{stem.replace('_', '-')}.toml").write_text(text)
    return folder
