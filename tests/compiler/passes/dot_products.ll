; PASS: dot_products
; CHECK-LABEL: @plain
; CHECK-NEXT: call i32 @__amdgcn_sdot4(i32 %a, i32 %b, i32 %sum, i1 false)
define i32 @plain(i32 %a, i32 %b, i32 %sum) {
  %result = call i32 asm "v_dot4_i32_i8 $0, $1, $2, $0", "=v,v,v,0"(i32 %a, i32 %b, i32 %sum)
  ret i32 %result
}

; CHECK-LABEL: @others
; CHECK-COUNT-5: call i32 asm
define void @others(i32 %a, i64 %wide) {
  call i32 asm "v_dot4_i32_i8 $0, $1, $1, $1 clamp", "=v,v"(i32 %a)
  call i32 asm "v_dot4_i32_i8 $0, $1, $1, 0", "=v,v"(i32 %a)
  call i32 asm "v_dot4_i32_i8 $0, $1, $1", "=v,v"(i32 %a)
  call i32 asm "v_dot4_i32_i8 $0, $1, $1, $1", "=v,v"(i64 %wide)
  call i32 asm "v_dot4_i32_i8 $0, $1, $1, $1\0As_nop 0", "=v,v"(i32 %a)
  ret void
}
