"""Exact float64 on any GPU, through wgpu-py."""

import math
from pathlib import Path

import numpy as np
import numpy.typing as npt
from compare import Doubles, compare
from wgpu.utils.compute import compute_with_buffers

SHADER_DIR = Path(__file__).resolve().parents[3] / "metal" / "ports"
LIBRARY = "".join((SHADER_DIR / f"softfloat64{part}.wgsl").read_text() for part in ("", "_sum"))
THREADS = 256  # in a workgroup
MOST_GROUPS = 65535  # in one dispatch

BUFFERS = """
@group(0) @binding(0) var<storage, read_write> result: array<sf64>;
@group(0) @binding(1) var<storage> x: array<sf64>;
"""

FORMULA = BUFFERS + """
const TENTH = sf64(0x9999999Au, 0x3FB99999u);

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    for (var i = id.x; i < arrayLength(&x); i += 256u * groups.x) {
        result[i] = sf64_mul(TENTH, sf64_sqrt(sf64_add(sf64_mul(x[i], x[i]), sf64_one())));
    }
}
"""

SUM = BUFFERS + """
@compute @workgroup_size(256)
fn main(@builtin(local_invocation_index) index: u32) {
    var total: sf64_acc;
    for (var i = index; i < arrayLength(&x); i += 256u) {
        sf64_acc_add(&total, x[i]);
    }
    sf64_acc_group_sum(&total, index);
    if (index == 0u) {
        result[0] = sf64_acc_round(&total);
    }
}
"""

MATMUL = "".join((SHADER_DIR / f"softfloat64_matmul{part}.wgsl").read_text() for part in ("", "_kernel"))


def dense(x: Doubles) -> Doubles:
    return np.ascontiguousarray(x, np.float64)


def run(shader: str, inputs: list[npt.NDArray[np.generic]], shape: tuple[int, ...], groups: int) -> Doubles:
    """The result is binding 0, and the inputs follow it."""
    bindings = dict(enumerate(inputs, start=1))
    outputs = compute_with_buffers(bindings, {0: 8 * math.prod(shape)}, LIBRARY + shader, n=min(groups, MOST_GROUPS))
    return np.frombuffer(outputs[0], np.float64).reshape(shape)


def formula(x: Doubles) -> Doubles:
    return run(FORMULA, [dense(x)], x.shape, groups=math.ceil(x.size / THREADS))


def exact_sum(x: Doubles) -> float:
    return float(run(SUM, [dense(x)], (1,), groups=1)[0])


def matmul(a: Doubles, b: Doubles) -> Doubles:
    (m, k), (rows, n) = a.shape, b.shape
    if rows != k:
        raise ValueError(f"cannot multiply the shapes {a.shape} and {b.shape}")
    c_view, a_view, b_view = (0, n, 1, 0), (0, k, 1, 0), (0, n, 1, 0)
    job = np.array([*c_view, *a_view, *b_view, m, n, k, 1, 0], np.uint32)  # one product, which replaces C
    return run(MATMUL, [dense(a), dense(b), job], (m, n), groups=math.ceil(m / 32) * math.ceil(n / 32))


if __name__ == "__main__":
    compare(formula, exact_sum, matmul)
