#include "compiler/ir/emit.h"

bool emit_module(struct unit *unit, LLVMCodeGenFileType type, struct text *output) {
    char *message = NULL;
    LLVMMemoryBufferRef buffer = NULL;
    if (LLVMTargetMachineEmitToMemoryBuffer(unit->machine, unit->module, type, &message, &buffer)) {
        unit_error(unit, NULL, "cannot generate code: %s", message);
        LLVMDisposeMessage(message);
        return false;
    }
    text_append_bytes(output, LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer));
    LLVMDisposeMemoryBuffer(buffer);
    return unit->status == UNIT_OK;
}

void emit_ir(const struct unit *unit, struct text *output) {
    char *text = LLVMPrintModuleToString(unit->module);
    text_append(output, text);
    LLVMDisposeMessage(text);
}
