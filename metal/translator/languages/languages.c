#include "languages.h"

#include <string.h>

// clang-format off
// What the descendants of C have in common.
#define C_SYNTAX                                                                                             \
    .signed_suffix = "", .struct_opening = "struct $n {", .field = "$t $n;", .struct_closing = "};",         \
    .array_field = "$t $n[$v];", .variable = "$t $n", .rare_condition = "SF64_RARE($v)",                     \
    .case_separator = ": case ", .has_prototypes = true, .has_preprocessor = true

// What GLSL and HLSL have in common besides. They lack pointers, so an argument is copied in, and back out.
#define SHADER_SYNTAX                                                                                        \
    .bool_and = "&&", .bool_or = "||", .pointee_field = "$n.$v", .address = "$n", .signature = "$t $n($v)",  \
    .void_signature = "void $n($v)", .pointer = "inout $t $n", .const_pointer = "$t $n"
// clang-format on

const Language languages[] = {
    {
        .name = "metal",
        .title = "Metal",
        C_SYNTAX,
        .types = {"uint32_t", "int32_t", "bool", "float", "uint64_t", "int64_t", "void"},
        .pointee_field = "$n->$v",
        .address = "&$n",
        .constant = "#define $n $v",
        .aligned_struct_opening = "struct alignas($v) $n {",
        .native_vector = "typedef $t$v $n;",
        .table_opening = "SF64_TABLE_STORAGE uint4 $n[$v] = {",
        .row = "{$v}",
        .table_closing = "};",
        .signature = "$q $t $n($v)",
        .void_signature = "$q void $n($v)",
        .parameter = "$t $n",
        .pointer = "thread $t *$n",
        .const_pointer = "const thread $t *$n",
        .unchanging_variable = "const $t $n",
        .rolled_loop = "SF64_ROLLED ",
        .is_cpp = true,
        // These include the words of C++ for OpenCL, since the tests compile the Metal file as that.
        .reserved_words =
            "DBL_MAX FLT_MAX INFINITY M_PI NAN bfloat bfloat# bool# char# constant device float# fragment "
            "generic global half half# int# kernel local long# main metal object_data pipe ptrdiff_t quad "
            "ray_data read_only read_write short# size_t stage_in thread threadgroup threadgroup_imageblock "
            "uchar uchar# uint uint# ulong ulong# ushort ushort# vec vertex write_only",
    },
    {
        .name = "glsl",
        .title = "GLSL",
        C_SYNTAX,
        SHADER_SYNTAX,
        .types = {"uint", "int", "bool", "highp float", "sf64_pair", "sf64_pair", "void"},
        .word_vector = "uvec$v",
        .constant = "const $t $n = $v;",
        .native_vector = "#define $n $t$v",
        .vector_prefixes = {[TYPE_BOOL] = "bvec", [TYPE_FLOAT] = "highp vec"},
        .table_opening = "SF64_TABLE_STORAGE uvec4 $n[$v] = uvec4[$v](",
        .row = "uvec4($v)",
        .table_closing = ");",
        .parameter = "const $t $n",     // glslang copies any other to a variable
        .unchanging_variable = "$t $n", // before 4.20, const needs a constant value
        .rolled_loop = "SF64_ROLLED ",
        .joins_lines = true,
        .is_flattened = true,
        .avoids_structs = true,
        .aligns_by_vectors = true,
        .short_circuits = true,
        .encloses_locals = true,
        .reserved_words =
            "active atomic_uint attribute buffer bvec# cast centroid coherent common discard dmat# dvec# "
            "external filter fixed flat fvec# highp hvec# image1D image2D image3D in inout input interface "
            "invariant ivec# layout lowp mat# mediump noinline noperspective out output packed partition "
            "patch precise precision readonly resource sample sampler sampler1D sampler2D sampler3D "
            "samplerCube shared smooth subroutine superp uniform uvec# varying vec# writeonly",
    },
    {
        .name = "hlsl",
        .title = "HLSL",
        C_SYNTAX,
        SHADER_SYNTAX,
        .types = {"uint", "int", "bool", "float", "sf64_pair", "sf64_pair", "void"},
        .word_vector = "uint$v",
        .constant = "static const $t $n = $v;",
        .native_vector = "typedef $t$v $n;",
        .table_opening = "static const uint4 $n[$v] = {",
        .row = "uint4($v)",
        .table_closing = "};",
        .parameter = "$t $n",
        .unchanging_variable = "const $t $n",
        .rolled_loop = "[loop] ",
        .rolled_while = "[loop] while",
        .has_unsigned_hex = true,
        .misjudges_signs = true,
        .is_flattened = true,
        .flattens_arrays = true,
        .reserved_words =
            "Buffer SamplerState StructuredBuffer Texture1D Texture2D Texture3D TextureCube asm_fragment "
            "cbuffer column_major compile compile_fragment double# dword fxgroup globallycoherent "
            "groupshared line lineadj linear matrix min10float min12int min16float min16int min16uint "
            "nointerpolation packoffset pass pixelfragment pixelshader point row_major snorm stateblock "
            "stateblock_state string tbuffer technique technique10 technique11 texture triangle triangleadj "
            "unorm vector vertexfragment vertexshader",
    },
    {
        .name = "wgsl",
        .title = "WGSL",
        .types = {"u32", "i32", "bool", "f32", "sf64_pair", "sf64_pair", "void"},
        .signed_suffix = "i",
        .bool_and = "&",
        .bool_or = "|",
        .pointee_field = "(*$n).$v",
        .address = "&$n",
        .word_vector = "vec$v<u32>",
        .constant = "const $n: $t = $v;",
        .struct_opening = "struct $n {",
        .field = "$n: $t,",
        .struct_closing = "}",
        .aligned_first_field = "@align($v) $n: $t,",
        .array_field = "$n: array<$t, $v>,",
        .native_vector = "alias $n = vec$v<$t>;",
        .table_opening = "const $n = array<vec4<u32>, $v>(",
        .row = "vec4($v)",
        .table_closing = ");",
        .signature = "fn $n($v) -> $t",
        .void_signature = "fn $n($v)",
        .parameter = "$n: $t",
        .pointer = "$n: ptr<function, $t>",
        .const_pointer = "$n: ptr<function, $t>",
        .variable = "var $n: $t",
        .unchanging_variable = "let $n: $t",
        .rare_condition = "SF64_BRANCH_FREE | ($v)",
        .case_separator = ", ",
        .rolled_loop = "",
        .has_constructors = true,
        .has_bare_templates = true,
        .is_flattened = true,
        .promotes_truths = true,
        .reserved_words =
            "Self abstract alias as async await become binding_array const_assert continuing crate debugger "
            "demote demote_to_helper diagnostic enable extends f16 f32 fallthrough final finally fn from "
            "get i32 impl implements import instanceof let loop macro macro_rules match meta mod module "
            "move mut nil non_coherent noncoherent null of override package premerge priv pub ref "
            "regardless require self set std super target trait type u32 unless unsafe unsized use var wgsl "
            "where with yield",
    },
};

const size_t language_count = LENGTH(languages);

const Language *as_reference(const Language *language) {
    Language *plain = allocate(sizeof(Language));
    *plain = *language;
    plain->is_reference = true;
    plain->is_flattened = plain->is_cpp = false;
    plain->avoids_structs = plain->aligns_by_vectors = plain->flattens_arrays = false;
    plain->rolled_loop = "";
    return plain;
}

// A row leaves out the words that these, or an earlier row, already hold.
static const char c_and_cpp_words[] =
    "NULL alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t "
    "class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit "
    "continue decltype default delete do double dynamic_cast else enum explicit export extern false float "
    "for friend goto if inline int int16_t int32_t int64_t int8_t long mutable namespace new noexcept not "
    "not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires restrict "
    "return short signed sizeof static static_assert static_cast struct switch template this thread_local "
    "throw true try typedef typeid typename typeof uint16_t uint32_t uint64_t uint8_t union unsigned using "
    "virtual void volatile wchar_t while xor xor_eq";

// The preludes define these, or the headers do outside their regions.
static const char library_words[] =
    "SF64_ALIGNED SF64_ALIGNED_16 SF64_PADDED SF64_NAMED_WORDS SF64_BASE SF64_COMPOUND SF64_CONSTEXPR "
    "SF64_BRANCH_FREE SF64_PUBLIC SF64_COLD SF64_DOUBT_EVERY_ESTIMATE SF64_INLINE SF64_MEMBERS SF64_OUTLINE "
    "SF64_PORTABLE SF64_RARE SF64_ROLLED SF64_SELDOM SF64_TABLE SF64_TABLE_STORAGE sf64_quad_from_vector";

// Turns float4 into float#, and mat3x3 into mat#. Other words stay as they are.
static const char *without_size(const char *word) {
    const size_t stem = strcspn(word, "0123456789");
    const bool has_size = is_among(word + stem, "1 2 3 4 8 16 2x2 2x3 2x4 3x2 3x3 3x4 4x2 4x3 4x4");
    return has_size ? format("%s#", copy_bytes(word, stem)) : word;
}

const char *language_reserving(const char *word) {
    if (is_among(word, c_and_cpp_words) || word[0] == '_' || strstr(word, "__") != NULL) {
        return "C or C++";
    }
    if (is_among(word, library_words)) {
        return "the library";
    }
    if (starts_with(word, "gl_") || starts_with(word, "GL_")) {
        return "GLSL";
    }
    const char *entry = without_size(word);
    for (size_t i = 0; i < language_count; i++) {
        if (is_among(entry, languages[i].reserved_words)) {
            return languages[i].title;
        }
    }
    return NULL;
}

const char *type_text(const Language *language, const Type *type) {
    return type->kind == TYPE_STRUCT ? type->name : language->types[type->kind];
}

Blanks blanks_of(const Language *language, const Symbol *symbol) {
    return (Blanks){.type = type_text(language, symbol->type), .name = symbol->name};
}

const char *fill(const char *pattern, Blanks blanks) {
    Text text = {0};
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '$') {
            const char blank = *++pattern;
            append(&text, blank == 't'   ? blanks.type
                          : blank == 'n' ? blanks.name
                          : blank == 'v' ? blanks.value
                                         : blanks.qualifier);
        } else {
            append_bytes(&text, pattern, 1);
        }
    }
    return text_string(&text);
}
