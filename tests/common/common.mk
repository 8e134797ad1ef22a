# What the checks of several folders share.

# A name for the files of the present target alone. $(call run,COMPILER AND SOURCES) builds a program there, and runs it.
SCRATCH = $(shell mkdir -p $(BUILD)/checks)$(BUILD)/checks/$@
run = $1 -o $(SCRATCH) && $(SCRATCH)

# The table of functions has a file for each library: sf64.h's, called arithmetic, and each companion's.
TABLE := $(wildcard tests/common/*.h tests/common/*.inc tests/common/table/*)
LIBRARIES := $(sort $(basename $(notdir $(wildcard tests/common/table/*.inc))))
companion = $(filter-out arithmetic,$1)
library_sources = $(HEADER) $(METAL_SUBJECT) $(foreach name,$(companion),metal/softfloat64_$(name).metal \
    $(filter $(dir $(HEADER))sf64_$(name)%,$(HEADERS)))

# The ways to build a library.
SUBJECT_FLAGS_branch-free := -DSF64_BRANCH_FREE=1
SUBJECT_FLAGS_branching := -DSF64_BRANCH_FREE=0
SUBJECT_FLAGS_portable := -DSF64_PORTABLE
SUBJECT_FLAGS_avx := -D__AVX2__ -D__AVX512CD__ # the primitives for gcc's vector loops, run on any CPU
SUBJECT_FLAGS_cpu32 := -DSF64_TARGET_CPU32 # likewise those for 32-bit CPUs, but for Arm's assembly
SUBJECT_FLAGS_branch32 := $(SUBJECT_FLAGS_cpu32) -DSF64_BRANCH_FREE=0 -D__riscv_div
pushed_seeds = -DSF64_BRANCH_FREE=0 -DSEED_ULPS=$1 -include tests/common/pushed_seeds.h
SUBJECT_FLAGS_low-seeds := $(call pushed_seeds,-8)
SUBJECT_FLAGS_high-seeds := $(call pushed_seeds,8)
SUBJECT_FLAGS_metal := -DSUBJECT_IS_METAL -Imetal -Itests/common/stand-in
METAL_SUBJECT := metal/softfloat64.metal tests/common/stand-in/metal_stdlib

# Microcontrollers' compilers, and the entry of a program with no libc.
FIRMWARE_CC_m4 := arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb
FIRMWARE_CC_m0 := arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb
FIRMWARE_CC_rv32 := riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 --specs=picolibc.specs -Wl,--defsym=__flash_size=4M
BARE_START := tests/results/everywhere/start.c

# clang's C++ for OpenCL has address spaces and no double, so it is a stricter reader of Metal text than C++.
OPENCL_SYNTAX = clang -target spir64 -x clcpp -cl-std=clc++2021 -cl-no-stdinc \
    -Xclang -cl-ext=-all,+__opencl_c_generic_address_space -fsyntax-only -Wall -Wextra -Werror -Imetal -Itests/common/stand-in/opencl

STRICT_NVCC = $(NVCC) -std=c++14 -O2 -Werror all-warnings -I$(dir $(HEADER))

# With these flags, every call of a primitive asserts its domain (tests/proofs/contracts.h).
ASSERTING_HEADER := $(LISTS)/domains.h
ASSERTING_FLAGS := -include $(ASSERTING_HEADER)
SUBJECT_FLAGS_asserting := -O1 $(ASSERTING_FLAGS)
shared-by-checks: $(ASSERTING_HEADER)

$(ASSERTING_HEADER): tests/proofs/domains.awk tests/proofs/contracts.h $(LISTS)/all.primitives
	awk -f $^ >$@
