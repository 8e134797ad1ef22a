# What the checks of several folders share.

# A name for the files of the present target alone. $(call run,COMPILER AND SOURCES) builds a program there, and runs it.
SCRATCH = $(shell mkdir -p $(BUILD)/checks)$(BUILD)/checks/$@
run = $1 -o $(SCRATCH) && $(SCRATCH)

# $(call snippet,LANGUAGE,PAGE) prints a page's code in that language.
snippet = sed -n '/^```$1$$/,/^```$$/{/^```/!p;}' $2

# The table of functions has a file for each library.
TABLE := $(wildcard tests/common/*.h tests/common/*.inc tests/common/table/*)
library_sources = $(HEADER) $(METAL_LIBRARY) tests/common/stand-in/metal_stdlib \
    $(if $(companion),metal/softfloat64$(companion).metal $(filter include/sf64$(companion)%,$(HEADERS)))

# The ways to build a library.
SUBJECT_FLAGS_branch-free := -DSF64_BRANCH_FREE=1
SUBJECT_FLAGS_branching := -DSF64_BRANCH_FREE=0
SUBJECT_FLAGS_portable := -DSF64_PORTABLE
SUBJECT_FLAGS_avx := -D__AVX2__ -D__AVX512CD__ # the primitives for gcc's vector loops, run on any CPU
SUBJECT_FLAGS_cpu32 := -DSF64_TARGET_CPU32 # likewise those for 32-bit CPUs, but for Arm's assembly
SUBJECT_FLAGS_branch32 := $(SUBJECT_FLAGS_cpu32) -DSF64_BRANCH_FREE=0 -D__riscv_div
SUBJECT_FLAGS_low-seeds := -DSF64_BRANCH_FREE=0 -DSEED_ULPS=-8 -include tests/common/pushed_seeds.h
SUBJECT_FLAGS_high-seeds := -DSF64_BRANCH_FREE=0 -DSEED_ULPS=8 -include tests/common/pushed_seeds.h
SUBJECT_FLAGS_metal := -DSUBJECT_IS_METAL -Imetal -Itests/common/stand-in

# With this header and its copies of the library, every call of a primitive asserts its domain (tests/proofs/contracts.h).
ASSERTING_HEADER := $(LISTS)/domains.h
SUBJECT_FLAGS_asserting := -O1 -include $(ASSERTING_HEADER) -iquote $(LISTS)/asserting/include

$(ASSERTING_HEADER): tests/proofs/domains.awk tests/proofs/contracts.h $(LISTS)/all.primitives $(HEADERS)
	mkdir -p $(addprefix $(LISTS)/asserting/,$(sort $(dir $(HEADERS))))
	awk -v copies=$(LISTS)/asserting -f $^ >$@

# Microcontrollers' compilers, and the entry of a program with no libc.
FIRMWARE_CC_m4 := arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb
FIRMWARE_CC_m0 := arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb
FIRMWARE_CC_rv32 := riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 --specs=picolibc.specs -Wl,--defsym=__flash_size=4M
BARE_START := tests/results/everywhere/start.c

# clang's C++ for OpenCL has address spaces and no double, so it is a stricter reader of Metal text than C++.
OPENCL_SYNTAX = clang -target spir64 -x clcpp -cl-std=clc++2021 -cl-no-stdinc \
    -Xclang -cl-ext=-all,+__opencl_c_generic_address_space -fsyntax-only -Wall -Wextra -Werror -Imetal -Itests/common/stand-in/opencl

STRICT_NVCC = $(NVCC) -std=c++14 -O2 -Werror all-warnings -Iinclude -I$(LISTS)
SANITIZE := -fsanitize=undefined,address -fno-sanitize-recover=all

# $(call fuzz,FLAGS,CORPUS) builds the sources with libFuzzer, and runs them for FUZZ_SECONDS or up to a FUZZ_LIMIT.
FUZZ_SECONDS ?= 240
fuzz = $(call run,clang -std=c99 -O1 -g -fsanitize=fuzzer $(SANITIZE) $1 $(sources)) -verbosity=0 -print_final_stats=1 \
    $(or $(FUZZ_LIMIT),-max_total_time=$(FUZZ_SECONDS)) -artifact_prefix=$(SCRATCH)- $2
