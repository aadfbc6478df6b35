/* Runs the LLVM tool by whose name it is called. It stands where ROCm has such tools, because a
 * link would tie the installation to the place of one machine's LLVM. */
#include "base/diagnostic.h"
#include "contract/parts.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_NOT_FOUND = 127 };

int main(int count, char **arguments) {
    if (count < 1) return EXIT_NOT_FOUND;
    const char *name = path_name(arguments[0]);
    diagnostic_set_program(name);
    struct path tool;
    if (path_find(&tool, "%s/bin/%s", path_toolchain(), name)) {
        arguments[0] = tool.text;
        execv(tool.text, arguments);
        report_error("cannot run %s: %s", tool.text, strerror(errno));
    } else {
        report_error("%s is missing; %s", tool.text, part_advice(PART_LLVM).text);
    }
    return EXIT_NOT_FOUND;
}
