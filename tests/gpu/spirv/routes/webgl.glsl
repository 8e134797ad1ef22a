// common.glsl's operands and results for a fragment shader that has no buffers: see hosts/gles.c.
layout(location = 0) uniform usampler2D words;
layout(location = 1) uniform uint slot;
layout(location = 0) out uvec4 pixel;

void start_fragment() {
    thread = uint(gl_FragCoord.x);
    pixel = uvec4(0);
}

double d(uint i) { return packDouble2x32(texelFetch(words, ivec2(thread % 128 * 32 + i, thread / 128), 0).xy); }

void put(double x) {
    if (written++ == slot)
        pixel = uvec4(unpackDouble2x32(x), thread * 256 + slot, 1);
}
