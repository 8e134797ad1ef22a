RWStructuredBuffer<sf64> words : register(u0); // only read, but vkd3d would make a texture of t0
RWStructuredBuffer<sf64> results : register(u1);

[numthreads(256, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
    uint index = id.x;
#define LOCAL(type) type
#include "body.inc"
}
