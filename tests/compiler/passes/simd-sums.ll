; PASS: amd_matrices,simd-normalize,simd-plan,simd-number,simd-sums --kernel=kernel --block=64,1,1 --warp-size=64
; The sums are stored before the loop and loaded after it, and the product updates them in place.

; CHECK-COUNT-4: store float 0.0
; CHECK-LABEL: loop:
; CHECK-NOT: {{load|store|phi float}}
; CHECK: call void @__anyhip_matrix.{{.*}}.in_place(
; CHECK-NOT: {{load|store}}
; CHECK-LABEL: done:
; CHECK-COUNT-4: load float
define amdgpu_kernel void @kernel(ptr %out, float %a, i32 %turns) {
entry:
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi <4 x float> [ zeroinitializer, %entry ], [ %d, %loop ]
  %d = call <4 x float> @__amdgcn_mfma_f32_16x16x4f32(float %a, float %a, <4 x float> %c, i32 0, i32 0, i32 0)
  %next = add i32 %turn, 1
  %more = icmp slt i32 %next, %turns
  br i1 %more, label %loop, label %done
done:
  store <4 x float> %d, ptr %out
  ret void
}

declare <4 x float> @__amdgcn_mfma_f32_16x16x4f32(float, float, <4 x float>, i32, i32, i32)
