// The DXC at hand writes no SPIR-V, so this only shows which overloads it takes. A narrowing would also draw a warning.
#define GIVES(T, call) _Static_assert(sizeof(call) == sizeof(T), #call);
RWStructuredBuffer<double> d;

[numthreads(1, 1, 1)] void main() {
    const double x = d[0];
    const float f = float(d[1]);
    GIVES(double, exp(x)) GIVES(double, pow(x, 2)) GIVES(double, pow(f, x)) GIVES(double3, pow(x.xxx, 0.1))
    GIVES(float, exp(f)) GIVES(float, pow(f, 2)) GIVES(float3, pow(f.xxx, 0.1))
    sincos(x, d[0], d[1]);
}
