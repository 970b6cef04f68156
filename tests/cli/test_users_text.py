"""Names read right in a spreadsheet, and cannot steer the terminal."""

import csv
import io
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from hardpoint.base.terminal import say, say_toml
from hardpoint.cli.output import allow_any_encoding

QUICK = ["--bot", "random", "--workers", 1, "-n", 2, "--set", "turn_limit=1"]
REVERSING = "\u202e"


def write_design(name):
    Path("mine.toml").write_text(f'name = "{name}"\nframe = "Medium Normal"\n', encoding="utf-8")


@pytest.mark.parametrize(
    "command", ["sim battlechrome --force mine.toml", "rank battlechrome mine.toml tiger"]
)
def test_a_csv_file_says_once_that_it_is_utf_8(cli, command):
    write_design("Jäger")
    cli(*command.split(), *QUICK, "--csv", "rows.csv")
    raw = Path("rows.csv").read_bytes()
    assert raw.startswith(b"\xef\xbb\xbfbattle,") and raw.count(b"\xef\xbb\xbf") == 1
    assert [row["force_1"] for row in csv.DictReader(io.StringIO(raw.decode("utf-8-sig")))] == ["Jäger"] * 2


@pytest.mark.parametrize("control", "\u202a\u202b\u202d\u202e\u2066\u2067\u2068\u200f")
def test_a_name_does_not_set_the_direction_of_its_line(cli, control):
    write_design(f"Ash{control}Birch")
    assert cli("check", "battlechrome", "mine.toml").stdout.startswith("Ash\ufffdBirch: ")


@pytest.mark.parametrize(
    "arguments",
    [
        ["sim", "battlechrome", "--force", "mine.toml", *QUICK],
        ["bid", "company.toml", "line-company"],
        ["check", "battlechrome", f"Ash{REVERSING}.toml"],
        ["games", f"Ash{REVERSING}"],
    ],
    ids=["table", "a game's command", "error", "usage"],
)
def test_nor_does_it_in_any_other_kind_of_line(cli, arguments):
    write_design(f"Ash{REVERSING}")
    company = f'name = "Ash{REVERSING}"\n[[frames]]\nname = "One"\nsystems = []\n'
    Path("company.toml").write_text(company, encoding="utf-8")
    printed = cli(*arguments).output
    assert "Ash\ufffd" in printed and REVERSING not in printed


def test_nor_in_the_log():
    program = (
        "import atexit, logging; from hardpoint.cli import main\n"
        "atexit.register(logging.getLogger('hardpoint').warning, 'battle %s', 'Ash\\u202e'); main()"
    )
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", program, "--help"], capture_output=True)
    assert done.stderr.decode().strip() == "battle Ash\ufffd"


def test_a_printed_file_keeps_its_names_whatever_the_code_page(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    say_toml(f'name = "鋼{REVERSING}"\n')
    printed = sys.stdout.buffer.getvalue().decode()
    assert REVERSING not in printed and tomllib.loads(printed) == {"name": f"鋼{REVERSING}"}


def test_a_code_page_turns_no_name_into_question_marks(monkeypatch):
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    allow_any_encoding()
    say("Jäger → 鋼鉄")
    assert sys.stdout.buffer.getvalue().decode("cp1252").strip() == r"Jäger -> \u92fc\u9244"
