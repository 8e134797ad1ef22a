#version 450
// GLSL.std.450's functions on doubles, as Slang and naga write them.
#extension GL_EXT_spirv_intrinsics : require
#extension GL_GOOGLE_include_directive : require
#include "words.glsl"

#define INSTRUCTION(number) spirv_instruction(set = "GLSL.std.450", id = number)
INSTRUCTION(13) double sin(double x);
INSTRUCTION(14) double cos(double x);
INSTRUCTION(15) double tan(double x);
INSTRUCTION(16) double asin(double x);
INSTRUCTION(17) double acos(double x);
INSTRUCTION(18) double atan(double x);
INSTRUCTION(19) double sinh(double x);
INSTRUCTION(20) double cosh(double x);
INSTRUCTION(21) double tanh(double x);
INSTRUCTION(22) double asinh(double x);
INSTRUCTION(23) double acosh(double x);
INSTRUCTION(24) double atanh(double x);
INSTRUCTION(25) dvec2 atan(dvec2 y, dvec2 x);
INSTRUCTION(26) double pow(double x, double y);
INSTRUCTION(27) double exp(double x);
INSTRUCTION(28) double log(double x);
INSTRUCTION(29) double exp2(double x);
INSTRUCTION(30) double log2(double x);

// One of them takes vectors.
double atan2(double y, double x) { return atan(dvec2(x, y), dvec2(y, x)).y; }
