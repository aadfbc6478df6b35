; PASS: ptx-entries,ptx-inline,ptx-facts --target=ptx --kernel=scale --facts=0=4,6*100000080,7*40,8=3e8
; CHECK: define ptx_kernel void @"$scale"(ptr align 16 %0, ptr %1,
; CHECK: call noundef range(i32 0, 4) i32 @__anyhip_block_id(i32 0)
; CHECK: load i32, {{.*}} !invariant.load {{.*}} !alias.scope [[IN:![0-9]+]], !noalias [[OUT:![0-9]+]]
; CHECK: udiv i32 %{{.*}}, 1000
; CHECK: store i32 {{.*}} !alias.scope [[OUT]], !noalias [[IN]]
declare i32 @__anyhip_block_id(i32)

define amdgpu_kernel void @scale(ptr %out, ptr %in, i32 %n) {
  %block = call i32 @__anyhip_block_id(i32 0)
  %from = getelementptr i32, ptr %in, i32 %block
  %value = load i32, ptr %from
  %scaled = udiv i32 %value, %n
  store i32 %scaled, ptr %out
  ret void
}
