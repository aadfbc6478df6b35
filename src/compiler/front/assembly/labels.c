/* Labels and branches within one statement. A label's block is empty until the label is placed. */
#include "compiler/front/assembly/reader.h"

#include <ctype.h>

static LLVMBasicBlockRef new_block(struct assembly_reader *reader) {
    return LLVMAppendBasicBlockInContext(reader->unit->context, reader->function, "");
}

static LLVMBasicBlockRef block_of(struct assembly_reader *reader, const char *name) {
    if (!string_map_get(&reader->labels, name))
        string_map_put(&reader->labels, name, new_block(reader));
    return string_map_get(&reader->labels, name);
}

/* A label that is a number may recur: "1f" is the next one, and "1b" the last. */
static LLVMBasicBlockRef take_numbered(struct assembly_reader *reader, const char *number) {
    const char *forward = unit_format(reader->unit, "%sf", number);
    LLVMBasicBlockRef block = block_of(reader, forward);
    string_map_put(&reader->labels, unit_format(reader->unit, "%sb", number), block);
    string_map_put(&reader->labels, forward, new_block(reader));
    return block;
}

void assembly_place_label(struct assembly_reader *reader, const char *name) {
    LLVMBasicBlockRef block =
        isdigit((unsigned char)*name) ? take_numbered(reader, name) : block_of(reader, name);
    if (block == LLVMGetInsertBlock(reader->builder) || LLVMGetFirstInstruction(block))
        assembly_fail(reader);
    else
        helper_end_if(reader->unit, block);
}

void assembly_branch(struct assembly_reader *reader, const char *name, LLVMValueRef condition) {
    LLVMBasicBlockRef target = block_of(reader, name);
    LLVMBasicBlockRef next = new_block(reader);
    if (condition)
        LLVMBuildCondBr(reader->builder, condition, target, next);
    else
        LLVMBuildBr(reader->builder, target);
    LLVMPositionBuilderAtEnd(reader->builder, next);
    reader->may_skip = true;
}

void assembly_check_labels(struct assembly_reader *reader) {
    LLVMBasicBlockRef next = NULL;
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(reader->function); block; block = next) {
        next = LLVMGetNextBasicBlock(block);
        if (LLVMGetBasicBlockTerminator(block) || block == LLVMGetInsertBlock(reader->builder))
            continue;
        if (!LLVMGetFirstUse(LLVMBasicBlockAsValue(block))) {
            LLVMDeleteBasicBlock(block);
        } else if (!reader->failed) {
            reader->problem = "branches to a label outside its statement";
            assembly_fail(reader);
        }
    }
}
