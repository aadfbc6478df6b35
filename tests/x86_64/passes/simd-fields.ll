; PASS: neutral,cpu,simd --kernel=sum --target=simd --block=8,1,1 --isa=avx2
; Two fields of a large struct are fetched together by each lane, not gathered.
; CHECK-LABEL: define {{.*}} @sum
; CHECK-NOT: gather
; CHECK-COUNT-8: load <2 x {{i32|float}}>
; CHECK-NOT: gather
; CHECK-LABEL: define {{.*}} @anyhip_run_blocks
define amdgpu_kernel void @sum(ptr %out, ptr %in) {
  %thread = call i32 @__anyhip_thread_id(i32 0)
  %first = getelementptr [9 x float], ptr %in, i32 %thread, i32 3
  %second = getelementptr [9 x float], ptr %in, i32 %thread, i32 4
  %a = load float, ptr %first
  %b = load float, ptr %second
  %sum = fadd float %a, %b
  %to = getelementptr float, ptr %out, i32 %thread
  store float %sum, ptr %to
  ret void
}

declare i32 @__anyhip_thread_id(i32)
