"""An Action card as a file writes it: when, if, whom and do. Records embed these, like the other specs."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from hardpoint.base.models import AnyCase, FileModel, Name
from hardpoint.games.battlechrome.content.own_pictures import Picture
from hardpoint.games.battlechrome.content.specs import AmountSpec, Count, Entry, Kind
from hardpoint.games.battlechrome.play.model.deck import ATTACK_EFFECTS, ATTACK_MEASURES, MOST_TURNS, Colour

MOST_STEPS = 16  # on one card, however they are nested
MOST_DEPTH = 4
MOST_CHOICES = 6

Window = Annotated[
    Literal["initiative", "move", "moved", "combat", "attacking", "defending", "hit", "was_hit", "recovery"],
    AnyCase,
]
Measure = Annotated[
    Literal[
        "range", "cover", "rate", "mass", "turn", "moved", "losses", "engaged", "webbed", "integrity",
        "systems", "control", "strategic", "foe_moved", "foe_losses", "foe_engaged", "foe_webbed",
        "foe_integrity", "foe_systems", "foe_control", "foe_strategic", "foe_cards",
    ],
    AnyCase,
]  # fmt: skip
Effect = Annotated[
    Literal[
        "accuracy", "edge", "damage", "webbing", "shots", "reach", "pierce", "expose", "reroll",
        "reroll_hits", "cancel", "counter", "speed", "control", "silhouette", "armor", "draw", "discard",
        "harm", "web", "repair", "unweb", "reload", "push", "pull", "move", "points", "first", "last",
    ],
    AnyCase,
]  # fmt: skip
Whom = Annotated[Literal["you", "foe", "allies", "foes", "everyone", "here", "there"], AnyCase]

COLOUR_WINDOWS = {
    Colour.RED: ["attacking"],
    Colour.BLUE: ["defending"],
    Colour.PURPLE: ["attacking", "defending"],
}
ONCE_ONLY = ("counter", "first", "last")

WHOM = (
    "On whom the effects fall: you, the foe, your side (allies), all foes, everyone, or every Frame on your "
    "Terrain card (here) or on the foe's (there). "
)
TURNS = (
    "The effects last so many turns, counting this one. Those for an Attack then alter each Attack made by "
    "the Frames that they fall on. Damage, drawing and the like happen again as each turn begins"
)
EFFECTS = 'What happens, each with its amount: a number, "X" or "-X"'
DO = "Steps that happen one after another"
CHOOSE = "Steps of which the card's player picks one"
YOU_SAVE = "It works only if you save versus this"
FOE_SAVES = "It fails if the foe saves versus this"


def _optional(default: Any, description: str, **limits: Any) -> Any:
    """A key that stays out of a stored set-up until it is used."""
    return Field(default, description=description, exclude_if=lambda value: value == default, **limits)


class StepSpec(FileModel):
    """A part of a card. It has one of `effects`, `do` and `choose`."""

    weapons: list[Kind] = _optional([], "It happens only in an Attack with one of these kinds of weapon")
    at_least: dict[Measure, Count] = _optional({}, "It happens only if each measure is at least this")
    at_most: dict[Measure, Count] = _optional({}, "It happens only if each measure is at most this")
    you_save: AmountSpec | None = _optional(None, YOU_SAVE)
    foe_saves: AmountSpec | None = _optional(None, FOE_SAVES)
    whom: Whom | None = _optional(None, WHOM + "By default, as in the step or card that holds this one")
    effects: dict[Effect, AmountSpec] = _optional({}, EFFECTS)
    turns: int | None = _optional(None, TURNS, ge=1, le=MOST_TURNS)
    do: list["StepSpec"] = _optional([], DO, max_length=MOST_STEPS)
    choose: list["StepSpec"] = _optional([], CHOOSE, max_length=MOST_CHOICES)
    otherwise: list["StepSpec"] = _optional(
        [], "Steps that happen instead, if a condition or a save stops it", max_length=MOST_STEPS
    )

    def parts(self) -> list["StepSpec"]:
        return [*self.do, *self.choose, *self.otherwise]

    def every_step(self) -> Iterator["StepSpec"]:
        yield self
        for part in self.parts():
            yield from part.every_step()

    def depth(self) -> int:
        return max((1 + part.depth() for part in self.parts()), default=0)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        _check_body(self, "effects, do and choose", (self.effects, self.do, self.choose))
        if self.otherwise and not (self.weapons or self.at_least or self.at_most or _has_save(self)):
            raise ValueError("has `otherwise`, but no condition or save that could stop it")
        return self


class CardSpec(Entry):
    """An Action card. It has one of `effects`, `do`, `choose` and `manual`."""

    colour: Annotated[Colour, AnyCase] = Field(
        description="Red is played when Attacking, blue when Attacked and purple in either case. Green (bad "
        "luck for a foe) and gold name their own `windows`"
    )
    copies: Count = Field(1, description="How many the deck holds")
    art: Name = Field("gear", description="The name of a stock picture")
    picture: Picture = ""
    text: str = _optional("", "Its words. By default they are made from what it does", max_length=400)
    windows: list[Window] = Field([], description="When a green or gold card can be played")
    weapons: list[Kind] = Field([], description="It can be played only on an Attack with one of these kinds")
    at_least: dict[Measure, Count] = Field({}, description="It can be played only if each is at least this")
    at_most: dict[Measure, Count] = Field({}, description="It can be played only if each is at most this")
    x: Measure | None = Field(None, description='What "X" stands for, measured as the card is played')
    you_save: AmountSpec | None = Field(None, description=YOU_SAVE)
    foe_saves: AmountSpec | None = Field(None, description=FOE_SAVES)
    whom: Whom | None = _optional(None, WHOM + "By default the foe for a green card, and otherwise you")
    effects: dict[Effect, AmountSpec] = Field({}, description=EFFECTS)
    turns: int | None = _optional(None, TURNS, ge=1, le=MOST_TURNS)
    do: list[StepSpec] = _optional([], DO, max_length=MOST_STEPS)
    choose: list[StepSpec] = _optional([], CHOOSE, max_length=MOST_CHOICES)
    otherwise: list[StepSpec] = _optional(
        [], "Steps that happen instead, if a save stops it", max_length=MOST_STEPS
    )
    manual: bool = _optional(
        default=False,
        description="Its player applies its `text` by hand, and the others accept or dispute that. A battle "
        "with bots leaves it out",
    )

    def all_windows(self) -> list[str]:
        return COLOUR_WINDOWS.get(self.colour) or list(self.windows)

    def is_composed(self) -> bool:
        """Whether it is more than a table of effects."""
        keys = (self.picture, self.text, self.whom, self.turns, self.do, self.choose, self.otherwise)
        return any(keys)

    def as_step(self) -> StepSpec:
        return StepSpec.model_construct(**{key: getattr(self, key) for key in StepSpec.model_fields})

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if (self.colour in COLOUR_WINDOWS) == bool(self.windows):
            raise ValueError("a green or gold card needs windows, and no other colour may have them")
        whole = self.as_step()
        _check_body(
            whole, "effects, do, choose and manual", (self.effects, self.do, self.choose, self.manual)
        )
        if self.manual and not self.text.strip():
            raise ValueError("a manual card needs a text that says what it does")
        if self.otherwise and not _has_save(whole):
            raise ValueError("has `otherwise`, but no save that could stop it")
        steps = list(whole.every_step())
        if len(steps) - 1 > MOST_STEPS or whole.depth() > MOST_DEPTH:
            raise ValueError(f"may have at most {MOST_STEPS} steps, nested at most {MOST_DEPTH} deep")
        for step in steps:
            self._check_step(step)
        return self

    def _check_step(self, step: StepSpec) -> None:
        uses_x = any(isinstance(n, str) for n in (step.you_save, step.foe_saves, *step.effects.values()))
        if uses_x and self.x is None:
            raise ValueError('uses "X", so it needs an x that says what X is')
        about_attack = (
            step.weapons
            or {self.x, *step.at_least, *step.at_most} & set(ATTACK_MEASURES)
            or (step.turns is None and set(step.effects) & {*ATTACK_EFFECTS, "counter"})
        )
        if about_attack and set(self.all_windows()) - {"attacking", "defending"}:
            raise ValueError('speaks of an Attack, so its only windows can be "attacking" and "defending"')
        if set(step.effects) & {"first", "last"} and self.all_windows() != ["initiative"]:
            raise ValueError('changes the Initiative Sequence, so its only window can be "initiative"')


def _has_save(step: StepSpec) -> bool:
    return step.you_save is not None or step.foe_saves is not None


def _check_body(step: StepSpec, keys: str, bodies: tuple[object, ...]) -> None:
    if sum(map(bool, bodies)) != 1:
        raise ValueError(f"needs exactly one of {keys}")
    if len(step.choose) == 1:
        raise ValueError("choose: needs two or more steps")
    if step.turns is not None and not step.effects:
        raise ValueError("`turns` goes beside the `effects` that last")
    if step.turns is not None and (once := [effect for effect in ONCE_ONLY if effect in step.effects]):
        raise ValueError(f"{once[0]!r} happens once, so it cannot have `turns`")
