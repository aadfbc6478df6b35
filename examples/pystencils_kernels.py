"""Generates HIP kernels with pystencils-sfg: `dst = 2 * src` under four launch schemes.

Saved as NAME.py and run with `--sfg-output-dir DIR`, it writes NAME.hpp and NAME.hip there. They
build with `hipcc -std=c++20 -I MDSPAN/include -I PYSTENCILS/include`.
"""

import pystencils as ps
from pystencilssfg import SourceFileGenerator
from pystencilssfg.lang.cpp import std
from pystencilssfg.lang.gpu import hip

std.mdspan.configure(namespace="std::experimental", header="<experimental/mdspan>")

with SourceFileGenerator() as sfg:
    sfg.namespace("gen")
    src, dst = ps.fields("src, dst: double[3D]", layout="c")
    scale = ps.Assignment(dst(0), 2 * src(0))
    block = hip.dim3().var("blockSize")
    grid = hip.dim3().var("gridSize")
    stream = hip.stream_t().var("stream")

    variants = [
        ("linear3d", "linear3d", {"block_size": block}),
        ("blockwise4d", "blockwise4d", {}),
        ("linear3d_manual", "linear3d", {"block_size": block, "grid_size": grid}),
        ("blockwise4d_manual", "blockwise4d", {"block_size": block, "grid_size": grid}),
    ]
    for name, scheme, shape in variants:
        config = ps.CreateKernelConfig(target=ps.Target.HIP)
        config.gpu.indexing_scheme = scheme
        config.gpu.manual_launch_grid = "grid_size" in shape
        with sfg.namespace(name):
            kernel = sfg.kernels.create(scale, "scale", config)
            views = [
                sfg.map_field(f, std.mdspan.from_field(f, ref=True, layout_policy="layout_right"))
                for f in (src, dst)
            ]
            sfg.function("scaleKernel")(*views, sfg.gpu_invoke(kernel, stream=stream, **shape))
