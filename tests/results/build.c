#include "build.h"

#ifdef SUBJECT_IS_METAL
#include <metal_stdlib>
namespace { // or the linker would merge the inline functions of two builds
namespace metal {
using namespace ::metal;
}
#include "../common/calls.h"
} // namespace
#else
#include "../common/calls.h"
#endif

__attribute__((constructor)) static void enrol(void) {
#define ROW(result, name, arguments, range) add_build(BUILD_NAME, ROW_##name, call_##name);
#include "../common/table.inc"
}
