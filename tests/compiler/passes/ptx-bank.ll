; PASS: ptx-target,ptx-variables,ptx-bank --target=ptx
; CHECK: @__anyhip_bank = addrspace(4) externally_initialized constant [32 x i8]
; CHECK: @__anyhip_bank_table = {{.*}} [i64 0, i64 64, i64 32, i64 0, i64 0, i64 0]
@weights = global [5 x float] zeroinitializer, section "anyhip.constant"
@escapes = global float 0.0, section "anyhip.constant"
@too_large = global [65540 x i8] zeroinitializer, section "anyhip.constant"

; CHECK-LABEL: @reads
; CHECK-NEXT: load float, ptr addrspacecast (ptr addrspace(4) @__anyhip_bank to ptr)
; CHECK-NEXT: store ptr @escapes
; CHECK-NEXT: load i8, ptr @too_large
; CHECK: define {{.*}}ptx_kernel void @__anyhip_refresh(
define ptx_kernel void @reads(ptr %out) {
  %weight = load float, ptr @weights
  store ptr @escapes, ptr %out
  %byte = load i8, ptr @too_large
  ret void
}
