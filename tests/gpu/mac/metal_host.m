// The host for Metal: the only part of `make test-metal` and `make bench-metal` that needs a Mac.
// It compiles a self-contained Metal file, and runs its kernel `run`.
#import <Foundation/Foundation.h>
#import <Metal/Metal.h>

#include "../hosts/host.h"
#include "group.h"
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

static id<MTLDevice> device;
static id<MTLCommandQueue> queue;
static id<MTLComputePipelineState> pipeline;
static id<MTLBuffer> operand_buffer, result_buffer;

static void ensure(bool succeeded, const char *step, NSError *error) {
    if (!succeeded) {
        errx(EXIT_FAILURE, "cannot %s. %s", step, error ? error.localizedDescription.UTF8String : "");
    }
}

// MTLCreateSystemDefaultDevice is reported to give nil on some virtual machines that have a device.
void open_device(char *name, size_t name_size) {
    @autoreleasepool {
        device = MTLCopyAllDevices().firstObject;
        queue = [device newCommandQueue];
        ensure(queue != nil, "open a Metal device", nil);
        snprintf(name, name_size, "%s", device.name.UTF8String);
    }
}

void load_kernel(bytes shader, bytes operands, size_t result_size) {
    @autoreleasepool {
        NSString *source = [[NSString alloc] initWithBytes:shader.data
                                                    length:shader.size
                                                  encoding:NSUTF8StringEncoding];
        ensure(source != nil, "read the shader as UTF-8", nil);
        // The default options include fast math, as in a user's project.
        NSError *error = nil;
        id<MTLLibrary> library = [device newLibraryWithSource:source options:nil error:&error];
        ensure(library != nil, "compile the shader", error);
        id<MTLFunction> function = [library newFunctionWithName:@"run"];
        ensure(function != nil, "find the kernel 'run'", nil);
        pipeline = [device newComputePipelineStateWithFunction:function error:&error];
        ensure(pipeline != nil, "build the pipeline", error);

        operand_buffer = [device newBufferWithBytes:operands.data
                                             length:operands.size
                                            options:MTLResourceStorageModeShared];
        result_buffer = [device newBufferWithLength:result_size options:MTLResourceStorageModeShared];
        ensure(operand_buffer != nil && result_buffer != nil, "allocate the buffers", nil);
    }
}

void dispatch_and_wait(uint32_t groups) {
    @autoreleasepool {
        id<MTLCommandBuffer> commands = [queue commandBuffer];
        id<MTLComputeCommandEncoder> encoder = [commands computeCommandEncoder];
        [encoder setComputePipelineState:pipeline];
        [encoder setBuffer:operand_buffer offset:0 atIndex:0];
        [encoder setBuffer:result_buffer offset:0 atIndex:1];
        [encoder dispatchThreadgroups:MTLSizeMake(groups, 1, 1)
                threadsPerThreadgroup:MTLSizeMake(THREADS_PER_GROUP, 1, 1)];
        [encoder endEncoding];
        [commands commit];
        [commands waitUntilCompleted];
        ensure(commands.status == MTLCommandBufferStatusCompleted, "run the kernel", commands.error);
    }
}

const void *read_results(size_t size) {
    (void)size;
    return [result_buffer contents];
}
