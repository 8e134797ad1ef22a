# The benchmarks; docs/performance.md describes them. Each column of a table is a runner (bench/runner.h).
#   ROWS     an extended regular expression that picks the rows
#   ADAPTER  headers that connect other libraries (bench/adapters/packed.h), each adding its columns
#   ADAPTER_FLAGS  what those need to compile and link

ROWS ?= .
BENCH_COMPILERS ?= gcc clang
BENCH_ARCH ?= -march=native
BENCH_INCLUDE ?= include

BENCH := $(BUILD)/bench
BENCH_TABLE := $(BENCH)/table
BENCH_HEADERS := $(wildcard bench/*.h bench/adapters/*.h bench/kernels/*) $(BENCH)/functions.h
BENCH_LIBRARY := $(wildcard $(addprefix $(BENCH_INCLUDE:/=)/,*.h */*.h */*/*.h))
BENCH_C := -std=gnu11 -ffp-contract=off -fno-math-errno -Ibench -I$(BENCH) -I$(BENCH_INCLUDE)
BENCH_SHARED := -shared -fPIC -fvisibility=hidden
shared-by-checks: $(BENCH)/functions.h

# The tests' table, a row to a line: its kind, its signature, and any operands for the benchmark.
$(BENCH)/rows.txt: $(TABLE)
	@$(CC) -E -P -x c -imacros tests/common/signatures.h '-DROW(r, n, a, range)=ANY(r, n, a);' \
	    '-DELEMENTARY(r, n, a, range, libm, mpfr, ...)=ELEMENTARY(r, n, a) FIRST(__VA_ARGS__, );' \
	    '-DFIRST(first, ...)=first' tests/common/table.inc | tr -d '\n' | tr ';' '\n' | sed 's/^ *//' >$(output)

$(BENCH)/functions.h: bench/functions.awk $(BENCH)/rows.txt
	@awk -f $^ >$@

# $(call bench_table,RUNNERS) prints a table. A rule that uses it depends on $(BENCH_TABLE) and on the runners.
# Each baseline among them is followed by the first runner's ratio to it.
bench_plain_table = @$(BENCH_TABLE) '$(value ROWS)' $1
bench_table = $(call bench_plain_table,$(foreach runner,$1,$(runner) $(if $(filter $(runner),$(BENCH_BASELINE)),/)))

$(BENCH_TABLE): bench/table.c bench/rows.c bench/operands.c $(BENCH_HEADERS) $(BENCH_LIBRARY)
	$(CC) $(BENCH_C) $(WARNINGS) -O2 $(sources) -o $@ -ldl -lm

# How a loop is compiled.
bench_vector := -O3 $(BENCH_ARCH) -DWIDTH=32
bench_scalar := -O2 $(BENCH_ARCH) -fno-tree-vectorize -fno-tree-slp-vectorize
bench_branching := $(bench_scalar) -DSF64_BRANCH_FREE=0

# What it calls.
PACKED := bench/adapters/packed.h
UNPACKED := bench/adapters/unpacked.h
NATIVE := bench/adapters/native.h
bench_adapter = -DADAPTER='"$(abspath $1)"'
bench_name = $(basename $(notdir $1))
BENCH_COLUMNS := sf64 unpacked vector branching scalar cores-scalar cores-vector gpu-double $(call bench_name,$(ADAPTER))
ifneq ($(words $(BENCH_COLUMNS)),$(words $(sort $(BENCH_COLUMNS))))
$(error A column is named after its adapter's file, and these must all differ: $(BENCH_COLUMNS))
endif

# $(call bench_runner,SOURCE,COLUMN,ADAPTER,COMPILER AND FLAGS,LIBRARIES) adds a runner to the list runners_SOURCE.
# What another library depends on is unknown, so its runners are always compiled afresh.
.PHONY: bench-afresh
define bench_runner
runners_$(basename $1) += $(BENCH)/$(basename $1)/$2.so
$(BENCH)/$(basename $1)/$2.so: bench/$1 $3 bench/bench.mk $(BENCH_HEADERS) $(BENCH_LIBRARY) $(if $(filter $3,$(ADAPTER)),bench-afresh)
	@echo 'compiling $$@' >&2
	@$4 $(call bench_adapter,$3) $$< -o $$(output) $(if $(filter $3,$(ADAPTER)),$$(ADAPTER_FLAGS)) $5
endef
bench_cpu = $(eval $(call bench_runner,$1,$2,$3,$4 $(BENCH_C) $(BENCH_SHARED),-lm -pthread))
bench_cuda = $(foreach source,cuda.cu kernels.cu,$(eval $(call bench_runner,$(source),$1,$2,$(NVCC) -O3 \
    -arch=$(CUDA_ARCH) -fmad=false -I$(BENCH) -I$(BENCH_INCLUDE) -shared -Xcompiler -fPIC,)))

# Plain loops over arrays.
$(foreach cc,$(BENCH_COMPILERS), \
    $(foreach build,vector branching scalar,$(call bench_cpu,arrays.c,$(cc)-$(build),$(PACKED),$(cc) $(bench_$(build)))) \
    $(foreach other,$(ADAPTER),$(call bench_cpu,arrays.c,$(cc)-$(call bench_name,$(other)),$(other),$(cc) $(bench_vector))))
$(call bench_cpu,arrays.c,native,$(NATIVE),$(CC) $(bench_vector))

# Chains, streams and programs on one core. The last two are the baseline: the hardware's doubles on all cores.
$(foreach build,branching scalar,$(call bench_cpu,lanes.c,$(build),$(PACKED),$(CC) $(bench_$(build))))
$(call bench_cpu,lanes.c,unpacked,$(UNPACKED),$(CC) $(bench_branching))
$(foreach other,$(ADAPTER),$(call bench_cpu,lanes.c,$(call bench_name,$(other)),$(other),$(CC) $(bench_scalar)))
$(foreach build,scalar vector,$(call bench_cpu,lanes.c,cores-$(build),$(NATIVE),$(CC) $(bench_$(build)) -DALL_CORES))
BENCH_BASELINE := $(BENCH)/lanes/cores-scalar.so $(BENCH)/lanes/cores-vector.so

# The same, and whole kernels, in CUDA.
$(call bench_cuda,sf64,$(PACKED))
$(call bench_cuda,unpacked,$(UNPACKED))
$(foreach other,$(ADAPTER),$(call bench_cuda,$(call bench_name,$(other)),$(other)))
$(call bench_cuda,gpu-double,$(NATIVE))

bench: $(BENCH_TABLE) $(runners_arrays) $(runners_lanes)
	$(call bench_plain_table,$(runners_arrays))
	$(call bench_plain_table,$(runners_lanes))

bench-arrays: $(runners_arrays)
bench-programs: $(runners_lanes)
bench-kernels: $(runners_kernels)
bench-arrays bench-programs bench-kernels: $(BENCH_TABLE)
	$(call bench_plain_table,$(filter %.so,$^))

bench-cuda: $(BENCH_TABLE) $(runners_cuda) $(BENCH_BASELINE)
	$(call bench_table,$(filter %.so,$^))

# These check that the benchmarks work, which needs no clock.
SLOW_CHECKS += check-bench
DEEP_CHECKS += check-bench-cuda-compiles check-chart

check-bench:
	MAKE='$(MAKE)' tests/tools/bench/smoke $(BUILD)/smoke

check-bench-cuda-compiles: $(BENCH)/functions.h
	for runner in bench/*.cu; do \
	    $(NVCC) -arch=compute_90 -Werror all-warnings -Iinclude -I$(BENCH) $(call bench_adapter,$(PACKED)) -ptx $$runner -o /dev/null || exit; \
	done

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
	@echo '$$(ports_first_line_$1)' | cat - $$(wordlist 1,$$(if $$(filter math_%,$$*),2,1),$$^) >$$(output)
	@$(PREPROCESS) "-DSIGNATURE=$$$$($$(bench_signature))" -DVARIED=$$(if $$(filter math_%,$$*),z,0u) bench/vulkan/stream.$1 >>$$@
.PRECIOUS: $(PORTS)/bench/%.$1
endef
$(foreach language,$(PORT_LANGUAGES),$(eval $(call bench_kernel,$(language))))

BENCH_WHOLE_WGSL := $(patsubst bench/kernels/%.inc,$(PORTS)/bench/whole_%.wgsl,$(wildcard bench/kernels/*.inc))
$(BENCH_WHOLE_WGSL): $(PORTS)/bench/whole_%.wgsl: $(call ports_library,arithmetic,wgsl) bench/kernels/kernel.wgsl bench/kernels/%.inc
	@$(PREPROCESS) -DBODY='"$*.inc"' bench/kernels/kernel.wgsl | cat $< - >$(output)

$(BENCH)/vulkan/%.so: bench/shader_runner.c $(PORTS_JOB) $(BENCH_HEADERS)
	$(PORTS_C) $(BENCH_SHARED) -DCOPIES=4 -DHOST='"$(ports_host_$*)"' -DSHADER='"$(PORTS)/bench/%s.$(ports_suffix_$*)"' \
	    $(sources) -o $(output)

bench-vulkan-files: $(BENCH)/rows.txt $(PORTS_TOOLS) $(BENCH_TABLE) $(BENCH_VULKAN) $(BENCH_WHOLE_WGSL) \
        $(foreach route,$(BENCH_ROUTES),$(ports_host_$(route)))
	@$(MAKE) -s $$(for kernel in $(BENCH_KERNELS); do \
	    echo $(foreach route,$(BENCH_ROUTES),$(PORTS)/bench/$$kernel.$(ports_suffix_$(route))); done | tr ' ' '\n' | sort -u)

bench-vulkan: bench-vulkan-files $(BESIDE)
	@$(call ports_on,$(or $(BENCH_DEVICE),gpu)) SHADER_GROUPS='$(SHADER_GROUPS)' $(BENCH_TABLE) '$(value ROWS)' $(BENCH_VULKAN) $(BESIDE)

# The table fails if a kernel's results are wrong. The kernels differ only in their call, so a few will do.
check-ports: test-bench-vulkan
test-bench-vulkan: $(PORTS)/vulkan-host $(PORTS)/wgpu-host
	$(MAKE) bench-vulkan BENCH=$(PORTS)/bench BENCH_DEVICE=lavapipe SHADER_GROUPS=64 \
	    BENCH_KERNELS='sqrt_stream fma_stream math_fmod' ROWS='(sqrt|fma) mixed|^math fmod$$|^whole'

# ---- Costs on an Apple GPU, as Mesa's compiler models them. This needs Debian's mmdebstrap and libvulkan-dev ----

APPLE_MESA := build/tools/mesa
APPLE_PORTS ?= metal/ports
PIPELINE := $(BUILD)/bench/pipeline

$(APPLE_MESA):
	bench/apple-model/unpack-mesa $@

$(PIPELINE): bench/pipeline.c tests/gpu/hosts/vulkan.c tests/gpu/hosts/host.h
	$(CC) $(CFLAGS) $(WARNINGS) $(sources) -o $(output) -lvulkan

bench-apple-model: $(PIPELINE) | $(APPLE_MESA)
	@bench/apple-model/count $(APPLE_MESA) $(PIPELINE) $(APPLE_PORTS)

# ---- `make bench-compile` gives the time and the code size of whole programs ----
#   PROGRAMS   a number is that many additions and multiplications in a line; sin+pow is five calls of each;
#              add, mul, sin and pow are one call;
#              plainN is N operations on plain doubles, lowered by sf64-spirv; sgp4 is docs/examples/sgp4.wgsl, lowered
#   TOOLCHAINS gcc, clang and nvcc, or another C compiler; glslang; lower, which is sf64-spirv;
#              fxc, after SPIRV-Cross if the program is lowered;
#              lavapipe, radv and gpu, the machine's own: a Vulkan driver's pipeline creation;
#              m1, glslang and Mesa's compiler for that GPU; inlined, the SPIR-V instructions after inlining;
#              glsl-run, naga-run and tint-run, the whole way from the text to a first result on lavapipe
#   RADV       the manifest of that driver (Debian: mesa-vulkan-drivers), which needs no GPU
#   LIMIT      seconds for each

PROGRAMS ?= 20 200 2000 sin+pow pow plain200 plain600 plain2000 plain20000 sgp4
TOOLCHAINS ?= gcc clang nvcc glslang lower lavapipe radv m1 glsl-run naga-run tint-run fxc
RADV ?= $(wildcard /usr/share/vulkan/icd.d/radeon_icd*.json)
LIMIT ?= 60

bench-compile: $(PIPELINE) $(ports_host_glsl) $(ports_host_naga) $(SPIRV_COMMAND) $(NAGA) \
    $(if $(filter fxc,$(TOOLCHAINS)),$(PORTS)/compile-hlsl.exe) | $(if $(filter m1,$(TOOLCHAINS)),$(APPLE_MESA))
	@INCLUDE=include PORT_FILES=$(PORT_FILES) PIPELINE=$(PIPELINE) LIMIT=$(LIMIT) RADV=$(RADV) \
	    LAVAPIPE=$(LAVAPIPE) APPLE_MESA=$(abspath $(APPLE_MESA)) NODE_PATH=$(PORTS_MODULES) \
	    VULKAN_HOST=$(ports_host_glsl) NAGA_HOST=$(ports_host_naga) TINT_HOST=$(ports_host_tint) \
	    LOWER=$(SPIRV_COMMAND) NAGA=$(NAGA) FXC="$(call compile_hlsl,fxc)" bench/compile-time '$(TOOLCHAINS)' '$(PROGRAMS)'

check-ports: test-bench-compile
test-bench-compile: $(PIPELINE) $(ports_host_glsl) $(ports_host_naga)
	$(MAKE) bench-compile PROGRAMS='2 pow plain2' TOOLCHAINS='gcc glslang lower lavapipe glsl-run naga-run tint-run'

# ---- `make chart` redraws docs/performance.svg ----

DRAW_CHART := awk -f bench/chart.awk bench/results/h100-arithmetic.txt bench/results/h100-kernels.txt

chart:
	$(DRAW_CHART) >$(SCRATCH) && cp $(SCRATCH) docs/performance.svg

check-chart:
	@$(DRAW_CHART) | cmp - docs/performance.svg || { echo 'docs/performance.svg is stale: run make chart' >&2; exit 1; }
