"""The two inner loops, written as LLVM vectors so that their sums stay in registers.

Numba's own loops go through memory and take about twice as long. LLVM lowers the vectors to
whatever the processor has.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import DTypeLike, NDArray

from ..machine.layouts import Layout
from ..weights_file import NARROW, WIDTH

Struct: TypeAlias = Any
"""One element of a structured array, which compiled code reads and writes by attribute."""
Array: TypeAlias = NDArray[Any]

_Function = TypeVar("_Function", bound=Callable[..., object])

_CACHE_LINE = 64
_CHUNK = 32
"""Lanes in a vector: LLVM takes one apart lane by lane unless this is a power of two."""
PART = 96
"""So many numbers of a row are summed at a time, in at most twelve of sixteen registers."""
_I16, _I32, _I64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)
_PAIRS, _SUMS = ir.VectorType(_I16, 2 * NARROW), ir.VectorType(_I32, NARROW)
_PAIR_PRODUCTS = ("pair_products", ir.FunctionType(_SUMS, [_PAIRS, _PAIRS]))


def compiled(function: _Function) -> _Function:
    """For code that allocates nothing, and so need not count references to its arrays."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
    return cast("_Function", njit(nogil=True, **options)(function))


widened = cast("Callable[[int], int]", np.int64)
"""Numba compiles a function anew for each width of integer and each constant that it is given."""


def fields_of(layout: Layout) -> list[tuple[Any, ...]]:
    """The same record, for `np.dtype`."""
    fields: list[tuple[Any, ...]] = [
        (name, code[-1], (int(code[:-1]),) if code[:-1] else ())
        for name, code in layout.codes.items()
    ]
    return fields + ([("padding", np.int8, layout.padding)] if layout.padding else [])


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


def _add_rows(
    _typing: Any, table: Any, added: Any, taken: Any, _count: Any, out: Any, _at: Any
) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        source, plus, target = (_data(context, builder, signature, args, i) for i in (0, 1, 4))
        count, at, is_float = args[3], args[5], isinstance(table.dtype, types.Float)
        chunk = ir.VectorType(context.get_data_type(table.dtype), _CHUNK)
        add, subtract = (builder.fadd, builder.fsub) if is_float else (builder.add, builder.sub)
        terms = [(plus, add)]
        source, target = builder.gep(source, [at]), builder.gep(target, [at])
        totals = _zeroed(builder, chunk, PART // _CHUNK)
        if taken != types.none:
            terms.append((_data(context, builder, signature, args, 2), subtract))
            for index, total in enumerate(totals):
                builder.store(_load(builder, target, index * _CHUNK, chunk), total)
        with cgutils.for_range(builder, count) as loop:
            for indices, combine in terms:
                row = builder.sext(builder.load(builder.gep(indices, [loop.index])), cgutils.intp_t)
                start = builder.gep(source, [builder.mul(row, cgutils.intp_t(WIDTH))])
                for index, total in enumerate(totals):
                    part = _load(builder, start, index * _CHUNK, chunk)
                    builder.store(combine(builder.load(total), part), total)
        for index, total in enumerate(totals):
            place = _pointer(builder, target, index * _CHUNK, chunk)
            builder.store(builder.load(total), place, align=2)

    return types.void(table, added, taken, types.intp, out, types.intp), build


def _relu(builder: Any, sums: Any, units: Any, start: int) -> Any:
    """Writes the units of 64 pairs, and returns the bit set of the pairs that are not zero."""
    chunk, pairs = ir.VectorType(_I16, _CHUNK), ir.VectorType(_I32, _CHUNK // 2)
    firing = _I64(0)
    for offset in range(0, 2 * _I64.width, _CHUNK):
        values, zero = _load(builder, sums, start + offset, chunk), chunk(None)
        relu = builder.select(builder.icmp_signed(">", values, zero), values, zero)
        builder.store(relu, _pointer(builder, units, start + offset, chunk), align=2)
        flags = builder.icmp_signed("!=", builder.bitcast(relu, pairs), pairs(None))
        bits = builder.zext(builder.bitcast(flags, _I16), _I64)
        firing = builder.or_(firing, builder.shl(bits, _I64(offset // 2)))
    return firing


def _pair_products(module: Any) -> Any:
    """A function that multiplies two vectors lane by lane, and adds up each pair of products."""
    name, kind = _PAIR_PRODUCTS
    function = cgutils.get_or_insert_function(module, kind, name)
    if function.is_declaration:
        function.linkage = "weak_odr"
        builder, wide = ir.IRBuilder(function.append_basic_block()), ir.VectorType(_I32, 2 * NARROW)
        terms = builder.mul(*(builder.sext(vector, wide) for vector in function.args))
        halves = (_lanes(builder, terms, [*range(i, 2 * NARROW, 2)]) for i in (0, 1))
        builder.ret(builder.add(*halves))
    return function


def pair_products_for_webassembly() -> str:
    """A module to replace that function, in which LLVM does not recognise its own instruction."""
    module, (name, kind) = ir.Module(), _PAIR_PRODUCTS
    eight, four = ir.VectorType(_I16, 8), ir.VectorType(_I32, 4)
    dot = ir.Function(module, ir.FunctionType(four, [eight, eight]), "llvm.wasm.dot")
    function = ir.Function(module, kind, name)
    builder = ir.IRBuilder(function.append_basic_block())
    parts = [
        builder.call(
            dot, [_lanes(builder, vector, [*range(at, at + 8)]) for vector in function.args]
        )
        for at in range(0, 2 * NARROW, 8)
    ]
    while len(parts) > 1:
        lanes = 2 * parts[0].type.count
        joined = ir.VectorType(_I32, lanes)([*range(lanes)])
        parts = [
            builder.shuffle_vector(*parts[at : at + 2], joined) for at in range(0, len(parts), 2)
        ]
    builder.ret(parts[0])
    return str(module)


def _second_layer(_typing: Any, sums: Any, paired: Any, units: Any, out: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        levels, weights, inputs, target = (
            _data(context, builder, signature, args, i) for i in range(4)
        )
        [total] = _zeroed(builder, _SUMS, 1)
        starts = range(0, WIDTH, 2 * _I64.width)
        for start, firing in [(start, _relu(builder, levels, inputs, start)) for start in starts]:
            left = cgutils.alloca_once_value(builder, firing)
            with cgutils.for_range(builder, builder.ctpop(firing)):
                bits = builder.load(left)
                builder.store(builder.and_(bits, builder.sub(bits, _I64(1))), left)
                lowest = builder.cttz(bits, cgutils.true_bit)
                at = builder.add(_I64(start), builder.mul(lowest, _I64(2)))
                pair = _load(builder, inputs, at, ir.VectorType(_I32, 1))
                spread = builder.bitcast(_lanes(builder, pair, [0] * NARROW), _PAIRS)
                row = _load(builder, weights, builder.mul(at, _I64(NARROW)), _PAIRS)
                products = builder.call(_pair_products(builder.module), [spread, row])
                builder.store(builder.add(builder.load(total), products), total)
        builder.store(builder.load(total), _pointer(builder, target, 0, _SUMS), align=2)

    return types.void(sums, paired, units, out), build


add_rows = cast(
    "Callable[[Array, Array, Array | None, int, Array, int], None]", intrinsic(_add_rows)
)
"""`(table, added, taken, count, out, at)` works on the part of each row that begins at `at`.

With `taken` as None, it sets `out` to the sum of `table[added[:count]]`. Otherwise it adds that sum
to `out`, and takes the sum of `table[taken[:count]]` away.
"""

second_layer = cast("Callable[[Array, Array, Array, Array], None]", intrinsic(_second_layer))
"""`(sums, paired, units, out)` sets `units = relu(sums)`, and `out = units @ second` in 32 bits.

`paired[i, j]` is `second[2 * i : 2 * i + 2, j]`: two inputs at a time make one instruction. Most
units are zero, and those pairs are skipped.
"""


@compiled
def sum_rows(table: Array, rows: Array, count: int, out: Array) -> None:
    """Sets `out` to the sum of `table[rows[:count]]`, for 16-bit numbers."""
    for at in range(0, WIDTH, PART):
        add_rows(table, rows, None, count, out, at)


@compiled
def swap_rows(table: Array, added: Array, taken: Array, count: int, out: Array) -> None:
    """Changes a sum of 16-bit rows. An overflow on the way does no harm, as it is taken back."""
    for at in range(0, WIDTH, PART):
        add_rows(table, added, taken, count, out, at)
