/* How findings travel from the processes being checked to `anyhip check`.
 *
 * They are written to the pipe that ANYHIP_CHECK names, under flock, as lines of fields separated
 * by tabs. The first field says what follows:
 *
 *     start   VERSION                   a process has begun to check
 *     wide                              it has code for warps of 64 too, which needs another run
 *     finding NAME KEY                  findings with equal keys are repeats
 *     note    TEXT                      the first is the fault itself
 *     device  FUNCTION FILE LINE COLUMN frames of the note before, innermost first
 *     host    OBJECT_FILE ADDRESS
 *     end
 *     repeats KEY COUNT                 that many more
 */
#ifndef ANYHIP_CONTRACT_FINDINGS_H
#define ANYHIP_CONTRACT_FINDINGS_H

#define FINDINGS_VARIABLE "ANYHIP_CHECK"
#define FINDINGS_VERSION "1"

enum finding_kind {
#define FINDING(id, name, is_error, description) FINDING_##id,
#include "contract/findings.def"
#undef FINDING
    FINDING_KINDS,
};

#endif
