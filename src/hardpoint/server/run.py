"""`hardpoint serve`: listen, say where, and run until stopped."""

import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

import uvicorn

from hardpoint.base.english import listed
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import tell
from hardpoint.content.sources import DATA_VARIABLE, data_folder
from hardpoint.server.access import limits
from hardpoint.server.access.addresses import guest_urls, own_url, public_address
from hardpoint.server.access.hosting import KEY_FILE, KEY_VARIABLE, Hosting, host_key, is_loopback
from hardpoint.server.app import make_app
from hardpoint.server.club.notices.channels import read_channels
from hardpoint.server.club.notices.turns import GRACE_SECONDS
from hardpoint.server.storage.sole_server import sole_server
from hardpoint.server.thinking.own_bots import introduction, named_bots
from hardpoint.server.upkeep import logs
from hardpoint.server.upkeep.scheduled_backups import Schedule, ScheduledBackups

USUAL_PORT = 8642


def serve(
    host: str,
    port: int | None,
    data: Path | None,
    open_browser: bool,
    public_url: str | None = None,
    log: bool = False,
    schedule: Schedule | None = None,
    notify: Sequence[str] = (),
    grace: float | None = None,
    bots: Sequence[str] = (),
) -> None:
    channels, own_bots = read_channels(notify), named_bots(bots)
    if data is not None:
        os.environ[DATA_VARIABLE] = str(data)  # the user's content lies there too
    public = None if public_url is None else public_address(public_url)
    folder = data_folder()
    with sole_server(folder) as note_address, _listen(host, port) as listener, ExitStack() as upkeep:
        bound, port = listener.getsockname()[:2]
        here = own_url(bound, port)
        note_address(here)
        hosting, urls = Hosting(), []
        if public is not None or not is_loopback(bound):
            urls = [public] if public else guest_urls(bound, port)
            hosting = Hosting(host_key(folder), next(iter(urls), None))
        for own in own_bots.values():
            tell(f"Loading the bot {own.name}.")
            upkeep.callback(own.close)
            tell(introduction(own, own.try_out()))
        grace = GRACE_SECONDS if grace is None else grace
        app = make_app(folder, hosting, channels=channels, grace=grace, own_bots=own_bots)
        if log:
            logs.keep_log([hosting.key or "", *notify])
        if schedule is not None:
            backups = ScheduledBackups(folder, schedule)
            app.state.health.checks.append(backups.problem)
            upkeep.enter_context(backups.running())
        gc.freeze()  # what has been imported stays, and sweeping it would hold up a request now and then
        print(f"Hardpoint is at {here}")
        if hosting.shared:
            here += f"#/host/{hosting.key}"
            print(_for_guests(urls))
            if log:
                kept = KEY_VARIABLE if os.environ.get(KEY_VARIABLE) else folder / KEY_FILE
                print(f"The host's key is in {kept}.")
            else:
                print(f"Host key: {hosting.key}")
                print(f"Keep the key to yourself. It opens the host's page: {here}")
        if channels:
            print(f"Members are notified through {listed([channel.label for channel in channels])}.")
        print(f"Battles are kept in {folder}. Press Ctrl-C to stop.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        config = uvicorn.Config(
            logs.RequestLog(app) if log else app,
            log_config=None if log else uvicorn.config.LOGGING_CONFIG,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=limits.SOCKET_MESSAGE_BYTES,
            ws_per_message_deflate=False,  # it costs each socket more memory than its battle
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        sys.setswitchinterval(0.0005)  # or a short request waits 5 ms behind a long one, many times over
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _for_guests(urls: list[str]) -> str:
    if not urls:
        return "This computer has no address at which guests could reach it. Is it on a network?"
    lines = [f"Guests reach it at {urls[0]}"]
    if urls[1:]:
        lines.append(f"It also listens at {' and '.join(urls[1:])} (--public-url puts one in the links)")
    return "\n".join(lines)


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port given, the usual one, or any other if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    address = (host, USUAL_PORT if port is None else port)
    try:
        listener = socket.create_server(address, family=family, backlog=1024)
    except (OSError, OverflowError, UnicodeError, TypeError) as error:
        if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
            return _listen(host, 0)
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(f"cannot listen on {host}, port {port or USUAL_PORT}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio skips a socket it is handed
    return listener
