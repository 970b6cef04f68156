"""How to play, for the table's Rules button."""

PRIMER = {
    "The aim": "Be the last side in the Arena. Damage takes away your System cards, and when all of them "
    "are Destroyed, the next point destroys your Frame. At the turn limit, Victory points decide.",
    "Move": "Each turn has a new order of play. In that order, each pilot moves along the line of Terrain, "
    "one card for each point of Speed. Speed that you do not use becomes Control.",
    "Go Online": "After moving, spend Control to put Systems Online, face down. Only those work this turn, "
    "each once. Armor and other Passive Systems are free. Freeing a Webbed System costs 2 Control.",
    "Attack": "Pilots take turns to Attack until all hold fire. A weapon works only at its listed Ranges. "
    "Add its Accuracy, the target's Silhouette, the Terrain and any cards, and roll that or less on a "
    "ten-sided die. A ten always misses. At Range 0, take +4 Accuracy or +1 Damage.",
    "Cards and defences": "Before the roll, the two pilots take turns to play Action cards: red when "
    "Attacking, blue when Attacked, purple for either. The target may also Engage Online defences. Green "
    "and gold cards name their own moments.",
    "Damage": "Armor reduces every hit, and a Shield the hits that you pick. For what is left, the attacker "
    "picks one of your piles, and you give up that many Systems from it. Web works the same way, but the "
    "Systems can be freed.",
    "Recovery": "Draw up to two cards, to a hand of six. Every System that is not Webbed or Destroyed goes "
    "Offline.",
}
