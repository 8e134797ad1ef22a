// Code written for double, valid in C++, CUDA and Metal. Each NOTE hands an expression's line and value to a
// sink, so that a run with sf64 can be compared with a run with double.
#ifndef GENERIC_H
#define GENERIC_H

#define NOTE(...) sink.note(__LINE__, (__VA_ARGS__))

enum Count { three = 3 };

template <class T, class Sink> SF64_HOST_DEVICE void use_operators(T a, T b, Sink sink) {
    NOTE(a + b);
    NOTE(a - b);
    NOTE(a * b);
    NOTE(a / b);
    NOTE(-a);
    NOTE(+a);
    NOTE(a == b);
    NOTE(a != b);
    NOTE(a < b);
    NOTE(a <= b);
    NOTE(a > b);
    NOTE(a >= b);
    NOTE(a < b ? a : 0);
    T x = a;
    NOTE(x += b);
    NOTE(x -= a);
    NOTE(x *= b);
    NOTE(x /= a);
    x = a;
    NOTE(x += 1);
    NOTE((x *= 2) -= b);
    NOTE(x++);
    NOTE(++x);
    NOTE(x--);
    NOTE(--x);
    NOTE(x);
}

template <class T, class N, class Sink> SF64_HOST_DEVICE void use_operand(T a, N n, Sink sink) {
    const T initialised = n;
    NOTE(initialised);
    NOTE(T(n));
    NOTE(a + n);
    NOTE(n / a);
    NOTE(a < n);
    NOTE(a *= n);
}

template <class T, class Sink> SF64_HOST_DEVICE void use_integers(T a, unsigned long bits, Sink sink) {
    T sum = 0;
    NOTE(sum);
    NOTE(T());
    NOTE(T{} + a);
    NOTE(a * three);
    use_operand(a, (bits & 1) != 0, sink);
    use_operand(a, char(bits), sink);
    use_operand(a, static_cast<signed char>(bits), sink);
    use_operand(a, static_cast<unsigned char>(bits), sink);
    use_operand(a, short(bits), sink);
    use_operand(a, static_cast<unsigned short>(bits), sink);
    use_operand(a, int(bits), sink);
    use_operand(a, unsigned(bits), sink);
    use_operand(a, long(bits), sink);
    use_operand(a, bits, sink);
}

// C++ defines a double's cast to an integer only within the type's range.
template <class N, class T, class Sink> SF64_HOST_DEVICE void use_cast(T a, Sink sink) {
    const bool is_signed = N(-1) < N(1);
    const T limit = ldexp(T(1), int(8 * sizeof(N)) - int(is_signed));
    if (a < limit && (is_signed ? a >= -limit : a > -1)) {
        NOTE(T(N(a)));
    }
}

template <class T, class Sink> SF64_HOST_DEVICE void use_casts(T a, Sink sink) {
    NOTE(T(float(a)));
    NOTE(bool(a));
    NOTE(!a);
    NOTE(T(a ? 1 : 2));
    use_cast<char>(a, sink);
    use_cast<signed char>(a, sink);
    use_cast<unsigned char>(a, sink);
    use_cast<short>(a, sink);
    use_cast<unsigned short>(a, sink);
    use_cast<int>(a, sink);
    use_cast<unsigned>(a, sink);
    use_cast<long>(a, sink);
    use_cast<unsigned long>(a, sink);
}

template <class T, class Sink> SF64_HOST_DEVICE void use_functions(T a, T b, T c, int scale, Sink sink) {
    NOTE(sqrt(a));
    NOTE(fma(a, b, c));
    NOTE(fma(a, 2, c));
    NOTE(abs(a));
    NOTE(fabs(a));
    NOTE(floor(a));
    NOTE(ceil(a));
    NOTE(trunc(a));
    NOTE(round(a));
    NOTE(rint(a));
    NOTE(nearbyint(a));
    NOTE(nextafter(a, b));
    NOTE(ldexp(a, scale));
    NOTE(scalbn(a, scale));
    NOTE(isnan(a));
    NOTE(isinf(a));
    NOTE(isfinite(a));
    NOTE(isnormal(a));
    NOTE(isunordered(a, b));
    NOTE(signbit(a));
    NOTE(copysign(a, b));
    NOTE(mix(a, b, c));
    NOTE(fract(a));
    NOTE(sign(a));
    NOTE(step(a, b));
    NOTE(select(a, b, scale > 0));
    if (a != 0 && b != 0) { // C does not order the zeros
        NOTE(fmin(a, b));
        NOTE(fmax(a, b));
        NOTE(min(a, b));
        NOTE(max(a, b));
        NOTE(clamp(c, a, b));
    }
    int exponent = 0;
    NOTE(frexp(a, &exponent));
    NOTE(T(isfinite(a) ? exponent : 0));
}

template <class T, class Sink>
SF64_HOST_DEVICE void use_everything(T a, T b, T c, unsigned long bits, Sink sink) {
    use_operators(a, b, sink);
    use_integers(a, bits, sink);
    use_casts(a, sink);
    use_functions(a, b, c, int(bits % 4400) - 2200, sink);
}

#endif
