"""Jinja with short cuts for what a tap does hundreds of times. The output is the same."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

import markupsafe
from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro

_LONGEST_KEPT = 100
_escaped_word = lru_cache(maxsize=4096)(markupsafe.escape)


def escape(value: object) -> str:
    """In the browser MarkupSafe is pure Python, and the same words come back at each tap."""
    if type(value) is markupsafe.Markup:
        return value
    if type(value) is str and len(value) < _LONGEST_KEPT:
        return _escaped_word(value)
    return str(value) if type(value) is int else markupsafe.escape(value)


class _QuickContext(Context):
    def call(self, function: Callable[..., Any], /, *args: object, **kwargs: object) -> Any:  # noqa: ANN401
        """A macro needs none of the inspection that any other callable gets."""
        if type(function) is not Macro:
            return super().call(function, *args, **kwargs)
        if kwargs:
            kwargs.pop("_block_vars", None)
            kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class _QuickGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:  # noqa: N802
        """With no `else`, it gives empty text, which costs far less than an undefined value."""
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)


class QuickEnvironment(Environment):
    context_class = _QuickContext
    code_generator_class = _QuickGenerator

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dictionary, since each render and each import copies it."""
        return {**self.globals, **(d or {})}
