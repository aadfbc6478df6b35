; PASS: ordering
declare i32 @__anyhip_barrier_count(i32)

; CHECK-LABEL: @scopes
; CHECK-NEXT: atomicrmw add ptr %p, i32 1 syncscope("singlethread") monotonic
; CHECK-NEXT: fence seq_cst
define void @scopes(ptr %p) {
  atomicrmw add ptr %p, i32 1 syncscope("workgroup") monotonic
  fence syncscope("agent") seq_cst
  ret void
}

; CHECK-LABEL: @count
; CHECK-NEXT: call void @__anyhip_barrier()
; CHECK-NEXT: fence syncscope("singlethread")
; CHECK-NEXT: store atomic i32 0, ptr @anyhip.barrier_count
; CHECK-NEXT: call void @__anyhip_barrier()
; CHECK: atomicrmw add ptr @anyhip.barrier_count
; CHECK-NEXT: call void @__anyhip_barrier()
; CHECK: load atomic i32, ptr @anyhip.barrier_count
define i32 @count(i32 %predicate) {
  %count = call i32 @__anyhip_barrier_count(i32 %predicate)
  ret i32 %count
}
