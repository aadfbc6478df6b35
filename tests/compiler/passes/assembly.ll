; PASS: assembly
; CHECK-LABEL: @empty
; CHECK-NEXT: fence syncscope("singlethread") seq_cst
; CHECK-NEXT: ret i32 %value
define i32 @empty(i32 %value) {
  call void asm sideeffect "", "~{memory}"()
  %same = call i32 asm sideeffect " ; a comment", "=v,0"(i32 %value)
  ret i32 %same
}

; CHECK-LABEL: @real
; CHECK-NEXT: asm sideeffect "; first\0As_nop 0"
define void @real() {
  call void asm sideeffect "; first\0As_nop 0", ""()
  ret void
}
