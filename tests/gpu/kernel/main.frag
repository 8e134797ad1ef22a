// A fragment is a thread, and gives its result word number `slot`, with that word's place: see hosts/gles.c.
uniform highp usampler2D words;
uniform uint slot;
out uvec4 pixel;

#define READ(i) texelFetch(words, ivec2(uvec2(i, (i) / 4096u) % 4096u), 0).xy
#define WRITE(first, i, word) if (slot == i) { pixel = uvec4(word, first + i, 1u); }

void main() {
    uint index = uint(gl_FragCoord.y) * 256u + uint(gl_FragCoord.x);
    pixel = uvec4(0u);
#define LOCAL(type) type
#define FIELD_OF(type, whole, field) type##_##field(whole)
#include "body.inc"
}
