; PASS: ptx-inline --target=ptx
; `noinline` holds only for a function that deals with no other lane and no grid.
; CHECK-NOT: @votes
; CHECK-LABEL: define ptx_kernel void @entry
; CHECK-NEXT: call i64 @__anyhip_ballot
; CHECK-NEXT: store i64 {{.*}}, ptr %workspace
; CHECK-NEXT: call void @alone(
define internal i64 @votes(i32 %p) noinline {
  %bits = call i64 @__anyhip_ballot(i64 0, i32 %p)
  ret i64 %bits
}

define internal void @saves(i64 %bits) noinline {
  %workspace = call ptr @__anyhip_grid_workspace()
  store i64 %bits, ptr %workspace
  ret void
}

define internal void @alone(ptr %out) noinline {
  store i32 1, ptr %out
  ret void
}

define ptx_kernel void @entry(ptr %out, i32 %p, i64 %address, i64 %mark, ptr %workspace) {
  %bits = call i64 @votes(i32 %p)
  call void @saves(i64 %bits)
  call void @alone(ptr %out)
  ret void
}

declare i64 @__anyhip_ballot(i64, i32)
declare ptr @__anyhip_grid_workspace()
