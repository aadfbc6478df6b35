; PASS: ptx-target,ptx-link --target=ptx
; Only a printf whose result is used waits for the host.
; CHECK-DAG: @__anyhip_printer = {{.*}}externally_initialized {{.*}} zeroinitializer
; CHECK-DAG: %ignored = call i32 @__anyhip_printf(
; CHECK-DAG: %length = call i32 @__anyhip_counted_printf(
; CHECK-DAG: define internal {{.*}}i32 @__anyhip_lane_id()
; CHECK-DAG: call {{.*}}i32 @llvm.nvvm.read.ptx.sreg.laneid()
define ptx_kernel void @entry(ptr %format, ptr %out) {
  %lane = call i32 @__anyhip_lane_id()
  %ignored = call i32 @__anyhip_printf(ptr %format, ptr null, i32 0)
  %length = call i32 @__anyhip_printf(ptr %format, ptr null, i32 0)
  store i32 %length, ptr %out
  ret void
}

declare i32 @__anyhip_lane_id()
declare i32 @__anyhip_printf(ptr, ptr, i32)
