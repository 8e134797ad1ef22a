layout(location = 0) flat PASSED uint index;
layout(location = 1) flat PASSED double number;
layout(location = 2) flat PASSED dvec2 pairs[2];
layout(location = 4) flat PASSED dvec3 position;
layout(location = 6) flat PASSED dmat2x4 matrix;
layout(location = 10) PASSED Block {
    flat dvec4 colour;
    flat float weight;
} block;
