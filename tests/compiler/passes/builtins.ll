; PASS: neutral,inline-small --warp-size=64
; CHECK-LABEL: define {{.*}} @kernel
; CHECK-NOT: amdgcn
; CHECK: [[ID:%.*]] = call i32 @__anyhip_thread_id(i32 1)
; CHECK: call i32 @__anyhip_shuffle(i64 0, i32 [[ID]], i32 5)
; CHECK: store i32 64, ptr %out
; CHECK-NEXT: call void @__anyhip_barrier()
; CHECK-NEXT: fence syncscope("agent") acquire
; CHECK-NEXT: call void @__anyhip_trap()
; CHECK-NOT: amdgcn
; CHECK-NOT: gfx1030
define amdgpu_kernel void @kernel(ptr %out) "target-cpu"="gfx1030" {
  %id = call i32 @llvm.amdgcn.workitem.id.y()
  %read = call i32 @llvm.amdgcn.readlane.i32(i32 %id, i32 5)
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  store i32 %size, ptr %out
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("agent-one-as") acquire
  call void @llvm.trap()
  unreachable
}
