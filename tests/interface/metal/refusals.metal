// Each comment after code gives words that find-refused must print for that line. It must refuse no other line.
#include <metal_stdlib>

struct plain {
    uint word;
};

// ---- Apple's compiler refuses these

struct derived : plain {};                             // base clause
union either { uint word; float number; };             // CXXRecordDecl: union
struct dynamic { virtual void call(); };               // virtual functions are not supported
void lambda() { [] {}(); }                             // LambdaExpr
void variable_length(uint n) { uint words[n]; }        // array size is not a constant expression
void label() { here:; }                                // LabelStmt
void jump() { goto end; end:; }                        // GotoStmt
void attempt() { try {} catch (...) {} }               // CXXTryStmt
void raise() { throw 1; }                              // cannot use 'throw'
void promise() noexcept;                               // FunctionDecl: noexcept
bool ask() { return noexcept(1); }                     // CXXNoexceptExpr
void allocate() { new uint; }                          // 'default new' is not supported
void release(device uint *word) { delete word; }       // delete
void per_thread() { thread_local uint word; }          // 'thread_local' storage class
void in_register() { register uint word; }             // 'register' storage class
void assemble() { asm(""); }                           // GCCAsmStmt
void remember() { static constant uint word = 1; }     // VarDecl: static in a function
void indirect(void (*call)());                         // pointers to functions are not allowed
plain narrow(bool a, bool b) { return plain{a | b}; }  // cannot be narrowed
double wide();                                         // use of type 'double'
long long longer();                                    // FunctionDecl: long long
ulong longer_literal() { return 1ULL; }                // IntegerLiteral: long long

uint at_run_time();
constant uint constructed = at_run_time();             // requires a global constructor
uint variable = 1;                                     // VarDecl: device at program scope
constexpr uint only_constexpr = 1;                     // VarDecl: device at program scope
struct limits { static constexpr uint most = 1; };     // VarDecl: device in a struct

void pointer(uint *word);                              // ParmVarDecl: pointer or reference with no address space
void reference(const plain &value);                    // ParmVarDecl: pointer or reference with no address space
void array_reference(uint (&words)[2]);                // ParmVarDecl: pointer or reference with no address space
template <class T> void dependent(T &value);           // ParmVarDecl: pointer or reference with no address space
uint &result(thread uint &word);                       // FunctionDecl: pointer or reference with no address space
struct holder { uint *word; };                         // FieldDecl: pointer or reference with no address space
void cast(thread uint *word) { *(int *)word = 0; }     // CStyleCastExpr: pointer or reference with no address space

// ---- The list has no precedent for these

template <class... T> void expand(T... x) { call(x...); }     // PackExpansionExpr: outside a literal operator
template <class... T> auto forward(T... x) -> decltype(call(x...)); // FunctionDecl: trailing return type
template <class... T> struct among {};                        // pack of ClassTemplateDecl
template <class... T> struct among<plain, T...> {};           // pack of ClassTemplatePartialSpecializationDecl
void local_enum() { enum : uint64_t { bits = 1 }; }           // EnumDecl: in a function
template <char... text> uint operator""_other();              // FunctionDecl: operator""_other
void warn(int x) __attribute__((diagnose_if(x, "", "warning"))); // DiagnoseIfAttr
kernel void misspelt(uint i [[thread_position]]);             // [[thread_position]]
uint builtin(uint word) { return __builtin_clz(word); }       // DeclRefExpr: __builtin_clz
#pragma METAL internals : enable                              // unknown pragma

namespace metal {
using ::at_run_time;                                          // UsingDecl: in namespace metal
struct intruder {};                                           // CXXRecordDecl: in namespace metal
template <> struct numeric_limits<plain> {};                  // metal::numeric_limits<plain>
}

struct number {
    uint x, y;
    number(uint word);
    number(int word);
    number(long word) { *this = number(uint(word)); }         // CXXThisExpr: *this in a constructor
    template <class = void> number(float) = delete;           // CXXConstructorDecl: delete
    template <class T> number(device T &value);               // template that can deduce volatile
    template <class = void> void operator=(uint word);        // CXXMethodDecl: template operator=
    operator uint() const volatile constant;                  // CXXConversionDecl: volatile constant
    void store(uint word) volatile device;                    // CXXMethodDecl: volatile device
    thread uint &operator[](uint i) thread { return i ? y : x; } // lvalue in a function that returns a reference
    template <class T> explicit operator T() const;           // template that gives a vector
};
inline number::number(int word) : number(uint(word)) {}       // CXXCtorInitializer: delegating out of line
float3 to_vector(number n) { return float3(n); }

// ---- Apple's GPUs are reported to miscompile large values

template <class T, int count> struct row {
    T parts[count];
};
namespace inner {
struct with_constructor {
    with_constructor();
    row<uint32_t, 33> words;
};
}
typedef row<plain, 33> large;

row<plain, 32> at_the_limit(row<plain, 32> value) { return value; }
thread large &by_reference(thread large &value) { return value; }
void take(large value);                                       // ParmVarDecl: 132 bytes by value
void take(const inner::with_constructor value);               // ParmVarDecl: 132 bytes by value
void take(row<row<uint64_t, 3>, 6> value) {}                  // ParmVarDecl: 144 bytes by value
large give() { return {}; }                                   // ReturnStmt: 132 bytes by value
large copy(device const large *values) { return values[0]; }  // ReturnStmt: 132 bytes by value
template <class T> void take_any(T value) {}                  // ParmVarDecl: 132 bytes by value
void instantiate() { take_any(give()); }
typedef struct {
    uint words[33];
} unnamed;
void take(unnamed value) {}                                   // pass-by-value argument

// ---- Names that Metal reserves, and C++ beyond its oldest version

void draw(uint vertex);                                       // [[vertex]]
float widest = 1.0L;                                          // long double
namespace outer::nested {}                                    // before C++17
template <class T, class = decltype(T().x)> void probe(T);    // TemplateArgument: decltype
