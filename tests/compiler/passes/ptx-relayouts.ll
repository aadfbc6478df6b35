; PASS: ptx-target,ptx-relayouts --isa=sm_90 --target=ptx
; The sums change layout only after the loop, and rows in shared memory are loaded as tiles, from
; the addresses of the lower 16 lanes alone.

; CHECK-LABEL: loop:
; CHECK-NOT: shfl
; CHECK-COUNT-2: call {{.*}} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16
; CHECK-NOT: shfl
; CHECK: br i1
; CHECK-COUNT-8: call float @llvm.nvvm.shfl.sync.idx.f32
define void @kernel(ptr addrspace(3) %row, ptr %out, i32 %turns) {
entry:
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi <8 x float> [ zeroinitializer, %entry ], [ %d, %loop ]
  %words = load <8 x i32>, ptr addrspace(3) %row, align 16
  %a = call <4 x i32> @anyhip.relayout.0123abc.234a01b.i32(<8 x i32> %words)
  %before = call <8 x float> @anyhip.relayout.4abc0123.234ba01c.f32(<8 x float> %c)
  %after = call <8 x float> @product(<4 x i32> %a, <8 x float> %before)
  %d = call <8 x float> @anyhip.relayout.234ba01c.4abc0123.f32(<8 x float> %after)
  %next = add i32 %turn, 1
  %more = icmp slt i32 %next, %turns
  br i1 %more, label %loop, label %done
done:
  store <8 x float> %d, ptr %out
  ret void
}

declare <8 x float> @product(<4 x i32>, <8 x float>) convergent
declare <4 x i32> @anyhip.relayout.0123abc.234a01b.i32(<8 x i32>) convergent
declare <8 x float> @anyhip.relayout.4abc0123.234ba01c.f32(<8 x float>) convergent
declare <8 x float> @anyhip.relayout.234ba01c.4abc0123.f32(<8 x float>) convergent
