// Part of sf64_vector.h: its types.
// SPDX-License-Identifier: MIT

#ifdef __cplusplus
// Metal shares the [metal] region below, with its own definitions of these macros.
#define SF64_CONSTRUCTED_SPACES(X, T) X(T, )
#define SF64_READABLE_SPACES(X, T) X(T, )
#define SF64_FLOAT_MEMBERS(N, V)                                                                             \
    template <class Floats, class = typename sf64_floats<Floats, N>::type>                                   \
    SF64_HOST_DEVICE explicit V(Floats a) : V(sf64_floats<Floats, N>::widen(a)) {}                           \
    template <class Floats, class = typename sf64_floats<Floats, N>::type>                                   \
    SF64_HOST_DEVICE explicit operator Floats() const {                                                      \
        return sf64_floats<Floats, N>::narrow(*this);                                                        \
    }

#ifndef SF64_PLAIN
struct sf64x4;
template <class Floats, int size> struct sf64_floats; // defined for our vectors of float, and for CUDA's
#endif

// clang-format off
// [metal]
#ifndef SF64_PLAIN
// ---- C++: the members. Each type is made from its parts or from one number, and has [] --------------------

#define SF64_RETURN_PART_2(i) if ((i) == 1) { return y; } return x;
#define SF64_RETURN_PART_3(i) if ((i) == 2) { return z; } SF64_RETURN_PART_2(i)
#define SF64_RETURN_PART_4(i) if ((i) == 3) { return w; } SF64_RETURN_PART_3(i)
#define SF64_READ_IN(N, SPACE)                                                                               \
    template <class Index>                                                                                   \
    SF64_HOST_DEVICE const SPACE value_type &operator[](Index i) const SPACE { SF64_RETURN_PART_##N(i) }
#define SF64_WRITE_IN(N, SPACE)                                                                              \
    template <class Index>                                                                                   \
    SF64_HOST_DEVICE SPACE value_type &operator[](Index i) SPACE { SF64_RETURN_PART_##N(i) }
#define SF64_PARTS(N, T, Part)                                                                               \
    typedef Part value_type;                                                                                 \
    SF64_HOST_DEVICE explicit T(sf64 s) : T(SF64_FROM_NUMBER_##T(s, sf64_zero())) {}                         \
    SF64_CONSTRUCTED_SPACES(SF64_FROM_PARTS_##T, T)                                                          \
    SF64_READABLE_SPACES(SF64_READ_IN, N)                                                                    \
    SF64_WRITABLE_SPACES(SF64_WRITE_IN, N)
#define SF64_COMPONENTS(N, V) SF64_PARTS(N, V, sf64) SF64_FLOAT_MEMBERS(N, V)

// The constructors copy words, since no other constructor of sf64 works in all of Metal's address spaces.
#define SF64_COPY(a) sf64_words(), (a).hi, (a).lo
#define SF64_FROM_PARTS_sf64x2(T, SPACE)                                                                     \
    SF64_HOST_DEVICE constexpr T(sf64 a, sf64 b) SPACE : x(SF64_COPY(a)), y(SF64_COPY(b)) {}
#define SF64_FROM_PARTS_sf64x3(T, SPACE)                                                                     \
    SF64_HOST_DEVICE constexpr T(sf64 a, sf64 b, sf64 c) SPACE                                               \
        : x(SF64_COPY(a)), y(SF64_COPY(b)), z(SF64_COPY(c)), padding(sf64_words(), 0u, 0u) {}
#define SF64_FROM_PARTS_sf64x4(T, SPACE)                                                                     \
    SF64_HOST_DEVICE constexpr T(sf64 a, sf64 b, sf64 c, sf64 d) SPACE                                       \
        : x(SF64_COPY(a)), y(SF64_COPY(b)), z(SF64_COPY(c)), w(SF64_COPY(d)) {}
#define SF64_FROM_PARTS_sf64x2x2(T, SPACE)                                                                   \
    SF64_HOST_DEVICE constexpr T(sf64x2 a, sf64x2 b) SPACE : x(a.x, a.y), y(b.x, b.y) {}
#define SF64_FROM_PARTS_sf64x3x3(T, SPACE)                                                                   \
    SF64_HOST_DEVICE constexpr T(sf64x3 a, sf64x3 b, sf64x3 c) SPACE                                         \
        : x(a.x, a.y, a.z), y(b.x, b.y, b.z), z(c.x, c.y, c.z) {}
#define SF64_FROM_PARTS_sf64x4x4(T, SPACE)                                                                   \
    SF64_HOST_DEVICE constexpr T(sf64x4 a, sf64x4 b, sf64x4 c, sf64x4 d) SPACE                               \
        : x(a.x, a.y, a.z, a.w), y(b.x, b.y, b.z, b.w), z(c.x, c.y, c.z, c.w), w(d.x, d.y, d.z, d.w) {}

// The number s fills a vector, or the diagonal of a matrix whose other entries are o.
#define SF64_FROM_NUMBER_sf64x2(s, o) s, s
#define SF64_FROM_NUMBER_sf64x3(s, o) s, s, s
#define SF64_FROM_NUMBER_sf64x4(s, o) s, s, s, s
#define SF64_FROM_NUMBER_sf64x2x2(s, o) sf64x2(s, o), sf64x2(o, s)
#define SF64_FROM_NUMBER_sf64x3x3(s, o) sf64x3(s, o, o), sf64x3(o, s, o), sf64x3(o, o, s)
#define SF64_FROM_NUMBER_sf64x4x4(s, o)                                                                      \
    sf64x4(s, o, o, o), sf64x4(o, s, o, o), sf64x4(o, o, s, o), sf64x4(o, o, o, s)

#define SF64_MEMBERS_OF_sf64x2 SF64_COMPONENTS(2, sf64x2)
#define SF64_MEMBERS_OF_sf64x3 SF64_COMPONENTS(3, sf64x3)                                                    \
    SF64_HOST_DEVICE sf64x3(sf64x2 a, sf64 last) : sf64x3(a.x, a.y, last) {}                                 \
    SF64_HOST_DEVICE explicit sf64x3(sf64x4 a);
#define SF64_MEMBERS_OF_sf64x4 SF64_COMPONENTS(4, sf64x4)                                                    \
    SF64_HOST_DEVICE sf64x4(sf64x3 a, sf64 last) : sf64x4(a.x, a.y, a.z, last) {}
#define SF64_MEMBERS_OF_sf64x2x2 SF64_PARTS(2, sf64x2x2, sf64x2)
#define SF64_MEMBERS_OF_sf64x3x3 SF64_PARTS(3, sf64x3x3, sf64x3)
#define SF64_MEMBERS_OF_sf64x4x4 SF64_PARTS(4, sf64x4x4, sf64x4)
#endif
// [/metal]
// clang-format on
#endif

// [translate]
// ==== Types ================================================================================================

// These have the size and stride of dvec in std430, and of Apple's simd_double.
typedef struct SF64_ALIGNED_16 sf64x2 SF64_BASE(sf64x2) {
    sf64 x, y;
    SF64_MEMBERS(sf64x2)
} sf64x2;

typedef struct SF64_ALIGNED_16 sf64x3 SF64_BASE(sf64x3) {
    sf64 x, y, z, padding;
    SF64_MEMBERS(sf64x3)
} sf64x3;

typedef struct SF64_ALIGNED_16 sf64x4 SF64_BASE(sf64x4) {
    sf64 x, y, z, w;
    SF64_MEMBERS(sf64x4)
} sf64x4;

// A matrix's fields are its columns: m.z.x is in the third column and the first row.
typedef struct SF64_ALIGNED_16 sf64x2x2 SF64_BASE(sf64x2x2) {
    sf64x2 x, y;
    SF64_MEMBERS(sf64x2x2)
} sf64x2x2;

typedef struct SF64_ALIGNED_16 sf64x3x3 SF64_BASE(sf64x3x3) {
    sf64x3 x, y, z;
    SF64_MEMBERS(sf64x3x3)
} sf64x3x3;

typedef struct SF64_ALIGNED_16 sf64x4x4 SF64_BASE(sf64x4x4) {
    sf64x4 x, y, z, w;
    SF64_MEMBERS(sf64x4x4)
} sf64x4x4;

// In a shading language these are its own vectors of bool and float.
// clang-format off
typedef struct sf64_bool2 { bool x, y; } sf64_bool2;
typedef struct sf64_bool3 { bool x, y, z; } sf64_bool3;
typedef struct sf64_bool4 { bool x, y, z, w; } sf64_bool4;
typedef struct sf64_float2 { float x, y; } sf64_float2;
typedef struct sf64_float3 { float x, y, z; } sf64_float3;
typedef struct sf64_float4 { float x, y, z, w; } sf64_float4;
// clang-format on
// [/translate]
