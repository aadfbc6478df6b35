; PASS: fuse
; CHECK-LABEL: @subtracted
; CHECK-NEXT: [[NEGATED:%.*]] = fneg float %a
; CHECK-NEXT: call nnan float @llvm.fma.f32(float [[NEGATED]], float %b, float %c)
; CHECK-NEXT: ret
define float @subtracted(float %a, float %b, float %c) {
  %product = fmul contract float %a, %b
  %sum = fsub contract nnan float %c, %product
  ret float %sum
}

; CHECK-LABEL: @used_twice
; CHECK-NEXT: fmul float
; CHECK-NEXT: fadd float
define float @used_twice(float %a, float %b) {
  %product = fmul contract float %a, %b
  %sum = fadd contract float %product, %product
  ret float %sum
}

; CHECK-LABEL: @not_allowed
; CHECK-NEXT: fmul double
; CHECK-NEXT: fadd double
define double @not_allowed(double %a, double %b) {
  %product = fmul double %a, %b
  %sum = fadd contract double %product, %b
  ret double %sum
}
