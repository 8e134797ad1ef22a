// Runs large_world.metal from Objective-C, and compares the result with double.
//   host                                        takes the kernel from default.metallib, which Xcode builds
//   host softfloat64.metal large_world.metal    compiles it at run time
// Build with -fobjc-arc and the frameworks Foundation, Metal and CoreGraphics.
#import <Foundation/Foundation.h>
#import <Metal/Metal.h>
#include <stdio.h>
#include <stdlib.h>

enum { POINTS = 2, COORDINATES = 3 * POINTS };

static void ensure(bool succeeded, const char *step, NSError *error) {
    if (!succeeded) {
        fprintf(stderr, "host: cannot %s. %s\n", step, error ? error.localizedDescription.UTF8String : "");
        exit(1);
    }
}

static NSString *read_text(const char *path) {
    NSError *error = nil;
    NSString *text = [NSString stringWithContentsOfFile:@(path) encoding:NSUTF8StringEncoding error:&error];
    ensure(text != nil, "read a source file", error);
    return text;
}

// Run-time compilation has no include path, so the library's text takes the place of its #include.
static id<MTLLibrary> compile(id<MTLDevice> device, NSString *sf64, NSString *kernel) {
    NSString *source = [kernel stringByReplacingOccurrencesOfString:@"#include \"softfloat64.metal\""
                                                         withString:sf64];
    NSError *error = nil;
    id<MTLLibrary> library = [device newLibraryWithSource:source options:nil error:&error];
    ensure(library != nil, "compile the kernel", error);
    return library;
}

int main(int argc, char **argv) {
    const double camera[3] = {149597870700.0, 0.0, -6371000.0};
    const double positions[COORDINATES] = {149597870700.25, 1.5,  -6371000.001,
                                           149597870690.0,  -2.0, -6370999.9};
    ensure(argc == 1 || argc == 3, "use these arguments: give softfloat64.metal and large_world.metal", nil);

    @autoreleasepool {
        id<MTLDevice> device = MTLCreateSystemDefaultDevice();
        if (device == nil) { // some virtual machines have a device, but no default
            device = MTLCopyAllDevices().firstObject;
        }
        ensure(device != nil, "find a Metal device", nil);
        id<MTLLibrary> library =
            argc == 3 ? compile(device, read_text(argv[1]), read_text(argv[2])) : [device newDefaultLibrary];
        id<MTLFunction> function = [library newFunctionWithName:@"camera_relative"];
        ensure(function != nil, "find the kernel", nil);
        NSError *error = nil;
        id<MTLComputePipelineState> pipeline = [device newComputePipelineStateWithFunction:function
                                                                                     error:&error];
        ensure(pipeline != nil, "build the pipeline", error);

        // Doubles go to the GPU as they are: a double and an sf64 have the same eight bytes.
        id<MTLBuffer> input = [device newBufferWithBytes:positions
                                                  length:sizeof positions
                                                 options:MTLResourceStorageModeShared];
        id<MTLBuffer> output = [device newBufferWithLength:COORDINATES * sizeof(float)
                                                   options:MTLResourceStorageModeShared];

        id<MTLCommandQueue> queue = [device newCommandQueue];
        id<MTLCommandBuffer> commands = [queue commandBuffer];
        id<MTLComputeCommandEncoder> encoder = [commands computeCommandEncoder];
        [encoder setComputePipelineState:pipeline];
        [encoder setBuffer:input offset:0 atIndex:0];
        [encoder setBytes:camera length:sizeof camera atIndex:1];
        [encoder setBuffer:output offset:0 atIndex:2];
        [encoder dispatchThreads:MTLSizeMake(POINTS, 1, 1)
            threadsPerThreadgroup:MTLSizeMake(pipeline.threadExecutionWidth, 1, 1)];
        [encoder endEncoding];
        [commands commit];
        [commands waitUntilCompleted];
        ensure(commands.status == MTLCommandBufferStatusCompleted, "run the kernel", commands.error);

        const float *offsets = [output contents];
        for (size_t i = 0; i < COORDINATES; i++) {
            const float expected = (float)(positions[i] - camera[i % 3]);
            printf("GPU %-14.9g double %.9g\n", (double)offsets[i], (double)expected);
            ensure(offsets[i] == expected, "match double", nil);
        }
    }
    return 0;
}
