# The benchmarks; docs/performance.md describes them. Each column of a table is a runner (bench/runner.h).
#   ROWS     an extended regular expression that picks the rows
#   ADAPTER  headers that connect other libraries (bench/adapters/packed.h), each adding its columns
#   ADAPTER_FLAGS  what those need to compile and link

ROWS ?= .
BENCH_COMPILERS ?= gcc clang
BENCH_ARCH ?= -march=native
BENCH_INCLUDE ?= $(dir $(HEADER))

BENCH := $(BUILD)/bench
BENCH_TABLE := $(BENCH)/table
BENCH_HEADERS := $(wildcard bench/*.h bench/adapters/*.h bench/kernels/*) $(BENCH)/functions.h
BENCH_LIBRARY := $(wildcard $(addprefix $(BENCH_INCLUDE:/=)/,*.h */*.h */*/*.h))
BENCH_C := -std=gnu11 -ffp-contract=off -fno-math-errno -Ibench -I$(BENCH) -I$(BENCH_INCLUDE)
BENCH_SHARED := -shared -fPIC -fvisibility=hidden
TIDY_FLAGS += -I$(BENCH)
TIDY_NEEDS += $(BENCH)/functions.h
shared-by-checks: $(BENCH)/functions.h

# The tests' table, a row to a line: its kind, its signature, and any operands for the benchmark.
$(BENCH)/rows.txt: $(TABLE)
	@mkdir -p $(@D)
	@$(CC) -E -P -x c -imacros tests/common/signatures.h '-DROW(r, n, a, range)=ANY(r, n, a);' \
	    '-DELEMENTARY(r, n, a, range, libm, mpfr, ...)=ELEMENTARY(r, n, a) FIRST(__VA_ARGS__, );' \
	    '-DFIRST(first, ...)=first' tests/common/table.inc | tr -d '\n' | tr ';' '\n' | sed 's/^ *//' >$@

$(BENCH)/functions.h: bench/functions.awk $(BENCH)/rows.txt
	@awk -f $^ >$@

# $(call bench_table,RUNNERS) prints a table. A rule that uses it depends on $(BENCH_TABLE) and on the runners.
# Each baseline among them is followed by the first runner's ratio to it.
bench_plain_table = @$(BENCH_TABLE) '$(value ROWS)' $1
bench_table = $(call bench_plain_table,$(foreach runner,$1,$(runner) $(if $(filter $(runner),$(BENCH_BASELINE)),/)))

$(BENCH_TABLE): bench/table.c bench/rows.c bench/operands.c $(BENCH_HEADERS) $(BENCH_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(BENCH_C) $(WARNINGS) -O2 $(filter %.c,$^) -o $@ -ldl -lm

# How a loop is compiled.
bench_vector := -O3 $(BENCH_ARCH) -DWIDTH=32
bench_scalar := -O2 $(BENCH_ARCH) -fno-tree-vectorize -fno-tree-slp-vectorize
bench_branching := $(bench_scalar) -DSF64_BRANCH_FREE=0

# What it calls.
bench_adapter = -DADAPTER='"$(abspath $1)"'
bench_packed := $(call bench_adapter,bench/adapters/packed.h)
bench_unpacked := $(call bench_adapter,bench/adapters/unpacked.h)
bench_native := $(call bench_adapter,bench/adapters/native.h)
bench_name = $(basename $(notdir $1))
BENCH_OTHERS := $(foreach adapter,$(ADAPTER),$(call bench_name,$(adapter)))
BENCH_COLUMNS := sf64 unpacked vector branching scalar cores-scalar cores-vector gpu-double $(BENCH_OTHERS)
ifneq ($(words $(BENCH_COLUMNS)),$(words $(sort $(BENCH_COLUMNS))))
$(error A column is named after its adapter's file, and these must all differ: $(BENCH_COLUMNS))
endif

# $(call bench_runner,SOURCE,COLUMN,PREREQUISITES,COMPILER AND FLAGS,LIBRARIES) is the rule for one runner.
define bench_runner
$(BENCH)/$(basename $1)/$2.so: bench/$1 bench/bench.mk $(BENCH_HEADERS) $3
	@mkdir -p $$(@D) && echo 'compiling $$@' >&2
	@$4 $$< -o $$@ $5
endef
bench_cpu = $(eval $(call bench_runner,$1,$2,$3,$4 $(BENCH_C) $(BENCH_SHARED),$5 -lm -pthread))
bench_cuda = $(foreach source,cuda.cu kernels.cu,$(eval $(call bench_runner,$(source),$1,$2,$(NVCC) -O3 \
    -arch=$(CUDA_ARCH) -fmad=false -I$(BENCH) -I$(BENCH_INCLUDE) -shared -Xcompiler -fPIC $3,$4)))

.PHONY: bench bench-arrays bench-programs bench-cuda bench-kernels

# What another library depends on is unknown, so its runners are always compiled afresh.
.PHONY: bench-afresh

# ---- Plain loops over arrays ----

BENCH_ARRAYS := $(foreach cc,$(BENCH_COMPILERS),$(addprefix $(cc)-,vector branching scalar $(BENCH_OTHERS))) native
BENCH_ARRAYS := $(BENCH_ARRAYS:%=$(BENCH)/arrays/%.so)

$(foreach cc,$(BENCH_COMPILERS), \
    $(foreach build,vector branching scalar, \
        $(call bench_cpu,arrays.c,$(cc)-$(build),$(BENCH_LIBRARY),$(cc) $(bench_$(build)) $(bench_packed))) \
    $(foreach adapter,$(ADAPTER), \
        $(call bench_cpu,arrays.c,$(cc)-$(call bench_name,$(adapter)),$(adapter) bench-afresh, \
            $(cc) $(bench_vector) $(call bench_adapter,$(adapter)),$(ADAPTER_FLAGS))))
$(call bench_cpu,arrays.c,native,,$(CC) $(bench_vector) $(bench_native))

bench-arrays: $(BENCH_TABLE) $(BENCH_ARRAYS)
	$(call bench_plain_table,$(BENCH_ARRAYS))

# ---- The baseline: the hardware's doubles on all cores ----

BENCH_BASELINE := $(BENCH)/lanes/cores-scalar.so $(BENCH)/lanes/cores-vector.so

$(foreach build,scalar vector, \
    $(call bench_cpu,lanes.c,cores-$(build),,$(CC) $(bench_$(build)) $(bench_native) -DALL_CORES))

# ---- Chains, streams and programs on one core ----

BENCH_LANES := $(patsubst %,$(BENCH)/lanes/%.so,branching scalar unpacked $(BENCH_OTHERS)) $(BENCH_BASELINE)

$(foreach build,branching scalar, \
    $(call bench_cpu,lanes.c,$(build),$(BENCH_LIBRARY),$(CC) $(bench_$(build)) $(bench_packed)))
$(call bench_cpu,lanes.c,unpacked,$(BENCH_LIBRARY),$(CC) $(bench_branching) $(bench_unpacked))
$(foreach adapter,$(ADAPTER), \
    $(call bench_cpu,lanes.c,$(call bench_name,$(adapter)),$(adapter) bench-afresh, \
        $(CC) $(bench_scalar) $(call bench_adapter,$(adapter)),$(ADAPTER_FLAGS)))

bench-programs: $(BENCH_TABLE) $(BENCH_LANES)
	$(call bench_plain_table,$(BENCH_LANES))

bench: $(BENCH_TABLE) $(BENCH_ARRAYS) $(BENCH_LANES)
	$(call bench_plain_table,$(BENCH_ARRAYS))
	$(call bench_plain_table,$(BENCH_LANES))

# ---- CUDA ----

BENCH_CUDA := $(patsubst %,$(BENCH)/cuda/%.so,sf64 unpacked $(BENCH_OTHERS) gpu-double) $(BENCH_BASELINE)

$(call bench_cuda,sf64,$(BENCH_LIBRARY),$(bench_packed))
$(call bench_cuda,unpacked,$(BENCH_LIBRARY),$(bench_unpacked))
$(call bench_cuda,gpu-double,,$(bench_native))
$(foreach adapter,$(ADAPTER), \
    $(call bench_cuda,$(call bench_name,$(adapter)),$(adapter) bench-afresh, \
        $(call bench_adapter,$(adapter)),$(ADAPTER_FLAGS)))

bench-cuda: $(BENCH_TABLE) $(BENCH_CUDA)
	$(call bench_table,$(BENCH_CUDA))

BENCH_WHOLE := $(patsubst %,$(BENCH)/kernels/%.so,sf64 unpacked $(BENCH_OTHERS) gpu-double)

bench-kernels: $(BENCH_TABLE) $(BENCH_WHOLE)
	$(call bench_plain_table,$(BENCH_WHOLE))

# ---- `make bench-vulkan` times the arithmetic and the elementary functions in each port, on the machine's GPU ----
#   ROUTES         as in tests/gpu/gpu.mk
#   BESIDE         further runners, such as build/bench/cuda/sf64.so
#   SHADER_GROUPS  workgroups in a dispatch: the default takes 10 to 40 ms on an H100

SHADER_GROUPS ?= 4224
BENCH_ROUTES := $(filter $(PORTS_ROUTES),$(ROUTES))
BENCH_VULKAN := $(BENCH_ROUTES:%=$(BENCH)/vulkan/%.so)
BENCH_KERNELS ?= $(addsuffix _stream,add mul div sqrt fma) $$(sed -n 's/^ELEMENTARY([^ ]* sf64_\([^,]*\),.*/math_\1/p' $<)
bench_signature = sed -n 's/^[A-Z]*\(([^ ]* sf64_$(patsubst math_%,%,$(*:_stream=)), [^)]*))\).*/\1/p' $(BENCH)/rows.txt

# The kernel is add_stream, math_exp or the like.
define bench_kernel
$(PORTS)/bench/%.$1: $(call ports_library,math,$1) bench/vulkan/stream.$1 bench/vulkan/call.inc $(BENCH)/rows.txt
	@mkdir -p $$(@D)
	@echo '$$(ports_first_line_$1)' | cat - $$(wordlist 1,$$(if $$(filter math_%,$$*),2,1),$$^) >$$@
	@$(CC) -E -P -undef -x c "-DSIGNATURE=$$$$($$(bench_signature))" -DVARIED=$$(if $$(filter math_%,$$*),z,0u) \
	    bench/vulkan/stream.$1 >>$$@
.PRECIOUS: $(PORTS)/bench/%.$1
endef
$(foreach language,$(PORT_LANGUAGES),$(eval $(call bench_kernel,$(language))))

BENCH_WHOLE_WGSL := $(patsubst bench/kernels/%.inc,$(PORTS)/bench/whole_%.wgsl,$(wildcard bench/kernels/*.inc))
$(BENCH_WHOLE_WGSL): $(PORTS)/bench/whole_%.wgsl: $(call ports_library,arithmetic,wgsl) bench/kernels/kernel.wgsl bench/kernels/%.inc
	@mkdir -p $(@D)
	@$(CC) -E -P -undef -x c -DBODY='"$*.inc"' bench/kernels/kernel.wgsl | cat $< - >$@

$(BENCH)/vulkan/%.so: bench/shader_runner.c $(PORTS_JOB) $(BENCH_HEADERS)
	@mkdir -p $(@D)
	$(PORTS_C) $(BENCH_SHARED) -DCOPIES=4 -DHOST='"$(ports_host_$*)"' -DSHADER='"$(PORTS)/bench/%s.$(ports_suffix_$*)"' \
	    $(filter %.c,$^) -o $@

lint/bench/shader_runner.c: TIDY_FLAGS += -DHOST='"host"' -DSHADER='"%s"'

bench-vulkan-files: $(BENCH)/rows.txt $(PORTS_TOOLS) $(BENCH_TABLE) $(BENCH_VULKAN) $(BENCH_WHOLE_WGSL) \
        $(foreach route,$(BENCH_ROUTES),$(ports_host_$(route)))
	@$(MAKE) -s $$(for kernel in $(BENCH_KERNELS); do \
	    echo $(foreach route,$(BENCH_ROUTES),$(PORTS)/bench/$$kernel.$(ports_suffix_$(route))); done | tr ' ' '\n' | sort -u)

bench-vulkan: bench-vulkan-files $(BESIDE)
	@$(call ports_on,$(or $(BENCH_DEVICE),gpu)) SHADER_GROUPS='$(SHADER_GROUPS)' \
	    $(BENCH_TABLE) '$(value ROWS)' $(BENCH_VULKAN) $(BESIDE)

# The table fails if a kernel's results are wrong. The kernels differ only in their call, so a few will do.
check-ports: test-bench-vulkan
test-bench-vulkan: $(PORTS)/vulkan-host $(PORTS)/wgpu-host
	$(MAKE) bench-vulkan BENCH=$(PORTS)/bench BENCH_DEVICE=lavapipe SHADER_GROUPS=64 \
	    BENCH_KERNELS='sqrt_stream fma_stream math_fmod' ROWS='(sqrt|fma) mixed|^math fmod$$|^whole'

# Costs on an Apple GPU, as Mesa's compiler models them. Needs Debian's mmdebstrap and libvulkan-dev.

APPLE_MESA := build/tools/mesa
APPLE_PORTS ?= metal/ports
PIPELINE := $(BUILD)/bench/pipeline

$(APPLE_MESA):
	bench/apple-model/unpack-mesa $@

$(PIPELINE): bench/pipeline.c tests/gpu/hosts/vulkan.c tests/gpu/hosts/host.h
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(WARNINGS) $(filter %.c,$^) -o $@ -lvulkan

.PHONY: bench-apple-model
bench-apple-model: $(PIPELINE) | $(APPLE_MESA)
	@bench/apple-model/count $(APPLE_MESA) $(PIPELINE) $(APPLE_PORTS)

# `make bench-compile` gives the time and the code size of whole programs.
#   PROGRAMS   a number is that many additions and multiplications in a line; sin+pow is five calls of each;
#              add, mul, sin and pow are one call
#   TOOLCHAINS gcc, clang and nvcc, or another C compiler; glslang and fxc;
#              lavapipe, radv and gpu, the machine's own: a Vulkan driver's pipeline creation;
#              m1, glslang and Mesa's compiler for that GPU; inlined, the SPIR-V instructions after inlining;
#              glsl-run, naga-run and tint-run, the whole way from the text to a first result on lavapipe
#   RADV       the manifest of that driver (Debian: mesa-vulkan-drivers), which needs no GPU
#   LIMIT      seconds for each

PROGRAMS ?= 20 200 2000 sin+pow pow
TOOLCHAINS ?= gcc clang nvcc glslang lavapipe radv m1 glsl-run naga-run tint-run fxc
RADV ?= $(wildcard /usr/share/vulkan/icd.d/radeon_icd*.json)
LIMIT ?= 60

.PHONY: bench-compile
bench-compile: $(PIPELINE) $(ports_host_glsl) $(ports_host_naga) \
    $(if $(filter fxc,$(TOOLCHAINS)),$(PORTS)/compile-hlsl.exe) | $(if $(filter m1,$(TOOLCHAINS)),$(APPLE_MESA))
	@INCLUDE=$(dir $(HEADER)) PORT_FILES=$(PORT_FILES) PIPELINE=$(PIPELINE) LIMIT=$(LIMIT) RADV=$(RADV) \
	    LAVAPIPE=$(abspath $(LAVAPIPE)) APPLE_MESA=$(abspath $(APPLE_MESA)) NODE_PATH=$(PORTS_MODULES) \
	    VULKAN_HOST=$(ports_host_glsl) NAGA_HOST=$(ports_host_naga) TINT_HOST=$(ports_host_tint) \
	    FXC="$(PORTS_WINE) $(PORTS)/compile-hlsl.exe fxc $(PORTS_DLLS)/d3dcompiler_47.dll" \
	    bench/compile-time '$(TOOLCHAINS)' '$(PROGRAMS)'

.PHONY: test-bench-compile
check-ports: test-bench-compile
test-bench-compile: $(PIPELINE) $(ports_host_glsl) $(ports_host_naga)
	$(MAKE) bench-compile PROGRAMS='2 pow' TOOLCHAINS='gcc glslang lavapipe glsl-run naga-run tint-run'

# `make chart` redraws docs/performance.svg.

DEEP_CHECKS += check-chart
.PHONY: chart check-chart

$(BUILD)/bench/performance.svg: bench/chart.awk bench/results/h100-arithmetic.txt bench/results/h100-kernels.txt
	@mkdir -p $(@D)
	awk -f $^ >$@

chart: $(BUILD)/bench/performance.svg
	cp $< docs/performance.svg

check-chart: $(BUILD)/bench/performance.svg
	@cmp $< docs/performance.svg || { echo 'docs/performance.svg is stale: run make chart' >&2; exit 1; }
