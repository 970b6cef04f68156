"""The `hardpoint` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import gc
import os


def main() -> None:
    gc.set_threshold(20_000, 20, 20)  # modules and records are many small objects that are never garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # sharing out our small matrices doubles their cost
    from hardpoint.cli.app import app
    from hardpoint.cli.output import allow_any_encoding, log_plainly

    allow_any_encoding()
    log_plainly()
    app(prog_name="hardpoint")
