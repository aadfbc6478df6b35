; PASS: neutral,cpu,simd --kernel=add --target=simd --block=256,1,1 --isa=avx2
; A gang inside the bounds uses whole vectors, and only the one at the edge a mask.
; CHECK-LABEL: define {{.*}} @add
; CHECK-NOT: gather
; CHECK-DAG: load <32 x float>
; CHECK-DAG: @llvm.masked.load.v32f32
; CHECK-NOT: gather
; CHECK-LABEL: define {{.*}} @anyhip_run_blocks
define amdgpu_kernel void @add(ptr %data, i32 %n) {
  %thread = call i32 @__anyhip_thread_id(i32 0)
  %block = call i32 @__anyhip_block_id(i32 0)
  %start = mul i32 %block, 256
  %i = add i32 %start, %thread
  %inside = icmp slt i32 %i, %n
  br i1 %inside, label %body, label %end
body:
  %address = getelementptr float, ptr %data, i32 %i
  %old = load float, ptr %address
  %new = fadd float %old, 1.0
  store float %new, ptr %address
  br label %end
end:
  ret void
}

declare i32 @__anyhip_thread_id(i32)
declare i32 @__anyhip_block_id(i32)
