# `make help` lists the usual targets. Each folder keeps its own rules, and a check is a target that fails
# when it is not met.

CFLAGS ?= -O2
CXXFLAGS ?= -O2
BUILD ?= build
NVCC ?= nvcc
CUDA_ARCH ?= native
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wundef
WERROR ?= -Werror

# A companion NAME is include/sf64_NAME.h, with the preludes metal/preludes/prelude_NAME.*.
COMPANIONS := math vector sum
HEADER := include/sf64.h
HEADERS := $(wildcard include/*.h include/*/*.h include/*/*/*.h)
METAL_LIBRARY := metal/softfloat64.metal
METAL_MATH_LIBRARY := $(METAL_LIBRARY) metal/softfloat64_math.metal

# In a recipe, $(sources) is what a compiler takes of the prerequisites, and $(output) is $@, with its folder made.
sources = $(filter %.c %.m %.cu %.o,$^)
output = $(shell mkdir -p $(@D))$@
C99 = $(CC) -std=c99 $(WARNINGS) -Iinclude

CHECKS :=      # run by `make test`
DEEP_CHECKS := # run by `make test-deep`; these need the tools that .ci/run installs
SLOW_CHECKS := # likewise, but started first, so that no core is idle at the end

# Checks run two at a time, each in a make of its own, where OWN names a folder for it alone. Any other file that
# several checks build must be a prerequisite of shared-by-checks, which is made before any of them starts.
OWN := $(BUILD)

.DELETE_ON_ERROR:
.PHONY: all help test example metal spirv bench install dist lint prove verify clean

all: metal example

define HELP
These need only a C and a C++ compiler:
  make              writes the shader files and runs an example
  make test         runs the quick checks
  make metal        writes the shader files again, after a change to a header
  make reference    writes them in build/reference with the headers' own names and comments, for porting
  make spirv        builds sf64-spirv, which rewrites shaders that use double
  make install      copies that, the headers and the shader files to PREFIX (also uninstall, dist)
  make bench        times the CPU builds, with gcc and clang; ROWS=add picks rows (also bench-compile)
These need a GPU:
  make test-metal   tests a Mac (also bench-metal, test-metal-compile, test-metal-examples, test-metal-sums, -matmul)
  make test-cuda    tests an NVIDIA GPU (also bench-cuda, bench-kernels, bench-sums, bench-matmul)
These need the packages in .ci/packages.txt, and fetch others into build/tools with micromamba and npm:
  make test-ports   runs the GLSL, HLSL and WGSL; DEVICE=gpu uses the real one (also bench-vulkan)
  make test-spirv   runs shaders on real doubles and lowered (also test-spirv-random, test-sgp4, bench-spirv, fuzz-spirv)
  make test-math    holds the elementary functions to MPFR
  make prove        proves the arithmetic with a solver
  make verify       tries every input, where there are few enough
  make bench-embedded
                    counts instructions and bytes on microcontrollers
  make lint         checks formats, warnings and scripts; lint/FILE runs clang-tidy on one file
  make test-deep    runs the rest of CI. Each check that it names is a target too
endef

help:
	@:$(info $(HELP))

# A file may use the variables of those before it.
include .ci/tools.mk
include metal/metal.mk
include tests/common/common.mk
include tests/results/results.mk
include tests/gpu/gpu.mk
include tests/gpu/spirv/spirv.mk
include tests/gpu/spirv/math/math.mk
include tests/gpu/spirv/recent/recent.mk
include tests/gpu/spirv/routes/routes.mk
include bench/bench.mk
include bench/embedded/embedded.mk
include tests/gpu/mac/mac.mk
include tests/interface/interface.mk
include tests/interface/compilers/compilers.mk
include tests/interface/metal/metal.mk
include tests/interface/python/python.mk
include tests/gpu/sums/sums.mk
include tests/gpu/matmul/matmul.mk
include tests/gpu/msl/msl.mk
include tests/proofs/proofs.mk
include tests/tools/tools.mk
include tests/tools/lint.mk

# A compiler's new warning must not fail a user's `make test`. CI gives WERROR=-Werror.
test:
	@WERROR=$${WERROR-} MAKE='$(MAKE)' tests/tools/run-checks $(BUILD) $(CHECKS)

test-deep:
	@MAKE='$(MAKE)' tests/tools/run-checks $(BUILD) $(SLOW_CHECKS) $(DEEP_CHECKS)

clean:
	rm -rf $(BUILD)
