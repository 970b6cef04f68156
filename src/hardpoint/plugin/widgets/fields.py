"""Fields for the keys of a file, made from its model's schema, so that a new key can be edited at once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import tomlkit

from hardpoint.base.english import capitalised
from hardpoint.base.file_text import parse_typed
from hardpoint.base.json_types import Json
from hardpoint.plugin.widgets.edits import Edit, Path, apply, look, no_longer_there, place_of, put
from hardpoint.plugin.widgets.parts import Button, Group, Number, Part, Select, Switch, Text

OPEN = "open"  # the view's key for the place of the list's member that is unfolded
INLINE = "(inline)"  # the choice that stands for content written into the file
LONGEST_TEXT = 100_000
LARGEST = 1_000_000

Options = Mapping[str, str]


def words_for(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ")
    return capitalised(words)


def value_at(design: Json, path: Path) -> Any:
    value: Any = design
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        raise no_longer_there() from None
    return value


def with_current(options: Options, value: object) -> list[tuple[str, str]]:
    """A file may name what is not on offer, and a list must not then show something else."""
    return list(options.items()) + ([] if str(value) in options else [(str(value), str(value))])


def apply_field(design: Json, edit: Edit) -> None:
    """`apply`, with the edits that these fields send."""
    *way, last = edit.path or ("",)
    value = edit.value
    if value == INLINE:
        return
    if edit.op == "member":  # of a list: an empty value takes it out, and one past the end adds it
        members = value_at(design, tuple(way)) or []
        if not isinstance(members, list) or not isinstance(last, int):
            raise no_longer_there()
        members[last : last + 1] = [value] if value else []
        apply(design, Edit("set", tuple(way), members or None))
    elif edit.op == "pick":  # adds a table that has only this key
        if value:
            apply(design, Edit("add", tuple(way), {last: value}))
    elif edit.op == "lift":  # of a limit, for which nothing is not the default
        apply(design, Edit("set", edit.path, "none" if value is None else value))
    elif edit.op == "each":
        several = [word.strip() for word in str(value).split(",")]
        apply(design, Edit("set", edit.path, several if several[1:] else several[0]))
    elif edit.op == "table":
        table = parse_typed(str(value).encode(errors="replace"), str(last)) if value else None
        apply(design, Edit("set", edit.path, table))
    else:
        apply(design, edit)


@dataclass
class Fields:
    """The mappings go by a key's name, wherever in the file it stands."""

    schema: Json
    open: str = ""
    choices: Mapping[str, Options] = field(default_factory=dict)  # also by "SECTION.KEY"
    seeds: Mapping[str, Any] = field(default_factory=dict)  # a new member of a list, or a new table
    labels: Mapping[str, str] = field(default_factory=dict)  # "KEY" for a key, and "KEY." for a member
    own: Callable[[Path, str, Any], list[Part] | None] = lambda path, label, value: None
    first: Sequence[str] = ()  # the keys that an inner table begins with

    def of(self, table: Json, keys: Iterable[str], path: Path = (), schema: Json | None = None) -> list[Part]:
        known = (schema or self.schema)["properties"]
        return [
            part
            for key in keys
            if key in known
            for part in self.one(known[key], table.get(key, known[key].get("default")), (*path, key))
        ]

    def one(self, outer: Json, value: Any, path: Path) -> list[Part]:
        key = next(step for step in reversed(path) if isinstance(step, str))
        title = outer.get("title", "")
        label = self.labels.get(key) or (
            title if title not in ("", words_for(key).title()) else words_for(key)
        )
        if (own := self.own(path, label, value)) is not None:
            return own
        schema, optional = self._plain(outer)
        kind, note, place = schema.get("type"), outer.get("description", ""), place_of(path)
        blank = schema.get("x-empty", "Not set") if optional else ""
        if kind == "array":
            return [self._list(schema, value or [], path, label, note)]
        if (options := self.choices.get(f"{path[0]}.{key}") or self._options(schema, key)) is not None:
            return self._choice(label, options, value, put(*path), blank, note)
        if "properties" in schema:
            return [self._table(schema, value, path, label, optional)]
        if kind == "boolean":
            return [Switch(label, bool(value), put(*path), place, note)]
        if kind in ("integer", "number"):
            lifts = optional and outer.get("default") is not None
            return [_number(label, schema, value, Edit("lift" if lifts else "set", path), blank, note)]
        if schema.get("x-each"):
            several = value if isinstance(value, list) else [] if value is None else [value]
            words = ", ".join("none" if one is None else f"{one:g}" for one in several)
            return [Text(label, words, Edit("each", path), note=note, settles=True)]
        if kind == "object" or isinstance(value, dict):
            return [_as_toml(label, value or {}, path)]
        longest, settles = (
            schema.get("maxLength", 60),
            "pattern" in schema or (key == "name" and bool(path[1:])),
        )
        return [Text(label, str(value or ""), put(*path), longest, note, settles)]

    def fold(self, title: str, place: str, inside: Callable[[], list[Part]], note: str = "") -> Group:
        """A heading that opens. One is open at a time, with those that hold it."""
        is_open = f"{self.open}.".startswith(f"{place}.")
        choose = look(OPEN, place.rpartition(".")[0] if is_open else place)
        return Group(title, inside() if is_open else [], note, place, choose=choose, chosen=is_open)

    def _plain(self, schema: Json) -> tuple[Json, bool]:
        """Without its references, and whether it may be left out."""
        kinds = [one for one in schema.get("anyOf", ()) if one.get("type") != "null"]
        optional = len(kinds) < len(schema.get("anyOf", ()))
        schema = {**kinds[0], **schema} if len(kinds) == 1 else schema
        if "$ref" in schema:
            schema = {**self.schema["$defs"][schema["$ref"].rpartition("/")[2]], **schema}
        return schema, optional

    def _options(self, schema: Json, key: str) -> Options | None:
        if key in self.choices:
            return self.choices[key]
        if "enum" in schema:
            named = schema.get("x-labels", {})
            return {str(one): named.get(one) or words_for(str(one)) for one in schema["enum"]}
        if counts := schema.get("x-counts"):
            last = schema.get("maximum", schema.get("exclusiveMaximum", 6) - 1)
            return {str(n): f"{counts[:-1].capitalize()} {n + 1}" for n in range(last + 1)}
        if schema.get("type") == "boolean" and "anyOf" in schema:
            return {"True": "Yes", "False": "No"}
        return None

    def _choice(
        self, label: str, options: Options, value: Any, edit: Edit, blank: str, note: str
    ) -> list[Part]:
        options, place = {"": blank, **options} if blank or value is None else options, place_of(edit.path)
        if not isinstance(value, dict):
            chosen = "" if value is None else str(value)
            return [Select(label, chosen, edit, with_current(options, chosen), place=place, note=note)]
        listed = [(INLINE, f"{value.get('name', 'Its own')}, kept in this file"), *options.items()]
        written = self.fold(
            "As it is written", f"{place}.inline", lambda: [_as_toml(label, value, edit.path)]
        )
        return [Select(label, INLINE, edit, listed, place=place, note=note), written]

    def _table(self, schema: Json, value: Json | None, path: Path, label: str, optional: bool) -> Part:
        if value is None:
            seed = self.seeds.get(str(path[-1]))
            add = seed and Edit("set", path, seed, {OPEN: place_of(path)})
            return Button(f"+ {label}", add)
        remove = [Button(f"Remove: {label.lower()}", Edit("remove", path))] * optional
        if len(path) == 1:
            return Group(label, [*self.inside(schema, value, path), *remove], place=place_of(path))
        return self.fold(label, place_of(path), lambda: [*self.inside(schema, value, path), *remove])

    def inside(self, schema: Json, table: Json, path: Path) -> list[Part]:
        schema, _ = self._plain(schema)
        keys = [key for key in schema["properties"] if key not in ("id", "source", "limits")]
        keys.sort(key=lambda key: self.first.index(key) if key in self.first else len(self.first))
        return self.of(table, keys, path, schema)

    def _list(self, schema: Json, members: list[Any], path: Path, label: str, note: str) -> Part:
        if "prefixItems" in schema:
            axes = zip(("east", "south"), schema["prefixItems"], members, strict=False)
            numbers = [
                _number(f"{label}: {way}", it, at, put(*path, n)) for n, (way, it, at) in enumerate(axes)
            ]
            return Group("", numbers, columns=2)
        key, (item, _) = str(path[-1]), self._plain(schema.get("items", {}))
        each = self.labels.get(f"{key}.") or words_for(key).removesuffix("s")
        has_room = len(members) < schema.get("maxItems", LARGEST)
        may_go = len(members) > schema.get("minItems", 0)
        parts: list[Part] = []
        if "properties" in item or "prefixItems" in item:
            parts += [self._member(item, one, (*path, n), each, may_go) for n, one in enumerate(members)]
            parts += [self._adder(item, path, each, len(members))] * has_room
        elif (options := self._options(item, key)) is not None:
            for n, one in enumerate(members):
                edit = Edit("member", (*path, n))
                parts += self._choice(f"{each} {n + 1}", options, one, edit, "Take it out" * may_go, "")
            more = [("", "Add…"), *options.items()]
            parts += [
                Select(f"Add: {each.lower()}", "", Edit("member", (*path, len(members))), more)
            ] * has_room
        else:
            for n, one in enumerate([*members, *[""] * has_room]):
                parts.append(Text(f"{each} {n + 1}", str(one), Edit("member", (*path, n)), settles=True))
        return Group(label, parts, note, place_of(path))

    def _member(self, item: Json, member: Any, path: Path, each: str, may_go: bool) -> Part:
        def inside() -> list[Part]:
            is_table = isinstance(member, dict)
            own = self.inside(item, member, path) if is_table else [self._list(item, member, path, "At", "")]
            return [*own, Button(f"Remove this {each.lower()}", Edit("remove", path) if may_go else None)]

        table = member if isinstance(member, dict) else {}
        number = f"{each} {int(path[-1]) + 1}"
        named = next((table[key] for key in ("name", "unit", "kind") if table.get(key)), None)
        if isinstance(named, dict):
            named = named.get("name")
        elif named and not table.get("name"):
            named = self.choices.get("unit", {}).get(str(named)) or words_for(str(named))
        times = f" × {table['count']}" if table.get("count", 1) != 1 else ""
        return self.fold(f"{named or number}{times}", place_of(path), inside, number if named else "")

    def _adder(self, item: Json, path: Path, each: str, at: int) -> Part:
        needed, then = item.get("required", ()), {OPEN: place_of((*path, at))}
        if len(needed) == 1 and needed[0] in self.choices:
            options = [("", "Add…"), *self.choices[needed[0]].items()]
            return Select(f"Add: {each.lower()}", "", Edit("pick", (*path, needed[0]), then=then), options)
        return Button(f"+ {each}", Edit("add", path, self.seeds.get(str(path[-1]), {}), then))


def _number(label: str, schema: Json, value: Any, edit: Edit, blank: str = "", note: str = "") -> Number:
    low: Any = schema.get("minimum", schema.get("ge", -LARGEST))
    high: Any = schema.get("maximum", schema.get("le", schema.get("exclusiveMaximum", LARGEST + 1) - 1))
    return Number(
        label, value, edit, low, high, place_of(edit.path), note, blank, schema["type"] == "integer"
    )


def _as_toml(label: str, table: Json, path: Path) -> Text:
    text = tomlkit.dumps(writable(table)).strip()
    return Text(label, text, Edit("table", path), LONGEST_TEXT, "In TOML, as in a file.", settles=True)


def writable(value: Any) -> Any:
    """TOML has no null. A table does without the key, and a list says "none"."""
    if isinstance(value, dict):
        return {key: writable(member) for key, member in value.items() if member is not None}
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return [writable(one) for one in value] if isinstance(value, list) else "none" if value is None else value
