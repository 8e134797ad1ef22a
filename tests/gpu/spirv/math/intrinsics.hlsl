#include "sf64_doubles.hlsl"

// The buffers are those of common.glsl, four doubles at a time.
[[vk::binding(0)]] StructuredBuffer<double4> operands;
[[vk::binding(1)]] RWStructuredBuffer<double4> results;
static uint place;
void put(double4 a) { results[place++] = a; }

#include "intrinsics.inc"

[numthreads(64, 1, 1)] void main(uint3 id : SV_DispatchThreadID) {
    const uint first = 8 * id.x;
    place = 64 * id.x;
    calculate(operands[first].x, operands[first].y, operands[first + 1], operands[first + 2], operands[first + 3]);
}
