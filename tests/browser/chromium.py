"""Finds a Chromium, or fetches one."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

PLAIN_HOST = "table.test"  # Loopback by another name is an insecure context, as an address on the Wi-Fi is.
ARGUMENTS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Whatever a page asks for, only loopback is reached.
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")


def launch_options(playwright, *more):
    return {"executable_path": _executable(playwright), "args": [*ARGUMENTS, *more]}


def _installed():
    return os.environ.get("WOODCRAFT_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def _executable(playwright):
    with FileLock(Path(tempfile.gettempdir()) / "woodcraft-chromium.lock"):
        if not _installed() and not Path(playwright.chromium.executable_path).exists():
            _fetch()
    return _installed() or playwright.chromium.executable_path


def apt_install(*packages):
    """As root on Debian, where a package also brings the libraries that a bare machine lacks."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        with FileLock(Path(tempfile.gettempdir()) / "woodcraft-apt.lock"):
            subprocess.run(["apt-get", "update", "-qq"], check=False)
            subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages], check=False)


def _fetch():
    apt_install("chromium")
    if not _installed():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
