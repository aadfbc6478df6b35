; PASS: neutral,inline-small
; gfx942's formats have another bias, no infinity, and one NaN in the place of -0.
; CHECK: store volatile float 2.400000e+02
; CHECK: store volatile float 5.734400e+04
; CHECK: store volatile i32 32832
; CHECK: store volatile i32 32768
define amdgpu_kernel void @convert(ptr %out) "target-cpu"="gfx942" {
  %largest = call float @llvm.amdgcn.cvt.f32.fp8(i32 127, i32 0)
  store volatile float %largest, ptr %out
  %other = call float @llvm.amdgcn.cvt.f32.bf8(i32 127, i32 0)
  store volatile float %other, ptr %out
  %one_and_overflow = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float 1.0, float 256.0, i32 0, i1 false)
  store volatile i32 %one_and_overflow, ptr %out
  %zero_and_infinity = call i32 @llvm.amdgcn.cvt.pk.bf8.f32(float -0.0, float 0x7FF0000000000000, i32 0, i1 false)
  store volatile i32 %zero_and_infinity, ptr %out
  ret void
}
