# `make metal` translates the headers into the committed shader files.

TRANSLATE := $(BUILD)/translate
TRANSLATOR_SOURCES := $(wildcard metal/translator/*.c metal/translator/*/*.c)
TRANSLATOR_HEADERS := $(wildcard metal/translator/*.h metal/translator/*/*.h)

# The committed files have no rule of their own, so that no other target can hide their drift.
PORT_LANGUAGES := glsl hlsl wgsl
SHADER_FILES := $(foreach name,softfloat64 $(COMPANIONS:%=softfloat64_%), \
    metal/$(name).metal $(PORT_LANGUAGES:%=metal/ports/$(name).%)) metal/ports/softfloat64_sum_simd.wgsl
FRESH_SHADERS := $(BUILD)/generated
FRESH_SHADER_FILES := $(addprefix $(FRESH_SHADERS)/,$(notdir $(SHADER_FILES)))

$(TRANSLATE): $(TRANSLATOR_SOURCES) $(TRANSLATOR_HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(WARNINGS) $(CFLAGS) $(LDFLAGS) -Imetal/translator -o $@ $(TRANSLATOR_SOURCES)

shared-by-checks: $(TRANSLATE)

METAL_APPENDIX := metal/preludes/generic.metal metal/preludes/compat.metal
$(FRESH_SHADERS)/softfloat64.metal: APPENDIX := $(METAL_APPENDIX)
$(FRESH_SHADERS)/softfloat64.metal: $(METAL_APPENDIX)

# $(call shader_rule,FOLDER,OPTIONS,_COMPANION)
define shader_rule
$1/softfloat64$3.%: $(TRANSLATE) $(HEADERS) metal/preludes/prelude$3.%
	@mkdir -p $$(@D)
	$(TRANSLATE) $2 $(if $3,--base $(HEADER)) library $$* $(dir $(HEADER))sf64$3.h metal/preludes/prelude$3.$$* $$(APPENDIX) >$$@
endef
shader_rules = $(eval $(call shader_rule,$1,$2,)) $(foreach name,$(COMPANIONS),$(eval $(call shader_rule,$1,$2,_$(name))))
$(call shader_rules,$(FRESH_SHADERS),)

# `make reference` prints the same files for a porter to read: see docs/porting.md.
REFERENCE := $(BUILD)/reference
$(call shader_rules,$(REFERENCE),--reference)

.PHONY: reference
reference: $(addprefix $(REFERENCE)/,$(filter-out %_simd.wgsl,$(notdir $(SHADER_FILES))))

$(FRESH_SHADERS)/softfloat64_sum_simd.wgsl: metal/preludes/prelude_sum_simd.wgsl $(TRANSLATE) $(HEADERS)
	@mkdir -p $(@D)
	$(TRANSLATE) prelude wgsl $< >$@

# $(LISTS)/sf64.KIND, sf64_NAME.KIND and all.KIND say what the headers declare: see translator/syntax/list.h.
LISTS := $(BUILD)/lists

$(LISTS)/sf64.%: $(TRANSLATE) $(HEADER)
	@mkdir -p $(@D)
	$(TRANSLATE) list $* $(HEADER) >$@

$(LISTS)/all.%: $(foreach name,sf64 $(COMPANIONS:%=sf64_%),$(LISTS)/$(name).%)
	cat $^ >$@

# Each includes the whole library.
$(LISTS)/all.h $(LISTS)/all.metal: Makefile
	@mkdir -p $(@D)
	printf '#include "%s$(suffix $@)"\n' $(addprefix $(if $(filter %.h,$@),sf64,softfloat64)_,$(COMPANIONS)) >$@

define companion_rules
$(LISTS)/sf64_$1.%: $(TRANSLATE) $(HEADERS)
	@mkdir -p $$(@D)
	$(TRANSLATE) --base $(HEADER) list $$* $(dir $(HEADER))sf64_$1.h >$$@
endef
$(foreach name,$(COMPANIONS),$(eval $(call companion_rules,$(name))))

shared-by-checks: $(LISTS)/all.h $(LISTS)/all.metal $(foreach name,all sf64 $(COMPANIONS:%=sf64_%), \
    $(addprefix $(LISTS)/$(name).,public primitives names tables))

# Nothing is replaced until every language has translated.
.PHONY: metal
metal: $(FRESH_SHADER_FILES)
	@for file in $(SHADER_FILES); do \
	    fresh=$(FRESH_SHADERS)/$${file##*/}; \
	    cmp -s $$fresh $$file || { mkdir -p $${file%/*} && cp $$fresh $$file && echo "wrote $$file"; } || exit 1; \
	done

# `make math-tables` derives the committed tables of sf64_math.h with Sollya: one file for each family.

MATH_TABLE_FOLDER := include/sf64_math/tables
FRESH_MATH_TABLES := $(patsubst metal/math-tables/%.sollya,$(BUILD)/math-tables/%.h, \
    $(filter-out %/common.sollya,$(wildcard metal/math-tables/*.sollya)))

# Sollya exits with 0 whatever happens, so end_file writes the last line only if all went well.
$(BUILD)/math-tables/%.h: metal/math-tables/common.sollya metal/math-tables/%.sollya
	@mkdir -p $(@D)
	{ cat $< && echo 'begin_file("$*");' && cat $(word 2,$^) && echo 'end_file(); quit;'; } >$(@:.h=.sollya)
	sollya --warnonstderr $(@:.h=.sollya) >$@
	@tail -n 1 $@ | grep -qxF '// [/translate]'

DEEP_CHECKS += check-math-tables
.PHONY: math-tables check-math-tables

math-tables: $(FRESH_MATH_TABLES)
	cp $^ $(MATH_TABLE_FOLDER)

check-math-tables: $(FRESH_MATH_TABLES)
	@diff -ru -x '*.sollya' $(MATH_TABLE_FOLDER) $(BUILD)/math-tables || { echo "run make math-tables"; exit 1; }

include metal/spirv/spirv.mk

# `make install`, `make uninstall` and `make dist`. Only sf64-spirv is compiled: the shader files are committed.
# The package files find the rest by relative paths, so an installed tree can be moved.

PREFIX ?= /usr/local

VERSION = $(shell awk '$$2 ~ /^SF64_VERSION_(MAJOR|MINOR|PATCH)$$/ { printf "%s%d", dot, $$3; dot = "." }' $(HEADER))
DIST_ARCHIVE = $(BUILD)/sf64-$(VERSION).tar.gz

# zsh and dash hand over PREFIX=~/dir with its tilde, which the quotes below would keep.
INSTALL_ROOT = $(DESTDIR)$(patsubst ~%,$(HOME)%,$(PREFIX))
INSTALL_FOLDERS := $(sort $(dir $(HEADERS))) share/sf64/ share/cmake/sf64/
INSTALL_SHADERS := $(wildcard metal/softfloat64*.metal metal/ports/*) $(SPIRV_LIBRARY) $(SPIRV_HEADER)
INSTALL_PACKAGE_FILES := pkgconfig/sf64.pc cmake/sf64/sf64-config.cmake cmake/sf64/sf64-config-version.cmake

.PHONY: install uninstall dist

install: $(SPIRV_COMMAND)
	umask 022 && for folder in $(INSTALL_FOLDERS) bin share/pkgconfig; do mkdir -p "$(INSTALL_ROOT)/$$folder" || exit; done
	for file in $(HEADERS); do install -m 644 $$file "$(INSTALL_ROOT)/$$file" || exit; done
	install -m 644 $(INSTALL_SHADERS) LICENSE "$(INSTALL_ROOT)/share/sf64"
	install -m 755 $< "$(INSTALL_ROOT)/bin"
	umask 022 && for file in $(INSTALL_PACKAGE_FILES); do \
	    sed 's/@VERSION@/$(VERSION)/' "metal/package/$${file##*/}.in" > "$(INSTALL_ROOT)/share/$$file" || exit; \
	done

uninstall:
	@[ -f "$(INSTALL_ROOT)/share/pkgconfig/sf64.pc" ] || { echo "sf64 is not installed in $(INSTALL_ROOT)" >&2; exit 1; }
	cd "$(INSTALL_ROOT)/" && rm -f $(HEADERS) bin/sf64-spirv $(addprefix share/,$(INSTALL_PACKAGE_FILES)) \
	    $(addprefix share/sf64/,$(notdir $(INSTALL_SHADERS)) LICENSE)
	-cd "$(INSTALL_ROOT)/" && printf '%s\n' $(filter-out include/,$(INSTALL_FOLDERS)) | sort -r | xargs rmdir

# Naming .git keeps an unpacked copy inside another project from archiving that project.
dist:
	@mkdir -p $(BUILD)
	git --git-dir=.git archive --prefix=sf64-$(VERSION)/ -o $(DIST_ARCHIVE) HEAD
