"""AMD's hip-python loads our libraries, compiles a kernel through hipRTC, and launches it."""

import array
import ctypes
from typing import Any

from hip import hip, hiprtc

SOURCE = b"""
template <class T> __global__ void scale(T factor, T *values) { values[threadIdx.x] *= factor; }
"""
KERNEL = b"scale<float>"
COUNT = 40


def checked(results: tuple[Any, ...]) -> Any:  # noqa: ANN401 (the bindings have no types)
    status, *values = results
    assert status == 0, status
    return values[0] if values else None


def main() -> None:
    properties = hip.hipDeviceProp_t()
    checked(hip.hipGetDeviceProperties(properties, 0))
    program = checked(hiprtc.hiprtcCreateProgram(SOURCE, b"scale.hip", 0, [], []))
    checked(hiprtc.hiprtcAddNameExpression(program, KERNEL))
    checked(hiprtc.hiprtcCompileProgram(program, 1, [b"--offload-arch=" + properties.gcnArchName]))
    code = bytearray(checked(hiprtc.hiprtcGetCodeSize(program)))
    checked(hiprtc.hiprtcGetCode(program, code))
    module = checked(hip.hipModuleLoadData(code))
    symbol = checked(hiprtc.hiprtcGetLoweredName(program, KERNEL))
    kernel = checked(hip.hipModuleGetFunction(module, symbol))

    values = array.array("f", range(COUNT))
    size = COUNT * values.itemsize
    device = checked(hip.hipMalloc(size))
    checked(hip.hipMemcpy(device, values, size, hip.hipMemcpyKind.hipMemcpyHostToDevice))
    arguments = (ctypes.c_float(2.5), device)
    checked(hip.hipModuleLaunchKernel(kernel, 1, 1, 1, COUNT, 1, 1, 0, None, None, arguments))
    checked(hip.hipMemcpy(values, device, size, hip.hipMemcpyKind.hipMemcpyDeviceToHost))
    assert list(values) == [2.5 * i for i in range(COUNT)], values
    checked(hip.hipFree(device))
    checked(hip.hipModuleUnload(module))
    checked(hiprtc.hiprtcDestroyProgram(program.createRef()))


if __name__ == "__main__":
    main()
