# `make` generates the shader files and runs an example. `make test` needs only compilers and make.
# Each folder keeps its own rules. A check is a phony target that fails when it is not met.

CFLAGS ?= -O2
CXXFLAGS ?= -O2
BUILD ?= build
NVCC ?= nvcc
CUDA_ARCH ?= native
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wundef

# A companion NAME is include/sf64_NAME.h, with the preludes metal/preludes/prelude_NAME.*.
COMPANIONS := math
HEADER := include/sf64.h
HEADERS := $(wildcard $(addprefix $(dir $(HEADER)),*.h */*.h */*/*.h))
MATH_HEADER := $(dir $(HEADER))sf64_math.h
MATH_HEADERS := $(HEADER) $(MATH_HEADER) $(wildcard $(addprefix $(MATH_HEADER:.h=)/,*.h tables/*.h))
METAL_LIBRARY := metal/softfloat64.metal
METAL_MATH_LIBRARY := $(METAL_LIBRARY) metal/softfloat64_math.metal

CHECKS :=      # run by `make test`
DEEP_CHECKS := # run by `make test-deep`; these need the tools that .ci/run installs
CI_TOOLS :=    # targets that install the tools which Debian lacks

.DELETE_ON_ERROR:
.PHONY: all test test-deep shared-by-checks ci-tools clean

all: metal example

# A file may use the variables of those before it.
include metal/metal.mk
include tests/common/common.mk
include tests/results/results.mk
include tests/gpu/gpu.mk
include bench/bench.mk
include tests/gpu/mac/mac.mk
include tests/interface/interface.mk
include tests/proofs/proofs.mk
include tests/tools/tools.mk

test:
	@MAKE='$(MAKE)' tests/tools/run-checks $(BUILD) $(CHECKS)

test-deep:
	@MAKE='$(MAKE)' tests/tools/run-checks $(BUILD) $(DEEP_CHECKS)

# Each check gets a make of its own. A file that several checks build must be a prerequisite of this
# target, which is made before any of them starts.
shared-by-checks:

ci-tools: $(CI_TOOLS)

clean:
	rm -rf $(BUILD)
