# sf64_matmul.h, which works on whole matrices and so has no rows in the table.
#   CASES  jobs, from 13 to 512. Each shape meets each kind of data in 182
#   ROWS   picks the benchmark's rows, as in bench/bench.mk

MATMUL := $(OWN)/matmul
MATMUL_TESTS := tests/gpu/matmul
MATMUL_DRIVER := $(addprefix $(MATMUL_TESTS)/,driver.c cases.c cases.h layout.h) tests/results/numbers.c $(PORTS_JOB) $(HEADERS)

CHECKS += check-matmul
DEEP_CHECKS += check-matmul-sanitized check-matmul-on-ports check-matmul-compiles

# The driver's judge is sf64_acc, or MPFR.
$(MATMUL)/driver-acc $(MATMUL)/driver-mpfr: $(MATMUL)/driver-%: $(MATMUL_DRIVER) tests/results/sums/judge_%.c
	$(PORTS_C) $(sources) -o $(output) $(if $(filter mpfr,$*),-lmpfr) -lm

$(MATMUL)/stand-in-host: $(addprefix $(MATMUL_TESTS)/,stand_in_host.cpp main.metal layout.h) $(SUMS)/main.o metal/softfloat64_matmul.metal
	$(COMPILE_KERNEL) -pthread $< $(SUMS)/main.o -o $(output)

# The stand-in is slow, with a thread of the CPU for each of the GPU's. So it meets each shape only twice.
check-matmul: $(MATMUL)/driver-acc $(MATMUL)/stand-in-host
	$< $(or $(CASES),182)
	$< $(or $(CASES),28) $(MATMUL)/stand-in-host $(MATMUL_TESTS)/main.metal

check-matmul-sanitized: $(MATMUL_DRIVER) tests/results/sums/judge_acc.c
	$(call run,$(PORTS_C) -O1 $(SANITIZE) -DSF64_PORTABLE $(sources) -lm) $(or $(CASES),26)

# ---- In the shading languages. A file holds the libraries, layout.h and the kernel ----

matmul_library = $(call ports_library,sum,$1) $(lastword $(call ports_library,matmul,$1))

# $(call matmul_kernel,NAME,LANGUAGE,FLAGS) gives the kernel's source those flags.
define matmul_kernel
$(PORTS)/$1.$2: $(call matmul_library,$2) $(addprefix $(MATMUL_TESTS)/,main.$2 layout.h) $(TRANSLATE)
	echo '$$(ports_first_line_$2)' | cat - $(call matmul_library,$2) >$$(output)
	$(call translate,matmul,program $2) $(MATMUL_TESTS)/layout.h >>$$@
	$(PREPROCESS) $3 $(MATMUL_TESTS)/main.$2 >>$$@
endef
$(foreach language,metal glsl wgsl,$(eval $(call matmul_kernel,matmul,$(language),)) \
    $(eval $(call matmul_kernel,matmul-bench,$(language),-DBENCHMARK)))
$(foreach language,glsl wgsl,$(eval $(call matmul_kernel,matmul-loop,$(language),-DFMA_LOOP)))

$(PORTS)/matmul-doubting.glsl $(PORTS)/matmul-doubting.metal: $(PORTS)/matmul-doubting.%: $(PORTS)/matmul.%
	awk '{ print } NR == 1 { print "$(DEFINE) SF64_DOUBT_EVERY_ENTRY 1" }' $< >$@

# $(call matmul_routes,ROUTES,NAME) gives a host and a file for each route.
matmul_routes = $(foreach route,$1,$(ports_host_$(route)) $(PORTS)/$2.$(ports_suffix_$(route)))
MATMUL_ROUTES := $(call matmul_routes,glsl int64 naga tint,matmul) $(call matmul_routes,glsl,matmul-doubting)

test-matmul-ports: $(MATMUL)/driver-mpfr $(MATMUL_ROUTES) | $(PORTS_TOOLS)
	@$(call ports_on,$(DEVICE)) $< $(or $(CASES),182) $(MATMUL_ROUTES)
	@$(call ports_on,$(DEVICE)) WGSL_OPTION=SF64_DOUBT_EVERY_ENTRY $< $(or $(CASES),26) $(call matmul_routes,naga,matmul)

# The hosts have two buffers, and the ready kernels four. So a script runs the one in WGSL. The one in GLSL gets
# the bindings and offsets that ready_kernel.c describes, and no other change.
$(PORTS)/matmul-ready.glsl: $(call matmul_library,glsl) $(PORT_FILES)/softfloat64_matmul_kernel.glsl
	echo '$(ports_first_line_glsl)' | cat - $^ | sed -e 's/0) buffer C {/1) buffer C {/' \
	    -e 's/1) readonly buffer A {/0) readonly buffer A { layout(offset = 128)/' \
	    -e 's/2) readonly buffer B {/0) readonly buffer B { layout(offset = 16512)/' \
	    -e 's/3) readonly buffer Job {/0) readonly buffer Job {/' >$(output)

test-matmul-ready-kernels: $(DRIVERS)/$(MATMUL_TESTS)/ready_kernel $(call matmul_routes,glsl,matmul-ready) | $(PORTS_TOOLS)
	@$(call ports_on,$(DEVICE)) $^
	$(WEB_NODE) tests/gpu/web/matmul.cjs $(PORT_FILES)/softfloat64_matmul_kernel.wgsl $(call matmul_library,wgsl)

$(DRIVERS)/$(MATMUL_TESTS)/ready_kernel: tests/results/numbers.c $(HEADERS)

check-matmul-on-ports: $(PORTS)/matmul.metal $(PORTS)/matmul-bench.metal test-matmul-ports test-matmul-ready-kernels
	$(KERNEL_AS_OPENCL) $(filter %.metal,$^)

test-metal-matmul: $(MATMUL)/driver-acc $(METAL_HOST) $(PORTS)/matmul.metal $(PORTS)/matmul-doubting.metal
	$< $(or $(CASES),512) $(call matmul_routes,metal,matmul) $(call matmul_routes,metal,matmul-doubting)

# ---- On an NVIDIA GPU. Without one, CI compiles the ready kernel and the benchmark ----

MATMUL_CUDA_HOSTS := $(addprefix $(MATMUL)/,cuda-host cuda-doubting-host cuda-odd-host cuda-bench-host cuda-fma-host)
$(MATMUL)/cuda-doubting-host: MATMUL_FLAGS := -DSF64_DOUBT_EVERY_ENTRY=1
$(MATMUL)/cuda-odd-host: MATMUL_FLAGS := -DTHREADS=75
$(MATMUL)/cuda-bench-host: MATMUL_FLAGS := -DBENCHMARK
$(MATMUL)/cuda-fma-host: MATMUL_FLAGS := -DBENCHMARK -DFMA_LOOP
$(MATMUL_CUDA_HOSTS): $(MATMUL_TESTS)/cuda_host.cu tests/gpu/cuda/cuda_host.h $(MATMUL_TESTS)/layout.h $(SUMS)/main.o $(HEADERS)
	$(STRICT_NVCC) -arch=$(CUDA_ARCH) $(MATMUL_FLAGS) $(sources) -o $(output)

test-cuda: test-matmul-cuda
test-matmul-cuda: $(MATMUL)/driver-acc $(addprefix $(MATMUL)/,cuda-host cuda-doubting-host cuda-odd-host)
	$< $(or $(CASES),512) $(foreach host,$(filter %-host,$^),$(host) $(MATMUL_TESTS)/cuda_host.cu)

check-matmul-compiles: $(MATMUL)/bench $(PORTS)/matmul-loop.glsl.spv
	$(STRICT_NVCC) -arch=sm_90 -DBENCHMARK -c $(MATMUL_TESTS)/cuda_host.cu -o $(SCRATCH).o

# ---- The benchmark ----

$(MATMUL)/bench: bench/matmul.c $(MATMUL_TESTS)/layout.h tests/results/numbers.c $(PORTS_JOB) $(HEADERS)
	$(PORTS_C) $(sources) -o $(output) -lm

MATMUL_BENCH_ROUTES := $(foreach name,matmul-loop matmul-bench,$(call matmul_routes,glsl int64 naga,$(name)))
bench-matmul: $(MATMUL)/bench $(MATMUL)/cuda-fma-host $(MATMUL)/cuda-bench-host $(MATMUL_BENCH_ROUTES)
	@$< '$(value ROWS)' cuda $(MATMUL)/cuda-bench-host $< loop $(MATMUL)/cuda-fma-host $< \
	    $(foreach route,glsl int64 naga,$(route) $(call matmul_routes,$(route),matmul-bench) \
	        loop $(call matmul_routes,$(route),matmul-loop))

bench-metal: bench-metal-matmul
bench-metal-matmul: $(MATMUL)/bench $(METAL_HOST) $(PORTS)/matmul-bench.metal
	@$< '$(value ROWS)' metal $(call matmul_routes,metal,matmul-bench)
