"""The `hardpoint` command. Each command imports what it needs when it runs, so that `--help` is quick."""


def main() -> None:
    from hardpoint.cli.app import app
    from hardpoint.cli.output import allow_any_encoding, log_plainly

    allow_any_encoding()
    log_plainly()
    app(prog_name="hardpoint")
