; PASS: ptx-small-floats --target=ptx
declare i16 @__anyhip_bfloat16_of(float)
declare i32 @__anyhip_atomic_add_half2(ptr, i32)

; CHECK-LABEL: @narrow
; CHECK-NEXT: [[SHORT:%.*]] = fptrunc float %x to bfloat
; CHECK-NEXT: bitcast bfloat [[SHORT]] to i16
define i16 @narrow(float %x) {
  %result = call i16 @__anyhip_bfloat16_of(float %x)
  ret i16 %result
}

; CHECK-LABEL: @add
; CHECK-NEXT: [[PAIR:%.*]] = bitcast i32 %value to <2 x half>
; CHECK-NEXT: atomicrmw fadd ptr %p, <2 x half> [[PAIR]] syncscope("agent") monotonic
define i32 @add(ptr %p, i32 %value) {
  %old = call i32 @__anyhip_atomic_add_half2(ptr %p, i32 %value)
  ret i32 %old
}
