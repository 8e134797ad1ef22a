// compile-hlsl.exe fxc|dxc LIBRARY.dll OUTPUT < shader.hlsl
// Compiles a compute shader with one of Microsoft's compilers, taking warnings as errors: FXC for Shader
// Model 5.0, or DXC for 6.0. This is a Windows program, which the tests run under Wine.
#define COBJMACROS
#include <d3dcompiler.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The parts of DXC's interfaces that are used here: MinGW has no dxcapi.h.
typedef struct dxc_buffer {
    const void *data;
    size_t size;
    UINT code_page;
} dxc_buffer;

typedef const struct result_methods {
    void *unknown[3];
    HRESULT (*get_status)(void *self, HRESULT *status);
    HRESULT (*get_code)(void *self, ID3DBlob **code);
    HRESULT (*get_errors)(void *self, ID3DBlob **errors);
} * dxc_result;

typedef const struct compiler_methods {
    void *unknown[3];
    HRESULT(*compile)
    (void *self, const dxc_buffer *source, const wchar_t **arguments, UINT count, void *includes, REFIID kind,
     dxc_result **result);
} * dxc_compiler;

typedef HRESULT dxc_create(REFCLSID which, REFIID kind, dxc_compiler **compiler);

static const GUID compiler_class = {
    0x73E22D93, 0xE6CE, 0x47F3, {0xB5, 0xBF, 0xF0, 0x66, 0x4F, 0x39, 0xC1, 0xB0}};
static const GUID compiler3_kind = {
    0x228B4687, 0x5A6A, 0x4730, {0x90, 0x0C, 0x97, 0x02, 0xB2, 0x20, 0x3F, 0x54}};
static const GUID result_kind = {
    0x58346CDA, 0xDDE7, 0x4497, {0x94, 0x61, 0x6F, 0x87, 0xAF, 0x5E, 0x06, 0x59}};

static void require(bool condition, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "compile-hlsl: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static void *load(const char *library, const char *name) {
    const FARPROC function = GetProcAddress(LoadLibraryA(library), name);
    require(function != NULL, "cannot load the compiler");
    return (void *)function;
}

static HRESULT with_fxc(const char *library, dxc_buffer source, ID3DBlob **code, ID3DBlob **messages) {
    const pD3DCompile compile = load(library, "D3DCompile");
    return compile(source.data, source.size, "shader", NULL, NULL, "main", "cs_5_0",
                   D3DCOMPILE_ENABLE_STRICTNESS | D3DCOMPILE_WARNINGS_ARE_ERRORS, 0, code, messages);
}

static HRESULT with_dxc(const char *library, dxc_buffer source, ID3DBlob **code, ID3DBlob **messages) {
    dxc_create *const create = load(library, "DxcCreateInstance");
    const wchar_t *arguments[] = {L"-T", L"cs_6_0", L"-WX"};
    dxc_compiler *compiler = NULL;
    dxc_result *result = NULL;
    HRESULT status = E_FAIL;
    require(create(&compiler_class, &compiler3_kind, &compiler) == S_OK &&
                (*compiler)->compile(compiler, &source, arguments, ARRAYSIZE(arguments), NULL, &result_kind,
                                     &result) == S_OK,
            "cannot start DXC");
    (*result)->get_status(result, &status);
    (*result)->get_code(result, code);
    (*result)->get_errors(result, messages);
    return status;
}

static bool write_blob(ID3DBlob *blob, FILE *file) {
    return fwrite(ID3D10Blob_GetBufferPointer(blob), ID3D10Blob_GetBufferSize(blob), 1, file) == 1;
}

int main(int argc, char **argv) {
    static char text[1 << 22];
    require(argc == 4, "usage: compile-hlsl fxc|dxc LIBRARY.dll OUTPUT < shader.hlsl");
    const dxc_buffer source = {text, fread(text, 1, sizeof text, stdin), CP_UTF8};
    require(feof(stdin), "cannot read the whole shader");
    ID3DBlob *code = NULL;
    ID3DBlob *messages = NULL;
    const HRESULT status =
        (strcmp(argv[1], "fxc") == 0 ? with_fxc : with_dxc)(argv[2], source, &code, &messages);
    if (messages)
        write_blob(messages, stderr);
    require(status == S_OK, "the shader was refused");
    FILE *const output = fopen(argv[3], "wb");
    require(output && write_blob(code, output) && fclose(output) == 0, "cannot write the output");
    return EXIT_SUCCESS;
}
