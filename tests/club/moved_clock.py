"""The `hardpoint` command, with a clock that reads the data folder's file `now`."""

from hardpoint.cli import main
from hardpoint.server import app, run


def make_app(folder, hosting, **options):
    return app.make_app(folder, hosting, lambda: float((folder / "now").read_text()), **options)


if __name__ == "__main__":
    run.make_app = make_app
    main()
