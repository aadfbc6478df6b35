; PASS: ptx-variables,ptx-segment --target=ptx
; CHECK-NOT: @n
; CHECK: @__anyhip_segment = addrspace(4) externally_initialized constant ptr addrspace(1) null
@n = global i32 7

; CHECK-LABEL: @reads
; CHECK-NEXT: [[GLOBAL:%.*]] = load ptr addrspace(1), ptr addrspace(4) @__anyhip_segment
; CHECK-NEXT: %segment = addrspacecast ptr addrspace(1) [[GLOBAL]] to ptr
; CHECK-NEXT: [[N:%.*]] = getelementptr inbounds i8, ptr %segment, i64 64
; CHECK-NEXT: load i32, ptr [[N]]
define i32 @reads() {
  %x = load i32, ptr @n
  ret i32 %x
}
