; PASS: neutral,cpu,simd --kernel=mark --target=simd --block=8,8,1 --isa=avx512
; LLVM loses the zeros with which it pads a mask of eight lanes, so nothing may need that padding.
; CHECK-LABEL: define {{.*}} @mark
; CHECK-NOT: llvm.masked.store.v8i8
; CHECK-NOT: shufflevector <{{[0-9]+}} x i1> %{{.*}}, <{{[0-9]+}} x i1> <
; CHECK: llvm.masked.store.v8i32
; CHECK-NOT: llvm.masked.store.v8i8
; CHECK-NOT: shufflevector <{{[0-9]+}} x i1> %{{.*}}, <{{[0-9]+}} x i1> <
define amdgpu_kernel void @mark(ptr %words, ptr %bytes) {
  %x = call i32 @__anyhip_thread_id(i32 0)
  %y = call i32 @__anyhip_thread_id(i32 1)
  %row = mul i32 %y, 100
  %i = add i32 %row, %x
  %word = getelementptr i32, ptr %words, i32 %i
  %value = load i32, ptr %word
  %odd = trunc i32 %value to i1
  %left = icmp ult i32 %x, 3
  %chosen = select i1 %left, i1 %odd, i1 false
  br i1 %chosen, label %body, label %end
body:
  store i32 0, ptr %word
  %byte = getelementptr i8, ptr %bytes, i32 %i
  store i8 1, ptr %byte
  br label %end
end:
  ret void
}

declare i32 @__anyhip_thread_id(i32)
