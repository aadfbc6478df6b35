; PASS: ptx-order --target=ptx
; CHECK: {{^}}loop:
; CHECK: {{^}}latch:
; CHECK: {{^}}exit:
define ptx_kernel void @entry(i32 %n) {
  br label %loop
latch:
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %latch ]
  br label %latch
}
