/* The driver-style calls on texture references, which HIP has deprecated in favour of texture
 * objects. The two on the border colour return hipErrorNotSupported. */
#ifndef ANYHIP_API_TEXTURE_REFERENCE_DRIVER_H
#define ANYHIP_API_TEXTURE_REFERENCE_DRIVER_H

#include "texture_reference.h"

ANYHIP_BEGIN_API

hipError_t hipModuleGetTexRef(textureReference **reference, hipModule_t module, const char *name);

hipError_t hipTexRefGetAddress(hipDeviceptr_t *address, const textureReference *reference);
hipError_t hipTexRefSetAddress(size_t *offset, textureReference *reference, hipDeviceptr_t address,
                               size_t bytes);
hipError_t hipTexRefSetAddress2D(textureReference *reference, const HIP_ARRAY_DESCRIPTOR *shape,
                                 hipDeviceptr_t address, size_t pitch);
hipError_t hipTexRefGetArray(hipArray_t *array, const textureReference *reference);
hipError_t hipTexRefSetArray(textureReference *reference, hipArray_const_t array, unsigned flags);
hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t *array,
                                      const textureReference *reference);
hipError_t hipTexRefSetMipmappedArray(textureReference *reference, hipMipmappedArray_t array,
                                      unsigned flags);

hipError_t hipTexRefGetAddressMode(enum hipTextureAddressMode *mode,
                                   const textureReference *reference, int dimension);
hipError_t hipTexRefSetAddressMode(textureReference *reference, int dimension,
                                   enum hipTextureAddressMode mode);
hipError_t hipTexRefGetBorderColor(float *color, const textureReference *reference);
hipError_t hipTexRefSetBorderColor(textureReference *reference, float *color);
hipError_t hipTexRefGetFilterMode(enum hipTextureFilterMode *mode,
                                  const textureReference *reference);
hipError_t hipTexRefSetFilterMode(textureReference *reference, enum hipTextureFilterMode mode);
hipError_t hipTexRefGetFlags(unsigned *flags, const textureReference *reference);
hipError_t hipTexRefSetFlags(textureReference *reference, unsigned flags);
hipError_t hipTexRefGetFormat(hipArray_Format *format, int *channels,
                              const textureReference *reference);
hipError_t hipTexRefSetFormat(textureReference *reference, hipArray_Format format, int channels);
hipError_t hipTexRefGetMaxAnisotropy(int *anisotropy, const textureReference *reference);
hipError_t hipTexRefSetMaxAnisotropy(textureReference *reference, unsigned anisotropy);

hipError_t hipTexRefGetMipmapFilterMode(enum hipTextureFilterMode *mode,
                                        const textureReference *reference);
hipError_t hipTexRefSetMipmapFilterMode(textureReference *reference,
                                        enum hipTextureFilterMode mode);
hipError_t hipTexRefGetMipmapLevelBias(float *bias, const textureReference *reference);
hipError_t hipTexRefSetMipmapLevelBias(textureReference *reference, float bias);
hipError_t hipTexRefGetMipmapLevelClamp(float *lowest, float *highest,
                                        const textureReference *reference);
hipError_t hipTexRefSetMipmapLevelClamp(textureReference *reference, float lowest, float highest);

ANYHIP_END_API

#endif
