"""Objectives as a scenario file writes them."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_serializer, model_validator

from hardpoint.base.models import AnyCase, FileModel, Name, Sentence
from hardpoint.content.sources import id_of

MOST_AREAS = 12
MOST_OBJECTIVES = 24
MOST_CONDITIONS = 24  # in one objective, however they are nested
TESTS = ("round", "in", "held", "lost", "gone", "score", "all", "any", "not")
# The keys that each test takes beside its own.
DETAILS = {
    "in": ("unit", "count", "side"),
    "held": ("rounds", "side"),
    "lost": ("count", "side"),
    "gone": ("count", "side"),
    "score": ("side",),
}


def _number_if_digits(value: object) -> object:
    return int(value) if isinstance(value, str) and value.strip().isdecimal() and len(value) < 9 else value


# A side or a unit: its place, counted from 1, or its name.
Which = Annotated[int | Name, BeforeValidator(_number_if_digits)]


class _Terse(FileModel):
    """It is written out with only the keys that say something."""

    model_config = ConfigDict(serialize_by_alias=True)

    @model_serializer(mode="wrap")
    def _without_defaults(self, dump: Any) -> Any:
        usual = {field.alias or name: field.default for name, field in type(self).model_fields.items()}
        return {key: value for key, value in dump(self).items() if value != usual[key]}


class WhenSpec(_Terse):
    """One test, made at the end of each round."""

    round: int | None = Field(None, ge=1, le=999, description="This round has ended, or a later one")
    in_: Name | None = Field(None, alias="in", description="An area that units stand in")
    held: Name | None = Field(None, description="An area in which the side has a unit, and no enemy has")
    lost: Which | None = Field(None, description='Units that are destroyed: a name, a number or "any"')
    gone: Which | None = Field(None, description='Units that have left the table: a name, a number or "any"')
    score: int | None = Field(None, ge=-9999, le=9999, description="The side has at least so many points")
    all: list["WhenSpec"] | None = Field(None, min_length=1, max_length=MOST_CONDITIONS)
    any: list["WhenSpec"] | None = Field(None, min_length=1, max_length=MOST_CONDITIONS)
    not_: "WhenSpec | None" = Field(None, alias="not")

    unit: Which | None = Field(None, description="Which units count for `in`. By default, any")
    count: Annotated[Annotated[int, Field(ge=1, le=999)] | Literal["all"], AnyCase] = 1
    rounds: int = Field(1, ge=1, le=99, description="For `held`: at the end of so many rounds in a row")
    side: Which | None = Field(None, description='"own", "enemy", or a side\'s name or number')

    @property
    def test(self) -> str:
        return self._tests()[0]

    @property
    def subject(self) -> Any:
        """The value of its test."""
        return self._given()[self.test]

    @property
    def parts(self) -> list["WhenSpec"]:
        return self.all or self.any or ([self.not_] if self.not_ else [])

    def size(self) -> int:
        return 1 + sum(part.size() for part in self.parts)

    def _given(self) -> dict[str, Any]:
        fields = type(self).model_fields.items()
        return {
            it.alias or name: value for name, it in fields if (value := getattr(self, name)) != it.default
        }

    def _tests(self) -> list[str]:
        return [key for key in self._given() if key in TESTS]

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        tests = self._tests()
        if not tests:
            raise ValueError(f"needs one of the keys {', '.join(TESTS)}")
        if len(tests) > 1:
            raise ValueError(
                f"has both {tests[0]!r} and {tests[1]!r}. Put each in a table of its own, in `all`"
            )
        if stray := [key for key in self._given() if key not in (tests[0], *DETAILS.get(tests[0], ()))]:
            raise ValueError(f"{stray[0]!r} does not go with {tests[0]!r}")
        if self.size() > MOST_CONDITIONS:
            raise ValueError(f"has more than {MOST_CONDITIONS} conditions")
        return self


class ThenSpec(_Terse):
    """What the side gets. It may have several of these."""

    points: int = Field(0, ge=-999, le=999)
    win: bool = False
    reinforcements: Annotated[
        list[Which], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
    ] = Field([], max_length=32, description="Units of the side's force, which wait off the table until then")
    at: Name | None = Field(None, description="The area in which they arrive")
    message: Sentence = ""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.points or self.win or self.reinforcements or self.message):
            raise ValueError("needs one of the keys points, win, reinforcements, message")
        if bool(self.reinforcements) != bool(self.at):
            raise ValueError("`reinforcements` and `at`, the area in which they arrive, go together")
        return self


class ObjectiveSpec(_Terse):
    name: Name | None = None
    side: Which | None = Field(None, description="Whose it is, by name or number. By default, every side's")
    when: WhenSpec
    then: ThenSpec
    repeats: bool = Field(False, description="It is met again at the end of every round in which it holds")


def distinct_areas(areas: dict[str, Any]) -> dict[str, Any]:
    seen: dict[str, str] = {}
    for name in areas:
        if (other := seen.setdefault(id_of(name), name)) != name:
            raise ValueError(f"{other!r} and {name!r} are too alike to be told apart")
    return areas


# A scenario's fields. They stay out of a stored set-up while they are empty.
ObjectiveSpecs = Annotated[
    list[ObjectiveSpec], Field(max_length=MOST_OBJECTIVES, exclude_if=lambda specs: not specs)
]
Briefing = Annotated[str, Field(max_length=2000, exclude_if=lambda text: not text)]
