; PASS: ptx-unrolling --target=ptx
; CHECK: br i1 %done, {{.*}} !llvm.loop [[LOOP:![0-9]+]]
; CHECK: !{!"llvm.loop.unroll.full"}
define void @fill(ptr %out) {
entry:
  %array = alloca [8 x i32]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i32, ptr %array, i32 %i
  store i32 %i, ptr %element
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 8
  br i1 %done, label %end, label %loop
end:
  ret void
}
