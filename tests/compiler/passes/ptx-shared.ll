; PASS: ptx-shared --target=ptx
; CHECK: module asm "// anyhip reserves dynamic shared memory: large 65536"
; CHECK-NOT: module asm
; CHECK: @[[TILE:.*tile.*]] = internal addrspace(3) global [64 x i32] undef
; CHECK: @__anyhip_dynamic_shared = external addrspace(3) global
@tile = internal global [64 x i32] undef, section "anyhip.shared"
@huge = internal global [65536 x i8] undef, section "anyhip.shared"

; CHECK-LABEL: @small
; CHECK-NEXT: store i32 1, ptr addrspacecast (ptr addrspace(3) @[[TILE]] to ptr)
define ptx_kernel void @small() {
  store i32 1, ptr @tile
  ret void
}

; Above NVIDIA's limit a static variable goes into dynamic memory, before all dynamic arrays.
@ints = external global [0 x i32], section "anyhip.shared"
@floats = external global [0 x float], section "anyhip.shared"
; CHECK-LABEL: @large
; CHECK-NEXT: store i8 1, ptr addrspacecast (ptr addrspace(3) @__anyhip_dynamic_shared to ptr)
; CHECK-NEXT: store i32 2, {{.*}} @__anyhip_dynamic_shared, i32 65536)
; CHECK-NEXT: store float {{.*}} @__anyhip_dynamic_shared, i32 65536)
define ptx_kernel void @large() {
  store i8 1, ptr @huge
  store i32 2, ptr @ints
  store float 3.0, ptr @floats
  ret void
}
