; PASS: neutral,cpu,simd-specialize,simd-simplify,simd-normalize,simd-plan,simd-stops --kernel=wait --target=simd --block=64,1,1 --isa=avx512
; Only the loop that waits for another thread lets other gangs run, and it makes a gang one warp.
; CHECK-LABEL: define {{.*}} @wait
; CHECK: call void @anyhip.poll()
; CHECK-NOT: call void @anyhip.poll()
; CHECK: "anyhip-width"="32"
define amdgpu_kernel void @wait(ptr %flag, ptr %out, i32 %n) {
entry:
  br label %waits
waits:
  %seen = load atomic i32, ptr %flag monotonic, align 4
  %ready = icmp ne i32 %seen, 0
  br i1 %ready, label %counts, label %waits
counts:
  %i = phi i32 [ 0, %waits ], [ %next, %counts ]
  %ticket = atomicrmw add ptr %flag, i32 1 monotonic
  %slot = getelementptr i32, ptr %out, i32 %ticket
  store i32 %i, ptr %slot
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %counts, label %end
end:
  ret void
}
