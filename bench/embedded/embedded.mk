# `make bench-embedded` counts instructions and bytes on microcontrollers, for sf64 and for the toolchain's doubles.
#   CPUS   those to measure
#   CALLS  of each function

CPUS ?= m4 m0 rv32
CALLS ?= 256
EMBEDDED := $(BENCH)/embedded
EMBEDDED_CASES := $(EMBEDDED)/$(CALLS)/cases.h

embedded_sf64 := $(call bench_adapter,$(PACKED)) -DSF64_BRANCH_FREE=0
embedded_default := $(call bench_adapter,$(PACKED))
embedded_toolchain := $(call bench_adapter,$(NATIVE))

$(EMBEDDED_CASES): bench/embedded/cases.c bench/rows.c bench/operands.c $(BENCH_HEADERS)
	@$(CC) $(BENCH_C) $(WARNINGS) $(sources) -o $(output).writer -lm
	@$@.writer $(CALLS) >$@

# $(call embedded_column,CPU,ARITHMETIC)
embedded_link = $(FIRMWARE_CC_$1) $(embedded_$2) $(BENCH_C) -I$(dir $(EMBEDDED_CASES)) \
    -nostartfiles -ffunction-sections -fdata-sections -Wl,--entry=start,--gc-sections $3 -lm
define embedded_column
$(EMBEDDED)/$(CALLS)/$1-$2.txt: $(wildcard bench/embedded/*) $(BARE_START) $(EMBEDDED_CASES) $(BENCH_LIBRARY)
	@$(call embedded_link,$1,$2,-O2 bench/embedded/firmware.c $(BARE_START)) -o $$(@:.txt=.elf)
	@$(call embedded_link,$1,$2,-Os bench/embedded/size.c) -o $$(@:.txt=.basic)
	@$(call embedded_link,$1,$2,-Os bench/embedded/size.c -DWITH_MATH) -o $$(@:.txt=.all)
	@bench/embedded/count $(CALLS) $(or $(RUN_$1),qemu-arm) $$(addprefix $$(basename $$@).,elf basic all) >$$@
EMBEDDED_COLUMNS += $(EMBEDDED)/$(CALLS)/$1-$2.txt
endef
$(foreach cpu,$(CPUS),$(foreach arithmetic,sf64 default toolchain,$(eval $(call embedded_column,$(cpu),$(arithmetic)))))

bench-embedded: bench/embedded/table.awk $(EMBEDDED_COLUMNS)
	@awk -f $^

DEEP_CHECKS += check-bench-embedded
check-bench-embedded:
	$(MAKE) bench-embedded check-firmware-example BENCH=$(SCRATCH) CALLS=4
	awk -F '|' '/^basic/ { print; small += $$2 <= 3072 } END { exit small != 3 }' $(SCRATCH)/embedded/4/*-sf64.txt

# The example is built with the options in its comment. The linker keeps a wrapper only if the program reaches it.
FIRMWARE_OPTIONS = $(shell sed -n 's|^//     -|-|p' docs/examples/firmware.c)
FIRMWARE_EXAMPLES := $(foreach cpu,$(CPUS),firmware-example/$(cpu)/no-lto firmware-example/$(cpu)/lto)
firmware_fpu_m4 := -mfloat-abi=hard -mfpu=fpv4-sp-d16
check-firmware-example: $(FIRMWARE_EXAMPLES)
$(FIRMWARE_EXAMPLES): firmware-example/%: docs/examples/firmware.c $(EMBEDDED_CASES)
	$(call embedded_link,$(*D),toolchain,-Os -f$(*F) bench/embedded/firmware.c $(BARE_START) $<) \
	    $(firmware_fpu_$(*D)) $(FIRMWARE_OPTIONS) -o $(EMBEDDED)/$(*D)-$(*F).elf
	$(or $(RUN_$(*D)),qemu-arm) $(EMBEDDED)/$(*D)-$(*F).elf
	test "$$(llvm-nm $(EMBEDDED)/$(*D)-$(*F).elf | grep -c ' T __wrap_')" = 7
