#!/bin/sh
# What check-command and check-output share. Their arguments are the command and a folder to work in.
set -eu

command=$1 work=$2
rm -rf "$work"
mkdir -p "$work"
echo old >"$work/out"

fail() { # fail MESSAGE
    echo "$0: $1"
    exit 1
}

refused() { # refused FILE MESSAGE
    if "$command" "$1" -o "$work/out" 2>"$work/log" || ! grep -q "$2" "$work/log" || [ "$(cat "$work/out")" != old ]; then
        fail "expected '$2', and got: $(cat "$work/log")"
    fi
}

compile() { # compile DECLARATIONS STATEMENT
    printf '#version 450\n%b\nvoid main() {\n%s;\n}\n' "$1" "$2" >"$work/in.vert"
    glslangValidator --quiet -V -g -Imetal/spirv "$work/in.vert" -o "$work/in.spv"
}
