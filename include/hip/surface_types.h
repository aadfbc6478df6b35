/* Surfaces, through which kernels read and write arrays. */
#ifndef ANYHIP_SURFACE_TYPES_H
#define ANYHIP_SURFACE_TYPES_H

/* The address of a descriptor in device memory. */
typedef struct __hip_surface *hipSurfaceObject_t;

struct surfaceReference {
    hipSurfaceObject_t surfaceObject;
};

/* What an access outside the array does. */
enum hipSurfaceBoundaryMode { hipBoundaryModeZero, hipBoundaryModeTrap, hipBoundaryModeClamp };

#endif
