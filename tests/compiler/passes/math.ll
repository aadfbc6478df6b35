; PASS: math-calls,conversions,math-library --kernel=kernel
; Only what is used is linked, and nothing is left that would call the C library.
; CHECK-LABEL: define {{.*}} @kernel
; CHECK: call float @__ocml_exp_f32(float %x)
; CHECK-NEXT: fmul float %x, %x
; CHECK-COUNT-2: call float @__ocml_log2_f32
; CHECK-NOT: {{llvm\.(exp|log2|pow|lround|fptosi)|__ocml_sin}}
; CHECK: define internal float @__ocml_exp_f32
; CHECK-NOT: {{llvm\.(exp|log2|pow|lround|fptosi)|__ocml_sin|br i1}}
define amdgpu_kernel void @kernel(float %x, <2 x half> %pair) {
  %exp = call float @llvm.exp.f32(float %x)
  %square = call float @llvm.pow.f32(float %x, float 2.0)
  %logs = call <2 x half> @llvm.log2.v2f16(<2 x half> %pair)
  %rounded = call i64 @llvm.lround.i64.f32(float %x)
  ret void
}
