/* The public calls on texture and surface objects. */
#include "runtime/api/result.h"
#include "runtime/core/target.h"
#include "runtime/texture/texture.h"

hipError_t hipCreateTextureObject(hipTextureObject_t *object, const hipResourceDesc *resource,
                                  const hipTextureDesc *sampling, const hipResourceViewDesc *view) {
    if (!resource || !sampling) return api_result(hipErrorInvalidValue);
    struct texture_settings settings = {
        .resource = *resource, .sampling = *sampling, .has_view = view};
    if (view) settings.view = *view;
    return api_result(texture_create(object, &settings));
}

hipError_t hipDestroyTextureObject(hipTextureObject_t object) {
    return api_result(texture_destroy(object));
}

hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *resource, hipTextureObject_t object) {
    struct texture_settings settings;
    hipError_t status = resource ? texture_find(object, &settings) : hipErrorInvalidValue;
    if (!status) *resource = settings.resource;
    return api_result(status);
}

hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *sampling, hipTextureObject_t object) {
    struct texture_settings settings;
    hipError_t status = sampling ? texture_find(object, &settings) : hipErrorInvalidValue;
    if (!status) *sampling = settings.sampling;
    return api_result(status);
}

hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc *view,
                                               hipTextureObject_t object) {
    struct texture_settings settings;
    hipError_t status = view ? texture_find(object, &settings) : hipErrorInvalidValue;
    if (!status) *view = settings.view;
    return api_result(status);
}

hipError_t hipDeviceGetTexture1DLinearMaxWidth(size_t *width, const hipChannelFormatDesc *format,
                                               int device) {
    struct device *found = NULL;
    hipError_t status = width && format_from_bits(format).channels ? device_find(device, &found)
                                                                   : hipErrorInvalidValue;
    if (!status) *width = (size_t)found->properties.maxTexture1DLinear;
    return api_result(status);
}

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *object, const hipResourceDesc *resource) {
    struct array array;
    if (!object || !resource || resource->resType != hipResourceTypeArray ||
        array_find(resource->res.array.array, &array))
        return api_result(hipErrorInvalidValue);
    const unsigned flags = array.shape.flags;
    if (target_is_strict() && flags && !(flags & hipArraySurfaceLoadStore))
        return api_result(hipErrorInvalidValue);
    return api_result(surface_create(object, &array));
}

hipError_t hipDestroySurfaceObject(hipSurfaceObject_t object) {
    return api_result(surface_destroy(object));
}
