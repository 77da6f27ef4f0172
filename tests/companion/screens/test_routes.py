import ast
import importlib
import re
import subprocess
import sys
from pathlib import Path

from companion.screens import routes
from companion.ui.screen import Screen
from tests.support.bundles import routed_modules

SCREENS = Path(routes.__file__).parent


def test_every_route_loads_the_class_that_the_type_checker_takes_it_for():
    declared = re.findall(r'"type\[(\w+)\]" = _late\(".+\.(\w+)"\)', Path(routes.__file__).read_text())
    assert len(declared) == len(routes.MODULES)
    assert [pair for pair in declared if pair[0] != pair[1]] == []
    for module, names in routed_modules().items():
        assert all(issubclass(getattr(importlib.import_module(module), name), Screen) for name in names)


def test_a_screen_names_another_only_by_its_route():
    others = (file for file in SCREENS.rglob("*.py") if file.name != "routes.py")
    screens = {name for names in routed_modules().values() for name in names}
    imports = ((file, node) for file in others for node in ast.walk(ast.parse(file.read_bytes())))
    named = [(file.name, n.name) for file, node in imports if isinstance(node, ast.ImportFrom) for n in node.names]
    assert named and [pair for pair in named if pair[1] in screens] == []


def test_no_screen_is_loaded_before_it_is_opened():
    code = "import sys, companion.platforms.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "companion.screens.routes" in loaded
    assert routed_modules().keys() & set(loaded) == set()
