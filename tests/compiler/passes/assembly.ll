; PASS: assembly
; CHECK-LABEL: @empty
; CHECK-NOT: asm
; CHECK: fence syncscope("singlethread") seq_cst
; CHECK-NOT: asm
define i32 @empty(i32 %value) {
  call void asm sideeffect "", "~{memory}"()
  %same = call i32 asm sideeffect " ; a comment", "=v,0"(i32 %value)
  call void asm sideeffect "", "=*v,0"(ptr elementtype([5 x i32]) null, [5 x i32] zeroinitializer)
  call <2 x ptr> asm sideeffect "", "=v,0"(<2 x ptr> zeroinitializer)
  ret i32 %same
}

; A carry that each lane only hands to itself needs no ballot.
; CHECK-LABEL: @carry
; CHECK-NOT: ballot
; CHECK: ret i32
define i32 @carry(i32 %a) {
  call i32 asm sideeffect "v_add_co_u32 $0, vcc, $1, $1", "=v,v"(i32 %a)
  %sum = call i32 asm sideeffect "v_addc_co_u32 $0, vcc, 0, $1, vcc", "=v,v"(i32 %a)
  ret i32 %sum
}

; rocPRIM publishes a value and its flag in one access.
; CHECK-LABEL: @wide
; CHECK: load atomic volatile i128, ptr %{{[0-9]+}} syncscope("agent") monotonic, align 16
; CHECK: store atomic volatile i128 {{.*}}, ptr %{{[0-9]+}} syncscope("agent") monotonic, align 16
; CHECK: load volatile <4 x float>, ptr %{{[0-9]+}}, align 4
; CHECK: load atomic i32, ptr %{{[0-9]+}} syncscope("workgroup") acquire
; CHECK: store atomic volatile i128 {{.*}}, ptr %{{[0-9]+}} syncscope("agent") monotonic
define void @wide(ptr %p) {
  %pair = call i128 asm sideeffect "global_load_dwordx4 $0, $1 off glc dlc\09\0As_waitcnt vmcnt(0)", "=v,v,~{memory}"(ptr %p)
  call void asm sideeffect "ds_write_b128 $0, $1 \09\0As_waitcnt lgkmcnt(0)", "v,v,~{memory}"(ptr %p, i128 %pair)
  call <4 x float> asm sideeffect "global_load_b128 $0, $1, off", "=v,v"(ptr %p)
  call i32 asm sideeffect "ld.acquire.cta.u32 $0, [$1];", "=r,r"(ptr %p)
  call void asm sideeffect "st.volatile.global.v2.u64 [$0], $(1, 2$);", "r"(ptr %p)
  ret void
}

; What is not understood in full stays.
; CHECK-LABEL: @refused
; CHECK-COUNT-20: call i32 asm
define void @refused(ptr %p, i32 %a) {
  call i32 asm sideeffect "v_add_u32 $0, $1", "=v,v"(i32 %a)
  call i32 asm sideeffect "v_add_u32 $0, $1, $1 sideways", "=v,v"(i32 %a)
  call i32 asm sideeffect "v_add_u32 $0, $1, $7", "=v,v"(i32 %a)
  call i32 asm sideeffect "v_add_u32 5, $1, $1", "=v,v"(i32 %a)
  call i32 asm sideeffect "v_mov_b32 $0, 1/0", "=v"()
  call i32 asm sideeffect "v_mov_b32 $0, v[7:3]", "=v"()
  call i32 asm sideeffect "v_cmpx_eq_u32 $0, $1", "=v,v"(i32 %a)
  call i32 asm sideeffect "s_branch elsewhere", "=v"()
  call i32 asm sideeffect "flat_load_dword $0", "=v,v"(ptr %p)
  call i32 asm sideeffect "buffer_load_format_x $0, off, s[0:3], 0", "=v"()
  call i32 asm sideeffect "ds_frobnicate_b32 $0, $1", "=v,v"(i32 %a)
  call i32 asm sideeffect "add.u32 $0, $1;", "=r,r"(i32 %a)
  call i32 asm sideeffect "add.odd.u32 $0, $1, $1;", "=r,r"(i32 %a)
  call i32 asm sideeffect "add.u32 $0, $1, undeclared;", "=r,r"(i32 %a)
  call i32 asm sideeffect "$( .reg .u32 t; $) mov.u32 $0, t;", "=r"()
  call i32 asm sideeffect "again: again: bra again;", "=r"()
  call i32 asm sideeffect "ld.release.u32 $0, [$1];", "=r,r"(ptr %p)
  call i32 asm sideeffect "ld.global.u32 $0, $1;", "=r,r"(ptr %p)
  call i32 asm sideeffect "mov.b32 $0, $($1, $1, $1$);", "=r,r"(i32 %a)
  call i32 asm sideeffect "cvt.rn.pred.f32 $0, $1;", "=r,r"(i32 %a)
  ret void
}
