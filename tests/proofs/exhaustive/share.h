// Lets a program check all of its domain, or an evenly spread share of it.
#ifndef SHARE_H
#define SHARE_H

#include "../../common/count.h"

// The nth number below `size`, a power of two. The factor is odd, so `size` steps visit each number once.
static inline uint32_t spread(uint32_t n, uint32_t size) { return n * 0x9E3779B9u & (size - 1); }

#endif
