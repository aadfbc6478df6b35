; PASS: ptx-lockstep --target=ptx
; The lanes of a divergent branch come from a vote before it. After the join all are back.
; CHECK-LABEL: @divergent
; CHECK: [[YES:%.*]] = zext i1 %low to i32
; CHECK-NEXT: [[LANES:%.*]] = call i64 @__anyhip_ballot(i64 4294967295, i32 [[YES]])
; CHECK-NEXT: br i1 %low
; CHECK: call void @__anyhip_warp_sync(i64 [[LANES]])
; CHECK: join:
; CHECK-NEXT: call void @__anyhip_warp_sync(i64 4294967295)
define ptx_kernel void @divergent() {
  %t = call i32 @__anyhip_thread_id(i32 0)
  %low = icmp ult i32 %t, 5
  br i1 %low, label %some, label %join
some:
  call void @__anyhip_warp_sync(i64 0)
  br label %join
join:
  call void @__anyhip_warp_sync(i64 0)
  ret void
}

; CHECK-LABEL: @uniform
; CHECK: all:
; CHECK-NEXT: call void @__anyhip_warp_sync(i64 4294967295)
define ptx_kernel void @uniform(i1 %wanted) {
  br i1 %wanted, label %all, label %join
all:
  call void @__anyhip_warp_sync(i64 0)
  br label %join
join:
  call void @__anyhip_warp_sync(i64 0)
  ret void
}

declare i32 @__anyhip_thread_id(i32)
declare void @__anyhip_warp_sync(i64)
