"""Lines for the terminal. Results go to stdout and everything else to stderr."""

import logging
import re
import sys

# Control characters, line separators, and whatever sets the direction of the text that follows it.
STEERING = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Text from a file must not be able to steer the terminal."""
    return STEERING.sub("\ufffd", text)


def say(text: str = "") -> None:
    print(plain(text))


def tell(text: str) -> None:
    print(plain(text), file=sys.stderr)


def say_toml(text: str) -> None:
    """Stdout may be a file that is read back, so it gets UTF-8, and escapes that lose nothing."""
    sys.stdout.flush()
    sys.stdout.buffer.write(STEERING.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode())


class PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return plain(super().format(record))
