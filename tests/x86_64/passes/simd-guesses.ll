; PASS: neutral,cpu,simd-specialize,simd-simplify,simd-normalize,simd-plan,simd-number,simd-strides,simd-widen --kernel=shift --target=simd --block=32,1,1 --isa=avx2
; An unsigned index may wrap within the gang: one load if it does not, and else gathers.
; CHECK-LABEL: define {{.*}} @shift
; CHECK: br i1 %{{.*}}, label %[[WHOLE:[0-9]+]], label %[[WRAPS:[0-9]+]], !prof
; CHECK: [[WHOLE]]:
; CHECK-NEXT: load <32 x i32>
; CHECK: [[WRAPS]]:
; CHECK: @llvm.x86.avx2.gather.d.d.256
define amdgpu_kernel void @shift(ptr %out, ptr %in, i32 %distance) {
  %thread = call i32 @__anyhip_thread_id(i32 0)
  %i = add i32 %thread, %distance
  %wide = zext i32 %i to i64
  %from = getelementptr i32, ptr %in, i64 %wide
  %value = load i32, ptr %from
  %to = getelementptr i32, ptr %out, i32 %thread
  store i32 %value, ptr %to
  ret void
}

declare i32 @__anyhip_thread_id(i32)
