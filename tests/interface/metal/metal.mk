# Our Metal text may use only constructs that others have compiled with Apple's compiler: see allowed.txt.

CONSTRUCTS := $(INTERFACE)/metal
DEEP_CHECKS += check-metal-constructs check-metal-refusals check-metal-checker-types

# $(call find_refused,UNJUDGED_FOLDER,FILE,VERSION) uses the pinned clang, since the tree's form varies by release.
find_refused = $(CONSTRUCTS)/find-refused $1 $2 $(TOOLS)/clang/bin/$(OPENCL_SYNTAX) -D__METAL_VERSION__=$3 \
    -Xclang -cl-ext=+__opencl_c_program_scope_global_variables

# The examples and the pages' code make one unit, as they would make one library in Xcode. A page keeps its lines.
$(BUILD)/examples.metal: $(wildcard docs/examples/*.metal README.md docs/*.md) $(CONSTRUCTS)/metal.mk
	printf '#include "%s"\n' $(CONSTRUCTS)/examples.metal $(filter %.metal,$^) >$(output)
	for page in $(filter %.md,$^); do \
	    echo "#line 1 \"$$page\"" && sed '/^ *```metal/,/^ *```$$/!s/.*//; s/^ *```.*//' $$page || exit; \
	done >>$@

# The sums need Metal 2.3, and SF64_COMPAT_ONLY has no companions. The last three units instantiate our templates.
check-metal-constructs: $(LISTS)/all.metal $(BUILD)/examples.metal | $(TOOLS)/clang
	$(call find_refused,tests/,metal/softfloat64_math.metal,220) -include softfloat64_vector.metal
	$(call find_refused,tests/,$(METAL_LIBRARY),220) -DSF64_COMPAT_ONLY
	for option in SF64_PLAIN SF64_PORTABLE SF64_AS_DOUBLE SF64_OUT_OF_LINE; do \
	    $(call find_refused,tests/,$<,230) -D$$option || exit; \
	done
	$(call find_refused,tests/,$(INTERFACE)/cpp/address_spaces.metal,310)
	$(call find_refused,tests/,$(INTERFACE)/vector/generic.metal,410) -include softfloat64_sum.metal
	$(call find_refused,tests/,$(BUILD)/examples.metal,230) -I. -include $<

# The last two lines show that the stand-in lacks a function before the version that brought it.
FILLING_SHUFFLE := 'uint f(uint x) { return metal::simd_shuffle_and_fill_up(x, x, 1); }'
check-metal-refusals: | $(TOOLS)/clang
	! $(call find_refused,tests/common/,$(CONSTRUCTS)/refusals.metal,310) >$(SCRATCH)
	$(CONSTRUCTS)/check-refusals $(CONSTRUCTS)/refusals.metal <$(SCRATCH)
	echo $(FILLING_SHUFFLE) | $(OPENCL_SYNTAX) -D__METAL_VERSION__=240 -include metal_stdlib -
	echo $(FILLING_SHUFFLE) | $(OPENCL_SYNTAX) -D__METAL_VERSION__=220 -include metal_stdlib - 2>&1 | grep 'no member named'

check-metal-checker-types:
	mypy --strict --cache-dir=$(SCRATCH) $(CONSTRUCTS)/find-refused
