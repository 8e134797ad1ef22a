// By default too, the library leaves a shader its own names, and Metal's. Compiling this file is the test.
#define minimum(a, b) ((a) < (b) ? (a) : (b))
#include "all.metal"

constant uint step = 4;
constant float norm = 2.0f;

// With no using-directive, an argument of ours still finds our functions.
sf64 first_step(sf64 x) { return sqrt(x) * step + sf64(norm); }

// Its own template is the one chosen, as the result's type shows.
template <class T> float maximum(T a, T b) { return float(a < b ? b : a); }
float brightest(sf64 a, sf64 b) { return maximum(a, b); }

using namespace metal;

float root_of_two() { return ::sqrt(2.0f) * float(::min(1u, 2u)); }
sf64 least_root(sf64 x) { return min(sqrt(x), ::sqrt(x)); }
float wave(float x) { return exp(x) + log(x) * sin(x) + pow(x, 2) + atan2(1, x) + fmod(x, x); }
float scaled(float x) { return x * norm; } // Metal has no function of this name, so neither have we

// Libraries such as MLX add to these namespaces, and call Metal's other functions from there.
namespace metal {
namespace fast {
float positive_part(float x) { return select(0.0f, mix(x, sign(x), 0.5f), !isnan(x)); }
}
}
