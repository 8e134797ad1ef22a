# Writes the claim that every call of a public function is defined: no integer overflows, and no primitive is
# called outside its domain. It takes the list of public functions, the files of claims, and the printed header.
# It fails if a public function with operands is in no other claim.
#
# No solver can get through a whole multiplier or divider, so the files of claims replace those with stand-ins.
# A function that reaches a replaced one is left out here. Those files claim that mul, div, sqrt and fma are defined.

BEGIN {
    operands[32] = "word mode"
    operands[64] = "a b c"
    operands[128] = "u v w"
}

NR == FNR {
    split($0, part, /[(,]/)
    public[part[2]] = 1
    next
}

FILENAME != ARGV[ARGC - 1] {
    claims = claims $0
    if ($1 == "(define-fun" && sub(/\.defined$/, "", $2)) {
        left_out[$2] = 1
    }
    next
}

$1 != "(define-fun" { next }

# The printed header defines each function before its callers.
{
    for (i = 3; i <= NF; i++) {
        if (substr($i, 2) in left_out) {
            left_out[$2] = 1
        }
    }
}

!($2 in public) || $3 == "()" { next }

!index(claims, "(" $2 " ") {
    print "no claim is about " $2 ": add one to tests/proofs/claims, as docs/contributing.md shows" >"/dev/stderr"
    exit 1
}

!($2 in left_out) {
    gsub(/ Bool\)/, " (_ BitVec 1))")
    arguments = ""
    split("", used)
    for (i = 3; $i ~ /^\(+\$/; i += 4) { # ($name (_ BitVec width))
        width = $(i + 3) + 0
        split(operands[width], operand, " ")
        arguments = arguments " " (width == 1 ? "(= word mode)" : operand[++used[width]])
    }
    calls = calls "\n  (" $2 ".defined" arguments ")"
}

END {
    print "(define-fun given.defined () Bool all-well-formed)"
    print "(define-fun claim.defined () Bool (and" calls "))"
}
