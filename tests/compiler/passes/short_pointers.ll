; PASS: short_pointers
%cursor = type { ptr addrspace(3), i32 }

; CHECK: @idle = addrspace(1) global { i32, i32 } { i32 -1, i32 9 }
@idle = addrspace(1) global %cursor { ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3)), i32 9 }

; CHECK-LABEL: @through_memory(
; CHECK: [[FIELD:%.*]] = getelementptr { i32, i32 }, ptr %cursors, i64 1
; CHECK: [[ADDRESS:%.*]] = call i32 @__anyhip_narrow_shared(
; CHECK: store i32 [[ADDRESS]], ptr [[FIELD]]
define void @through_memory(ptr %cursors, ptr addrspace(3) %pointer) {
  %field = getelementptr %cursor, ptr %cursors, i64 1
  store ptr addrspace(3) %pointer, ptr %field
  ret void
}

; A pointer that only passes through a local costs nothing.
; CHECK-LABEL: @through_a_local(
; CHECK-NOT: call
; CHECK: ret i32
define i32 @through_a_local(ptr addrspace(3) %pointer) {
  %local = alloca ptr addrspace(3), addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %local to ptr
  store ptr addrspace(3) %pointer, ptr %flat
  %again = load ptr addrspace(3), ptr %flat
  %value = load i32, ptr addrspace(3) %again
  ret i32 %value
}
