// The host for GLSL ES 3.00, as a fragment shader through EGL. That version has no buffers, so the operands
// go in a texture, and each drawing yields one result word of every thread: see kernel/main.frag.
// A shader may also read the first operands as a uniform block.
#include "host.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP_SIZE = 256, TEXTURE_WIDTH = 4096 };

typedef struct pixel {
    uint32_t words[2], place, is_written;
} pixel;

static GLuint program;
static uint64_t *results;
static size_t result_count;

static void require(bool condition, const char *complaint) {
    if (!condition)
        errx(EXIT_FAILURE, "%s", complaint);
}

static void *zeroed(size_t count, size_t size) {
    void *const memory = calloc(count, size);
    require(memory != NULL, "out of memory");
    return memory;
}

void open_device(char *name, size_t name_size) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    require(eglInitialize(display, NULL, NULL), "no EGL driver is installed (Debian: libegl-mesa0)");
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    require(context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context),
            "the driver has no OpenGL ES 3");
    snprintf(name, name_size, "%s", (const char *)glGetString(GL_RENDERER));
}

static void attach(GLenum stage, const char *text, size_t size) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, &(GLint){(GLint)size});
    glCompileShader(shader);
    GLint is_compiled = 0;
    char log[1024];
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    require(is_compiled, log);
    glAttachShader(program, shader);
}

void load_kernel(bytes shader, bytes operands, size_t result_size) {
    static const char triangle[] = // which covers the whole target
        "#version 300 es\n"
        "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
    program = glCreateProgram();
    attach(GL_VERTEX_SHADER, triangle, strlen(triangle));
    attach(GL_FRAGMENT_SHADER, shader.data, shader.size);
    glLinkProgram(program);
    glUseProgram(program);
    require(glGetError() == GL_NO_ERROR, "the shader does not link");

    const size_t row_size = TEXTURE_WIDTH * sizeof(uint64_t);
    const size_t rows = operands.size / row_size + 1;
    void *const texels = memcpy(zeroed(rows, row_size), operands.data, operands.size);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32UI, TEXTURE_WIDTH, (GLsizei)rows, 0, GL_RG_INTEGER, GL_UNSIGNED_INT,
                 texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    free(texels);
    GLuint uniforms;
    glGenBuffers(1, &uniforms);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)operands.size, operands.data, GL_STATIC_DRAW);
    result_count = result_size / sizeof *results;
    results = zeroed(result_count, sizeof *results);
}

// Returns whether any thread had this word.
static bool draw_word(uint32_t slot, pixel *pixels, uint32_t groups) {
    glUniform1ui(glGetUniformLocation(program, "slot"), slot);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, GROUP_SIZE, (GLsizei)groups, GL_RGBA_INTEGER, GL_UNSIGNED_INT, pixels);
    require(glGetError() == GL_NO_ERROR, "the drawing failed");
    bool is_any_written = false;
    for (const pixel *each = pixels; each < pixels + (size_t)groups * GROUP_SIZE; each++) {
        if (each->is_written) {
            require(each->place < result_count, "a result is out of bounds");
            memcpy(&results[each->place], each->words, sizeof each->words);
            is_any_written = true;
        }
    }
    return is_any_written;
}

void dispatch_and_wait(uint32_t groups) {
    GLuint framebuffer, target;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, target);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32UI, GROUP_SIZE, (GLsizei)groups);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
    glViewport(0, 0, GROUP_SIZE, (GLsizei)groups);
    pixel *const pixels = zeroed((size_t)groups * GROUP_SIZE, sizeof(pixel));
    for (uint32_t slot = 0; draw_word(slot, pixels, groups); slot++) {
    }
    free(pixels);
}

const void *read_results(size_t size) {
    (void)size;
    return results;
}
