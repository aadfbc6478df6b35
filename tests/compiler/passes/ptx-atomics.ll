; PASS: ptx-atomics --target=ptx
; CHECK-LABEL: @ordered
; CHECK-NEXT: fence syncscope("device") acq_rel
; CHECK-NEXT: atomicrmw add ptr %p, i32 1 syncscope("device") monotonic
; CHECK-NEXT: fence syncscope("device") acquire
define void @ordered(ptr %p) {
  %old = atomicrmw add ptr %p, i32 1 syncscope("agent") acq_rel
  ret void
}

; CHECK-LABEL: @system
; CHECK-NEXT: asm sideeffect "atom.sys.add.u32 $0, [$1], $2;", {{.*}}(ptr %p, i32 -1)
define void @system(ptr %p) {
  %old = atomicrmw sub ptr %p, i32 1 monotonic
  ret void
}

; One thread's fence goes, and with it the promise that would let a store move.
; CHECK-LABEL: @fences(ptr %written, ptr noalias readonly %read)
; CHECK-NEXT: fence syncscope("block") seq_cst
; CHECK-NEXT: ret void
define void @fences(ptr noalias %written, ptr noalias readonly %read) {
  fence syncscope("workgroup") seq_cst
  fence syncscope("singlethread") seq_cst
  ret void
}

; CHECK-LABEL: @wide
; CHECK: asm sideeffect "ld.relaxed.gpu.v2.u64 {$0, $1}, [$2];"
; CHECK: fence syncscope("device") acquire
; CHECK: fence release
; CHECK: asm sideeffect "st.relaxed.sys.v2.u64 [$0], {$1, $2};"
define void @wide(ptr %p) {
  %pair = load atomic i128, ptr %p syncscope("agent") acquire, align 16
  store atomic i128 %pair, ptr %p release, align 16
  ret void
}
