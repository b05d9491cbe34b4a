"""Lets compiled code use Python objects that never change, such as a game's kinds of area.

Compiled code may read their numbers, tuples of numbers, arrays and further such objects, and may
call their methods, which are then compiled too. It may also index a tuple of them with a number
that is known only at run time. The objects themselves are part of the type, so their attributes
become constants in the machine code.
"""

import inspect
import operator
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np
from numba import typeof, types
from numba.core import cgutils
from numba.core.imputils import lower_constant
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import (
    NativeValue,
    intrinsic,
    lower_getattr_generic,
    models,
    overload,
    overload_method,
    register_jitable,
    register_model,
    typeof_impl,
    unbox,
)

from outfox_engine.bits import bit_count

_OPTIONS: Any = {"_nrt": False, "error_model": "numpy", "forceinline": True}
_classes: list[type] = []
_method_names: set[str] = set()


class OneOf(types.Type):
    """One of these objects. At run time it is its index among them."""

    def __init__(self, objects: tuple[object, ...], *, is_tuple: bool = False) -> None:
        self.objects, self.is_tuple = objects, is_tuple
        super().__init__(f"{'All' if is_tuple else 'One'}Of({[id(each) for each in objects]})")


def allow_objects_of(*bases: type) -> None:
    """For these classes, and for those of their subclasses that are imported by now."""
    for base in bases:
        _classes.append(base)
        typeof_impl.register(base)(lambda value, _context: OneOf((value,)))
        for name, _method in inspect.getmembers(base, inspect.isfunction):
            if not name.startswith("_") and name not in _method_names:
                _method_names.add(name)
                options: Any = {"strict": False, "jit_options": _OPTIONS}
                overload_method(OneOf, name, **options)(_method_named(name))
        allow_objects_of(*base.__subclasses__())


def allow_functions(*functions: Callable[..., Any]) -> None:
    for function in functions:
        _callable_when_compiled(function)


def allow_functions_of(*modules: ModuleType) -> None:
    for module in modules:
        for _name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                _callable_when_compiled(function)


@cache
def _callable_when_compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    register_jitable(**_OPTIONS)(function)
    return function


def _method_named(name: str) -> Callable[..., Any]:
    def choose(self: OneOf, *_arguments: Any) -> Callable[..., Any]:
        first, rest = self.objects[0], _Holder(self.objects[1:])
        call_first, call_rest = _callable_when_compiled(getattr(type(first), name)), _caller(name)
        if not rest.objects:
            return lambda self, *arguments: call_first(first, *arguments)

        def branch(self: Any, *arguments: Any) -> Any:
            index = _index_of(self)
            if index == 0:
                return call_first(first, *arguments)
            return call_rest(rest.objects[index - 1], *arguments)

        return branch

    return choose


@cache
def _caller(name: str) -> Callable[..., Any]:
    def call(_object: Any, *_arguments: Any) -> Any:
        raise NotImplementedError("this runs only when compiled")

    overload(call, strict=False, jit_options=_OPTIONS)(_method_named(name))
    return call


class _Holder:
    def __init__(self, objects: tuple[object, ...]) -> None:
        self.objects = objects


def _attribute(owner: OneOf, name: str) -> tuple[Any, Any]:
    """Its type and its value. Only a single object has attributes."""
    (single,) = owner.objects
    value = getattr(single, name)
    if isinstance(value, tuple) and value and isinstance(value[0], tuple(_classes)):
        return OneOf(value, is_tuple=True), value
    if isinstance(value, tuple):
        # An array with a fixed address is indexed more quickly than a tuple, which is copied.
        value = np.array(value, np.int64)
    if isinstance(value, np.ndarray):
        return typeof(value).copy(readonly=True), value
    return typeof(value), value


@infer_getattr
class _Attributes(AttributeTemplate):
    key = OneOf

    def generic_resolve(self, owner: OneOf, name: str) -> Any:  # type: ignore[override]
        return None if callable(getattr(owner.objects[0], name)) else _attribute(owner, name)[0]


@lower_getattr_generic(OneOf)
def _get_attribute(context: Any, builder: Any, owner: OneOf, _index: Any, name: str) -> Any:
    return context.get_constant_generic(builder, *_attribute(owner, name))


@register_model(OneOf)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: OneOf) -> None:
        super().__init__(manager, kind, cgutils.intp_t)


@lower_constant(OneOf)
def _constant(*_arguments: Any) -> Any:
    return cgutils.intp_t(0)


@unbox(OneOf)
def _unbox(*_arguments: Any) -> Any:
    return NativeValue(cgutils.intp_t(0))


def _intrinsic(function: Callable[..., Any]) -> Any:
    """Its callers leave out the first argument, which the type checker cannot follow."""
    return intrinsic(function)


@_intrinsic
def _index_of(_typing: Any, one: OneOf) -> Any:
    return types.intp(one), lambda _context, _builder, _signature, values: values[0]


@_intrinsic
def _pick(_typing: Any, objects: OneOf, _index: Any) -> Any:
    signature = OneOf(objects.objects)(objects, types.intp)
    return signature, lambda _context, _builder, _signature, values: values[1]


@overload(operator.getitem, strict=False, jit_options=_OPTIONS)
def _get_item(objects: Any, index: Any) -> Any:
    if isinstance(objects, OneOf) and objects.is_tuple:
        return lambda objects, index: _pick(objects, index)  # noqa: PLW0108
    return None


@_intrinsic
def _ones(_typing: Any, _bits: Any) -> Any:
    signature = types.int64(types.int64)
    return signature, lambda _context, builder, _signature, values: builder.ctpop(*values)


@overload(bit_count, strict=False, jit_options=_OPTIONS)
def _bit_count(bits: Any) -> Any:
    return lambda bits: _ones(bits)  # noqa: PLW0108


def folded(_numbers: object) -> int:
    """A hash of a whole number or of nested tuples of them. Numba's own needs its runtime."""
    raise NotImplementedError("this runs only when compiled")


@overload(folded, strict=False, jit_options=_OPTIONS)
def _folded(numbers: Any) -> Any:
    if isinstance(numbers, types.Integer):
        return lambda numbers: np.int64(numbers)  # noqa: PLW0108
    if not len(numbers):
        return lambda numbers: np.int64(0)
    return lambda numbers: folded(numbers[0]) * 0x2545F491 + folded(numbers[1:]) * 0x100000001B3


allow_objects_of(_Holder)
