; PASS: subnormals --target=scalar --kernel=floats
; CHECK-LABEL: @floats
; CHECK-NEXT: fmul float %a, %b
; CHECK-NEXT: store
; CHECK: "denormal-fp-math-f32"="preserve-sign,preserve-sign"
define void @floats(ptr %out, float %a, float %b) "anyhip-kernel" "denormal-fp-math-f32"="preserve-sign" {
  %product = fmul float %a, %b
  store float %product, ptr %out
  ret void
}
