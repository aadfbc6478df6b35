; PASS: ptx-conversions --target=ptx
; CHECK-LABEL: @narrow
; CHECK-NEXT: [[RESULT:%.*]] = call i32 @llvm.nvvm.f2i.rz(float %x)
; CHECK-NEXT: ret i32 [[RESULT]]
define i32 @narrow(float %x) {
  %result = call i32 @llvm.fptosi.sat.i32.f32(float %x)
  ret i32 %result
}

; The instruction for 64 bits does not turn NaN into 0.
; CHECK-LABEL: @wide
; CHECK-NEXT: [[RESULT:%.*]] = call i64 @llvm.nvvm.d2ull.rz(double %x)
; CHECK-NEXT: [[NAN:%.*]] = fcmp uno double %x, %x
; CHECK-NEXT: select i1 [[NAN]], i64 0, i64 [[RESULT]]
define i64 @wide(double %x) {
  %result = call i64 @llvm.fptoui.sat.i64.f64(double %x)
  ret i64 %result
}
