// The numbers that the SPIR-V and GLSL.std.450 specifications give to what this tool reads and writes.
#ifndef NUMBERS_H
#define NUMBERS_H

// clang-format off
#define OPCODES(X)                                                                                           \
    X(Undef, 1) X(SourceContinued, 2) X(Source, 3) X(SourceExtension, 4) X(Name, 5) X(MemberName, 6)         \
    X(String, 7) X(Line, 8) X(Extension, 10) X(ExtInstImport, 11) X(ExtInst, 12) X(MemoryModel, 14)          \
    X(EntryPoint, 15) X(ExecutionMode, 16) X(Capability, 17) X(TypeVoid, 19) X(TypeBool, 20) X(TypeInt, 21)  \
    X(TypeFloat, 22) X(TypeVector, 23) X(TypeMatrix, 24) X(TypeImage, 25) X(TypeSampledImage, 27)            \
    X(TypeArray, 28) X(TypeRuntimeArray, 29) X(TypeStruct, 30) X(TypePointer, 32) X(TypeFunction, 33)        \
    X(TypeForwardPointer, 39) X(ConstantTrue, 41) X(ConstantFalse, 42) X(Constant, 43)                       \
    X(ConstantComposite, 44) X(ConstantNull, 46) X(SpecConstant, 50) X(SpecConstantComposite, 51)            \
    X(SpecConstantOp, 52) X(Function, 54) X(FunctionParameter, 55) X(FunctionEnd, 56) X(FunctionCall, 57)    \
    X(Variable, 59) X(ImageTexelPointer, 60) X(Load, 61) X(Store, 62) X(CopyMemory, 63) X(AccessChain, 65)   \
    X(InBoundsAccessChain, 66) X(PtrAccessChain, 67) X(ArrayLength, 68) X(Decorate, 71)                      \
    X(MemberDecorate, 72) X(DecorationGroup, 73) X(VectorExtractDynamic, 77) X(VectorInsertDynamic, 78)      \
    X(VectorShuffle, 79) X(CompositeConstruct, 80) X(CompositeExtract, 81) X(CompositeInsert, 82)            \
    X(CopyObject, 83) X(Transpose, 84) X(SampledImage, 86) X(ImageSampleExplicitLod, 88)                     \
    X(ImageSampleDrefExplicitLod, 90) X(ImageFetch, 95) X(ImageGather, 96) X(ImageDrefGather, 97)            \
    X(ImageRead, 98) X(ImageWrite, 99) X(Image, 100) X(ImageQuerySizeLod, 103) X(ImageQuerySize, 104)        \
    X(ImageQueryLevels, 106) X(ImageQuerySamples, 107) X(ConvertFToU, 109) X(ConvertFToS, 110)               \
    X(ConvertSToF, 111) X(ConvertUToF, 112) X(UConvert, 113) X(SConvert, 114) X(FConvert, 115)               \
    X(ConvertPtrToU, 117) X(Bitcast, 124) X(FNegate, 127) X(IAdd, 128) X(FAdd, 129) X(ISub, 130)             \
    X(FSub, 131) X(IMul, 132) X(FMul, 133) X(FDiv, 136) X(FRem, 140) X(FMod, 141) X(VectorTimesScalar, 142)  \
    X(MatrixTimesScalar, 143) X(VectorTimesMatrix, 144) X(MatrixTimesVector, 145) X(MatrixTimesMatrix, 146)  \
    X(OuterProduct, 147) X(Dot, 148) X(UMulExtended, 151) X(IsNan, 156) X(IsInf, 157) X(LogicalEqual, 164)   \
    X(LogicalNotEqual, 165) X(LogicalOr, 166) X(LogicalAnd, 167) X(LogicalNot, 168) X(Select, 169)           \
    X(IEqual, 170) X(INotEqual, 171) X(UGreaterThan, 172) X(SGreaterThan, 173) X(UGreaterThanEqual, 174)     \
    X(SGreaterThanEqual, 175) X(ULessThan, 176) X(SLessThan, 177) X(ULessThanEqual, 178)                     \
    X(SLessThanEqual, 179) X(FOrdEqual, 180) X(FUnordEqual, 181) X(FOrdNotEqual, 182) X(FUnordNotEqual, 183) \
    X(FOrdLessThan, 184) X(FUnordLessThan, 185) X(FOrdGreaterThan, 186) X(FUnordGreaterThan, 187)            \
    X(FOrdLessThanEqual, 188) X(FUnordLessThanEqual, 189) X(FOrdGreaterThanEqual, 190)                       \
    X(FUnordGreaterThanEqual, 191) X(ShiftRightLogical, 194) X(ShiftRightArithmetic, 195)                    \
    X(ShiftLeftLogical, 196) X(BitwiseOr, 197) X(BitwiseXor, 198) X(BitwiseAnd, 199) X(Not, 200)             \
    X(BitCount, 205) X(DPdx, 207) X(DPdy, 208) X(Fwidth, 209) X(DPdxFine, 210) X(DPdyFine, 211)              \
    X(FwidthFine, 212) X(DPdxCoarse, 213) X(DPdyCoarse, 214) X(FwidthCoarse, 215) X(AtomicLoad, 227)         \
    X(AtomicStore, 228) X(AtomicExchange, 229) X(AtomicXor, 242) X(Phi, 245) X(LoopMerge, 246)               \
    X(SelectionMerge, 247) X(Label, 248) X(Branch, 249) X(BranchConditional, 250) X(Switch, 251)             \
    X(Kill, 252) X(Return, 253) X(ReturnValue, 254) X(Unreachable, 255) X(GroupBroadcast, 263)               \
    X(GroupFAdd, 265) X(GroupFMin, 266) X(GroupFMax, 269) X(NoLine, 317) X(ModuleProcessed, 330)             \
    X(ExecutionModeId, 331) X(DecorateId, 332) X(GroupNonUniformAllEqual, 336)                               \
    X(GroupNonUniformBroadcast, 337) X(GroupNonUniformBroadcastFirst, 338) X(GroupNonUniformBallot, 339)     \
    X(GroupNonUniformBallotBitExtract, 341) X(GroupNonUniformBallotBitCount, 342)                            \
    X(GroupNonUniformBallotFindMSB, 344) X(GroupNonUniformShuffle, 345) X(GroupNonUniformShuffleXor, 346)    \
    X(GroupNonUniformShuffleUp, 347) X(GroupNonUniformShuffleDown, 348) X(GroupNonUniformIAdd, 349)          \
    X(GroupNonUniformFAdd, 350) X(GroupNonUniformFMul, 352) X(GroupNonUniformFMin, 355)                      \
    X(GroupNonUniformFMax, 358) X(GroupNonUniformQuadBroadcast, 365) X(GroupNonUniformQuadSwap, 366)         \
    X(CopyLogical, 400) X(PtrEqual, 401) X(PtrNotEqual, 402) X(PtrDiff, 403) X(TypeTensorARM, 4163)          \
    X(TerminateInvocation, 4416) X(TypeUntypedPointerKHR, 4417) X(UntypedVariableKHR, 4418)                  \
    X(UntypedAccessChainKHR, 4419) X(UntypedInBoundsAccessChainKHR, 4420)                                    \
    X(SubgroupFirstInvocationKHR, 4422) X(UntypedPtrAccessChainKHR, 4423) X(UntypedArrayLengthKHR, 4425)     \
    X(FmaKHR, 4427) X(SubgroupAllEqualKHR, 4430) X(GroupNonUniformRotateKHR, 4431)                           \
    X(SubgroupReadInvocationKHR, 4432) X(TypeCooperativeMatrixKHR, 4456)                                     \
    X(ConstantCompositeReplicateEXT, 4461) X(SpecConstantCompositeReplicateEXT, 4462)                        \
    X(CompositeConstructReplicateEXT, 4463) X(GroupFAddNonUniformAMD, 5001) X(GroupFMinNonUniformAMD, 5002)  \
    X(GroupFMaxNonUniformAMD, 5005) X(TypeVectorIdEXT, 5288) X(GroupNonUniformPartitionNV, 5296)             \
    X(TypeCooperativeMatrixNV, 5358) X(DemoteToHelperInvocation, 5380) X(SamplerImageAddressingModeNV, 5397) \
    X(AtomicFMinEXT, 5614) X(AtomicFMaxEXT, 5615) X(DecorateString, 5632) X(MemberDecorateString, 5633)      \
    X(AtomicFAddEXT, 6035) X(ArithmeticFenceEXT, 6145) X(GroupFMulKHR, 6402)

#define OPCODE_NUMBER(name, number) Op##name = (number),
enum { OPCODES(OPCODE_NUMBER) LAST_CORE_OPCODE = OpPtrDiff };

enum { MAGIC = 0x07230203, HEADER_WORDS = 5, BOUND_WORD = 3, MAX_BOUND = 0x3FFFFF, MAX_OPERANDS = 0xFFFE };

enum {
    CapabilityLinkage = 5, CapabilityKernel = 6, CapabilityFloat16 = 9, CapabilityFloat64 = 10,
    CapabilityInt16 = 22, CapabilityInt8 = 39, CapabilityTransformFeedback = 53, CapabilityBallot = 64,
    CapabilityShuffle = 65, CapabilityDenormPreserve = 4464, CapabilityRoundingRTZ = 4468,
    CapabilityPartitioned = 5297, CapabilityAtomicFloat64MinMax = 5613, CapabilityFloatControls2 = 6029,
    CapabilityFma = 6030, CapabilityAtomicFloat64Add = 6034
};

enum {
    ModeDenormPreserve = 4459, ModeDenormFlushToZero = 4460, ModeRoundingRTZ = 4463,
    ModeFPFastMathDefault = 6028
};

enum {
    StorageUniformConstant = 0, StorageInput = 1, StorageUniform = 2, StorageOutput = 3, StorageWorkgroup = 4,
    StoragePrivate = 6, StorageFunction = 7, StoragePushConstant = 9, StorageBuffer = 12,
    StorageShaderRecord = 5343, StoragePhysical = 5349
};

enum {
    DecorationRelaxedPrecision = 0, DecorationSpecId = 1, DecorationBlock = 2, DecorationBufferBlock = 3,
    DecorationRowMajor = 4, DecorationColMajor = 5, DecorationArrayStride = 6, DecorationMatrixStride = 7,
    DecorationBuiltIn = 11,
    DecorationRestrict = 19, DecorationNonReadable = 25, // with the other memory qualifiers between them
    DecorationComponent = 31, DecorationOffset = 35, DecorationFPRoundingMode = 39,
    DecorationFPFastMathMode = 40, DecorationNoContraction = 42, DecorationNonUniform = 5300,
    DecorationAliasedPointer = 5356
};

enum { AccessAligned = 2, AccessMakeAvailable = 8, AccessMakeVisible = 16, LAST_CORE_ACCESS = 32 };
enum { EncodingBFloat16 = 0 };
enum { FunctionDontInline = 2, LoopDontUnroll = 2, SelectionDontFlatten = 2 };
enum { BuiltInNumWorkgroups = 24, BuiltInWorkgroupId = 26 };
enum { ModelVertex = 0, ModelFragment = 4 };
enum { ScopeSubgroup = 3, DebugSource = 35, DebugLine = 103 };
enum { GroupReduce, GroupInclusiveScan, GroupExclusiveScan, GroupClusteredReduce, GroupPartitionedReduce = 6 };

#define GLSL_FUNCTIONS(X)                                                                                    \
    X(Round, 1) X(RoundEven, 2) X(Trunc, 3) X(FAbs, 4) X(FSign, 6) X(Floor, 8) X(Ceil, 9) X(Fract, 10)       \
    X(Radians, 11) X(Degrees, 12) X(Sin, 13) X(Cos, 14) X(Tan, 15) X(Asin, 16) X(Acos, 17) X(Atan, 18)       \
    X(Sinh, 19) X(Cosh, 20) X(Tanh, 21) X(Asinh, 22) X(Acosh, 23) X(Atanh, 24) X(Atan2, 25) X(Pow, 26)       \
    X(Exp, 27) X(Log, 28) X(Exp2, 29) X(Log2, 30) X(Sqrt, 31) X(InverseSqrt, 32) X(Determinant, 33)          \
    X(MatrixInverse, 34) X(Modf, 35) X(ModfStruct, 36) X(FMin, 37) X(SMin, 39) X(FMax, 40) X(SMax, 42)       \
    X(FClamp, 43) X(FMix, 46) X(Step, 48) X(SmoothStep, 49) X(Fma, 50) X(Frexp, 51) X(FrexpStruct, 52)       \
    X(Ldexp, 53) X(PackDouble2x32, 59) X(UnpackDouble2x32, 65) X(Length, 66) X(Distance, 67) X(Cross, 68)    \
    X(Normalize, 69) X(FaceForward, 70) X(Reflect, 71) X(Refract, 72) X(FindUMsb, 75)                        \
    X(InterpolateAtCentroid, 76) X(InterpolateAtSample, 77) X(InterpolateAtOffset, 78) X(NMin, 79)           \
    X(NMax, 80) X(NClamp, 81)

#define GLSL_NUMBER(name, number) Glsl##name = (number),
enum { GLSL_FUNCTIONS(GLSL_NUMBER) };
// clang-format on

#endif
