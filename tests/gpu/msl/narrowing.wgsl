// check-msl must refuse this: in Metal's C++, `a | b` is an int, and naga puts it between braces.
struct Truth { value: bool }

fn either(a: bool, b: bool) -> Truth { return Truth(a | b); }
