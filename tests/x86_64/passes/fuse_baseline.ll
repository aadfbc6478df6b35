; PASS: fuse --isa=baseline
; CHECK-LABEL: @without_the_instruction
; CHECK-NEXT: fmul float
; CHECK-NEXT: fadd float
; CHECK-NEXT: fmul float
; CHECK-NEXT: fadd float
define float @without_the_instruction(float %a, float %b, float %c) {
  %product = fmul contract float %a, %b
  %sum = fadd contract float %product, %c
  %result = call float @llvm.fmuladd.f32(float %sum, float %b, float %c)
  ret float %result
}
