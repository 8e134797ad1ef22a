// The host for OpenCL C 1.2, on the first device of the first platform. The source has one kernel, which
// states its group's size. It finds the headers from the repository's root.
#include "host.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_kernel kernel;
static cl_mem results;

static void require(cl_int status, const char *step) {
    if (status != CL_SUCCESS)
        errx(EXIT_FAILURE, "OpenCL gave error %d while %s", status, step);
}

void open_device(char *name, size_t name_size) {
    cl_platform_id platform;
    require(clGetPlatformIDs(1, &platform, NULL), "finding a driver (Debian: pocl-opencl-icd)");
    require(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL), "finding a device");
    char whole_name[1024];
    require(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof whole_name, whole_name, NULL), "naming it");
    snprintf(name, name_size, "%s", whole_name);
    cl_int status;
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    require(status, "opening it");
    queue = clCreateCommandQueue(context, device, 0, &status);
    require(status, "making a queue");
}

static void compile(bytes source) {
    cl_int status;
    const char *text = source.data;
    cl_program program = clCreateProgramWithSource(context, 1, &text, &source.size, &status);
    require(status, "reading the source");
    if (clBuildProgram(program, 1, &device, "-cl-std=CL1.2 -I include -I .", NULL, NULL) != CL_SUCCESS) {
        static char log[1 << 20];
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        errx(EXIT_FAILURE, "the source does not compile:\n%s", log);
    }
    require(clCreateKernelsInProgram(program, 1, &kernel, NULL), "finding the kernel");
}

static cl_mem bind_buffer(cl_uint argument, cl_mem_flags flags, size_t size, void *contents) {
    cl_int status;
    cl_mem buffer = clCreateBuffer(context, flags, size, contents, &status);
    require(status, "making a buffer");
    require(clSetKernelArg(kernel, argument, sizeof(cl_mem), &buffer), "binding a buffer");
    return buffer;
}

void load_kernel(bytes shader, bytes operands, size_t result_size) {
    compile(shader);
    bind_buffer(0, CL_MEM_COPY_HOST_PTR, operands.size, operands.data);
    results = bind_buffer(1, CL_MEM_READ_WRITE, result_size, NULL);
    require(clEnqueueFillBuffer(queue, results, &(cl_uchar){0}, 1, 0, result_size, 0, NULL, NULL),
            "clearing the results");
}

void dispatch_and_wait(uint32_t groups) {
    size_t group[3];
    require(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof group, group,
                                     NULL),
            "asking the group's size");
    const size_t threads = groups * group[0];
    require(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &threads, group, 0, NULL, NULL),
            "starting the kernel");
    require(clFinish(queue), "running the kernel");
}

const void *read_results(size_t size) {
    cl_int status;
    const void *mapped =
        clEnqueueMapBuffer(queue, results, CL_TRUE, CL_MAP_READ, 0, size, 0, NULL, NULL, &status);
    require(status, "reading the results");
    return mapped;
}
