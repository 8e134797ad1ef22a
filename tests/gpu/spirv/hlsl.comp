struct Body {
    double3 position;
    double mass;
};
[[vk::binding(0)]] StructuredBuffer<Body> bodies;
[[vk::binding(1)]] RWStructuredBuffer<double4> results;
[[vk::binding(2)]] cbuffer Constants {
    double3 origin;
    double scale;
    double2x3 turn;
};

[numthreads(64, 1, 1)] void main(uint3 id : SV_DispatchThreadID) {
    const Body body = bodies[id.x * 8 + 1];
    precise double3 moved = (body.position - origin) * scale / body.mass;
    results[id.x * 64] = double4(moved, body.mass < 0 ? (int)(scale * 1000) : 0.1L);
    results[id.x * 64 + 1] = double4(turn[id.x % 2], max(body.mass, scale));
}
