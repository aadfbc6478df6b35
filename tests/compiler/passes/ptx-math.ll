; PASS: ptx-math --target=ptx
; Unlike a CPU, the GPU has approximations and an fma for halves.
; CHECK-LABEL: @math
; CHECK-NEXT: call float @__ocml_sin_f32(float %x)
; CHECK-NEXT: call float @__ocml_native_sin_f32(float %x)
; CHECK-NEXT: call half @llvm.fma.f16
define void @math(float %x, half %h) {
  %exact = call float @llvm.sin.f32(float %x)
  %rough = call afn float @llvm.sin.f32(float %x)
  %fused = call half @llvm.fma.f16(half %h, half %h, half %h)
  ret void
}
