; PASS: simd-simplify
; A recursion that its constant argument ends at once leaves no call.

; CHECK-LABEL: @kernel(
; CHECK-NOT: call
; CHECK: store i32 4,
define void @kernel(ptr %out) {
  %splits = call i32 @divisor(i32 4)
  store i32 %splits, ptr %out
  ret void
}

define internal i32 @divisor(i32 %wanted) {
  %rest = urem i32 8, %wanted
  %divides = icmp eq i32 %rest, 0
  br i1 %divides, label %found, label %halve
found:
  ret i32 %wanted
halve:
  %half = lshr i32 %wanted, 1
  %smaller = call i32 @divisor(i32 %half)
  ret i32 %smaller
}
