import json
from pathlib import Path

import pytest

from tests.sheets.reading import read

UNIT = 'name = "{}"\nframe = "Medium Normal"\nsystems = ["Cannon H"]\n'


def test_ids_files_and_extras_make_one_pdf(cli):
    Path("own.toml").write_text(UNIT.format("Škorpión Ёж"), encoding="utf-16")
    done = cli(
        "sheet",
        "battlechrome",
        "own.toml",
        "Tanto",
        "-o",
        "a.pdf",
        "--paper",
        "Letter",
        "--with",
        "reference",
        "--json",
    )
    sheets = read(Path("a.pdf").read_bytes())
    assert (done.exit_code, done.stderr) == (0, "")
    assert json.loads(done.stdout) == {"file": "a.pdf", "paper": "Letter", "pages": len(sheets)}
    assert "Škorpión Ёж" in sheets[0].text and "Tanto" in sheets[0].text
    assert sheets[-1].text.startswith("REFERENCE") and sheets[-1].size == pytest.approx(
        (215.9, 279.4), abs=0.01
    )


def test_a_name_that_looks_like_markup_stays_text(cli):
    name = r"</svg><b>&amp; {nb} **x** ) Tj \( %PDF"
    Path("own.json").write_text(json.dumps({"name": name, "frame": "Medium Normal"}))
    assert cli("sheet", "battlechrome", "own.json", "-o", "a.pdf").exit_code == 0
    assert name in read(Path("a.pdf").read_bytes())[0].text


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        ("battlechrome phoenix --set budget=30", 1, "Phoenix is not legal:\n  - Budget"),
        ("battlechrome phenix", 2, "Did you mean 'phoenix'"),
        ("battlechrome", 2, "extras (actions, terrain, reference, backs"),
        ("battlechrome --with terain", 2, "Did you mean 'terrain'"),
        ("battlechrome phoenix --paper a3", 2, "unknown paper 'a3'"),
        ("battlechrome --map three-bells", 2, "not played on a hex map"),
        ("fire-and-steel --map absent.toml", 2, "absent.toml: cannot be read"),
        ("fire-and-steel --map three-bells --hex-size nan", 2, "15 to 60 mm"),
        ("frozen-thunder --map last-stand --hex-size 60", 2, "more than 150 pages"),
        ("frozen-thunder --with counters", 2, "need a unit"),
        ("battlechrome" + " tanto" * 41, 2, "at most 40 units"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_leaves_the_old_file_alone(cli, arguments, status, told):
    Path("a.pdf").write_text("old")
    before = set(Path().iterdir())
    done = cli("sheet", *arguments.split(), "-o", "a.pdf")
    assert (done.exit_code, done.stdout) == (status, "")
    assert told in done.stderr
    assert Path("a.pdf").read_text() == "old" and set(Path().iterdir()) == before


@pytest.mark.parametrize(
    ("output", "told"), [("no/a.pdf", "cannot be written"), ("own.toml", "ends in .pdf")]
)
def test_a_bad_place_to_write_is_bad_input(cli, output, told):
    done = cli("sheet", "battlechrome", "--with", "reference", "-o", output)
    assert done.exit_code == 2 and told in done.stderr and not Path(output).exists()
