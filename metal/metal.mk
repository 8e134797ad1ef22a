# `make metal` translates the headers into the committed shader files.

TRANSLATE := $(BUILD)/translate
TRANSLATOR_FILES := $(wildcard metal/translator/*.[ch] metal/translator/*/*.[ch])
TRANSLATOR_LIBRARY := $(filter-out %/main.c,$(TRANSLATOR_FILES))
TRANSLATOR_CC = $(C99) $(CFLAGS) $(LDFLAGS) -Imetal/translator

$(TRANSLATE): $(TRANSLATOR_FILES)
	$(TRANSLATOR_CC) $(sources) -o $(output)

# The committed files have no rule of their own, so that no other target can hide their drift.
PORT_LANGUAGES := glsl hlsl wgsl
SHADER_NAMES := softfloat64 $(COMPANIONS:%=softfloat64_%)
SHADER_FILES := $(foreach name,$(SHADER_NAMES),metal/$(name).metal $(PORT_LANGUAGES:%=metal/ports/$(name).%)) \
    metal/ports/softfloat64_sum_simd.wgsl metal/softfloat64_matmul.metal \
    $(foreach language,glsl wgsl,$(addprefix metal/ports/softfloat64_matmul,.$(language) _kernel.$(language)))
FRESH_SHADERS := $(BUILD)/generated
FRESH_SHADER_FILES := $(addprefix $(FRESH_SHADERS)/,$(notdir $(SHADER_FILES)))

# $(LISTS)/sf64.KIND, sf64_NAME.KIND and all.KIND say what the headers declare: see translator/syntax/list.h.
LISTS := $(BUILD)/lists
LIST_NAMES := $(addprefix $(LISTS)/,sf64 $(COMPANIONS:%=sf64_%))
shared-by-checks: $(LISTS)/all.h $(LISTS)/all.metal \
    $(foreach name,$(LISTS)/all $(LIST_NAMES),$(addprefix $(name).,public primitives names tables))

# The tests call sf64.h's library "arithmetic". For a library $1, $(companion) is _NAME, or nothing for that one.
LIBRARIES := $(sort arithmetic $(COMPANIONS))
companion = $(filter-out _arithmetic,_$1)

# `make reference` prints the same files for a porter to read: see docs/porting.md.
REFERENCE := $(BUILD)/reference
reference: $(addprefix $(REFERENCE)/,$(filter $(SHADER_NAMES:=.%),$(notdir $(SHADER_FILES))))

# sf64_matmul.h stands apart from the COMPANIONS: it builds on sf64_sum.h, and has no HLSL and no rows in the table.
bases_matmul := --base include/sf64_sum.h

# $(call translate,LIBRARY,COMMAND[,OPTION]) runs the translator on a library's header.
translate = $(TRANSLATE) $3 $(if $(companion),--base $(HEADER)) $(bases_$1) $2 include/sf64$(companion).h

define translation_rules
$(FRESH_SHADERS)/softfloat64$(companion).%: metal/preludes/prelude$(companion).% $(TRANSLATE) $(HEADERS)
	$(call translate,$1,library $$*) $$(filter metal/%,$$^) >$$(output)
$(REFERENCE)/softfloat64$(companion).%: metal/preludes/prelude$(companion).% $(TRANSLATE) $(HEADERS)
	$(call translate,$1,library $$*,--reference) $$< >$$(output)
$(LISTS)/sf64$(companion).%: $(TRANSLATE) $(HEADERS)
	$(call translate,$1,list $$*) >$$(output)
endef
$(foreach library,$(LIBRARIES) matmul,$(eval $(call translation_rules,$(library))))

# These have no header of their own.
$(filter %_simd.wgsl %_kernel.glsl %_kernel.wgsl,$(FRESH_SHADER_FILES)): \
        $(FRESH_SHADERS)/softfloat64%: metal/preludes/prelude% $(TRANSLATE) $(HEADERS)
	$(TRANSLATE) prelude $(subst .,,$(suffix $<)) $< >$(output)

# These follow the translated text.
$(FRESH_SHADERS)/softfloat64.metal: metal/preludes/generic.metal metal/preludes/compat.metal

$(LISTS)/all.%: $(addsuffix .%,$(LIST_NAMES))
	cat $^ >$@

# Each includes the whole library.
$(LISTS)/all.h $(LISTS)/all.metal: Makefile
	printf '#include "%s$(suffix $@)"\n' $(addprefix $(if $(filter %.h,$@),sf64,softfloat64)_,$(COMPANIONS) matmul) >$(output)

# Nothing is replaced until every language has translated.
metal: $(FRESH_SHADER_FILES)
	@for file in $(SHADER_FILES); do \
	    fresh=$(FRESH_SHADERS)/$${file##*/}; \
	    cmp -s $$fresh $$file || { mkdir -p $${file%/*} && cp $$fresh $$file && echo "wrote $$file"; } || exit 1; \
	done

# ---- `make math-tables` derives the committed tables of sf64_math.h with Sollya: one file for each family ----

DEEP_CHECKS += check-math-tables
FRESH_MATH_TABLES := $(patsubst metal/math-tables/%.sollya,$(BUILD)/math-tables/%.h, \
    $(filter-out %/common.sollya,$(wildcard metal/math-tables/*.sollya)))

# Sollya exits with 0 whatever happens, so end_file writes the last line only if all went well.
$(BUILD)/math-tables/%.h: metal/math-tables/common.sollya metal/math-tables/%.sollya
	{ cat $< && echo 'begin_file("$*");' && cat $(word 2,$^) && echo 'end_file(); quit;'; } >$(output).sollya
	sollya --warnonstderr $@.sollya >$@
	@tail -n 1 $@ | grep -qxF '// [/translate]'

math-tables: $(FRESH_MATH_TABLES)
	cp $^ include/sf64_math/tables

check-math-tables: $(FRESH_MATH_TABLES)
	@diff -ru -x '*.sollya' include/sf64_math/tables $(BUILD)/math-tables || { echo "run make math-tables"; exit 1; }

include metal/spirv/spirv.mk

# ---- `make install`, `uninstall` and `dist`. Only sf64-spirv is compiled: the shader files are committed ----

PREFIX ?= /usr/local
VERSION = $(shell awk '$$2 ~ /^SF64_VERSION_(MAJOR|MINOR|PATCH)$$/ { printf "%s%d", dot, $$3; dot = "." }' $(HEADER))
DIST_ARCHIVE = $(BUILD)/sf64-$(VERSION).tar.gz

# zsh and dash hand over PREFIX=~/dir with its tilde, which the quotes below would keep.
INSTALL_ROOT = $(DESTDIR)$(patsubst ~%,$(HOME)%,$(PREFIX))
INSTALL_FOLDERS := $(sort $(dir $(HEADERS))) share/sf64/ share/cmake/sf64/
INSTALL_SHARED := $(wildcard metal/softfloat64*.metal metal/ports/* metal/spirv/sf64_doubles.*) $(SPIRV_LIBRARY) $(SPIRV_HEADER)
# These find the rest by relative paths, so an installed tree can be moved.
INSTALL_PACKAGE_FILES := $(addprefix share/,pkgconfig/sf64.pc cmake/sf64/sf64-config.cmake cmake/sf64/sf64-config-version.cmake)

install: $(SPIRV_COMMAND)
	umask 022 && for folder in $(INSTALL_FOLDERS) bin share/pkgconfig; do mkdir -p "$(INSTALL_ROOT)/$$folder" || exit; done
	for file in $(HEADERS); do install -m 644 $$file "$(INSTALL_ROOT)/$$file" || exit; done
	install -m 644 $(INSTALL_SHARED) "$(INSTALL_ROOT)/share/sf64"
	install -m 755 $< "$(INSTALL_ROOT)/bin"
	umask 022 && for file in $(INSTALL_PACKAGE_FILES); do \
	    sed 's/@VERSION@/$(VERSION)/' "metal/package/$${file##*/}.in" > "$(INSTALL_ROOT)/$$file" || exit; \
	done

uninstall:
	@[ -f "$(INSTALL_ROOT)/share/pkgconfig/sf64.pc" ] || { echo "sf64 is not installed in $(INSTALL_ROOT)" >&2; exit 1; }
	cd "$(INSTALL_ROOT)/" && rm -f $(HEADERS) bin/sf64-spirv $(INSTALL_PACKAGE_FILES) $(addprefix share/sf64/,$(notdir $(INSTALL_SHARED)))
	-cd "$(INSTALL_ROOT)/" && printf '%s\n' $(filter-out include/,$(INSTALL_FOLDERS)) | sort -r | xargs rmdir

# Naming .git keeps an unpacked copy inside another project from archiving that project.
dist:
	@mkdir -p $(BUILD)
	git --git-dir=.git archive --prefix=sf64-$(VERSION)/ -o $(DIST_ARCHIVE) HEAD
