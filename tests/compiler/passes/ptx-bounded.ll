; PASS: ptx-entries --target=ptx --bounded
; A kernel without launch bounds must then fit the largest block.
; CHECK: define ptx_kernel void @"$unlimited"({{.*}}) [[UNLIMITED:#[0-9]+]]
; CHECK: attributes [[UNLIMITED]] = { convergent nounwind "nvvm.maxntid"="1024" }
define amdgpu_kernel void @unlimited() {
  ret void
}
