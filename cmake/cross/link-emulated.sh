#!/usr/bin/env bash
# link-emulated.sh COMMAND...
# Runs a compiler's command. If that links a program, the program moves to NAME.elf, and NAME
# becomes a script that runs it under qemu-user. A copy of the program ends the script, for tools
# that look for device code there.
output=
previous=
for word; do
    [[ $word != -[cSEr] && $word != -shared ]] || exec "$@"
    [[ $previous != -o ]] || output=$word
    previous=$word
done
[[ -n $output ]] || exec "$@"
"$@" || exit
[[ -f $output && -x $output ]] || exit 0

mv -f "$output" "$output.elf"
{
    echo '#!/usr/bin/env bash'
    # The emulator keeps a record of each page that is reserved, and the checker reserves over half
    # of all addresses. So it gets only 36 bits of them.
    echo '[[ ! -v ANYHIP_CHECK ]] || export QEMU_RESERVED_VA=64G'
    # shellcheck disable=SC2016
    printf 'exec qemu-@ANYHIP_EMULATED@ -L %q -0 "$0" %q "$@"\n' '@CMAKE_SYSROOT@' "$(realpath "$output.elf")"
    cat "$output.elf"
} >"$output"
chmod +x "$output"
