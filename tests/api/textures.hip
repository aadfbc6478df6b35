// Arrays, and kernels that read them through textures and surfaces.
#include "harness/test.h"

#include <hip/hip_runtime.h>

static __managed__ float4 result;

template <class Body> __global__ void evaluate(Body body) { result = float4(body()); }

// What the body gives on the device, in each channel if it is a number.
template <class Body> static float4 on_device(Body body) {
    evaluate<<<1, 1>>>(body);
    EXPECT_OK(hipDeviceSynchronize());
    return result;
}

static size_t at_least_one(size_t size) { return size != 0 ? size : 1; }

template <class T> static void fill(hipArray_t array, const T *texels) {
    hipMemcpy3DParms copy = {};
    EXPECT_OK(hipArrayGetInfo(nullptr, &copy.extent, nullptr, array));
    copy.extent = make_hipExtent(copy.extent.width, at_least_one(copy.extent.height),
                                 at_least_one(copy.extent.depth));
    copy.srcPtr = make_hipPitchedPtr(const_cast<T *>(texels), copy.extent.width * sizeof(T), 0,
                                     copy.extent.height);
    copy.dstArray = array;
    copy.kind = hipMemcpyHostToDevice;
    EXPECT_OK(hipMemcpy3D(&copy));
}

template <class T>
static hipResourceDesc array_of(const T *texels, hipExtent extent, unsigned flags = 0) {
    hipResourceDesc resource = {};
    const hipChannelFormatDesc format = hipCreateChannelDesc<T>();
    EXPECT_OK(hipMalloc3DArray(&resource.res.array.array, &format, extent, flags));
    fill(resource.res.array.array, texels);
    return resource;
}

static hipTextureDesc sampling(hipTextureFilterMode filter,
                               hipTextureAddressMode address = hipAddressModeClamp,
                               bool normalized = false) {
    hipTextureDesc settings = {};
    settings.filterMode = settings.mipmapFilterMode = filter;
    settings.addressMode[0] = settings.addressMode[1] = settings.addressMode[2] = address;
    settings.normalizedCoords = int(normalized);
    return settings;
}

static hipTextureObject_t texture_of(const hipResourceDesc &resource,
                                     const hipTextureDesc &settings,
                                     const hipResourceViewDesc *view = nullptr) {
    hipTextureObject_t object = nullptr;
    EXPECT_OK(hipCreateTextureObject(&object, &resource, &settings, view));
    return object;
}

static const float ramp[12] = {10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120};

static float sample_1d(hipTextureObject_t object, float x) {
    return on_device([=] __device__ { return tex1D<float>(object, x); }).x;
}

TEST(addresses_outside_a_texture) {
    const hipResourceDesc row = array_of(ramp, {4, 0, 0});
    const struct {
        hipTextureAddressMode mode;
        float below, above, across_the_edge;
    } cases[] = {{hipAddressModeClamp, 10, 40, 10},
                 {hipAddressModeWrap, 30, 10, 25},
                 {hipAddressModeMirror, 20, 40, 10},
                 {hipAddressModeBorder, 4, 4, 7}};
    for (const auto &expected : cases) {
        hipTextureDesc settings = sampling(hipFilterModePoint, expected.mode, true);
        settings.borderColor[0] = 4;
        hipTextureObject_t object = texture_of(row, settings);
        EXPECT_NEAR(sample_1d(object, -0.3f), expected.below, 0);
        EXPECT_NEAR(sample_1d(object, 1.1f), expected.above, 0);
        for (const float wild : {NAN, INFINITY, -1e30f}) EXPECT(sample_1d(object, wild) <= 40);
        EXPECT_OK(hipDestroyTextureObject(object));
        settings.filterMode = hipFilterModeLinear;
        EXPECT_NEAR(sample_1d(texture_of(row, settings), 0), expected.across_the_edge, 0);
    }
    EXPECT_NEAR(sample_1d(texture_of(row, sampling(hipFilterModePoint, hipAddressModeWrap)), 5), 40,
                0);
    // 0.3 of the way is 77 of 256.
    EXPECT_NEAR(sample_1d(texture_of(row, sampling(hipFilterModeLinear)), 0.8f), 10 + 770.0 / 256,
                0);
}

TEST(volumes_layers_and_cubes) {
    hipTextureObject_t volume =
        texture_of(array_of(ramp, {2, 2, 2}), sampling(hipFilterModeLinear));
    hipTextureObject_t layers =
        texture_of(array_of(ramp, {2, 2, 3}, hipArrayLayered), sampling(hipFilterModeLinear));
    const float4 got = on_device([=] __device__ {
        return float4(tex3D<float>(volume, 1, 0.75f, 1.25f), tex2DLayered<float>(layers, 1, 1, 1),
                      tex2DLayered<float>(layers, 0, 0, 9), 0);
    });
    EXPECT(got == float4(10 + 5 + 5 + 30, 65, 90, 0));
    EXPECT(on_device([=] __device__ { return tex2Dgather<float4>(layers, 1, 1); }) ==
           float4(30, 40, 20, 10));
    EXPECT(on_device([=] __device__ {
               return float4(tex2Dgather<float>(layers, 1, 1), 0, 0, 0);
           }) == float4(30, 0, 0, 0));

    int faces[24];
    for (int i = 0; i < 24; i++) faces[i] = i;
    hipTextureObject_t cube =
        texture_of(array_of(faces, {2, 2, 6}, hipArrayCubemap), sampling(hipFilterModePoint));
    const int4 directions[] = {{2, 1, 1, 0},    {-2, 1, 1, 5},   {1, 2, -1, 9},
                               {1, -2, -1, 15}, {-1, -1, 2, 18}, {-1, -1, -2, 23}};
    for (const int4 &to : directions)
        EXPECT_EQ(on_device([=] __device__ { return texCubemap<int>(cube, to.x, to.y, to.z); }).x,
                  to.w);
}

static float4 sample_all_channels(const hipResourceDesc &resource, bool srgb = false,
                                  const hipResourceViewDesc *view = nullptr) {
    hipTextureDesc settings = sampling(hipFilterModePoint);
    settings.readMode = hipReadModeNormalizedFloat;
    settings.sRGB = int(srgb);
    hipTextureObject_t object = texture_of(resource, settings, view);
    return on_device([=] __device__ { return tex2D<float4>(object, 0, 0); });
}

TEST(formats_are_converted) {
    const uchar4 color(0, 51, 255, 51);
    const hipResourceDesc colors = array_of(&color, {1, 1, 0});
    EXPECT(sample_all_channels(colors) == float4(0, 0.2f, 1, 0.2f));
    EXPECT_NEAR(sample_all_channels(colors, true).y, 0.0331048, 1e-6);
    EXPECT_NEAR(sample_all_channels(colors, true).w, 0.2f, 0);

    const short2 pair(-32768, 0x3c00);
    const hipResourceDesc pairs = array_of(&pair, {1, 1, 0});
    EXPECT(sample_all_channels(pairs) == float4(-1, 0x3c00 / 32767.0f, 0, 1));
    hipResourceViewDesc view = {};
    view.format = hipResViewFormatHalf2;
    EXPECT_NEAR(sample_all_channels(pairs, false, &view).y, 1, 0);
}

TEST(integers_are_scaled_before_they_are_filtered) {
    const unsigned char texels[] = {7, 8};
    hipTextureDesc settings = sampling(hipFilterModeLinear);
    settings.readMode = hipReadModeNormalizedFloat;
    hipTextureObject_t object = texture_of(array_of(texels, {2, 0, 0}), settings);
    EXPECT_NEAR(sample_1d(object, -3), 7 / 255.0f, 0);
    EXPECT_NEAR(sample_1d(object, 1), 7.5 / 255, 1.0 / 65535); // a GPU filters them in 16 bits
}

TEST(mipmap_levels_are_chosen_and_blended) {
    hipResourceDesc resource = {};
    resource.resType = hipResourceTypeMipmappedArray;
    const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
    EXPECT_OK(hipMallocMipmappedArray(&resource.res.mipmap.mipmap, &format, {4, 0, 0}, 9));
    hipArray_t level = nullptr;
    for (unsigned i = 0; i < 3; i++) {
        EXPECT_OK(hipGetMipmappedArrayLevel(&level, resource.res.mipmap.mipmap, i));
        fill(level, ramp + 4 * i);
    }
    EXPECT_EQ(hipGetMipmappedArrayLevel(&level, resource.res.mipmap.mipmap, 3),
              hipErrorInvalidValue);
    EXPECT_EQ(hipFreeArray(level), hipErrorInvalidValue);
    hipTextureObject_t object =
        texture_of(resource, sampling(hipFilterModeLinear, hipAddressModeClamp, true));
    const float4 got = on_device([=] __device__ {
        return float4(tex1DLod<float>(object, 0, 0.25f), tex1DLod<float>(object, 0, 7),
                      tex1DGrad<float>(object, 0, 0.1f, 0.5f), 0);
    });
    EXPECT(got == float4(20, 90, 50, 0));
    EXPECT_OK(hipFreeMipmappedArray(resource.res.mipmap.mipmap));
    EXPECT_EQ(hipFreeMipmappedArray(resource.res.mipmap.mipmap), hipErrorContextIsDestroyed);
}

static texture<float, hipTextureType1D> bound;

__global__ void fetch_all(float *sums, hipTextureObject_t object) {
    const int index = int(threadIdx.x) - 2;
    sums[threadIdx.x] = tex1Dfetch<float>(object, index) + tex1Dfetch(bound, index);
}

TEST(linear_memory_gives_zero_outside) {
    float *memory = nullptr, *sums = nullptr;
    EXPECT_OK(hipMalloc(&memory, sizeof ramp));
    EXPECT_OK(hipHostMalloc(&sums, 40 * sizeof *sums));
    EXPECT_OK(hipMemcpy(memory, ramp, sizeof ramp, hipMemcpyDefault));
    hipResourceDesc resource = {};
    resource.resType = hipResourceTypeLinear;
    resource.res.linear = {memory, hipCreateChannelDesc<float>(), 5 * sizeof(float)};
    hipTextureDesc settings = {};
    hipTextureObject_t object = texture_of(resource, settings);
    EXPECT_OK(hipBindTexture(nullptr, bound, memory));
    fetch_all<<<1, 40>>>(sums, object);
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = -2; i < 38; i++)
        EXPECT_NEAR(sums[i + 2], i >= 0 && i < 12 ? ramp[i] * (1 + int(i < 5)) : 0, 0);
    EXPECT_OK(hipUnbindTexture(bound));

    HIP_RESOURCE_DESC shown = {};
    EXPECT_OK(hipTexObjectGetResourceDesc(&shown, object));
    EXPECT(shown.res.linear.format == HIP_AD_FORMAT_FLOAT && shown.res.linear.devPtr == memory);
    EXPECT_OK(hipDestroyTextureObject(object));
    EXPECT_EQ(hipDestroyTextureObject(object), hipErrorInvalidValue);
    resource.res.linear.sizeInBytes = sizeof ramp + sizeof(float);
    EXPECT_EQ(hipCreateTextureObject(&object, &resource, &settings, nullptr), hipErrorInvalidValue);
}

TEST(a_binding_with_an_offset_starts_at_any_texel) {
    float *memory = nullptr;
    EXPECT_OK(hipMalloc(&memory, sizeof ramp));
    EXPECT_OK(hipMemcpy(memory, ramp, sizeof ramp, hipMemcpyDefault));
    size_t offset = 1;
    EXPECT_EQ(hipBindTexture(nullptr, bound, memory + 3), hipErrorInvalidValue);
    EXPECT_EQ(hipBindTexture(&offset, bound, reinterpret_cast<char *>(memory) + 1),
              hipErrorInvalidValue);
    EXPECT_OK(hipBindTexture(&offset, bound, memory + 3));
    EXPECT_OK(hipTexRefSetMaxAnisotropy(&bound, 1));
    const int first = int(offset / sizeof(float));
    EXPECT_NEAR(on_device([=] __device__ { return tex1Dfetch(bound, first); }).x, ramp[3], 0);
    EXPECT_OK(hipUnbindTexture(bound));
}

TEST(a_bound_variable_follows_its_fields) {
    hipArray_t array = array_of(ramp, {4, 0, 0}).res.array.array, shown = nullptr;
    auto between_texels = [] __device__ { return tex1D(bound, 1); };
    EXPECT_OK(hipTexRefSetArray(&bound, array, HIP_TRSA_OVERRIDE_FORMAT));
    EXPECT_NEAR(on_device(between_texels).x, 20, 0);
    EXPECT_OK(hipTexRefSetFilterMode(&bound, hipFilterModeLinear));
    EXPECT_NEAR(on_device(between_texels).x, 15, 0);
    EXPECT_OK(hipTexRefGetArray(&shown, &bound));
    EXPECT_EQ(shown, array);
}

__global__ void shift_right(hipSurfaceObject_t to, hipSurfaceObject_t from) {
    const int x = 4 * int(threadIdx.x), y = int(threadIdx.y);
    surf2Dwrite(surf2Dread<float>(from, x - 4, y) +
                    surf2Dread<float>(from, 99, 99, hipBoundaryModeClamp),
                to, x, y);
}

TEST(surfaces_drop_what_lies_outside) {
    const hipResourceDesc from = array_of(ramp, {3, 2, 0}), to = array_of(ramp, {3, 2, 0});
    hipSurfaceObject_t source = nullptr, target = nullptr;
    EXPECT_OK(hipCreateSurfaceObject(&source, &from));
    EXPECT_OK(hipCreateSurfaceObject(&target, &to));
    shift_right<<<1, dim3(8, 5)>>>(target, source);
    float got[6] = {};
    const float expected[6] = {60, 70, 80, 60, 100, 110};
    EXPECT_OK(hipMemcpyFromArray(got, to.res.array.array, 0, 0, sizeof got, hipMemcpyDeviceToHost));
    for (int i = 0; i < 6; i++) EXPECT_NEAR(got[i], expected[i], 0);
    EXPECT_OK(hipDestroySurfaceObject(source));
    EXPECT_EQ(hipDestroySurfaceObject(source), hipErrorInvalidValue);
}

TEST(array_copies_stay_within_the_array) {
    hipArray_t array = array_of(ramp, {4, 3, 0}).res.array.array;
    float got[4] = {};
    EXPECT_OK(hipMemcpy2DArrayToArray(array, 0, 0, array, 8, 2, 8, 1, hipMemcpyDeviceToDevice));
    EXPECT_OK(hipMemcpy2DFromArray(got, 8, array, 4, 0, 8, 2, hipMemcpyDeviceToHost));
    EXPECT(got[0] == 120 && got[1] == 30 && got[2] == 60 && got[3] == 70);
    EXPECT_EQ(hipMemcpy2DToArray(array, 12, 0, got, 8, 8, 1, hipMemcpyDefault),
              hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy2DToArray(array, 0, 2, got, 8, 8, 2, hipMemcpyDefault),
              hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpyAtoH(got, array, 4, 16), hipErrorInvalidValue);
    EXPECT_OK(hipFreeArray(array));
    EXPECT_EQ(hipMemcpy2DToArray(array, 0, 0, got, 8, 8, 1, hipMemcpyDefault),
              hipErrorInvalidHandle);

    hipChannelFormatDesc format = hipCreateChannelDesc<float3>();
    EXPECT_EQ(hipMallocArray(&array, &format, 4), hipErrorInvalidValue);
    format = hipCreateChannelDesc<float>();
    EXPECT_EQ(hipMallocArray(&array, &format, SIZE_MAX), hipErrorInvalidValue);
    EXPECT_EQ(hipMalloc3DArray(&array, &format, {4, 4, 5}, hipArrayCubemap), hipErrorInvalidValue);
}

TEST(an_empty_image_and_null_references_are_met_as_in_hip_7) {
    hipResourceDesc resource = {};
    resource.resType = hipResourceTypePitch2D;
    resource.res.pitch2D = {nullptr, hipCreateChannelDesc<float>(), 0, 4, 256};
    EXPECT_OK(hipMalloc(&resource.res.pitch2D.devPtr, 1024));
    const hipTextureDesc sampling = {};
    hipTextureObject_t texture = nullptr;
    EXPECT_OK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
    EXPECT_OK(hipDestroyTextureObject(texture));
    size_t offset = 0;
    EXPECT_EQ(hipGetTextureAlignmentOffset(&offset, nullptr), hipErrorInvalidTexture);
    EXPECT_EQ(hipBindTexture2D(&offset, nullptr, nullptr, &resource.res.pitch2D.desc, 1, 1, 256),
              hipErrorNotFound);
    EXPECT_OK(hipFree(resource.res.pitch2D.devPtr));
}

TEST(a_reset_ends_mipmapped_arrays) {
    hipMipmappedArray_t mipmap = nullptr;
    hipArray_t level = nullptr;
    const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
    EXPECT_OK(hipMallocMipmappedArray(&mipmap, &format, {4, 0, 0}, 2));
    EXPECT_OK(hipDeviceReset());
    EXPECT_EQ(hipGetMipmappedArrayLevel(&level, mipmap, 0), hipErrorInvalidHandle);
}
