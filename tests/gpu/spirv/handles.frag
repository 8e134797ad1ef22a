// Values that no variable may hold, with doubles between their making and their use. This is never run.
#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) uniform texture2D pictures[];
layout(binding = 2) uniform sampler filtering;
layout(binding = 3) uniform sampler2D combined;
layout(binding = 4, r32ui) uniform uimage2D counts;
layout(binding = 5) uniform Numbers { double x, y; };
layout(location = 0) flat in int which;
layout(location = 0) out vec4 colour;

#define PLACE vec2(x * y * x, y * x * y)

double halve(double z) {
    if (z * x > y)
        discard;
    return z * 0.5;
}

void main() {
    const double scale = x * y * y;
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, 0, 0xFF, vec3(PLACE, 0), 0, vec3(1), float(scale));
    colour = vec4(rayQueryProceedEXT(query));
    colour += textureLod(nonuniformEXT(sampler2D(pictures[which], filtering)), PLACE, float(x * y * y));
    colour += texture(sampler2D(pictures[1], filtering), PLACE) + textureLodOffset(combined, PLACE, 0, ivec2(1, 2));
    colour += imageAtomicAdd(counts, ivec2(PLACE), uint(x * y * y));
    for (double z = which; z > y; z = halve(halve(z))) // whose last part must always reach the branch back
        colour += texture(combined, vec2(z));
}
