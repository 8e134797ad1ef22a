# Claims that every call of a public function is defined. Fails if one that has operands is in no other claim.
# Takes the list of public functions, the files of claims, and the printed header.
#
# Functions that multiply are left to their own claims, where the multiplier has a stand-in. select has
# nothing that could be undefined.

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
    next
}

$1 != "(define-fun" || !($2 in public) || $3 == "()" { next }

!index(claims, "(" $2 " ") {
    print "no claim is about " $2 >"/dev/stderr"
    exit 1
}

$2 !~ /_(mul|div|sqrt|fma|mix|select)/ {
    arguments = ""
    split("", used)
    for (i = 3; $i ~ /^\(+\$/; i += 4) { # ($name (_ BitVec width))
        width = $(i + 3) + 0
        split(operands[width], operand, " ")
        arguments = arguments " " operand[++used[width]]
    }
    calls = calls "\n  (" $2 ".defined" arguments ")"
}

END {
    print "(define-fun given.defined () Bool all-well-formed)"
    print "(define-fun claim.defined () Bool (and" calls "))"
}
