#include "hal/cpu/properties.h"

#include "base/hash.h"
#include "hal/cpu/device.h"
#include "hal/cpu/machine.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    /* Registers never limit a launch here, but programs divide by these. */
    REGISTERS = 65536,
    /* No unprivileged interface tells the memory's speed: two channels of DDR4-3200 stand in. */
    MEMORY_CLOCK_KHZ = 1600000,
    MEMORY_BUS_BITS = 128,
    /* Bounded so that a program may size its host arrays by them. */
    MAX_TEXTURE_SIDE = 16384,
    MAX_TEXTURE_DEPTH = 8192,
    MAX_LINEAR_TEXELS = 1 << 27,
    MAX_GRID_SIDE = 65536, /* in y and z */
};

static void describe_identity(int ordinal, hipDeviceProp_t *properties) {
    /* Programs test the name's first letter for the F of AMD's "Fiji", so the model comes second.
     */
    (void)snprintf(properties->name, sizeof properties->name, "anyhip CPU (%s)",
                   cpu_machine()->model);
    struct hash hash = hash_add_string(hash_bytes(&ordinal, sizeof ordinal), properties->name);
    memcpy(properties->uuid.bytes, hash_digits(hash).text, sizeof properties->uuid.bytes);
    properties->pciBusID = ordinal;
    properties->integrated = 1;
}

static void describe_execution(hipDeviceProp_t *properties) {
    properties->multiProcessorCount = (int)cpu_machine()->workers;
    properties->clockRate = (int)cpu_machine()->clock_khz;
    properties->clockInstructionRate = properties->clockRate;
    properties->maxThreadsPerBlock = MAX_BLOCK_THREADS;
    for (int i = 0; i < 3; i++) {
        properties->maxThreadsDim[i] = MAX_BLOCK_THREADS;
        properties->maxGridSize[i] = i == 0 ? INT_MAX : MAX_GRID_SIDE;
    }
    properties->maxThreadsPerMultiProcessor = CPU_RESIDENT_THREADS;
    properties->maxBlocksPerMultiProcessor = CPU_RESIDENT_BLOCKS;
    properties->regsPerBlock = REGISTERS;
    properties->regsPerMultiprocessor = REGISTERS;
    properties->singleToDoublePrecisionPerfRatio = 2;
    properties->deviceOverlap = 1;
    properties->asyncEngineCount = 2;
    properties->concurrentKernels = 1;
    properties->cooperativeLaunch = 1;
    properties->cooperativeMultiDeviceLaunch = 1;
    properties->computePreemptionSupported = 1;
    properties->streamPrioritiesSupported = 1;
}

static void describe_memory(hipDeviceProp_t *properties) {
    properties->totalGlobalMem = cpu_machine()->memory_bytes;
    properties->totalConstMem = INT_MAX;
    properties->memPitch = INT_MAX;
    properties->sharedMemPerBlockOptin = properties->sharedMemPerBlock;
    properties->sharedMemPerMultiprocessor = properties->sharedMemPerBlock;
    properties->maxSharedMemoryPerMultiProcessor = properties->sharedMemPerBlock;
    properties->l2CacheSize = (int)cpu_machine()->cache_bytes;
    properties->memoryClockRate = MEMORY_CLOCK_KHZ;
    properties->memoryBusWidth = MEMORY_BUS_BITS;
    properties->globalL1CacheSupported = 1;
    properties->localL1CacheSupported = 1;

    properties->unifiedAddressing = 1;
    properties->canMapHostMemory = 1;
    properties->managedMemory = 1;
    properties->concurrentManagedAccess = 1;
    properties->directManagedMemAccessFromHost = 1;
    properties->pageableMemoryAccess = 1;
    properties->pageableMemoryAccessUsesHostPageTables = 1;
    properties->hostNativeAtomicSupported = 1;
    properties->hostRegisterSupported = 1;
    properties->canUseHostPointerForRegisteredMem = 1;
    properties->isLargeBar = 1;
}

static void describe_textures(hipDeviceProp_t *properties) {
    properties->textureAlignment = BACKEND_MEMORY_ALIGNMENT;
    properties->texturePitchAlignment = BACKEND_MEMORY_ALIGNMENT;
    properties->surfaceAlignment = BACKEND_MEMORY_ALIGNMENT;
    properties->maxTexture1D = properties->maxSurface1D = MAX_TEXTURE_SIDE;
    properties->maxTexture1DLinear = MAX_LINEAR_TEXELS;
    properties->maxTexture1DLayered[0] = properties->maxSurface1DLayered[0] = MAX_TEXTURE_SIDE;
    properties->maxTexture1DLayered[1] = properties->maxSurface1DLayered[1] = MAX_TEXTURE_DEPTH;
    for (int i = 0; i < 2; i++) {
        properties->maxTexture2D[i] = properties->maxSurface2D[i] = MAX_TEXTURE_SIDE;
        properties->maxTexture2DLinear[i] = properties->maxTexture2DGather[i] = MAX_TEXTURE_SIDE;
    }
    properties->maxTexture2DLinear[2] = MAX_LINEAR_TEXELS;
    for (int i = 0; i < 3; i++) {
        int side = i < 2 ? MAX_TEXTURE_SIDE : MAX_TEXTURE_DEPTH;
        properties->maxTexture3D[i] = properties->maxSurface3D[i] = side;
        properties->maxTexture2DLayered[i] = properties->maxSurface2DLayered[i] = side;
    }
}

void cpu_describe(int ordinal, hipDeviceProp_t *properties) {
    describe_identity(ordinal, properties);
    describe_execution(properties);
    describe_memory(properties);
    describe_textures(properties);
}
