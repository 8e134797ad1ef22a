// Runs large_world.metal from Swift, and compares the result with Double.
//   host                                        takes the kernel from default.metallib, which Xcode builds
//   host softfloat64.metal large_world.metal    compiles it at run time
import CoreGraphics // a command-line tool has no default device without it
import Foundation
import Metal

struct Failure: Error {
    let reason: String
}

func require<T>(_ value: T?, _ name: String) throws -> T {
    guard let value = value else { throw Failure(reason: "no \(name)") }
    return value
}

func loadLibrary(on device: MTLDevice, paths: [String]) throws -> MTLLibrary {
    if paths.isEmpty {
        return try require(device.makeDefaultLibrary(), "default.metallib")
    }
    guard paths.count == 2 else { throw Failure(reason: "expected softfloat64.metal and large_world.metal") }
    // Run-time compilation has no include path, so the library's text takes the place of its #include.
    let sf64 = try String(contentsOfFile: paths[0], encoding: .utf8)
    let kernel = try String(contentsOfFile: paths[1], encoding: .utf8)
    let source = kernel.replacingOccurrences(of: "#include \"softfloat64.metal\"", with: sf64)
    return try device.makeLibrary(source: source, options: nil)
}

func cameraRelative(positions: [Double], camera: [Double], paths: [String]) throws -> [Float] {
    // Some virtual machines have a device, but no default.
    let device = try require(MTLCreateSystemDefaultDevice() ?? MTLCopyAllDevices().first, "Metal device")
    let library = try loadLibrary(on: device, paths: paths)
    let function = try require(library.makeFunction(name: "camera_relative"), "kernel")
    let pipeline = try device.makeComputePipelineState(function: function)

    // Doubles go to the GPU as they are: a Double and an sf64 have the same eight bytes.
    let count = positions.count
    let input = try require(device.makeBuffer(bytes: positions, length: count * 8, options: []), "buffer")
    let output = try require(device.makeBuffer(length: count * 4, options: []), "buffer")

    let queue = try require(device.makeCommandQueue(), "command queue")
    let commands = try require(queue.makeCommandBuffer(), "command buffer")
    let encoder = try require(commands.makeComputeCommandEncoder(), "encoder")
    encoder.setComputePipelineState(pipeline)
    encoder.setBuffer(input, offset: 0, index: 0)
    encoder.setBytes(camera, length: camera.count * 8, index: 1)
    encoder.setBuffer(output, offset: 0, index: 2)
    encoder.dispatchThreads(
        MTLSize(width: count / 3, height: 1, depth: 1),
        threadsPerThreadgroup: MTLSize(width: pipeline.threadExecutionWidth, height: 1, depth: 1))
    encoder.endEncoding()
    commands.commit()
    commands.waitUntilCompleted()
    if let error = commands.error { throw error }

    let offsets = output.contents().bindMemory(to: Float.self, capacity: count)
    return Array(UnsafeBufferPointer(start: offsets, count: count))
}

do {
    let camera = [149_597_870_700.0, 0.0, -6_371_000.0]
    let positions = [149_597_870_700.25, 1.5, -6_371_000.001, 149_597_870_690.0, -2.0, -6_370_999.9]
    let paths = Array(CommandLine.arguments.dropFirst())
    let offsets = try cameraRelative(positions: positions, camera: camera, paths: paths)
    let expected = positions.indices.map { Float(positions[$0] - camera[$0 % 3]) }
    print("GPU    \(offsets)\nDouble \(expected)")
    exit(offsets == expected ? 0 : 1)
} catch {
    FileHandle.standardError.write(Data("host: \(error)\n".utf8))
    exit(1)
}
