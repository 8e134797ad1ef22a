# Prints the header so that a primitive called outside its domain shifts by 32, which C leaves undefined.
# The proof that every call is defined then covers the domains. Takes tests/proofs/contracts.h, then the header.

NR == FNR && $1 == "#define" && sub(/^DOMAIN_/, "", $2) {
    name = $2
    $1 = $2 = ""
    gsub(/ [0-9]+/, "&u")
    gsub(/uu/, "u")
    domain[name] = $0
}
NR == FNR { name = ""; next }

/^SF64_(INLINE|COLD) / {
    name = $3
    sub(/\(.*/, "", name)
}
/^}/ { name = "" }

# The check shares a line, so that line numbers stay those of the header.
{ print (after_else && name in domain ? "const uint32_t trap = 1u << (32u * (uint32_t)!(" domain[name] "));" : "") $0 }
{ after_else = /^#else/ }
