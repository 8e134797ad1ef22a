"""Holds the three functions that each program here defines to the same results on the CPU, bit for bit."""

import math
from collections.abc import Callable
from fractions import Fraction

import numpy as np
import numpy.typing as npt

Doubles = npt.NDArray[np.float64]


def exact_matmul(a: Doubles, b: Doubles) -> Doubles:
    """Rounds each entry once. NumPy's `a @ b` on float64 rounds at every step."""
    to_fractions = np.vectorize(Fraction, otypes=[object])
    return np.array(to_fractions(a) @ to_fractions(b), dtype=np.float64)


def expect_same(name: str, actual: npt.ArrayLike, expected: npt.ArrayLike) -> None:
    np.testing.assert_array_equal(actual, expected, err_msg=name, strict=True)
    print(f"{name}: the same as on the CPU")


def compare(
    formula: Callable[[Doubles], Doubles],
    exact_sum: Callable[[Doubles], float],
    matmul: Callable[[Doubles, Doubles], Doubles],
) -> None:
    random = np.random.default_rng(1)
    x = random.normal(size=(25, 40)).T
    expect_same("formula", formula(x), 0.1 * np.sqrt(x * x + 1))

    terms = np.append(x, [1e100, -1e100])
    expect_same("sum", exact_sum(terms), math.fsum(terms))

    for m, n, k in (40, 33, 20), (1, 2, 3):
        a, b = random.normal(size=(m, k)), random.normal(size=(n, k)).T
        expect_same(f"{m} by {n} product", matmul(a, b), exact_matmul(a, b))
