"""The players' shorthand. `WWBYGRdRd` counts dice, and `Rd B Y G`, with no whites, counts systems."""

import re
from collections import Counter

from hardpoint.games.frame_zero.play.model import systems as kinds
from hardpoint.games.frame_zero.play.model.systems import Loadout, System

LETTERS = {"b": "defense", "y": "spotting", "g": "movement", "e": "environmental"}
WEAPONS = {"rh": "hand-to-hand", "rd": "direct", "ra": "artillery"}
SPLIT_WEAPONS = {"rh/d": "hand-to-hand/direct", "rd/a": "direct/artillery", "rh/a": "hand-to-hand/artillery"}
SYSTEMS = LETTERS | WEAPONS | SPLIT_WEAPONS
ROCKET, SPRINT, WHITE = "r8r", "g8", "w"
TOKEN = re.compile(r"[\s,+]*([1-7]?)(r8r|ssr|r[hd]/[da]|r8[hda]|r[hda]8|r8|r[hda]|g8|[wbyge])[\s,+]*")


def _tokens(text: str) -> list[str]:
    rest = text.strip().casefold()
    tokens: list[str] = []
    while rest:
        match = TOKEN.match(rest)
        if match is None or match[2] == "rd/d":
            raise ValueError(
                f"{text[:60]!r} is not dice notation: {rest[:12]!r} is none of W, B, Y, G, Rh, Rd, Ra, "
                "a weapon's d8 such as R8d, or a rocket, R8r"
            )
        token = ROCKET if match[2] == "ssr" else re.sub("r([hda])8", r"r8\1", match[2])
        if token == "r8":  # a bare d8 belongs to the weapon before it
            weapons = [earlier for earlier in tokens if earlier in WEAPONS]
            token = f"r8{weapons[-1][1]}" if weapons else ROCKET
        tokens += [token] * int(match[1] or 1)
        rest = rest[match.end() :]
    return tokens


def read_notation(text: str) -> tuple[list[str], int]:
    """The systems and the rockets that it stands for."""
    tokens = _tokens(text)
    counts = Counter(tokens)
    if counts[WHITE] not in (0, kinds.WHITE_DICE):
        raise ValueError(f"{text[:60]!r}: a frame has {kinds.WHITE_DICE} white dice, WW")
    paired = all(counts[weapon] % 2 == 0 for weapon in WEAPONS)
    has_d8 = any(counts[f"r8{weapon[1]}"] for weapon in WEAPONS)
    if counts[WHITE] or has_d8 or (paired and not re.search(r"[\s,+1-7]", text.strip())):
        for weapon in WEAPONS:
            d8 = counts[f"r8{weapon[1]}"]
            if counts[weapon] % 2 or (d8 and not counts[weapon]):
                one = weapon.capitalize() * 2
                raise ValueError(
                    f"{text[:60]!r} counts dice: one weapon is {one}, and two are {one}R8{weapon[1]}"
                )
            counts[weapon] = counts[weapon] // 2 + d8
    systems = [SYSTEMS[token] for token in counts if token in SYSTEMS for _ in range(counts[token])]
    if counts[SPRINT] > int(loadout_of(systems).sprints):
        raise ValueError(f"{text[:60]!r}: G8 is the one sprint die of a frame with no ranged weapon")
    return systems, counts[ROCKET]


def loadout_of(systems: list[str]) -> Loadout:
    return Loadout([System(name) for name in systems])


def notation(loadout: Loadout, rockets: int = 0, whites: int = kinds.WHITE_DICE) -> str:
    """As dice, the way that `read_notation` reads it back."""
    counts = Counter(loadout.names())
    text = "W" * whites + "B" * counts["defense"] + "Y" * counts["spotting"] + "G" * counts["movement"]
    text += "G8" if loadout.sprints else ""
    for token, name in WEAPONS.items():
        text += token.capitalize() * 2 + f"R8{token[1]}" * (counts[name] - 1) if counts[name] else ""
    text += "".join(token.capitalize() * counts[name] for token, name in SPLIT_WEAPONS.items())
    return text + "E" * counts["environmental"] + "R8r" * rockets
