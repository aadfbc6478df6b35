; PASS: ptx-subnormals --target=ptx
; CHECK-LABEL: @flushes
; CHECK-NEXT: [[SUM:%.*]] = call float @llvm.nvvm.fma.rn.ftz.f(float %a, float %b, float %c)
; CHECK-NEXT: call float @llvm.nvvm.mul.rn.ftz.f(float [[SUM]], float %a)
define float @flushes(float %a, float %b, float %c) "denormal-fp-math-f32"="preserve-sign" {
  %product = fmul contract float %a, %b
  %sum = fadd contract float %product, %c
  %result = fmul float %sum, %a
  ret float %result
}

; CHECK-LABEL: @keeps
; CHECK-NEXT: fmul float %a, %b
define float @keeps(float %a, float %b) {
  %product = fmul float %a, %b
  ret float %product
}
