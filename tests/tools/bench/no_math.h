// An adapter without the elementary functions, which must still get its other rows.
#include "adapters/native.h"

#undef bench_math
