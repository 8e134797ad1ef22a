"""Exact float64 on an Apple GPU, through PyTorch."""

import math
from pathlib import Path

import numpy as np
import torch
from compare import Doubles, compare

SHADER_DIR = Path(__file__).resolve().parents[3] / "metal"
LIBRARY = "".join((SHADER_DIR / f"softfloat64{part}.metal").read_text() for part in ("", "_sum", "_matmul"))
THREADS = 256  # in a threadgroup

KERNELS = """
kernel void formula(device sf64 *result [[buffer(0)]], device const sf64 *x [[buffer(1)]],
                    uint i [[thread_position_in_grid]]) {
    const sf64 value = x[i];
    result[i] = 0.1_sf64 * sqrt(value * value + 1);
}

kernel void exact_sum(device sf64 *result [[buffer(0)]], device const sf64 *x [[buffer(1)]],
                      device const uint *count [[buffer(2)]], uint index [[thread_index_in_threadgroup]],
                      uint threads [[threads_per_threadgroup]]) {
    threadgroup sf64_cell scratch;
    sf64_acc total;
    sf64_acc_clear(&total);
    for (uint i = index; i < *count; i += threads) {
        sf64_acc_add(&total, x[i]);
    }
    sf64_acc_group_sum(&total, &scratch, index);
    if (index == 0) {
        *result = sf64_acc_round(&total);
    }
}

SF64_MATMUL_KERNEL(matmul)
"""

kernels = torch.mps.compile_shader(LIBRARY + KERNELS)


def bits_of(x: Doubles) -> torch.Tensor:
    """The MPS device has no float64, so it gets the same bytes as integers."""
    return torch.from_numpy(np.ascontiguousarray(x, np.float64).view(np.int64)).to("mps")


def doubles_of(bits: torch.Tensor) -> Doubles:
    return np.asarray(bits.cpu().numpy()).view(np.float64)


def words(*values: int) -> torch.Tensor:
    return torch.from_numpy(np.array(values, np.int32)).to("mps")


def empty(*shape: int) -> torch.Tensor:
    return torch.empty(shape, dtype=torch.int64, device="mps")


def formula(x: Doubles) -> Doubles:
    result = empty(*x.shape)
    kernels.formula(result, bits_of(x), threads=x.size, group_size=THREADS)
    return doubles_of(result)


def exact_sum(x: Doubles) -> float:
    result = empty(1)
    kernels.exact_sum(result, bits_of(x), words(x.size), threads=THREADS, group_size=THREADS)
    return float(doubles_of(result)[0])


def matmul(a: Doubles, b: Doubles) -> Doubles:
    (m, k), (rows, n) = a.shape, b.shape
    if rows != k:
        raise ValueError(f"cannot multiply the shapes {a.shape} and {b.shape}")
    c = empty(m, n)
    c_view, a_view, b_view = (0, n, 1, 0), (0, k, 1, 0), (0, n, 1, 0)
    job = words(*c_view, *a_view, *b_view, m, n, k, 1, 0)  # one product, which replaces C
    tiles = math.ceil(m / 32) * math.ceil(n / 32)
    kernels.matmul(c, bits_of(a), bits_of(b), job, threads=tiles * THREADS, group_size=THREADS)
    return doubles_of(c)


if __name__ == "__main__":
    compare(formula, exact_sum, matmul)
