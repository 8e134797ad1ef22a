struct Body {
    float tag;
    dvec3 position;
    double mass;
    dvec2 spin;
};

#define MEMBERS                                                                                              \
    dvec3 origin;                                                                                            \
    uint tail;                                                                                               \
    dmat2x3 columns;                                                                                         \
    layout(row_major) dmat3x2 rows[2];                                                                       \
    layout(row_major) mat2x3 floats;                                                                         \
    dvec3 points[2];                                                                                         \
    double numbers[3];                                                                                       \
    Body bodies[2];                                                                                          \
    dvec4 last;

// Whole, by constant indices, and by variable ones.
#define PUT_MEMBERS(block)                                                                                   \
    {                                                                                                        \
        const uint i = thread % 2, j = thread % 3;                                                           \
        const dmat3x2 rows[2] = block.rows;                                                                  \
        const Body body = block.bodies[i];                                                                   \
        put(block.origin), put(block.origin[j]), put_bits(uvec2(block.tail, 0));                             \
        put(block.columns[i]), put(block.columns[1][j]), put(block.columns[i].z);                            \
        put(rows[i][j]), put(block.rows[i][j]), put(block.rows[1][j][i]), put(block.rows[0][2].y);           \
        put_bits(floatBitsToUint(vec2(block.floats[i][j], body.tag)));                                       \
        put(block.points[i]), put(block.points[1][j]), put(block.numbers[j]);                                \
        put(body.position), put(body.mass), put(body.spin), put(block.bodies[1].spin[i]), put(block.last);   \
    }
