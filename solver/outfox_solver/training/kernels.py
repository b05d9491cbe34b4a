"""The two inner loops, written as LLVM vectors so that their sums stay in registers.

Numba's own loops go through memory and take about twice as long. LLVM lowers the vectors to
whatever the processor has.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import DTypeLike, NDArray

from ..weights_file import NARROW, WIDTH

Struct: TypeAlias = Any
"""One element of a structured array, which compiled code reads and writes by attribute."""
Array: TypeAlias = NDArray[Any]

_Function = TypeVar("_Function", bound=Callable[..., object])

_CACHE_LINE = 64
_CHUNK = 32
"""Lanes in a vector: LLVM takes one apart lane by lane unless this is a power of two."""
_I16, _I32 = ir.IntType(16), ir.IntType(32)


def compiled(function: _Function) -> _Function:
    """For code that allocates nothing, and so need not count references to its arrays."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
    return cast("_Function", njit(nogil=True, **options)(function))


widened = cast("Callable[[int], int]", np.int64)
"""Numba compiles a function anew for each width of integer and each constant that it is given."""


def aligned_zeros(shape: tuple[int, ...], dtype: DTypeLike) -> Array:
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + size].view(dtype).reshape(shape)


def _data(context: Any, builder: Any, signature: Any, args: Any, index: int) -> Any:
    return context.make_array(signature.args[index])(context, builder, args[index]).data


def _pointer(builder: Any, data: Any, offset: Any, kind: Any) -> Any:
    offset = cgutils.intp_t(offset) if isinstance(offset, int) else offset
    return builder.bitcast(builder.gep(data, [offset]), kind.as_pointer())


def _load(builder: Any, data: Any, offset: Any, kind: Any) -> Any:
    return builder.load(_pointer(builder, data, offset, kind), align=2)


def _zeroed(builder: Any, kind: Any, count: int) -> list[Any]:
    return [cgutils.alloca_once_value(builder, ir.Constant(kind, None)) for _ in range(count)]


def _lanes(builder: Any, vector: Any, picks: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_I32, len(picks))(picks))


def _sum_rows(_typing: Any, table: Any, rows: Any, _count: Any, out: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        source, indices, target = (_data(context, builder, signature, args, i) for i in (0, 1, 3))
        chunk = ir.VectorType(context.get_data_type(table.dtype), _CHUNK)
        add = builder.fadd if isinstance(table.dtype, types.Float) else builder.add
        totals = _zeroed(builder, chunk, WIDTH // _CHUNK)
        with cgutils.for_range(builder, args[2]) as loop:
            row = builder.sext(builder.load(builder.gep(indices, [loop.index])), cgutils.intp_t)
            start = builder.gep(source, [builder.mul(row, cgutils.intp_t(WIDTH))])
            for index, total in enumerate(totals):
                part = _load(builder, start, index * _CHUNK, chunk)
                builder.store(add(builder.load(total), part), total)
        for index, total in enumerate(totals):
            place = _pointer(builder, target, index * _CHUNK, chunk)
            builder.store(builder.load(total), place, align=2)

    return types.void(table, rows, types.intp, out), build


def _second_layer(_typing: Any, hidden: Any, paired: Any, out: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        inputs, weights, target = (_data(context, builder, signature, args, i) for i in range(3))
        chunk = ir.VectorType(_I16, _CHUNK)
        for start in range(0, WIDTH, _CHUNK):
            values, zero = _load(builder, inputs, start, chunk), chunk(None)
            relu = builder.select(builder.icmp_signed(">", values, zero), values, zero)
            builder.store(relu, _pointer(builder, inputs, start, chunk), align=2)

        short, wide = ir.VectorType(_I16, 2 * NARROW), ir.VectorType(_I32, 2 * NARROW)
        sums = ir.VectorType(_I32, NARROW)
        totals = _zeroed(builder, sums, 4)  # Four chains of additions overlap their latency.
        with cgutils.for_range(builder, cgutils.intp_t(WIDTH // 8)) as loop:
            first = builder.mul(loop.index, cgutils.intp_t(8))
            for index, total in enumerate(totals):
                at = builder.add(first, cgutils.intp_t(2 * index))
                pair = _load(builder, inputs, at, ir.VectorType(_I32, 1))
                spread = builder.bitcast(_lanes(builder, pair, [0] * NARROW), short)
                row = _load(builder, weights, builder.mul(at, cgutils.intp_t(NARROW)), short)
                terms = builder.mul(builder.sext(spread, wide), builder.sext(row, wide))
                halves = (_lanes(builder, terms, [*range(i, 2 * NARROW, 2)]) for i in (0, 1))
                builder.store(builder.add(builder.load(total), builder.add(*halves)), total)
        result = reduce(builder.add, map(builder.load, totals))
        builder.store(result, _pointer(builder, target, 0, sums), align=2)

    return types.void(hidden, paired, out), build


sum_rows = cast("Callable[[Array, Array, int, Array], None]", intrinsic(_sum_rows))
"""`(table, rows, count, out)` sets `out = table[rows[:count]].sum(axis=0)`, for rows of `WIDTH`."""

second_layer = cast("Callable[[Array, Array, Array], None]", intrinsic(_second_layer))
"""`(hidden, paired, out)` sets `out = relu(hidden) @ second`, in 32 bits.

`paired[i, j]` is `second[2 * i : 2 * i + 2, j]`: two inputs at a time make one instruction.
"""
