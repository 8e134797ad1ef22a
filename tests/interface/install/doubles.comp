#version 450
layout(std430, binding = 0) buffer Values { double x; };

void main() { x = x / 3.0; }
