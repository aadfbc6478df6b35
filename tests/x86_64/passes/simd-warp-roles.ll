; PASS: neutral,cpu,simd-specialize,simd-simplify,simd-normalize,simd-plan --kernel=roles --target=simd --block=64,1,1 --isa=avx512
; Each warp has a barrier of its own. One gang for both would pass them one after the other.
; CHECK: "anyhip-width"="32"
declare i32 @__anyhip_thread_id(i32)
declare void @__anyhip_barrier() convergent

define amdgpu_kernel void @roles(ptr %in, ptr %out) {
entry:
  %thread = call i32 @__anyhip_thread_id(i32 0)
  %produces = icmp ult i32 %thread, 32
  br i1 %produces, label %producer, label %consumer
consumer:
  store i32 2, ptr %out
  call void @__anyhip_barrier()
  %value = load i32, ptr %in
  store i32 %value, ptr %out
  br label %end
producer:
  %old = load i32, ptr %out
  %new = add i32 %old, 1
  store i32 %new, ptr %in
  call void @__anyhip_barrier()
  br label %end
end:
  ret void
}
