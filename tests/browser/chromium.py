"""Find a Chromium. Run as a module, get one if there is none, and the fonts that tests try."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import relays
from tests.browser.fonts import FONTS

# The same engine without the browser's own interface, which is costly to open for each test.
SHELL = "chromium-headless-shell"
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    SHELL,
)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Loopback under a name that a browser does not trust, as with `odyssey serve --lan`.
PLAIN_HOST = "table.test"
# Check only the wasm that runs and optimise only the hottest: a test ends before the rest pays.
SHORT_VISITS = "--js-flags=--wasm-lazy-validation --wasm-tiering-budget=2000000000"


def find(playwright, *preferred):
    names = (os.environ.get("CHROMIUM"), *preferred, *NAMES, playwright.chromium.executable_path)
    return next((path for name in names if name and (path := shutil.which(name))), None)


def launch_for_tests(playwright):
    executable = find(playwright, SHELL)
    flags = [*FLAGS, SHORT_VISITS, f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
    return playwright.chromium.launch(executable_path=executable, args=flags)


def can_use_apt():
    return shutil.which("apt-get") and Path("/etc/debian_version").exists() and os.geteuid() == 0


def apt_install(*packages):
    return ["sh", "-c", f"apt-get update -qq && apt-get install -y -qq {' '.join(packages)}"]


def missing_fonts():
    def is_installed(font):
        return shutil.which("fc-list") and subprocess.call(["fc-list", "--quiet", font]) == 0

    return [package for font, package in FONTS.items() if not is_installed(font)]


def installers():
    if can_use_apt():
        yield apt_install(SHELL)
    yield [sys.executable, "-m", "playwright", "install", "chromium"]


def main():
    with sync_playwright() as playwright:
        for command in installers():
            if not find(playwright):
                subprocess.run(command, check=False)
        if not find(playwright):
            sys.exit("No Chromium found. Install one, or set CHROMIUM to its path.")
    if can_use_apt() and (packages := missing_fonts()):
        subprocess.run(apt_install("fontconfig", *packages), check=False)
    if can_use_apt() and not relays.mosquitto():
        subprocess.run(apt_install("mosquitto"), check=False)


if __name__ == "__main__":
    main()
