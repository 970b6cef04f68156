"""Finding the system's Chromium, for the browser's tests and its benchmark."""

import os
import shutil
from pathlib import Path

NAMES = ["chromium-headless-shell"]  # Debian's, which opens a page with less work
NAMES += ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge"]
PLACES = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
]
FLAGS = ["--disable-background-networking", "--disable-gpu", "--disable-software-rasterizer"]


def find_chromium() -> str | None:
    found = [os.environ.get("HARDPOINT_CHROMIUM"), *map(shutil.which, NAMES), *PLACES]
    return next((path for path in found if path and Path(path).is_file()), None)
