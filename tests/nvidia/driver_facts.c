/* Our declarations of the driver API agree with NVIDIA's header. Built only where that is found. */
#include "hal/nvidia/driver/driver.h"
#include "harness/test.h"

#include <cuda.h>

TEST(constants_have_the_drivers_values) {
#define DRIVER_CONSTANT(name, value) EXPECT_EQ(CU_##name, value);
#include "hal/nvidia/driver/constants.def"
#define DRIVER_STATUS(name, value, error, ruinous) EXPECT_EQ(CUDA_ERROR_##name, value);
#include "hal/nvidia/driver/statuses.def"
#define DRIVER_PROPERTY(field, name, value) EXPECT_EQ(CU_DEVICE_ATTRIBUTE_##name, value);
#include "hal/nvidia/driver/properties.def"
}

#define SAME_OFFSET(ours, theirs)                                                                  \
    EXPECT_EQ(offsetof(struct cu_box_copy, ours), offsetof(CUDA_MEMCPY3D, theirs))

TEST(a_box_copy_has_the_drivers_layout) {
    EXPECT_EQ(sizeof(struct cu_box_copy), sizeof(CUDA_MEMCPY3D));
    SAME_OFFSET(from.memory_type, srcMemoryType);
    SAME_OFFSET(from.host, srcHost);
    SAME_OFFSET(from.device, srcDevice);
    SAME_OFFSET(from.row_pitch, srcPitch);
    SAME_OFFSET(from.slice_rows, srcHeight);
    SAME_OFFSET(to.memory_type, dstMemoryType);
    SAME_OFFSET(width, WidthInBytes);
    SAME_OFFSET(height, Height);
    SAME_OFFSET(depth, Depth);
}

TEST(the_descriptions_of_mapped_memory_have_the_drivers_layout) {
    EXPECT_EQ(sizeof(struct cu_memory_properties), sizeof(CUmemAllocationProp));
    EXPECT_EQ(offsetof(struct cu_memory_properties, location),
              offsetof(CUmemAllocationProp, location));
    EXPECT_EQ(sizeof(struct cu_memory_access), sizeof(CUmemAccessDesc));
    EXPECT_EQ(offsetof(struct cu_memory_access, flags), offsetof(CUmemAccessDesc, flags));
}

TEST(a_texture_has_the_drivers_layout_and_hips_numbers) {
    EXPECT_EQ(sizeof(struct cu_pitched_resource), sizeof(CUDA_RESOURCE_DESC));
    EXPECT_EQ(offsetof(struct cu_pitched_resource, row_pitch),
              offsetof(CUDA_RESOURCE_DESC, res.pitch2D.pitchInBytes));
    EXPECT_EQ(sizeof(struct cu_sampling), sizeof(CUDA_TEXTURE_DESC));
    EXPECT_EQ(offsetof(struct cu_sampling, border), offsetof(CUDA_TEXTURE_DESC, borderColor));
    EXPECT_EQ(CU_AD_FORMAT_HALF, HIP_AD_FORMAT_HALF);
    EXPECT_EQ(CU_AD_FORMAT_SIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT16);
    EXPECT_EQ(CU_TR_ADDRESS_MODE_MIRROR, hipAddressModeMirror);
    EXPECT_EQ(CU_TR_ADDRESS_MODE_BORDER, hipAddressModeBorder);
}

TEST(the_nodes_of_a_graph_have_the_drivers_layout) {
    EXPECT_EQ(sizeof(struct cu_kernel_node), sizeof(CUDA_KERNEL_NODE_PARAMS_v1));
    EXPECT_EQ(offsetof(struct cu_kernel_node, parameters),
              offsetof(CUDA_KERNEL_NODE_PARAMS_v1, kernelParams));
    EXPECT_EQ(sizeof(struct cu_fill_node), sizeof(CUDA_MEMSET_NODE_PARAMS));
    EXPECT_EQ(offsetof(struct cu_fill_node, rows), offsetof(CUDA_MEMSET_NODE_PARAMS, height));
}
