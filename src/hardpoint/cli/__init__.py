"""The `hardpoint` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import gc


def main() -> None:
    gc.set_threshold(20_000, 20, 20)  # modules and records are many small objects that are never garbage
    from hardpoint.cli.app import app
    from hardpoint.cli.output import allow_any_encoding, log_plainly

    allow_any_encoding()
    log_plainly()
    app(prog_name="hardpoint")
