; PASS: ptx-entries --target=ptx
; CHECK: define internal void @unlimited_body(
; CHECK: define internal void @limited_body(
; A struct stays in parameter memory, an empty one is left out, and three parameters follow.
; CHECK: define ptx_kernel void @"$unlimited"(ptr noalias readonly byval([4 x i32]) "nvvm.grid_constant" %0, i32 %1, i64 %2, i64 %3, ptr %4) [[UNLIMITED:#[0-9]+]]
; CHECK-NEXT: call void @unlimited_body(ptr %0, {} zeroinitializer, i32 %1)
; CHECK: define ptx_kernel void @"$limited"(i64 %0, i64 %1, ptr %2) [[LIMITED:#[0-9]+]]
; CHECK: attributes [[UNLIMITED]] = { convergent nounwind }
; CHECK: attributes [[LIMITED]] = { convergent nounwind "nvvm.maxntid"="256" "nvvm.minctasm"="2" }
define amdgpu_kernel void @unlimited(ptr byref([4 x i32]) %struct, {} %empty, i32 %n) {
  ret void
}

define amdgpu_kernel void @limited() "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="2" {
  ret void
}
