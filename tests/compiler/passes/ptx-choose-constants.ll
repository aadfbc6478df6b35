; PASS: ptx-variables,ptx-choose-constants --target=ptx
; A variable whose index differs between threads leaves the section, and so gets no copy.
; CHECK: @by_block = {{.*}}, section "anyhip.constant"
; CHECK: @by_thread = external dllimport constant [64 x i32], align 16
@by_block = global [64 x i32] zeroinitializer, section "anyhip.constant"
@by_thread = global [64 x i32] zeroinitializer, section "anyhip.constant"

define ptx_kernel void @reads() {
  %block = call i32 @__anyhip_block_id(i32 0)
  %same = getelementptr i32, ptr @by_block, i32 %block
  %x = load i32, ptr %same
  %thread = call i32 @__anyhip_thread_id(i32 0)
  %own = getelementptr i32, ptr @by_thread, i32 %thread
  %y = load i32, ptr %own
  ret void
}

declare i32 @__anyhip_block_id(i32)
declare i32 @__anyhip_thread_id(i32)
