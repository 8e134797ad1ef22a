# The targets for a Mac, which docs/metal.md describes. They use the test driver of the shader ports and the
# benchmark's table, with Metal as one more host (tests/gpu/hosts/job.h).
#   METAL_GROUPS  threadgroups in a benchmark's dispatch
#   ROWS          as in bench/bench.mk

MAC := $(BUILD)/mac
METAL_HOST := $(MAC)/metal-host
METAL_GROUPS ?= 8192
METAL_COMPILER ?= xcrun -sdk macosx metal
# Without a minimum, a new Xcode builds for a newer macOS than the one it runs on.
MACOS_VERSION := 11.0
MAC_OBJC = $(CC) -mmacosx-version-min=$(MACOS_VERSION) $(CFLAGS) $(WARNINGS) -fobjc-arc -framework Foundation -framework Metal
MAC_HEADING = @echo && echo "sf64 $(VERSION), make $@, $$(uname -srm), $$(getconf _NPROCESSORS_ONLN) CPU cores"

have-mac:
	@[ "$$(uname -s)" = Darwin ] || { echo 'make $(MAKECMDGOALS) needs a Mac: see docs/metal.md' >&2; exit 1; }

$(MAC)/metal-host $(MAC)/sums-host: tests/gpu/mac/metal_host.m tests/gpu/mac/group.h $(PORTS_HOST_MAIN) | have-mac
	$(MAC_OBJC) $(sources) -o $(output)

# ---- `make test-metal-compile` gives every file to Apple's compiler, which needs no GPU ----

# $(call compile_metal,FILES,FLAGS) compiles each file, and goes on after a failure so that one run shows them all.
compile_metal = for file in $1; do \
    echo "$$file $2"; $(METAL_COMPILER) -Imetal $2 -c $$file -o $(SCRATCH).air || failed=1; done

# Some examples sum across lanes, which needs Metal 2.3. With no -std, the compiler takes the newest version
# that it has. Only a kernel makes it generate code, so one example stands for the oldest version and the options.
METAL_KERNEL := docs/examples/orbits.metal
test-metal-compile: | have-mac
	@$(call compile_metal,metal/*.metal $(METAL_KERNEL),-std=macos-metal2.2 -mmacosx-version-min=10.15); \
	$(call compile_metal,docs/examples/*.metal,-std=macos-metal2.3 -mmacosx-version-min=$(MACOS_VERSION)); \
	$(call compile_metal,metal/*.metal docs/examples/*.metal,); \
	$(call compile_metal,$(METAL_KERNEL),-DSF64_OUT_OF_LINE -DSF64_AS_DOUBLE -DSF64_PORTABLE); \
	$(call compile_metal,$(METAL_LIBRARY),-DSF64_COMPAT_ONLY); \
	[ -z "$$failed" ]

# ---- `make test-metal` goes by stages, so that a piece of C++ which Apple rejects hides nothing else ----

METAL_STAGES := plain operators literals companions functions

test-metal: $(METAL_HOST)
	$(MAC_HEADING)
	@for stage in $(METAL_STAGES); do \
	    echo "== $$stage"; \
	    if $(MAKE) -s test-metal-$$stage; then passed="$$passed $$stage"; else failed="$$failed $$stage"; fi; \
	done; echo "Passed:$${passed:- none}. Failed:$${failed:- none}."; [ -z "$$failed" ]

test-metal-companions: $(COMPANIONS:%=metal/softfloat64_%.metal)
$(addprefix test-metal-,plain operators literals companions): test-metal-%: $(DRIVERS)/tests/gpu/guide $(METAL_HOST)
	printf '#define %s\n' STAGE_$* $(if $(filter plain,$*),SF64_PLAIN) | \
	    cat - $(METAL_LIBRARY) $(filter %.metal,$^) tests/gpu/mac/stage.metal >$(SCRATCH).metal
	$< $(METAL_HOST) $(SCRATCH).metal

# The last stage runs the ports' kernels, in each build of the library.
ports_host_metal := $(METAL_HOST)
ports_suffix_metal := metal
$(eval $(call ports_route,metal))

test-metal-functions: $(METAL_HOST) $(DRIVER)
	@$(MAKE) --no-print-directory test-kernels ROUTES=metal DEVICE=gpu

# ---- The benchmark: a runner for each adapter, and beside it a Metal file for each workload ----

METAL_RUNNERS := $(MAC)/packed.so $(MAC)/unpacked.so

$(METAL_RUNNERS): $(MAC)/%.so: bench/shader_runner.c $(PORTS_JOB) bench/metal/lane.metal $(METAL_MATH_LIBRARY) $(BENCH_HEADERS)
	@mkdir -p $(MAC)/$*
	@kernels=$$(echo 'BENCH_KERNELS(NAME)' | $(CC) -E -P '-DNAME(name, operations)=name' $(BENCH_C) \
	    -imacros bench/adapters/$*.h -imacros bench/workloads.h -) && for kernel in $$kernels; do \
	    printf '#define BENCH_LANE bench_lane_%s\n' $$kernel | cat $(METAL_MATH_LIBRARY) bench/adapters/$*.h \
	        $(BENCH)/functions.h bench/workloads.h - bench/metal/lane.metal >$(MAC)/$*/$$kernel.metal || exit; \
	done
	$(CC) $(BENCH_C) $(BENCH_SHARED) -DHOST='"$(METAL_HOST)"' -DSHADER='"$(MAC)/$*/%s.metal"' $(sources) -o $@

bench-metal: export SHADER_GROUPS = $(METAL_GROUPS)
bench-metal: $(METAL_HOST) $(BENCH_TABLE) $(METAL_RUNNERS) $(BENCH_BASELINE)
	$(MAC_HEADING)
	$(call bench_table,$(METAL_RUNNERS) $(BENCH_BASELINE))

# ---- The examples. Both hosts run with a library built as Xcode would, then with run-time compilation ----

test-metal-examples: | have-mac
	@mkdir -p $(MAC)
	$(METAL_COMPILER) -mmacosx-version-min=$(MACOS_VERSION) -Imetal docs/examples/*.metal $(METAL_MATH_LIBRARY) -o $(MAC)/default.metallib
	xcrun swiftc -target "$$(uname -m)-apple-macos$(MACOS_VERSION)" -O docs/examples/host.swift -o $(MAC)/host-swift -framework CoreGraphics
	$(MAC_OBJC) docs/examples/host.m -o $(MAC)/host-objc -framework CoreGraphics
	for host in $(MAC)/host-swift $(MAC)/host-objc; do $$host && $$host $(METAL_LIBRARY) docs/examples/large_world.metal || exit; done

# ---- What can be checked without a Mac ----

SLOW_CHECKS += check-metal-targets
DEEP_CHECKS += check-metal-stages check-objective-c check-workflow

# The same targets with the stand-in as their host, in a folder that no other check builds in.
NO_MAC := BUILD=$(BUILD)/no-mac OWN=$(BUILD)/no-mac METAL_HOST=tests/gpu/mac/stand-in-host METAL_GROUPS=64 CFLAGS=-O1
check-metal-targets:
	$(MAKE) $(NO_MAC) BUILDS=default ROWS='^(lt chain|kahan|math tan)' test-metal bench-metal
	$(MAKE) $(NO_MAC) BUILDS='branch-free portable' ONLY='arithmetic math' test-metal-functions
	$(KERNEL_AS_OPENCL) $(BUILD)/no-mac/ports/*/*+default.metal $(BUILD)/no-mac/mac/*packed/kahan.metal
	$(OPENCL_SYNTAX) -Wno-unknown-attributes $(BUILD)/no-mac/checks/test-metal-*.metal

# Faults planted in the C++ alone must fail its stages, and no other.
# $(call metal_stages,FAULT,VERDICT)
metal_stages = sed '$1' $(METAL_LIBRARY) >$(BUILD)/stages/faulty.metal && \
    ! $(MAKE) BUILD=$(BUILD)/stages METAL_HOST=tests/gpu/mac/stand-in-host METAL_LIBRARY=$(BUILD)/stages/faulty.metal \
    METAL_STAGES='plain operators literals' test-metal >$(BUILD)/stages/log 2>&1 && grep -xF '$2' $(BUILD)/stages/log

check-metal-stages:
	@mkdir -p $(BUILD)/stages
	$(call metal_stages,s/operator/rejected operator/,Passed: plain. Failed: operators literals.)
	$(call metal_stages,/operator""/s/_sf64/_other/,Passed: plain operators. Failed: literals.)

check-objective-c:
	clang -fsyntax-only -fobjc-arc -fobjc-runtime=macosx-10.15 $(WARNINGS) -Werror -Itests/gpu/mac/declarations \
	    tests/gpu/mac/metal_host.m docs/examples/host.m

check-workflow: | $(TOOLS)/actionlint
	$(TOOLS)/actionlint/bin/actionlint .github/workflows/*.yml
