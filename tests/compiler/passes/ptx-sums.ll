; PASS: ptx-sums --target=ptx
@tile = internal global float undef, section "anyhip.shared"

; Only the sum of floats outside shared memory flushes.
; CHECK-LABEL: @sums
; CHECK-NEXT: call float @anyhip.own.atomic_sum(ptr %p, float %x)
; CHECK-NEXT: atomicrmw fadd ptr @tile
; CHECK-NEXT: atomicrmw fadd ptr %p, double
; CHECK-LABEL: define internal float @anyhip.own.atomic_sum
; CHECK: fcmp olt
; CHECK: atomicrmw fadd
; CHECK: cmpxchg
define void @sums(ptr %p, float %x, double %y) {
  %global = atomicrmw fadd ptr %p, float %x monotonic
  %shared = atomicrmw fadd ptr @tile, float %x monotonic
  %double = atomicrmw fadd ptr %p, double %y monotonic
  ret void
}
