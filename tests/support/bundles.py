"""What a bundle of the app needs, read from its imports."""

import ast
import sys


def imported(source):
    """Every module that the source imports when it runs, late imports too."""
    nodes = [ast.parse(source)]
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            nodes += ast.iter_child_nodes(node)


def is_standard(module):
    return module.partition(".")[0] in sys.stdlib_module_names
