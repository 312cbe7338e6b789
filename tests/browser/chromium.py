"""Find a Chromium. Run as a module, get one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find(playwright):
    candidates = (os.environ.get("CHROMIUM"), *NAMES, playwright.chromium.executable_path)
    return next((path for name in candidates if name and (path := shutil.which(name))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=FLAGS)


def installers():
    if shutil.which("apt-get") and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        yield ["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"]
    yield [sys.executable, "-m", "playwright", "install", "chromium"]


def main():
    with sync_playwright() as playwright:
        for command in installers():
            if not find(playwright):
                subprocess.run(command, check=False)
        if not find(playwright):
            sys.exit("No Chromium found. Install one, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
