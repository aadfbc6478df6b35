; PASS: c_math
; CHECK-LABEL: @calls
; CHECK-NEXT: call float @__ocml_cbrt_f32(
; CHECK-NEXT: call double @__ocml_erf_f64(
; CHECK-NEXT: call double @__ocml_erf_f64(
; CHECK-NEXT: call i32 @y0(
; CHECK-NEXT: call double @logb(
define void @calls(float %x, double %y) {
  call float @cbrtf(float %x)
  call double @erf(double %y)
  call double @__ocml_erf_f64(double %y)
  call i32 @y0(i32 0)
  call double @logb(double %y)
  ret void
}

declare float @cbrtf(float)
declare double @erf(double)
declare double @__ocml_erf_f64(double)
declare i32 @y0(i32)

define double @logb(double %own) {
  ret double %own
}
