; PASS: ptx-entries,ptx-inline,ptx-facts,ptx-optimize --target=ptx --kernel=sum --facts=6*100000080,7*100000040,8=400
; A loop whose count the facts give is unrolled far, and its loads are known to be aligned.
; CHECK-COUNT-4: load float, {{.*}} align 16
define amdgpu_kernel void @sum(ptr %out, ptr %in, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %more, %loop ]
  %from = getelementptr inbounds float, ptr %in, i32 %i
  %value = load float, ptr %from
  %more = fadd float %sum, %value
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %end
end:
  store float %more, ptr %out
  ret void
}
