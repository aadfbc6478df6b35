; PASS: memory_assembly
; CHECK-LABEL: @narrow
; CHECK-NEXT: [[BYTE:%.*]] = load volatile i8, ptr %p, align 1
; CHECK-NEXT: [[WORD:%.*]] = sext i8 [[BYTE]] to i32
; CHECK-NEXT: [[SHORT:%.*]] = trunc i32 [[WORD]] to i16
; CHECK-NEXT: store volatile i16 [[SHORT]], ptr %p, align 2
; CHECK-NEXT: ret
define void @narrow(ptr %p) {
  %word = call i32 asm sideeffect "flat_load_sbyte $0, $1 glc slc\0A\09s_waitcnt($2)", "=v,v,I"(ptr %p, i32 0)
  call void asm sideeffect "flat_store_short $0, $1 th:TH_DEFAULT scope:SCOPE_DEV", "v,v"(ptr %p, i32 %word)
  call void asm sideeffect "s_waitcnt vmcnt(0)", ""()
  ret void
}

; CHECK-LABEL: @wide
; CHECK: [[PAIR:%.*]] = load atomic volatile i128, ptr %p syncscope("agent") monotonic, align 16
; CHECK: store atomic volatile i128 [[PAIR]], ptr %p syncscope("agent") monotonic, align 16
; CHECK: load volatile <4 x float>, ptr %p, align 4
define void @wide(ptr %p) {
  %pair = call i128 asm sideeffect "global_load_dwordx4 $0, $1 off glc dlc\09\0As_waitcnt vmcnt(0)", "=v,v,~{memory}"(ptr %p)
  call void asm sideeffect "ds_write_b128 $0, $1 \09\0As_waitcnt lgkmcnt(0)", "v,v,~{memory}"(ptr %p, i128 %pair)
  call <4 x float> asm sideeffect "global_load_b128 $0, $1, off", "=v,v"(ptr %p)
  ret void
}

; CHECK-LABEL: @others
; CHECK-COUNT-7: call i32 asm
define void @others(ptr %p, i32 %offset) {
  call i32 asm "flat_load_dword $0, $1 offset:4", "=v,v"(ptr %p)
  call i32 asm "flat_load_dwordx2 $0, $1", "=v,v"(ptr %p)
  call i32 asm "flat_load_short_d16 $0, $1", "=v,v"(ptr %p)
  call i32 asm "ds_read_b32 $0, $1", "=v,v"(i32 %offset)
  call i32 asm "flat_load_dword $0", "=v,v"(ptr %p)
  call i32 asm "flat_load_dword $0, $1\0As_nop 0", "=v,v"(ptr %p)
  call i32 asm "flat_load_dword $0, $1\0Aflat_store_dword $1, $0", "=v,v"(ptr %p)
  ret void
}
