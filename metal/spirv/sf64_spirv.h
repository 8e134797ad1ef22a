// sf64_spirv: rewrites a Vulkan SPIR-V module that uses double into one that needs no Float64.
// SPDX-License-Identifier: MIT
//
// Compile sf64_spirv.c, which `make spirv` writes, into your program. It is C99, and keeps no global state.
#ifndef SF64_SPIRV_H
#define SF64_SPIRV_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SF64_SPIRV_MAX_WORDS 0x1000000u // of a module: 64 MiB

// A double specialisation constant becomes two of 32 bits. The low word keeps the ID, and the high word has
// the ID plus this.
#define SF64_SPIRV_HIGH_WORD 1000u

typedef struct sf64_spirv_result {
    uint32_t *words; // the caller frees them; NULL after an error
    size_t count;
    uint32_t split_constants; // how many specialisation constants became two
    char error[256];
} sf64_spirv_result;

// Reads either byte order. A module with no doubles is copied as it is; any other comes out in the host's.
sf64_spirv_result sf64_spirv_lower(const uint32_t *words, size_t count);

// This option adds only instructions that naga accepts. The results have the same bits, and take longer.
#define SF64_SPIRV_PORTABLE 1u

// This option calls a routine for each operation even in a long program, which would otherwise share them in
// a loop. The results have the same bits. They may come a little sooner, but a driver may take minutes to
// compile.
#define SF64_SPIRV_INLINE 2u

// The options are joined with |. With none, this is sf64_spirv_lower.
sf64_spirv_result sf64_spirv_lower_with(const uint32_t *words, size_t count, uint32_t options);

#ifdef __cplusplus
}
#endif

#endif
