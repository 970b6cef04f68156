"""A backup is whole and checked, and restoring one destroys nothing."""

import gzip
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hardpoint.server.storage.backups import backup_file
from hardpoint.server.storage.backups.items import TABLES
from hardpoint.server.storage.database import FILE_NAME, Database
from hardpoint.server.storage.sole_server import sole_server
from hardpoint.server.storage.store import Store
from tests.cli.conftest import cli

__all__ = ["cli"]

HERE = Path(__file__).parent
DATABASE = Path("data", FILE_NAME)
DESIGN = b'# Mine\nname = "Old Faithful"\nframe = "Medium Normal"\n'
FILES = {
    "battlechrome/mine.toml": DESIGN,
    "battlechrome/pack.toml": b"systems = []\n",
    "fire-and-steel/tiles/J\u00e4ger.png": bytes(range(256)),
}
A_BATTLE = "(SELECT battle FROM moves LIMIT 1)"


def change(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def query(path, text):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute(text).fetchall()


def rows(folder):
    names = query(Path(folder, FILE_NAME), "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: set(query(Path(folder, FILE_NAME), f"SELECT * FROM {name}")) for (name,) in names}


def content(folder):
    root = Path(folder, "content")
    return {
        path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()
    }


@pytest.fixture(autouse=True)
def backed_up(cli):
    """Three battles, three trackers and three files in `data`, and a backup of them."""
    change(DATABASE, gzip.decompress((HERE / "databases/schema-1.sql.gz").read_bytes()).decode())
    Database(DATABASE.parent).close()
    for name, raw in FILES.items():
        Path("data/content", name).parent.mkdir(parents=True, exist_ok=True)
        Path("data/content", name).write_bytes(raw)
    return cli("backup", "good.sqlite3")


def test_everything_comes_back_once(cli, backed_up):
    assert backed_up.stdout == "Backed up 3 battles, 3 trackers and 3 files to good.sqlite3.\n"
    assert cli("backup", "good.sqlite3").exit_code == 0
    for said in ("Restored 3 battles, 3 trackers and 3 files to new.", "Restored nothing to new."):
        assert said in cli("restore", "good.sqlite3", "--data", "new").stdout
        assert (rows("new"), content("new")) == (rows("data"), FILES)


def test_every_table_is_restored():
    assert rows("data").keys() - {"sqlite_sequence"} == {name for names in TABLES.values() for name in names}


@pytest.mark.parametrize("format", range(1, backup_file.FORMAT + 1))
def test_a_backup_of_each_format_comes_back_whole(cli, format):
    Path("old").write_bytes(gzip.decompress((HERE / f"backups/format-{format}.sqlite3.gz").read_bytes()))
    assert cli("restore", "old", "--data", "new").exit_code == 0
    assert (rows("new"), content("new")) == (rows("data"), FILES if format > 1 else {})
    assert cli("backup", "old").exit_code == 0


def test_content_alone_is_backed_up_through_its_links(cli):
    DATABASE.unlink()
    Path("data/content/battlechrome").rename("elsewhere")
    for link, target in {"battlechrome": "elsewhere", "loop": "data/content", "gone": "nowhere"}.items():
        Path("data/content", link).symlink_to(Path(target).absolute())
    assert "gone was left out" in cli("backup", "files.sqlite3").stderr
    cli("restore", "files.sqlite3", "--data", "new")
    assert content("new") == FILES


def test_a_backup_replaces_nothing_but_a_backup(cli):
    Path("mine.toml").write_bytes(DESIGN)
    change("foreign.db", "CREATE TABLE accounts (id)")
    Database(Path("other")).close()
    for name in ("mine.toml", "foreign.db", f"other/{FILE_NAME}", DATABASE):
        before = Path(name).read_bytes()
        assert (cli("backup", name).exit_code, Path(name).read_bytes()) == (2, before)
    for name in ("new.toml", f"{DATABASE}-wal", "data/content/copy.sqlite3"):
        assert cli("backup", name).exit_code == 2 and not Path(name).exists()


def zero_a_page(path):
    ((page,),) = query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'tracker_steps'")
    ((size,),) = query(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


BROKEN = {
    "empty": lambda path: path.write_bytes(b""),
    "text": lambda path: path.write_bytes(DESIGN),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "a garbled schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"TABLE chat", b"TA\xffLE chat")
    ),
    "a lost page": zero_a_page,
    "a lost table": lambda path: change(path, "DROP TABLE chat"),
    "another type": lambda path: change(path, "UPDATE battles SET changed = 'never'"),
}
LOSSES = {
    **BROKEN,
    "missing": Path.unlink,
    "begun anew": lambda path: (path.unlink(), Database(path.parent).close()),
    "a cut row": lambda path: change(path, "UPDATE battles SET summary = substr(summary, 1, 9)"),
    "a lost move": lambda path: change(path, "DELETE FROM moves WHERE number = 1"),
    "no content": lambda path: shutil.rmtree(path.parent / "content"),
    "a dead link": lambda _: (
        (mine := Path("data/content/battlechrome/mine.toml")).unlink(),
        mine.symlink_to("nowhere"),
    ),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_loss_does_not_reach_the_backup_which_then_mends_it(cli, loss):
    good, had = Path("good.sqlite3").read_bytes(), rows("data")
    LOSSES[loss](DATABASE)
    done = cli("backup", "good.sqlite3")
    assert (done.exit_code, done.stdout, Path("good.sqlite3").read_bytes()) == (2, "", good)
    assert not list(Path().glob(".*"))
    assert cli("restore", "good.sqlite3").exit_code == 0
    for table, whole in (("moves", slice(1, None)), ("tracker_steps", slice(1, None)), ("battles", -2)):
        assert {row[whole] for row in had[table]} <= {row[whole] for row in rows("data")[table]}
    assert set(content("data").values()) == set(FILES.values())


def test_one_damaged_battle_does_not_stop_backups_for_good(cli):
    change(DATABASE, f"UPDATE battles SET summary = '{{' WHERE id = {A_BATTLE}")
    for _ in range(2):
        done = cli("backup", "later.sqlite3")
        assert done.exit_code == 0 and "is damaged, and was copied as it is" in done.stderr


def test_a_damaged_database_is_kept_and_what_is_newer_in_it_is_rescued(cli):
    change(DATABASE, "INSERT INTO chat (battle, seat, text) SELECT id, 0, 'Later' FROM battles")
    zero_a_page(DATABASE)
    damaged = DATABASE.read_bytes()
    with sole_server(DATABASE.parent):
        assert "is in use" in cli("restore", "good.sqlite3").stderr
    assert "rescued from it: 3" in cli("restore", "good.sqlite3").stdout
    assert [path.read_bytes() for path in Path("data").glob(f"damaged-*/{FILE_NAME}")] == [damaged]
    assert query(DATABASE, "SELECT count(*) FROM chat WHERE text = 'Later'") == [(3,)]


def test_both_are_kept_where_they_differ(cli):
    change(DATABASE, f"DELETE FROM moves WHERE battle = {A_BATTLE} AND number; DELETE FROM tracker_steps")
    library = Path("data/content/battlechrome")
    (library / "mine.toml").unlink()
    (library / "Mine.json").write_text('{"name": "New", "frame": "Medium Normal"}')
    (library / "pack.toml").write_text("frames = []\n")
    had_rows, had_files = rows("data"), content("data")
    assert cli("restore", "good.sqlite3").stdout.count("Kept both") == 1 + 3 + 2
    now = rows("data")
    assert all(had_rows[table] <= now[table] for table in now.keys() - {"sqlite_sequence"})
    assert (len(now["battles"]), len(now["trackers"])) == (4, 6)
    assert content("data") == had_files | {
        "battlechrome/mine-restored.toml": DESIGN,
        "battlechrome/restored/pack-restored.toml": FILES["battlechrome/pack.toml"],
    }
    ((copy, *_),) = now["battles"] - had_rows["battles"]
    with closing(Database(DATABASE.parent)) as database:
        assert len(Store(database).load(copy).record.moves) > 1
    assert "Restored nothing" in cli("restore", "good.sqlite3").stdout and rows("data") == now


def resealed(name):
    def spoil(path):
        with closing(sqlite3.connect(path)) as sql:
            backup_file.seal(sql, [(name, DESIGN)])

    return spoil


ENDLESS = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n"
SPOILED = {
    **BROKEN,
    "missing": Path.unlink,
    "one letter": lambda path: path.write_bytes(path.read_bytes().replace(b"Good luck", b"Good lick")),
    "a lost file": lambda path: change(path, "DELETE FROM backup_files WHERE rowid = 1"),
    "no seal": lambda path: change(path, "DROP TABLE backup_seal"),
    "a newer format": lambda path: change(path, "UPDATE backup_seal SET format = 99"),
    "a newer schema": lambda path: change(path, "PRAGMA user_version = 99"),
    "an endless view": lambda path: change(
        path,
        f"DROP TABLE chat; CREATE VIEW chat AS {ENDLESS}",
    ),
    "a name that climbs": resealed("battlechrome/../../../out.toml"),
    "a name from the root": lambda path: resealed(str(path.absolute().with_name("out.toml")))(path),
}


@pytest.mark.parametrize("how", SPOILED)
def test_a_spoiled_backup_is_refused_before_anything_is_written(cli, how):
    SPOILED[how](Path("good.sqlite3"))
    before = set(Path().rglob("*"))
    done = cli("restore", "good.sqlite3", "--data", "new")
    assert (done.exit_code, set(Path().rglob("*"))) == (2, before)
    assert done.stderr.startswith("Error: good.sqlite3: ")


def test_a_file_that_cannot_be_written_costs_only_itself(cli):
    Path("new/content").mkdir(parents=True)
    Path("new/content/fire-and-steel").write_text("in the way")
    done = cli("restore", "good.sqlite3", "--data", "new")
    assert done.exit_code == 2 and "3 trackers and 2 files" in done.stdout and "Jäger.png" in done.stderr


def test_a_running_server_serves_what_is_restored(cli, server):
    battle = server.start(seed=1)
    battle.play(3)
    record = battle.call("GET", "record", 0).json()
    cli("backup", "live.sqlite3", "--data", server.folder)
    assert server.call("DELETE", f"battles/{battle.id}").status_code == 200
    assert "Restored 1 battle to" in cli("restore", "live.sqlite3", "--data", server.folder).stdout
    assert battle.call("GET", "record", 0).json() == record
    battle.act(0)


def test_sqlite_is_told_to_flush_the_drives_cache():
    with closing(Database(DATABASE.parent)) as database:
        assert database.rows("PRAGMA fullfsync") == [(1,)]


def test_a_file_of_another_kind_is_not_called_damaged(cli):
    Path("mine.toml").write_bytes(DESIGN)
    change("other.db", "CREATE TABLE recipes (name TEXT)")
    for name in ("mine.toml", "other.db"):
        assert cli("restore", name).stderr.startswith(f"Error: {name}: is not a backup: ")
    change("good.sqlite3", "DROP TABLE moves")
    assert "is damaged" in cli("restore", "good.sqlite3").stderr
