/* Builds a constant `struct check_site` for each instrumented instruction, from debug information.
 *
 *     tile[i] = 1;   gives   {scan.hip:12 in scan(), "the shared variable 'tile'", 4 bytes, write}
 *
 * Must run before that information is stripped. */
#include "base/demangle.h"
#include "base/hash.h"
#include "base/text.h"
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/conventions.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

/* LLVM's C API has no getters for these operands of debug nodes. */
enum { SCOPE_PARENT = 1, SUBPROGRAM_NAME = 2, SUBPROGRAM_LINKAGE_NAME = 3, VARIABLE_NAME = 1 };

static LLVMValueRef node_operand(struct unit *unit, LLVMMetadataRef node, unsigned index) {
    return LLVMGetOperand(LLVMMetadataAsValue(unit->context, node), index);
}

/* Null if the operand is absent. */
static const char *node_string(struct unit *unit, LLVMMetadataRef node, unsigned index) {
    LLVMValueRef operand = node_operand(unit, node, index);
    unsigned length = 0;
    const char *text = operand ? LLVMGetMDString(operand, &length) : NULL;
    return text ? unit_format(unit, "%.*s", (int)length, text) : NULL;
}

static void note_variable_names(struct site_table *table, LLVMValueRef instruction) {
    for (LLVMDbgRecordRef record = LLVMGetFirstDbgRecord(instruction); record;
         record = LLVMGetNextDbgRecord(record)) {
        if (LLVMDbgRecordGetKind(record) != LLVMDbgRecordDeclare) continue;
        LLVMValueRef address = LLVMDbgVariableRecordGetValue(record, 0);
        const char *name =
            node_string(table->unit, LLVMDbgVariableRecordGetVariable(record), VARIABLE_NAME);
        if (address && name) map_put(&table->variable_names, address, (void *)name);
    }
}

static LLVMValueRef add_constant(struct unit *unit, LLVMValueRef value) {
    LLVMValueRef global =
        LLVMAddGlobal(unit->module, LLVMTypeOf(value), NEUTRAL_OWN_PREFIX "check");
    LLVMSetInitializer(global, value);
    LLVMSetGlobalConstant(global, true);
    LLVMSetLinkage(global, LLVMPrivateLinkage);
    return global;
}

static LLVMValueRef make_struct(struct unit *unit, LLVMValueRef *fields, unsigned count) {
    return LLVMConstStructInContext(unit->context, fields, count, false);
}

void site_table_init(struct site_table *table, struct unit *unit) {
    *table = (struct site_table){.unit = unit,
                                 .placeholder = add_constant(unit, LLVMConstNull(unit->i8))};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) note_variable_names(table, instruction);
}

static LLVMValueRef string_constant(struct site_table *table, const char *text) {
    LLVMValueRef constant = string_map_get(&table->strings, text);
    if (constant) return constant;
    struct unit *unit = table->unit;
    constant =
        add_constant(unit, LLVMConstStringInContext2(unit->context, text, strlen(text), false));
    string_map_put(&table->strings, text, constant);
    return constant;
}

static const char *function_of(struct unit *unit, LLVMMetadataRef location) {
    LLVMMetadataRef scope = LLVMDILocationGetScope(location);
    while (LLVMGetMetadataKind(scope) != LLVMDISubprogramMetadataKind)
        scope = LLVMValueAsMetadata(node_operand(unit, scope, SCOPE_PARENT));
    const char *name = node_string(unit, scope, SUBPROGRAM_LINKAGE_NAME);
    if (!name) name = node_string(unit, scope, SUBPROGRAM_NAME);
    return name ? name : "";
}

/* Empty for a module that was linked from several. */
static const char *main_file(struct unit *unit) {
    size_t length = 0;
    const char *name = LLVMGetSourceFileName(unit->module, &length);
    name = unit_format(unit, "%.*s", (int)length, name);
    return strchr(name, '.') && !string_ends_with(name, ".o") && !string_ends_with(name, ".bc")
               ? name
               : "";
}

static const char *file_of(struct unit *unit, LLVMMetadataRef location) {
    LLVMMetadataRef file = LLVMDIScopeGetFile(LLVMDILocationGetScope(location));
    if (!file || !LLVMDILocationGetLine(location)) return main_file(unit);
    unsigned name_length = 0;
    unsigned folder_length = 0;
    const char *name = LLVMDIFileGetFilename(file, &name_length);
    const char *folder = LLVMDIFileGetDirectory(file, &folder_length);
    if (!name_length) return "";
    if (!folder_length || *name == '/') return unit_format(unit, "%.*s", (int)name_length, name);
    return unit_format(unit, "%.*s/%.*s", (int)folder_length, folder, (int)name_length, name);
}

static LLVMValueRef make_place(struct site_table *table, const char *function, const char *file,
                               LLVMValueRef caller, unsigned line, unsigned column) {
    struct unit *unit = table->unit;
    LLVMValueRef fields[] = {string_constant(table, function), string_constant(table, file), caller,
                             ir_integer(unit->i32, line), ir_integer(unit->i32, column)};
    return add_constant(unit, make_struct(unit, fields, COUNT_OF(fields)));
}

static LLVMValueRef place_of(struct site_table *table, LLVMMetadataRef location) {
    if (!location) return LLVMConstNull(table->unit->ptr);
    LLVMValueRef place = map_get(&table->places, location);
    if (place) return place;
    place = make_place(table, function_of(table->unit, location), file_of(table->unit, location),
                       place_of(table, LLVMDILocationGetInlinedAt(location)),
                       LLVMDILocationGetLine(location), LLVMDILocationGetColumn(location));
    map_put(&table->places, location, place);
    return place;
}

/* "kernel(int*)::tile" is known to its author as "tile". */
static const char *short_name(struct unit *unit, LLVMValueRef variable) {
    char *whole = demangle(ir_name(variable));
    const char *colon = strrchr(whole, ':');
    const char *name = unit_format(unit, "%s", colon ? colon + 1 : whole);
    free(whole);
    return name;
}

static const char *name_in_words(struct site_table *table, const struct origin *origin) {
    struct unit *unit = table->unit;
    if (origin->kind == ORIGIN_DYNAMIC_SHARED) return "the dynamic shared memory";
    if (origin->kind == ORIGIN_PRIVATE) {
        const char *name = map_get(&table->variable_names, origin->base);
        return name ? unit_format(unit, "the local variable '%s'", name) : "a local variable";
    }
    if (origin->kind == ORIGIN_CONSTANT && LLVMGetLinkage(origin->base) == LLVMPrivateLinkage)
        return "a constant";
    return unit_format(unit, "the %s variable '%s'",
                       neutral_is_shared(origin->base) ? "shared" : "device",
                       short_name(unit, origin->base));
}

LLVMValueRef site_table_name(struct site_table *table, const struct origin *origin) {
    if (!origin || origin->kind == ORIGIN_UNKNOWN) return LLVMConstNull(table->unit->ptr);
    return string_constant(table, name_in_words(table, origin));
}

/* Findings fold by line. Without lines they fold by function and by what is accessed. */
static uint64_t line_key(struct site_table *table, LLVMValueRef instruction,
                         const struct origin *origin) {
    struct unit *unit = table->unit;
    LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
    unsigned line = location ? LLVMDILocationGetLine(location) : 0;
    if (line) return hash_add_string(hash_bytes(&line, sizeof line), file_of(unit, location)).low;
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
    struct hash hash = hash_add_string((struct hash){0},
                                       location ? function_of(unit, location) : ir_name(function));
    if (!origin || !origin->base) return hash.low;
    if (origin->kind != ORIGIN_UNKNOWN)
        return hash_add_string(hash, name_in_words(table, origin)).low;
    for (unsigned i = 0; i < LLVMCountParams(function); i++)
        if (LLVMGetParam(function, i) == origin->base) return hash_add(hash, &i, sizeof i).low;
    return hash.low;
}

static uint64_t variable_bytes(const struct origin *origin) {
    if (!origin) return 0;
    return origin->kind == ORIGIN_DYNAMIC_SHARED ? CHECK_DYNAMIC_BYTES : origin->bytes;
}

LLVMValueRef site_table_add(struct site_table *table, LLVMValueRef instruction,
                            const struct check_site *fields, const struct origin *origin) {
    struct unit *unit = table->unit;
    LLVMValueRef place = place_of(table, LLVMInstructionGetDebugLoc(instruction));
    if (LLVMIsNull(place)) {
        LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
        place = make_place(table, ir_name(function), main_file(unit), place, 0, 0);
    }
    enum { INDEX_FIELD = 4 };
    LLVMValueRef values[] = {
        place,
        site_table_name(table, origin),
        ir_integer(unit->i64, line_key(table, instruction, origin)),
        ir_integer(unit->i64, variable_bytes(origin)),
        ir_integer(unit->i32, 0),
        ir_integer(unit->i32, fields->size),
        ir_integer(unit->i32, fields->alignment ? fields->alignment : 1),
        ir_integer(unit->i32, fields->action),
        ir_integer(unit->i32, fields->change),
        ir_integer(unit->i32, fields->flags),
    };
    _Static_assert(sizeof(struct check_site) == (4 * 8) + (6 * 4), "a field is missing above");
    /* The pieces of one access in the source share a site, and so a record in the shadow. */
    bool may_share = LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction);
    LLVMValueRef key = make_struct(unit, values, COUNT_OF(values));
    LLVMValueRef site = may_share ? map_get(&table->equal_sites, key) : NULL;
    if (site) return site;
    values[INDEX_FIELD] = ir_integer(unit->i32, table->sites.count);
    LLVMValueRef offset = ir_integer(unit->i64, table->sites.count * sizeof(struct check_site));
    values_push(unit, &table->sites, make_struct(unit, values, COUNT_OF(values)));
    site = LLVMConstGEP2(unit->i8, table->placeholder, &offset, 1);
    if (may_share) map_put(&table->equal_sites, key, site);
    return site;
}

LLVMValueRef site_table_finish(struct site_table *table) {
    struct unit *unit = table->unit;
    LLVMValueRef sites = LLVMConstNull(unit->ptr);
    if (table->sites.count)
        sites = add_constant(unit, LLVMConstArray2(LLVMTypeOf(table->sites.items[0]),
                                                   table->sites.items, table->sites.count));
    LLVMReplaceAllUsesWith(table->placeholder, sites);
    LLVMDeleteGlobal(table->placeholder);
    map_free(&table->places);
    map_free(&table->equal_sites);
    map_free(&table->variable_names);
    string_map_free(&table->strings);
    LLVMValueRef fields[] = {
        sites,
        ir_integer(unit->i32, table->sites.count),
        ir_integer(unit->i32, unit->options.warp_size),
        ir_integer(unit->i64, check_launch_offset(unit->entry->argument_bytes)),
        ir_integer(unit->i32, unit->is_cuda),
    };
    return add_constant(unit, make_struct(unit, fields, COUNT_OF(fields)));
}
