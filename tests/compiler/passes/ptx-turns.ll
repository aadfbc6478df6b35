; PASS: ptx-turns --target=ptx
; CHECK-LABEL: @passed_by
; CHECK: some:
; CHECK-NEXT: call i64 @__anyhip_wait_for_turn(i32 5, i32 8)
; CHECK-NEXT: call void @__anyhip_barrier_apart()
; CHECK: join:
; CHECK-NEXT: [[LANES:%.*]] = call i64 @__anyhip_wait_for_turn(i32 8, i32 8)
; CHECK-NEXT: call void @__anyhip_warp_sync(i64 [[LANES]])
define ptx_kernel void @passed_by() {
  %t = call i32 @__anyhip_thread_id(i32 0)
  %low = icmp ult i32 %t, 5
  br i1 %low, label %some, label %join
some:
  call void @__anyhip_barrier()
  br label %join
join:
  call void @__anyhip_warp_sync(i64 0)
  ret void
}

; The count differs only by way of the branch before the loop.
; CHECK-LABEL: @left_early
; CHECK: call void @__anyhip_barrier_apart()
define ptx_kernel void @left_early() {
entry:
  %t = call i32 @__anyhip_thread_id(i32 0)
  %low = icmp ult i32 %t, 5
  br i1 %low, label %some, label %join
some:
  br label %join
join:
  %count = phi i32 [ 2, %some ], [ 3, %entry ]
  br label %loop
loop:
  %i = phi i32 [ 0, %join ], [ %next, %loop ]
  call void @__anyhip_barrier()
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  call void @__anyhip_warp_sync(i64 0)
  ret void
}

; Neither lanes that end nor a count from memory part the warp.
; CHECK-LABEL: @reached_by_all
; CHECK-NOT: wait_for_turn
; CHECK: ret void
define ptx_kernel void @reached_by_all(ptr %counts) {
entry:
  %t = call i32 @__anyhip_thread_id(i32 0)
  %count = load i32, ptr %counts
  %low = icmp ult i32 %t, 5
  br i1 %low, label %loop, label %end
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @__anyhip_barrier()
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  call void @__anyhip_warp_sync(i64 0)
  br label %end
end:
  ret void
}

declare i32 @__anyhip_thread_id(i32)
declare void @__anyhip_barrier()
declare void @__anyhip_warp_sync(i64)
