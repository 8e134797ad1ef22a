// Each thread has 32 operands, of which only the first two may be special, and room for 256 results.
// A shader that defines RESULT has buffers of its own.
uint thread, written = 0;

#ifdef WEBGL
#include "routes/webgl.glsl"
#else
#ifndef RESULT
layout(std430, binding = 0) readonly buffer Operands { double operands[][32]; };
#endif
double d(uint i) { return operands[thread][i]; }

#ifndef WRITES_NOTHING
#ifndef RESULT
layout(std430, binding = 1) buffer Results { double results[][256]; };
#define RESULT(k) results[thread][k]
#endif
void put(double x) { RESULT(written++) = x; }
#endif
#endif

dvec2 d2(uint i) { return dvec2(d(i), d(i + 1)); }
dvec3 d3(uint i) { return dvec3(d2(i), d(i + 2)); }
dvec4 d4(uint i) { return dvec4(d2(i), d2(i + 2)); }

#ifndef WRITES_NOTHING
void put(dvec2 a) { put(a.x), put(a.y); }
void put(dvec3 a) { put(a.xy), put(a.z); }
void put(dvec4 a) { put(a.xy), put(a.zw); }
void put_bits(uvec2 a) { put(packDouble2x32(a)); }
void put_truths(bvec4 a) { put_bits(uvec2(a.xz) + 2 * uvec2(a.yw)); }
#endif

// Where Vulkan leaves the expression to the driver, the run on real doubles spells out sf64's.
#ifdef NATIVE
#define EITHER(builtin, spelled) (spelled)
#else
#define EITHER(builtin, spelled) (builtin)
#endif
#define PUT(T, value) { precise T result = value; put(result); }
#define SAME(T, builtin, spelled) PUT(T, EITHER(builtin, spelled))
#define DOT3(a, b) ((a).x * (b).x + (a).y * (b).y + (a).z * (b).z)
#define CROSS(a, b) ((a).yzx * (b).zxy - (a).zxy * (b).yzx)
