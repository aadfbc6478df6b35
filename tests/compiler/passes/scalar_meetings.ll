; PASS: scalar-meetings
declare void @__anyhip_barrier()
declare i64 @__anyhip_ballot(i64, i32)

; Nothing here needs a fiber: the sum is not read, and the volatile variable is private.
; CHECK-LABEL: @independent
; CHECK-NOT: anyhip_scalar
; CHECK: ret void
define void @independent(ptr %p, i1 %again) {
  %own = alloca i32
  br label %loop
loop:
  atomicrmw add ptr %p, i32 1 monotonic
  store volatile i32 1, ptr %own
  br i1 %again, label %loop, label %done
done:
  ret void
}

; The barrier already keeps the lanes in one iteration.
; CHECK-LABEL: @phases
; CHECK: call void @anyhip_scalar_barrier(i32 0)
; CHECK-NOT: anyhip_scalar
; CHECK: ret void
define void @phases(i1 %again) {
  br label %loop
loop:
  call void @__anyhip_barrier()
  fence syncscope("singlethread") seq_cst
  br i1 %again, label %loop, label %done
done:
  ret void
}

; The back edge stands after the loop's vote and before the one behind the loop.
; CHECK-LABEL: @votes
; CHECK-DAG: call i64 @anyhip_scalar_ballot(i32 0, i64 0, i32 7)
; CHECK-DAG: call void @anyhip_scalar_meet(i32 1)
; CHECK-DAG: call i64 @anyhip_scalar_ballot(i32 2, i64 0, i32 8)
define void @votes(i1 %takes_part, i1 %again) {
  br label %loop
done:
  call i64 @__anyhip_ballot(i64 0, i32 8)
  ret void
loop:
  br i1 %takes_part, label %vote, label %latch
vote:
  call i64 @__anyhip_ballot(i64 0, i32 7)
  br label %latch
latch:
  br i1 %again, label %loop, label %done
}

; CHECK-LABEL: @peek
; CHECK-NOT: anyhip_scalar
define i1 @peek(ptr %flag) {
  %value = load atomic i32, ptr %flag monotonic, align 4
  %unset = icmp eq i32 %value, 0
  ret i1 %unset
}

; CHECK-LABEL: @waits
; CHECK: call void @anyhip_scalar_poll(i32 0)
define void @waits(ptr %flag) {
  br label %loop
loop:
  %unset = call i1 @peek(ptr %flag)
  br i1 %unset, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @calls
; CHECK: store i32 0, ptr
; CHECK: store ptr %call, ptr
; CHECK-NEXT: {{^ *}}call void @waits
; CHECK: store ptr %outer, ptr
; CHECK-NEXT: call void @anyhip_scalar_meet(i32 1)
; CHECK-NEXT: store volatile
; CHECK-NEXT: call void @anyhip_scalar_meet(i32 2)
; CHECK-NEXT: load
define i32 @calls(ptr %flag, ptr %other) {
  tail call void @waits(ptr %flag)
  store volatile i32 0, ptr %flag
  %value = load i32, ptr %other
  ret i32 %value
}
