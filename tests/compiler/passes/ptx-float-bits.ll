; PASS: ptx-float-bits --target=ptx
; CHECK-LABEL: @low_word
; CHECK: call i64 asm "mov.b64 $0, $1;", "=l,l"
define void @low_word(double %x, ptr %to) {
  %bits = bitcast double %x to i64
  %low = trunc i64 %bits to i32
  store i32 %low, ptr %to
  ret void
}

; CHECK-LABEL: @packed
; CHECK: call i16 asm "mov.b16 $0, $1;", "=h,h"
; CHECK-COUNT-2: call i32 asm "mov.b32 $0, $1;", "=r,r"
define void @packed(half %x, <2 x float> %pair, ptr %to) {
  store half %x, ptr %to, align 1
  store <2 x float> %pair, ptr %to, align 2
  ret void
}

; CHECK-LABEL: @aligned
; CHECK-NEXT: store float %x
define void @aligned(float %x, ptr %to) {
  store float %x, ptr %to, align 4
  ret void
}
