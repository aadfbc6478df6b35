; PASS: simd-plan,simd-widen --kernel=unknown --target=simd --block=32,1,1 --isa=avx2
; What the shape analysis has no rule for is varying, even with uniform operands. So each of these
; runs in a loop over the lanes, and gives a vector.
; CHECK-LABEL: define {{.*}} @unknown
; CHECK: phi i64 [ 0,
; CHECK-NEXT: call i32 @opaque(i32 %n)
; CHECK: load <32 x i32>
; CHECK: phi i64 [ 0,
; CHECK-NEXT: va_arg ptr %list, i32
; CHECK: load <32 x i32>
; CHECK: add <32 x i32>
; An addition of the same operands is known, and stays scalar.
; CHECK-NEXT: add i32 %n, 1
define amdgpu_kernel void @unknown(ptr %out, ptr %list, i32 %n) {
  %called = call i32 @opaque(i32 %n)
  %taken = va_arg ptr %list, i32
  %sum = add i32 %called, %taken
  %known = add i32 %n, 1
  %result = mul i32 %sum, %known
  store i32 %result, ptr %out
  ret void
}

declare i32 @opaque(i32) memory(none)
