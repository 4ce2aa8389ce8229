"""Gives a module fewer names, since a Pico keeps each one that it has compiled until it restarts.

No name that another module, a keyword argument or a traceback can see is touched.
"""

import ast
import builtins
from itertools import product
from string import ascii_lowercase

_SHORT_NAMES = [*ascii_lowercase, *map("".join, product("xyz", ascii_lowercase))]


def shorten(tree: ast.Module) -> None:
    _inline_private_numbers(tree)
    outer = set(dir(builtins))
    for statement in tree.body:
        outer |= _fixed_names(statement, deep=False)
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            outer |= {name.id for name in _names(statement)}
    for statement in tree.body:
        for member in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if isinstance(member, ast.FunctionDef):
                _rename_locals(member, outer)


def _inline_private_numbers(tree: ast.Module) -> None:
    bound = [name.id for name in _names(tree) if not isinstance(name.ctx, ast.Load)]
    fixed = _fixed_names(tree, deep=True)
    numbers = {}
    for statement in list(tree.body):
        match statement:
            case ast.Assign([ast.Name(name)], ast.Constant(int(number))) if (
                name.startswith("_") and bound.count(name) == 1 and name not in fixed
            ):
                numbers[name] = number
                tree.body.remove(statement)

    class Inliner(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return ast.Constant(numbers[node.id]) if node.id in numbers else node

    Inliner().visit(tree)


def _rename_locals(function: ast.FunctionDef, outer: set[str]) -> None:
    """A name that is also known outside stays, as a comprehension may be all that binds it."""
    if any(isinstance(node, ast.ClassDef) for node in ast.walk(function)):
        return
    names = [name for statement in function.body for name in _names(statement)]
    kept = outer | _fixed_names(function, deep=True)
    taken = kept | {name.id for name in names}
    own = dict.fromkeys(name.id for name in names if isinstance(name.ctx, ast.Store))
    unused = (name for name in _SHORT_NAMES if name not in taken)
    renamed = dict(zip([name for name in own if name not in kept], unused, strict=False))
    for name in names:
        name.id = renamed.get(name.id, name.id)


def _names(tree: ast.AST) -> list[ast.Name]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name)]


def _fixed_names(tree: ast.AST, deep: bool) -> set[str]:
    """Those bound by anything but assignment. Unless `deep`, a definition gives only its own."""
    if not deep and isinstance(tree, ast.FunctionDef | ast.ClassDef):
        return {tree.name}
    names: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.ExceptHandler(name=str(name)):
                names.add(name)
            case ast.alias(name, alias):
                names.add(alias or name.partition(".")[0])
            case ast.Global(declared) | ast.Nonlocal(declared):
                names.update(declared)
    return names
