; PASS: ptx-target,ptx-pointers --target=ptx
; With a private array, local memory loses the short pointers that ptx-target.ll shows.
; CHECK: target datalayout
; CHECK-NOT: p5:32
; CHECK: target triple = "nvptx64-nvidia-cuda"
define void @has_array() {
  %array = alloca [4 x float]
  ret void
}
