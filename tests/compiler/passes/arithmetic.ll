; PASS: arithmetic
; CHECK-LABEL: @by_constants
; CHECK-NEXT: sdiv exact i32 %x, 4
; CHECK-NEXT: shl nsw i32 %quotient, 3
; CHECK-NEXT: lshr i32 %shifted, 1
define i32 @by_constants(i32 %x) {
  %quotient = sdiv exact i32 %x, 4
  %shifted = shl nsw i32 %quotient, 3
  %result = lshr i32 %shifted, 33
  ret i32 %result
}

; CHECK-LABEL: @by_variables
; CHECK-NEXT: [[ZERO:%.*]] = icmp eq i64 %y, 0
; CHECK-NEXT: [[SAFE:%.*]] = select i1 [[ZERO]], i64 1, i64 %y
; CHECK-NEXT: urem i64 %x, [[SAFE]]
; CHECK-NEXT: and i64 %y, 63
define i64 @by_variables(i64 %x, i64 %y) {
  %rest = urem i64 %x, %y
  %result = ashr i64 %rest, %y
  ret i64 %result
}

; CHECK-LABEL: @narrow
; CHECK-NEXT: @llvm.fptoui.sat.i32.f32(float %x)
; CHECK-NEXT: trunc i32
; CHECK-NEXT: @llvm.ctlz.i8(i8 %{{.*}}, i1 false)
define i8 @narrow(float %x) {
  %byte = fptoui float %x to i8
  %zeros = call i8 @llvm.ctlz.i8(i8 %byte, i1 true)
  ret i8 %zeros
}
