// Generic Metal, written as for float. generic.cpp runs it, and clang reads it as C++ for OpenCL.
#include <metal_stdlib>

#define SF64_AS_DOUBLE
#include "softfloat64.metal"
#include "softfloat64_math.metal"
#include "softfloat64_vector.metal"

template <class T> T by_qualified_names(T x) {
    int power = 0;
    const T fraction = metal::frexp(x, power);
    return metal::precise::sqrt(x) + metal::fast::log2(x) + metal::max(x, 20) + fraction * power;
}

using namespace metal;

template <class T> struct limits {
    static constexpr constant T lowest = -numeric_limits<T>::infinity();
    static constexpr constant int digits = numeric_limits<T>::digits;
};
static_assert(limits<double>::lowest.hi == 0xFFF00000u && limits<double>::digits == 53, "");
static_assert(numeric_limits<double>::max().lo == 0xFFFFFFFFu && !numeric_limits<double>::is_integer, "");
static_assert(__is_trivially_copyable(double) && __is_trivially_copyable(double3x3), "");

// Every standard member, for a constant type too.
template <class Limits> constexpr bool is_like_double() {
    return Limits::is_specialized && Limits::is_signed && !Limits::is_integer && !Limits::is_exact &&
           Limits::has_infinity && Limits::has_quiet_NaN && Limits::has_signaling_NaN &&
           Limits::has_denorm == 1 && !Limits::has_denorm_loss && Limits::round_style == 1 &&
           Limits::is_iec559 && Limits::is_bounded && !Limits::is_modulo && !Limits::traps &&
           !Limits::tinyness_before && Limits::radix == 2 && Limits::digits == 53 && Limits::digits10 == 15 &&
           Limits::max_digits10 == 17 && Limits::min_exponent == -1021 && Limits::max_exponent == 1024 &&
           Limits::min_exponent10 == -307 && Limits::max_exponent10 == 308;
}
static_assert(is_like_double<numeric_limits<double>>() && is_like_double<numeric_limits<const double>>(), "");
static_assert(is_like_double<numeric_limits<sf64_unp>>() && is_like_double<numeric_limits<const sf64_unp>>(), "");
static_assert(numeric_limits<const double>::epsilon().hi == 0x3CB00000u, "");

constant double3 up = {0_sf64, 0_sf64, 1_sf64};
constant double2x2 quarter_turn = {{0_sf64, 1_sf64}, {-1_sf64, 0_sf64}};

kernel void use_memory(device double *buffer, threadgroup double *tile, device double3 *points,
                       threadgroup double3x3 *frames, device sf64_complex *waves, device float3 *narrow) {
    tile[0] = buffer[0];
    tile[0] *= buffer[1];
    float total = 1;
    total += tile[0];
    buffer[3] = double(total);
    buffer[4] = double3(16777217).z; // no float holds it
    buffer[5] = double(numeric_limits<sf64_unp>::round_error());
    buffer[6] = by_qualified_names(double(16));

    frames[0] = double3x3(2);
    frames[0] *= frames[0];
    frames[0][2][0] = points[0][1];
    points[0] += frames[0] * metal::cross(points[0], double3(narrow[0]));
    points[0][2] = metal::precise::length(double2(3, 4));
    narrow[0] = float3(points[0]);
    buffer[7] = int(any(points[0] == 5)) + 2 * int(all(points[0] == 5)) + 4 * int(all(points[0] != 0));
    waves[0] *= metal::exp(waves[1]);
    waves[0] += 1;
}

kernel void use_lanes(device double *results, uint lane) {
    const double own = lane + 0.1_sf64;
    results[0] = simd_broadcast(own, 3);
    results[1] = metal::simd_broadcast_first(own);
    results[2] = simd_shuffle(own, ushort(31 - lane));
    results[3] = metal::simd_shuffle_up(own, 1);
    results[4] = double(simd_shuffle_down(sf64_unp(own), 2));
    results[5] = simd_shuffle_xor(double3(0, 0, own), 4).z;
    results[6] = simd_shuffle_rotate_up(sf64_complex(0, own), 5).im;
    results[7] = simd_shuffle_rotate_down(own, 6);
    results[8] = simd_shuffle_and_fill_up(own, -own, 1);
    results[9] = simd_shuffle_and_fill_down(own, -own, 1, 8);
}
