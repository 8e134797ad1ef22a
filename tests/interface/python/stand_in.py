"""Runs an MLX or PyTorch program on Linux, with its Metal kernels compiled through the stand-in.

Usage: stand_in.py WORK_FOLDER PROGRAM. COMPILE_KERNEL holds the compiler's command. Each Metal text stays in the
work folder. MLX is the real package but for `metal_kernel`, and PyTorch is only the few names defined here.
"""

import ctypes
import functools
import hashlib
import os
import re
import runpy
import shlex
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import mlx.core as mx
import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]

WORK, PROGRAM = (Path(argument).resolve() for argument in sys.argv[1:])
COMPILE = [*shlex.split(os.environ["COMPILE_KERNEL"]), "-Itests/interface/examples"]


@functools.cache
def compile_kernel(text: str, name: str) -> ctypes.CDLL:
    source = WORK / f"{hashlib.sha256(text.encode()).hexdigest()[:8]}.metal"
    source.write_text(text)
    expanded = subprocess.check_output([*COMPILE, "-E", "-P", "-x", "c++", source], text=True)
    (parameters,) = re.findall(rf"\bvoid {name}\(([^{{;]*){{", expanded)
    arguments = ", ".join(re.findall(r"\[\[(.*?)\]\]", parameters))
    library = source.with_suffix(f".{name}.so")
    host = Path(__file__).with_name("stand_in_host.cpp")
    macros = [f'-DKERNEL_TEXT="{source}"', f"-DKERNEL_CALL={name}({arguments})"]
    subprocess.check_call([*COMPILE, *macros, "-Wno-unused", "-pthread", "-shared", "-fPIC", host, "-o", library])
    return ctypes.CDLL(str(library))


def dispatch(text: str, name: str, buffers: Sequence[Array], threads: int, group_size: int) -> None:
    pointers = (ctypes.c_void_p * len(buffers))(*(buffer.ctypes.data for buffer in buffers))
    compile_kernel(text, name).dispatch(pointers, threads, group_size)


# ---- MLX takes a kernel's body, and writes the signature with the attributes that the body names.

MLX_ATTRIBUTES = {
    "thread_index_in_threadgroup": "uint",
    "thread_position_in_grid": "uint3",
    "threadgroup_position_in_grid": "uint3",
    "threadgroups_per_grid": "uint3",
    "threads_per_threadgroup": "uint3",
}
MLX_LEAST_DEVICE_INPUT = 8  # elements


@dataclass
class MlxKernel:
    name: str
    input_names: list[str]
    output_names: list[str]
    source: str
    header: str

    def text(self, inputs: list[Array], outputs: list[Array]) -> str:
        # The stand-in has no address spaces. It reads `constant` as volatile, which no cast to `device` may drop.
        spaces = ["const device" if x.size >= MLX_LEAST_DEVICE_INPUT else "constant volatile" for x in inputs]
        spaces += ["device"] * len(outputs)
        buffers = zip(spaces, inputs + outputs, self.input_names + self.output_names, strict=True)
        parameters = [f"{space} {x.dtype}_t *{name} [[buffer({i})]]" for i, (space, x, name) in enumerate(buffers)]
        parameters += [f"{kind} {name} [[{name}]]" for name, kind in MLX_ATTRIBUTES.items() if name in self.source]
        signature = f"kernel void {self.name}({', '.join(parameters)})"
        return f"#include <metal_stdlib>\nusing namespace metal;\n{self.header}{signature} {{{self.source}}}\n"

    def __call__(
        self,
        *,
        inputs: list[mx.array],
        output_shapes: list[tuple[int, ...]],
        output_dtypes: list[mx.Dtype],
        grid: tuple[int, int, int],
        threadgroup: tuple[int, int, int],
    ) -> list[mx.array]:
        arrays = [np.array(x, order="C") for x in inputs]
        outputs = [np.array(mx.ones(shape, dtype)) for shape, dtype in zip(output_shapes, output_dtypes, strict=True)]
        dispatch(self.text(arrays, outputs), self.name, arrays + outputs, grid[0], threadgroup[0])
        return [mx.array(x) for x in outputs]


# ---- PyTorch takes whole kernels, and binds the arguments in their order.


@dataclass
class Tensor:
    array: Array
    device: str = "cpu"

    def to(self, device: str) -> "Tensor":
        assert self.array.dtype != np.float64, "the MPS device has no float64"
        return Tensor(self.array.copy(order="K"), device)

    def cpu(self) -> "Tensor":
        return self.to("cpu")

    def numpy(self) -> Array:
        assert self.device == "cpu"
        return self.array


@dataclass
class TorchLibrary:
    text: str

    def __getattr__(self, name: str) -> Callable[..., None]:
        def call(*tensors: Tensor, threads: int, group_size: int) -> None:
            assert all(tensor.device == "mps" for tensor in tensors)
            dispatch(self.text, name, [tensor.array for tensor in tensors], threads, group_size)

        return call


def empty(shape: tuple[int, ...], *, dtype: npt.DTypeLike, device: str) -> Tensor:
    return Tensor(np.ones(shape, dtype), device)


torch: Any = SimpleNamespace(
    Tensor=Tensor, from_numpy=Tensor, empty=empty, int64=np.int64, mps=SimpleNamespace(compile_shader=TorchLibrary)
)
sys.modules["torch"] = torch
mx.fast.metal_kernel = MlxKernel
sys.path.insert(0, str(PROGRAM.parent))
runpy.run_path(str(PROGRAM), run_name="__main__")
