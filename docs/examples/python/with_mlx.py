"""Exact float64 on an Apple GPU, through MLX."""

import math
from pathlib import Path

import mlx.core as mx
import numpy as np
from compare import Doubles, compare

SHADER_DIR = Path(__file__).resolve().parents[3] / "metal"
LIBRARY = "".join((SHADER_DIR / f"softfloat64{part}.metal").read_text() for part in ("", "_sum", "_matmul"))
THREADS = 256  # in a threadgroup

FORMULA = """
    const uint i = thread_position_in_grid.x;
    const sf64 value = sf64_from_bits(x[i]);
    result[i] = sf64_to_bits(0.1_sf64 * sqrt(value * value + 1));
"""

SUM = """
    threadgroup sf64_cell scratch;
    sf64_acc total;
    sf64_acc_clear(&total);
    for (uint i = thread_index_in_threadgroup; i < count[0]; i += threads_per_threadgroup.x) {
        sf64_acc_add(&total, sf64_from_bits(x[i]));
    }
    sf64_acc_group_sum(&total, &scratch, thread_index_in_threadgroup);
    if (thread_index_in_threadgroup == 0) {
        result[0] = sf64_to_bits(sf64_acc_round(&total));
    }
"""

MATMUL = """
    threadgroup sf64_matmul_scratch scratch;
    sf64_matmul_group(reinterpret_cast<device sf64 *>(result), reinterpret_cast<device const sf64 *>(a),
                      reinterpret_cast<device const sf64 *>(b), sf64_matmul_job_of(sizes[0], sizes[1], sizes[2]),
                      threadgroup_position_in_grid.x, threadgroups_per_grid.x, &scratch,
                      thread_index_in_threadgroup, threads_per_threadgroup.x);
"""


def bits_of(x: Doubles) -> mx.array:
    """MLX would round a float64 array to float32, so it gets the same bytes as integers."""
    return mx.array(np.ravel(x).astype(np.float64, copy=False).view(np.uint64))


def run(name: str, body: str, inputs: dict[str, mx.array], shape: tuple[int, ...], threads: int) -> Doubles:
    kernel = mx.fast.metal_kernel(
        name=name, input_names=list(inputs), output_names=["result"], header=LIBRARY, source=body
    )
    (result,) = kernel(
        inputs=list(inputs.values()),
        output_shapes=[shape],
        output_dtypes=[mx.uint64],
        grid=(threads, 1, 1),
        threadgroup=(THREADS, 1, 1),
    )
    return np.array(result).view(np.float64)


def formula(x: Doubles) -> Doubles:
    return run("formula", FORMULA, {"x": bits_of(x)}, x.shape, threads=x.size)


def exact_sum(x: Doubles) -> float:
    inputs = {"x": bits_of(x), "count": mx.array([x.size], mx.uint32)}
    return float(run("exact_sum", SUM, inputs, (1,), threads=THREADS)[0])


def matmul(a: Doubles, b: Doubles) -> Doubles:
    (m, k), (rows, n) = a.shape, b.shape
    if rows != k:
        raise ValueError(f"cannot multiply the shapes {a.shape} and {b.shape}")
    # The product reads device memory, and MLX puts an input of fewer than 8 elements in constant memory.
    inputs = {
        "a": mx.pad(bits_of(a), (0, 8)),
        "b": mx.pad(bits_of(b), (0, 8)),
        "sizes": mx.array([m, n, k], mx.uint32),
    }
    tiles = math.ceil(m / 32) * math.ceil(n / 32)
    return run("matmul", MATMUL, inputs, (m, n), threads=tiles * THREADS)


if __name__ == "__main__":
    compare(formula, exact_sum, matmul)
