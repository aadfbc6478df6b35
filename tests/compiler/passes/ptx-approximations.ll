; PASS: ptx-approximations --target=ptx
; Only the operand that unrolling would make constant is hidden.
; CHECK: [[HIDDEN:%[0-9]+]] = bitcast i32 %{{[0-9]+}} to float
; CHECK-NEXT: %first = call float @llvm.nvvm.rsqrt.approx.f(float [[HIDDEN]])
; CHECK-NEXT: %sum = fadd
; CHECK-NEXT: %second = call float @llvm.nvvm.rsqrt.approx.f(float %sum)
define ptx_kernel void @roots(ptr %out, float %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %counted = sitofp i32 %i to float
  %first = call float @llvm.nvvm.rsqrt.approx.f(float %counted)
  %sum = fadd float %first, %x
  %second = call float @llvm.nvvm.rsqrt.approx.f(float %sum)
  store float %second, ptr %out
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 4
  br i1 %done, label %end, label %loop
end:
  ret void
}
