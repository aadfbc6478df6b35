; PASS: simd-simplify
; A long loop that asks for it is unrolled only if that frees a private array.

; CHECK-LABEL: @frees(
; CHECK-NOT: alloca
; CHECK-NOT: phi
; CHECK: ret void
define void @frees(ptr %out, i32 %seed) {
entry:
  %array = alloca [400 x i32]
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %value = phi i32 [ %seed, %entry ], [ %square, %loop ]
  %square = mul i32 %value, %value
  %element = getelementptr i32, ptr %array, i64 %i
  store i32 %square, ptr %element
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 400
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  %third = getelementptr i32, ptr %array, i64 2
  %result = load i32, ptr %third
  store i32 %result, ptr %out
  ret void
}

; CHECK-LABEL: @long(
; CHECK: phi
define void @long(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i64, ptr %out, i64 %i
  store i64 %i, ptr %element
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 2000
  br i1 %more, label %loop, label %done, !llvm.loop !1
done:
  ret void
}

; CHECK-LABEL: @modest(
; CHECK-NOT: phi
; CHECK: store i64 199
define void @modest(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i64, ptr %out, i64 %i
  store i64 %i, ptr %element
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 200
  br i1 %more, label %loop, label %done, !llvm.loop !2
done:
  ret void
}

!0 = distinct !{!0, !3}
!1 = distinct !{!1, !3}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.enable"}
