"""Lists each refusal in the source: its `reason`, and its sentence."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from tools.catalogues import ROOT, SOURCES

_ERRORS = {"Refusal", "WhyNot"}
_SAYING = {"say": 0, "say_n": 1, "say_as": 1}  # which argument is the sentence


class Error(NamedTuple):
    place: str
    reason: str | None  # None unless it is a literal
    sentence: str | None  # None unless it is marked for translation


def errors() -> Iterator[Error]:
    files = sorted(file for source in SOURCES for file in (ROOT / source).rglob("*.py"))
    modules = {str(f.relative_to(ROOT)): ast.parse(f.read_text(encoding="utf-8")) for f in files}
    makers = _ERRORS | {name for module in modules.values() for name in _helpers(module)}
    for name, module in modules.items():
        yield from errors_in(name, module, makers)


def errors_in(name: str, module: ast.Module, makers: set[str] = _ERRORS) -> Iterator[Error]:
    for call in _calls(module, makers):
        reason = _reason(call)
        if reason is not None and ast.unparse(reason).rpartition(".")[2] == "reason":
            continue  # it passes on an error that is listed where it is made
        literal = str(reason.value) if isinstance(reason, ast.Constant) else None
        sentences = (_sentence(argument, module) for argument in call.args)
        yield Error(f"{name}:{call.lineno}", literal, next(filter(None, sentences), None))


def _helpers(module: ast.Module) -> Iterator[str]:
    """The functions that make an error of a reason that they are given."""
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef) and any(_calls(node, _ERRORS)):
            given = [argument.arg for argument in (*node.args.args, *node.args.kwonlyargs)]
            yield from [node.name] if "reason" in given else []


def _calls(within: ast.AST, names: set[str]) -> Iterator[ast.Call]:
    for node in ast.walk(within):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names:
            yield node


def _reason(call: ast.Call) -> ast.expr | None:
    return next((keyword.value for keyword in call.keywords if keyword.arg == "reason"), None)


def _sentence(value: ast.expr, module: ast.Module) -> str | None:
    """Of a call of `say`, or of a name that was last given one."""
    if isinstance(value, ast.Name | ast.Attribute):
        earlier = {
            node.lineno: node.value
            for node in ast.walk(module)
            if isinstance(node, ast.Assign)
            and node.lineno < value.lineno
            and ast.unparse(node.targets[0]) == ast.unparse(value)
        }
        value = earlier[max(earlier)] if earlier else value
    if isinstance(value, ast.Call) and (place := _SAYING.get(ast.unparse(value.func))) is not None:
        return str(ast.literal_eval(value.args[place]))
    return None


if __name__ == "__main__":
    for reason, sentence in sorted({(str(e.reason), str(e.sentence)) for e in errors()}):
        print(f"{reason:28} {sentence}")
