// What the host cannot run, so it is only validated.
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) in dvec3 position;
layout(location = 2) in double mass;
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 32) buffer Node {
    Node next;
    dvec3 offset;
    float16_t weight;
    int16_t count;
};
layout(binding = 0) readonly buffer List { Node first; dmat4 camera; } lists[];

void main() {
    Node node = lists[nonuniformEXT(gl_VertexIndex)].first.next;
    const dmat4 camera = lists[nonuniformEXT(gl_VertexIndex)].camera;
    const double scale = double(node.weight) * double(node.count) * determinant(camera);
    gl_Position = vec4(inverse(camera) * dvec4(position + node.offset, scale));
    gl_Position.xyz += vec3(modf(position, node.offset)) + float(modf(mass, node.offset.y));
    gl_PointSize = float(float16_t(mass)) + float(int16_t(mass));
}
