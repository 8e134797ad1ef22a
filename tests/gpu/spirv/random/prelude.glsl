// What a random shader's statements use. The shader declares its own buffers first.
#define RESULT(k) records[thread].results[k]
#include "../common.glsl"
layout(local_size_x = 64) in;
layout(constant_id = 1) const float SINGLE = 0.3;
layout(constant_id = 2) const double DOUBLE = -1.7lf;

double c1;
dvec2 c2;
dvec3 c3;
dvec4 c4;
precise c1, c2, c3, c4; // glslang makes a local of a global that is declared precise

double special(uint i) {
    const uint high_words[] = {0, 0x80000000, 0x7FF00000, 0xFFF00000, 0x7FF80000, 0x3FF00000, 0x5FE00000};
    return packDouble2x32(uvec2(0, high_words[(thread + i) % 7]));
}

#define PUT_ORDER(a, b) put_truths(bvec4(a < b, a <= b, a > b, a >= b));

// lavapipe would skip a conversion to float that is converted straight back.
#define NEXT_FLOAT(a) uintBitsToFloat(floatBitsToUint(a) + 1)

#define FRACT(a) EITHER(fract(a), (a) - floor(a))
#define MOD(a, b) EITHER(mod(a, b), (a) - (b) * floor((a) / (b)))
#define MIX(a, b, t) EITHER(mix(a, b, t), (a) * (1 - (t)) + (b) * (t))
#define INVERSE_ROOT(a) EITHER(inversesqrt(a), 1 / sqrt(a))

#define DOT1(a, b) ((a) * (b))
#define DOT2(a, b) ((a).x * (b).x + (a).y * (b).y)
#define DOT4(a, b) (DOT3(a, b) + (a).w * (b).w)
#define DOT(N, a, b) EITHER(dot(a, b), DOT##N(a, b))
#define LENGTH(a) EITHER(length(a), sqrt(DOT3(a, a)))
#define NORMALIZE(a) EITHER(normalize(a), (a) / sqrt(DOT2(a, a)))
#define REFLECT(N, a, b) EITHER(reflect(a, b), (a) - 2 * DOT##N(b, a) * (b))
#define CROSS_PRODUCT(a, b) EITHER(cross(a, b), CROSS(a, b))
#define OUTER_COLUMN(a, b, i) EITHER(outerProduct(a, b)[i], (a) * (b)[i])

// These take a matrix as its two columns, which have N rows.
#define MATRIX_TIMES(N, a, b, v) EITHER(dmat2x##N(a, b) * (v), (a) * (v).x + (b) * (v).y)
#define TIMES_MATRIX(N, v, a, b) EITHER((v) * dmat2x##N(a, b), dvec2(DOT##N(v, a), DOT##N(v, b)))
