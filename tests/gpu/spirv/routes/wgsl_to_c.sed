# Turns the functions of docs/examples/sgp4.wgsl into C, for sgp4.c. It knows only the WGSL that they use.
/^alias /d
/^@group/,$d
s/^const (\w+) = (.*);/#define \1 (\2)/
s/^struct (\w+) \{/typedef struct \1 \1;\nstruct \1 {/
/^struct |\nstruct /,/^\}/ {
    s/(\w+): (\w+),/\2 \1;/
    s/^\}/};/
}
/^fn / {
    s/^fn (.*) -> (\w+)/static \2 \1/
    s/(\w+): (\w+)/\2 \1/g
}
s/\blet /const __auto_type /
s/\bvar /__auto_type /
s/\b(sin|cos|atan2|pow|abs|max)\(/wgsl_\1(/g
