; PASS: assembly --target=ptx
; CHECK-LABEL: @kept
; CHECK: asm "{ .reg .b32 t; ex2.approx.f32 $0, $1; shfl.bfly.b32 t|p, t, $2, 31; }", "=f,f,n"
; CHECK: asm sideeffect "st.global.u16 [$0], $1;", "l,h,~{memory}"(ptr %p, i16 %
; CHECK-NOT: ld.const
define float @kept(float %x, ptr %p, half %h) {
  %y = call float asm "$( .reg .b32 t; ex2.approx.f32 $0, $1; shfl.bfly.b32 t$|p, t, $2, 31; $)", "=r,r,n"(float %x, i32 1)
  call void asm sideeffect "st.global.u16 [$0], $1;", "r,r,~{memory}"(ptr %p, half %h)
  call i32 asm sideeffect "ld.const.u32 $0, [$1];", "=r,r"(ptr %p)
  ret float %y
}
