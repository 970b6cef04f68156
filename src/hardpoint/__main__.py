"""`python -m hardpoint` is the `hardpoint` command."""

from hardpoint.cli import main

if __name__ == "__main__":
    main()
