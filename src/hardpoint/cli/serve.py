"""`hardpoint serve`, and `backup` and `restore` for what it keeps."""

import os
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from hardpoint.base.english import count, listed
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say, tell

DataFolder = Annotated[Path | None, typer.Option(metavar="DIR", help="Where battles and content are kept.")]


def serve(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="0 takes any free port.")] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="Where battles are kept.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where guests reach it, behind a proxy.")
    ] = None,
    log: Annotated[bool, typer.Option("--log", help="Log each request, and print no key.")] = False,
    backups: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Back up to here, on a schedule.")
    ] = None,
    backup_hours: Annotated[float, typer.Option(metavar="N", help="The time between two backups.")] = 24,
    backups_kept: Annotated[int, typer.Option(metavar="N", min=1, help="How many backups to keep.")] = 14,
    notify: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            envvar="HARDPOINT_NOTIFY",
            help="An Apprise URL at which to tell members of their turns. Repeat it for more.",
        ),
    ] = None,
    notify_grace: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="How long a turn waits before its notice. By default, 30."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=BOT",
            help="Offer a bot of your own: module:Class, or a trained bot's file. Repeat it for more.",
        ),
    ] = None,
) -> None:
    """Start the table, to play in a browser."""
    from hardpoint.server import run
    from hardpoint.server.upkeep.scheduled_backups import Schedule

    if not backup_hours > 0:
        raise InputError("--backup-hours: must be more than 0")
    if notify_grace is not None and not 0 <= notify_grace <= 86_400:
        raise InputError("--notify-grace: must be from 0 to 86400 seconds")
    schedule = None if backups is None else Schedule(backups, backup_hours, backups_kept)
    run.serve(
        host, port, data, not no_browser, public_url, log, schedule, notify or (), notify_grace, bot or ()
    )


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the backup.")],
    data: DataFolder = None,
    keep: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="FILE is a folder of the latest N, each dated.")
    ] = None,
) -> None:
    """Save all your battles, trackers and content in one file."""
    from hardpoint.content.sources import data_folder
    from hardpoint.server.storage.backups.making import back_up
    from hardpoint.server.storage.backups.series import add_backup

    folder = data or data_folder()
    if keep is None:
        target = _in_folder(file)
        held = back_up(folder, target, tell)
    else:
        target, held = add_backup(folder, file, keep, time.time(), tell)
    say(f"Backed up {_amounts(held)} to {target}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `hardpoint backup` wrote.")],
    data: DataFolder = None,
) -> None:
    """Bring a backup back, and keep what is already there."""
    from hardpoint.content.sources import data_folder
    from hardpoint.server.storage.backups import restoring

    folder = data or data_folder()
    done = restoring.restore(_in_folder(file), folder)
    for note in done.notes:
        say(note)
    say(f"Restored {_amounts(done.added)} to {folder}.")
    if done.present:
        say(f"Already there: {_amounts(done.present)}.")
    if done.failures:
        raise InputError("\n".join([*done.failures, "Mend that, and the same command restores the rest."]))


def _in_folder(file: Path) -> Path:
    """A folder stands for the file in it that has the database's name."""
    from hardpoint.server.storage.database import FILE_NAME

    return file / FILE_NAME if os.path.isdir(file) else file  # noqa: PTH112 (Path raises on long names)


def _amounts(counts: Counter[str]) -> str:
    amounts = [
        count(counts[kind], kind)
        for kind in ("battle", "campaign", "tracker", "member", "file")
        if counts[kind]
    ]
    return listed(amounts) if amounts else "nothing"
