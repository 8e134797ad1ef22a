// generic.h for the elementary functions.
#ifndef GENERIC_MATH_H
#define GENERIC_MATH_H

#include "generic.h"

template <class T, class Sink> SF64_HOST_DEVICE void use_one_operand_math(T a, Sink sink) {
    NOTE(exp(a));
    NOTE(exp2(a));
    NOTE(log(a));
    NOTE(log2(a));
    NOTE(log10(a));
    NOTE(sin(a));
    NOTE(cos(a));
    NOTE(tan(a));
    NOTE(asin(a));
    NOTE(acos(a));
    NOTE(atan(a));
    NOTE(expm1(a));
    NOTE(cbrt(a));
    NOTE(sinh(a));
    NOTE(cosh(a));
    NOTE(tanh(a));
    NOTE(asinh(a));
    NOTE(acosh(a));
    NOTE(atanh(a));
    NOTE(log1p(a));
    NOTE(erf(a));
    NOTE(erfc(a));
    NOTE(logb(a));
    NOTE(T(isnormal(a) ? ilogb(a) : 0));
    NOTE(T(fabs(a) < 1000000 ? lround(a) : 0L));
    T whole = a;
    NOTE(modf(a, &whole));
    NOTE(whole);
    int quotient = 0;
    NOTE(remquo(a, T(3), &quotient));
    NOTE(T(isfinite(a) ? quotient % 8 : 0));
}

template <class A, class B, class Sink> SF64_HOST_DEVICE void use_two_operand_math(A a, B b, Sink sink) {
    NOTE(pow(a, b));
    NOTE(atan2(a, b));
    NOTE(hypot(a, b));
    NOTE(fdim(a, b));
    NOTE(fmod(a, b));
    NOTE(remainder(a, b));
}

template <class T, class N, class Sink> SF64_HOST_DEVICE void use_mixed_math(T a, N n, Sink sink) {
    use_two_operand_math(a, n, sink);
    use_two_operand_math(n, a, sink);
}

template <class T, class Sink> SF64_HOST_DEVICE void use_math(T a, T b, int n, Sink sink) {
    use_one_operand_math(a, sink);
    use_two_operand_math(a, b, sink);
    use_mixed_math(a, n, sink);
    use_mixed_math(a, static_cast<unsigned long>(n), sink);
}

#endif
