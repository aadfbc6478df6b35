/* The start of the program that handles.py writes: a live object of each kind, for the parameters
 * that are not under test, and a way to try one call. */
#include <hip/hip_runtime_api.h>

#include <stdio.h>
#include <string.h>

/* Nothing is mapped there, so a call that trusts it crashes. */
#define MADE_UP ((void *)0x40)

static hipStream_t live_hipStream_t;
static hipEvent_t live_hipEvent_t;
static hipCtx_t live_hipCtx_t;
static hipMemPool_t live_hipMemPool_t;
static hipModule_t live_hipModule_t;
static hipFunction_t live_hipFunction_t;
static hipGraph_t live_hipGraph_t;
static hipGraphNode_t live_hipGraphNode_t;
static hipGraphExec_t live_hipGraphExec_t;
static hipUserObject_t live_hipUserObject_t;
static hipArray_t live_hipArray_t;
static hipMipmappedArray_t live_hipMipmappedArray_t;
static hipTextureObject_t live_hipTextureObject_t;
static hipSurfaceObject_t live_hipSurfaceObject_t;
static hipLibrary_t live_hipLibrary_t;
static hipKernel_t live_hipKernel_t;
static hipExecutionCtx_t live_hipExecutionCtx_t;
static hipLinkState_t live_hipLinkState_t;
static void *memory; /* what every other pointer points to */

enum { MEMORY_BYTES = 4096 };

static void forget(void *object) { (void)object; }

static int create_objects(const char *code_object) {
    const hipChannelFormatDesc format = {.x = 32, .f = hipChannelFormatKindFloat};
    hipResourceDesc resource = {.resType = hipResourceTypeArray};
    if (hipMallocArray(&live_hipArray_t, &format, 4, 4, hipArraySurfaceLoadStore)) return 0;
    resource.res.array.array = live_hipArray_t;
    return !(
        hipHostMalloc(&memory, MEMORY_BYTES, 0) || hipStreamCreate(&live_hipStream_t) ||
        hipEventCreate(&live_hipEvent_t) || hipCtxGetCurrent(&live_hipCtx_t) ||
        hipDeviceGetDefaultMemPool(&live_hipMemPool_t, 0) ||
        hipModuleLoad(&live_hipModule_t, code_object) ||
        hipModuleGetFunction(&live_hipFunction_t, live_hipModule_t, "nothing") ||
        hipLibraryLoadFromFile(&live_hipLibrary_t, code_object, NULL, NULL, 0, NULL, NULL, 0) ||
        hipLibraryGetKernel(&live_hipKernel_t, live_hipLibrary_t, "nothing") ||
        hipDeviceGetExecutionCtx(&live_hipExecutionCtx_t, 0) ||
        hipLinkCreate(0, NULL, NULL, &live_hipLinkState_t) || hipGraphCreate(&live_hipGraph_t, 0) ||
        hipGraphAddEmptyNode(&live_hipGraphNode_t, live_hipGraph_t, NULL, 0) ||
        hipGraphInstantiateWithFlags(&live_hipGraphExec_t, live_hipGraph_t, 0) ||
        hipUserObjectCreate(&live_hipUserObject_t, memory, forget, 1,
                            hipUserObjectNoDestructorSync) ||
        hipMallocMipmappedArray(&live_hipMipmappedArray_t, &format, (hipExtent){4, 4, 0}, 2, 0) ||
        hipCreateTextureObject(&live_hipTextureObject_t, &resource, &(hipTextureDesc){0}, NULL) ||
        hipCreateSurfaceObject(&live_hipSurfaceObject_t, &resource));
}

/* The call's name comes first, so that it is the last line after a crash. */
#define TRY(name, call)                                                                            \
    (memset(memory, 0, MEMORY_BYTES), fputs(name, stdout), fflush(stdout), printf(" %d\n", call))
