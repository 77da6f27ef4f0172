"""The libraries that have to be built for a browser: fetched once, then kept."""

import importlib.util
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

from scoring.problems import Refused, problem

# These two go with the Pyodide that flet-web carries.
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# Not the installed versions, which may have no build for browsers. The last four are pydantic's own needs.
VERSIONS = {
    "msgpack": "1.2.4",
    "pydantic": "2.14.4",
    "pydantic_core": "2.50.5",
    "annotated_types": "0.8.0",
    "typing_extensions": "4.16.0",
    "typing_inspection": "0.4.5",
}


def browser_wheels(cache: Path) -> list[Path]:
    folder = cache / PLATFORM
    if missing := [name for name in VERSIONS if not _cached(folder, name)]:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as arriving:
            _download(missing, arriving)
            for wheel in Path(arriving).iterdir():
                wheel.replace(folder / wheel.name)
    return [_cached(folder, name)[0] for name in VERSIONS]


def _cached(folder: Path, name: str) -> list[Path]:
    return [wheel for wheel in sorted(folder.glob(f"{name}-{VERSIONS[name]}-*.whl")) if zipfile.is_zipfile(wheel)]


def _download(names: list[str], folder: str) -> None:
    target = ["--only-binary", ":all:", "--platform", PLATFORM, "--python-version", PYTHON]
    options = ["--no-deps", "--no-input", "--quiet", "--disable-pip-version-check", "--retries", "1", "--dest", folder]
    wanted = [f"{name}=={VERSIONS[name]}" for name in names]
    pip = subprocess.run(
        [*_pip(), "download", *target, *options, *wanted], capture_output=True, text=True, errors="replace"
    )
    if pip.returncode:
        raise Refused(problem("phone.no_wheels", reason=pip.stderr.strip().rpartition("\n")[2]))


def _pip() -> list[str]:
    """uv and pipx make environments without pip, but Python itself usually carries one."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    places = (sysconfig.get_config_var("WHEEL_PKG_DIR"), Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled"))
    for place in filter(None, places):
        for wheel in Path(place).glob("pip-*.whl"):
            return [sys.executable, str(wheel / "pip")]
    if program := shutil.which("pip3") or shutil.which("pip"):
        return [program]
    raise Refused(problem("phone.no_pip"))
