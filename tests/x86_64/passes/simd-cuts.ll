; PASS: simd-cuts --kernel=skips --target=simd --block=32,1,1 --isa=avx2
; Three phases may share the code after two barriers that can be skipped, but not four.
; CHECK-LABEL: define {{.*}} @skips
; CHECK-NOT: anyhip.yield
; CHECK: after_three:
; CHECK-NEXT: call void @anyhip.yield()
; CHECK-NEXT: store
define amdgpu_kernel void @skips(ptr %out, i1 %a, i1 %b, i1 %c) {
  br i1 %a, label %first, label %after_one
first:
  call void @__anyhip_barrier()
  br label %after_one
after_one:
  br i1 %b, label %second, label %after_two
second:
  call void @__anyhip_barrier()
  br label %after_two
after_two:
  br i1 %c, label %third, label %after_three
third:
  call void @__anyhip_barrier()
  br label %after_three
after_three:
  store i32 1, ptr %out
  br label %end
end:
  ret void
}

declare void @__anyhip_barrier()
