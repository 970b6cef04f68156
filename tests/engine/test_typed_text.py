import codecs
import json

import pytest

import hardpoint
from hardpoint import InputError
from hardpoint.base.file_text import parse_typed
from hardpoint.plugin.registry import find_game

BEAR = '# mine\nname = "Медведь"\n'
UNREADABLE = {
    "Windows-1251": (BEAR.encode("cp1251"), 2),
    "Windows-1252 with CRLF": ('\r\n\r\nname = "Jäger"'.encode("cp1252"), 3),
    "Mac Roman with CR": ('\r\rname = "Jäger"'.encode("mac-roman"), 3),
    "Shift JIS": ('name = "鋼鉄"'.encode("shift-jis"), 1),
    "a mark, and then not UTF-8": (codecs.BOM_UTF8 + b"\n\xe4 = 1", 2),
    "UTF-16 without its mark": (BEAR.encode("utf-16-le"), 1),
    "UTF-16 cut short": (BEAR.encode("utf-16")[:-1], 2),
    "UTF-32": (BEAR.encode("utf-32"), 1),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_with_its_mark_is_read(encoding):
    assert parse_typed(f"\ufeff{BEAR}".encode(encoding), "f") == {"name": "Медведь"}


@pytest.mark.parametrize("saving", UNREADABLE)
def test_any_other_encoding_is_refused_at_its_line(saving):
    raw, line = UNREADABLE[saving]
    with pytest.raises(InputError, match=f"^f: line {line} is not UTF-8 .* save it as UTF-8"):
        parse_typed(raw, "f")


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_no_game_guesses_an_encoding(game, tmp_path):
    (tmp_path / "bear.toml").write_bytes(BEAR.encode("cp1251"))
    with pytest.raises(InputError, match=r"bear\.toml: line 2 is not UTF-8"):
        find_game(game).check(tmp_path / "bear.toml", {})


def test_a_design_in_another_encoding_does_not_stop_its_game(data_folder):
    folder = data_folder / "content" / "battlechrome"
    folder.mkdir(parents=True)
    (folder / "bear.toml").write_bytes(f'{BEAR}frame = "Medium Normal"'.encode("cp1251"))
    assert hardpoint.new("battlechrome", seed=1).waiting
    with pytest.raises(InputError):
        hardpoint.new("battlechrome", forces=["bear", "bear"])


def test_a_record_in_another_encoding_is_refused(tmp_path):
    path, bear = tmp_path / "battle.json", {"name": "Медведь", "frame": "Medium Normal"}
    hardpoint.new("battlechrome", forces=[bear, bear], seed=1).save(path)
    path.write_bytes(json.dumps(json.loads(path.read_bytes()), ensure_ascii=False).encode("cp1251"))
    with pytest.raises(InputError, match=r"battle\.json: damaged record: line 1 is not UTF-8"):
        hardpoint.load(path)


def test_toml_1_1_is_read():
    text = 'zones = {\n    west = "0101", # the ford\n}\nname = "\\x41"'
    assert parse_typed(text.encode(), "f") == {"zones": {"west": "0101"}, "name": "A"}


def test_json_may_have_comments_and_last_commas():
    text = '/* "[ */ {"a": {"a": {"b": ["//,]", 0.1,],},}, // it\'s {\n "b": {},} // end'
    content = parse_typed(text.encode(), "f")
    assert content == {"a": {"a": {"b": ["//,]", 0.1]}}, "b": {}}
    assert type(content["a"]["a"]) is dict


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"a": 1,\n"a": 2\n}', r"the key 'a' is given twice \(at line 2\)"),
        ('{"x": [{"a": {},\n\n"a": {\n"b": 1}}]}', r"the key 'a' is given twice \(at line 3\)"),
        ('// Медведь\n{"Ж": }', r"at line 2, column 7"),
        ('{"a": 1}\n/* never closed', r"at line 2"),
        ('{"a": [,]}', r"at line 1, column 8"),
        ('{"a": [' + "1," * 200_000 + "1]}", "the limit of 200,000 values"),
        ('{"a":' * 100_000, "the limit is 32 levels"),
    ],
    ids=lambda text: text[:20],
)
def test_faulty_json_is_refused_with_its_place(text, said):
    with pytest.raises(InputError, match=f"^f: .*{said}"):
        parse_typed(text.encode(), "f")
